//! Test cases for Rescue.

use crate::cases::rng::Rng;
use crate::cases::shape::{Shape, Sizes};
use crate::grid::{Grid, Position, Size};
use crate::rescue::case::{Cell, Prison, JUDGE_SIDES};

#[derive(Clone, Copy, PartialEq)]
pub enum PrisonShape {
    /// Random walls and guards, and up to four friends.
    Scattered,
    /// Guards stand between the angel and the nearest of several friends.
    GuardedNearest,
    /// The same with one friend, who may do better to go round.
    Detour,
    NoRoute,
    /// One corridor that winds through every other row.
    Serpentine,
    Line,
    /// As large as allowed, with the angel and the friend in opposite corners.
    Largest,
    NoFriend,
}

impl Shape for PrisonShape {
    type Case = Prison;

    const RUNGS: [usize; 4] = [4, 8, 20, *JUDGE_SIDES.end()];
    const SHAPES: &'static [Self] = &[
        PrisonShape::Scattered,
        PrisonShape::GuardedNearest,
        PrisonShape::Detour,
        PrisonShape::NoRoute,
        PrisonShape::Serpentine,
        PrisonShape::Line,
        PrisonShape::Largest,
    ];
    const DOUBTFUL_SHAPES: &'static [Self] = &[PrisonShape::NoFriend];

    fn make(self, rng: &mut Rng, sizes: Sizes) -> Prison {
        let size = match self {
            Self::Largest => sizes.largest(),
            Self::Line => sizes.line(rng),
            _ => sizes.any(rng),
        };
        let People { angel, friends } = people(rng, self, size);
        let nearest = friends.iter().copied().min_by_key(|at| at.manhattan(angel));
        let on_the_way = |at: Position| {
            nearest.is_some_and(|to| angel.manhattan(at) + at.manhattan(to) == angel.manhattan(to))
        };
        let (walls, guards) = match self {
            Self::GuardedNearest | Self::Detour | Self::Largest => {
                (rng.within(0..=10), rng.within(0..=30))
            }
            Self::Serpentine | Self::Line => (0, rng.within(0..=100)),
            _ => (rng.within(0..=35), rng.within(0..=50)),
        };
        // Every route to the friend crosses the cells at this distance from the angel.
        let ring = nearest.map_or(0, |at| rng.within(1..=(at.manhattan(angel) - 1).max(1)));
        let gap_in = |row: usize| if row % 4 == 1 { size.cols - 1 } else { 0 };
        let grid = Grid::from_fn(size, |at| match self {
            _ if at == angel => Cell::Angel,
            _ if friends.contains(&at) => Cell::Friend,
            Self::NoRoute if at.manhattan(angel) == ring => Cell::Wall,
            Self::Serpentine if at.row % 2 == 1 && at.col != gap_in(at.row) => Cell::Wall,
            Self::GuardedNearest | Self::Detour if on_the_way(at) && rng.percent(90) => Cell::Guard,
            // Any wall would cut a single row or column in two.
            _ if size.rows.min(size.cols) > 1 && rng.percent(walls) => Cell::Wall,
            _ if rng.percent(guards) => Cell::Guard,
            _ => Cell::Road,
        });
        Prison { grid }
    }
}

struct People {
    angel: Position,
    friends: Vec<Position>,
}

fn people(rng: &mut Rng, shape: PrisonShape, size: Size) -> People {
    let count = match shape {
        PrisonShape::Largest | PrisonShape::Serpentine => {
            let first = Position { row: 0, col: 0 };
            let last = Position {
                row: size.rows - 1,
                col: size.cols - 1,
            };
            let (angel, friend) = rng.pick(&[(first, last), (last, first)]);
            let friends = vec![friend];
            return People { angel, friends };
        }
        PrisonShape::NoFriend => 0,
        PrisonShape::Detour | PrisonShape::NoRoute => 1,
        PrisonShape::GuardedNearest => rng.within(2..=3),
        PrisonShape::Scattered | PrisonShape::Line => rng.within(1..=4),
    };
    let angel = rng.position(size);
    let elsewhere = std::iter::repeat_with(|| rng.position(size)).filter(|&at| at != angel);
    let friends = elsewhere.take(count).collect();
    People { angel, friends }
}
