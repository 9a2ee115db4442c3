//! The shapes of generated prisons.
//!
//! Released seeds depend on every number here, and on the order of the calls to [`Rng`].

use crate::cases::shape::{any_position, Shape, ShapeRow, Sizes};
use crate::grid::{Grid, Position, Size};
use crate::rescue::case::{Cell, Prison, JUDGE_SIDES};
use crate::rng::Rng;

/// Few enough that the other cells stay connected, for searches that go round friends.
const CROWD_PERCENT: usize = 38;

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
    /// The same with plenty of guards, and this one of the two at the top left. Only for `stress`.
    LargestFrom(Cell),
    NoFriend,
    /// A serpentine of nothing but guards. Despite its name, `Stairs` takes longer.
    LongestRoute,
    /// A corridor of guards that winds along the diagonals. It fills two thirds
    /// of the prison, where a serpentine fills half.
    Stairs,
    AllGuards,
    /// The same with this one of the two at the top left. Only for `stress`.
    AllGuardsFrom(Cell),
    /// No walls, and guards on half the cells. This one of the two is in the middle, where
    /// a search spreads on all sides, and the other in a corner. Only for `stress`.
    HallAround(Cell),
    /// A hall full of friends, far from the angel.
    Crowd,
    /// The same with the fastest friend among the first to be read,
    /// whom a full circular queue loses. Only for `stress`.
    CrowdUpsideDown,
}

impl Shape for PrisonShape {
    type Case = Prison;

    const SIDE_BOUNDS: [usize; 4] = [4, 8, 20, *JUDGE_SIDES.end()];
    const MIX: &'static [Self] = &[
        Self::Scattered,
        Self::GuardedNearest,
        Self::Detour,
        Self::NoRoute,
        Self::Serpentine,
        Self::Line,
        Self::Largest,
        Self::NoFriend,
    ];
    #[rustfmt::skip]
    const TABLE: &'static [ShapeRow<Self>] = &[
        ShapeRow(Self::Scattered, "scattered", "searching from one friend only"),
        ShapeRow(Self::GuardedNearest, "guarded-nearest", "taking the nearest friend for the fastest"),
        ShapeRow(Self::Detour, "detour", "a plain breadth-first search"),
        ShapeRow(Self::NoRoute, "no-route", "a wrong line when the angel stays (has a route if r is next to a)"),
        ShapeRow(Self::Serpentine, "serpentine", "recursion that goes too deep"),
        ShapeRow(Self::Line, "line", "mixing up rows and columns"),
        ShapeRow(Self::Largest, "largest", "small arrays, or trying every route"),
        ShapeRow(Self::NoFriend, "no-friend", "assuming that there is a friend"),
        ShapeRow(Self::LongestRoute, "longest-route", "signed 16-bit times, or an infinity up to 40,000"),
        ShapeRow(Self::Stairs, "stairs", "an infinity up to 52,000"),
        ShapeRow(Self::AllGuards, "all-guards", "a queue that overflows"),
        ShapeRow(Self::Crowd, "crowd", "a fixed list of friends, or a search for each"),
    ];

    fn make(self, rng: &mut Rng, sizes: Sizes) -> Prison {
        let size = match self {
            Self::Largest | Self::LongestRoute | Self::AllGuards | Self::Crowd => sizes.largest(),
            Self::LargestFrom(_) | Self::Stairs | Self::CrowdUpsideDown => sizes.largest(),
            Self::AllGuardsFrom(_) | Self::HallAround(_) => sizes.largest(),
            Self::Line => sizes.line(rng),
            _ => sizes.any(rng),
        };
        let grid = match self {
            Self::Crowd => crowd(rng, size),
            Self::CrowdUpsideDown => crowd(rng, size).upside_down(),
            Self::Stairs => stairs(rng, size),
            _ => populate(rng, self, size),
        };
        Prison { grid }
    }
}

/// Places the people, then walls and guards around them.
fn populate(rng: &mut Rng, shape: PrisonShape, size: Size) -> Grid<Cell> {
    use PrisonShape::{AllGuards, AllGuardsFrom, Detour, GuardedNearest, HallAround, Largest};
    use PrisonShape::{LargestFrom, Line, LongestRoute, NoRoute, Serpentine};
    let People { angel, friends } = people(rng, shape, size);
    let nearest = friends.iter().copied().min_by_key(|at| at.manhattan(angel));
    let on_the_way = |at: Position| {
        nearest.is_some_and(|to| angel.manhattan(at) + at.manhattan(to) == angel.manhattan(to))
    };
    let wall_percent = match shape {
        GuardedNearest | Detour | Largest | LargestFrom(_) => rng.within(0..=10),
        Serpentine | LongestRoute | Line | AllGuards | AllGuardsFrom(_) | HallAround(_) => 0,
        _ => rng.within(0..=35),
    };
    let guard_percent = match shape {
        GuardedNearest | Detour | Largest => rng.within(0..=30),
        LargestFrom(_) => rng.within(20..=30),
        Serpentine | Line => rng.within(0..=100),
        HallAround(_) => 50,
        LongestRoute | AllGuards | AllGuardsFrom(_) => 100,
        _ => rng.within(0..=50),
    };
    // Every route to the friend crosses the cells at this distance from the angel.
    let ring = nearest.map_or(0, |at| rng.within(1..=(at.manhattan(angel) - 1).max(1)));
    Grid::from_fn(size, |at| match shape {
        _ if at == angel => Cell::Angel,
        _ if friends.contains(&at) => Cell::Friend,
        NoRoute if at.manhattan(angel) == ring => Cell::Wall,
        Serpentine | LongestRoute if is_serpentine_wall(at, size) => Cell::Wall,
        GuardedNearest | Detour if on_the_way(at) && rng.percent(90) => Cell::Guard,
        // Any wall would cut a single row or column in two.
        _ if size.rows.min(size.cols) > 1 && rng.percent(wall_percent) => Cell::Wall,
        _ if rng.percent(guard_percent) => Cell::Guard,
        _ => Cell::Road,
    })
}

fn is_serpentine_wall(at: Position, size: Size) -> bool {
    at.row % 2 == 1 && at.col != serpentine_exit(at.row, size)
}

/// The column in which a serpentine from the top left corner leaves a row.
fn serpentine_exit(row: usize, size: Size) -> usize {
    if row % 4 < 2 {
        size.cols - 1
    } else {
        0
    }
}

/// From corner to corner. Every third diagonal is a wall with one gap:
///
/// ```text
/// rx#xxxxx#
/// x#xx#xx#x
/// xxx#xx#xx
/// xx#xx#xxx
/// x#xx#xx#x
/// #xx#xx#xx
/// xxxxx#xxa
/// ```
fn stairs(rng: &mut Rng, size: Size) -> Grid<Cell> {
    let People { angel, friends } = at_both_ends(rng, size.opposite(Position::TOP_LEFT));
    Grid::from_fn(size, |at| match at {
        _ if at == angel => Cell::Angel,
        _ if friends.contains(&at) => Cell::Friend,
        _ if is_stairs_wall(at, size) => Cell::Wall,
        _ => Cell::Guard,
    })
}

/// The gaps are at the walls' lower and upper ends in turn. In a single row
/// or column, a wall's only cell is its gap, so there is always a route.
fn is_stairs_wall(at: Position, size: Size) -> bool {
    let diagonal = at.row + at.col;
    let is_lower_end = at.col == 0 || at.row == size.rows - 1;
    let is_upper_end = at.row == 0 || at.col == size.cols - 1;
    match diagonal % 6 {
        2 => !is_lower_end,
        5 => !is_upper_end,
        _ => false,
    }
}

/// The angel is at the end of a corridor, so a search from any friend floods the whole
/// hall first. That is at the bottom, so the fastest friend is among the last to be read.
fn crowd(rng: &mut Rng, size: Size) -> Grid<Cell> {
    let corridor_rows = size.rows / 20;
    Grid::from_fn(size, |at| {
        let from_angel = size.opposite(at);
        let in_corridor = from_angel.row < corridor_rows;
        match at {
            _ if at == Position::TOP_LEFT => Cell::Friend,
            _ if from_angel == Position::TOP_LEFT => Cell::Angel,
            _ if in_corridor && is_serpentine_wall(from_angel, size) => Cell::Wall,
            _ if !in_corridor && rng.percent(CROWD_PERCENT) => Cell::Friend,
            _ if rng.percent(10) => Cell::Guard,
            _ => Cell::Road,
        }
    })
}

struct People {
    angel: Position,
    friends: Vec<Position>,
}

fn people(rng: &mut Rng, shape: PrisonShape, size: Size) -> People {
    let count = match shape {
        PrisonShape::Largest | PrisonShape::Serpentine | PrisonShape::AllGuards => {
            return at_both_ends(rng, size.opposite(Position::TOP_LEFT));
        }
        PrisonShape::LargestFrom(first) | PrisonShape::AllGuardsFrom(first) => {
            return pair(first, Position::TOP_LEFT, size.opposite(Position::TOP_LEFT));
        }
        PrisonShape::HallAround(first) => {
            let (row, col) = (size.rows / 2, size.cols / 2);
            return pair(first, Position { row, col }, Position::TOP_LEFT);
        }
        PrisonShape::LongestRoute => {
            let row = size.rows - 1;
            let col = serpentine_exit(row, size);
            return at_both_ends(rng, Position { row, col });
        }
        PrisonShape::NoFriend => 0,
        PrisonShape::Detour | PrisonShape::NoRoute => 1,
        PrisonShape::GuardedNearest => rng.within(2..=3),
        _ => rng.within(1..=4),
    };
    let angel = any_position(rng, size);
    let mut friends = Vec::new();
    while friends.len() < count {
        let at = any_position(rng, size);
        if at != angel {
            friends.push(at);
        }
    }
    People { angel, friends }
}

/// The angel and one friend: either at the top left, and the other at `far_end`.
fn at_both_ends(rng: &mut Rng, far_end: Position) -> People {
    let first = rng.pick(&[Cell::Angel, Cell::Friend]);
    pair(first, Position::TOP_LEFT, far_end)
}

/// The angel and one friend: `first` says which is `here`, and the other is `there`.
fn pair(first: Cell, here: Position, there: Position) -> People {
    let (angel, friend) = match first {
        Cell::Angel => (here, there),
        _ => (there, here),
    };
    People {
        angel,
        friends: vec![friend],
    }
}
