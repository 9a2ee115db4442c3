//! Test cases for Tempter. Random mazes are nearly all `NO`, so each of these
//! starts as a random walk, and gets its walls around that.

use crate::cases::rng::Rng;
use crate::cases::shape::{Shape, Sizes};
use crate::grid::{Grid, Position, Size};
use crate::tempter::case::{Cell, Maze, JUDGE_SIDES, JUDGE_STEPS};
use crate::tempter::task::distance;

/// Above this many cells, a long walk may be too hard to settle, so T stays short.
const MAX_COVERED_AREA: usize = 8 * 8;
const SHORT_STEPS: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub enum MazeShape {
    /// T is the shortest distance.
    Shortest,
    WrongParity,
    /// T is the length of a winding walk.
    Winding,
    /// T leaves only a few open cells unused.
    NearCover,
    /// T uses every open cell, and there is such a walk.
    FullCover,
    WalledOffDoor,
    DoorNextToStart,
    /// As large as allowed and nearly without walls, which makes weak pruning slow.
    Open,
    /// Any T in the judge's range.
    AnySteps,
}

impl Shape for MazeShape {
    type Case = Maze;

    const RUNGS: [usize; 4] = [3, 4, 5, *JUDGE_SIDES.end()];
    const SHAPES: &'static [Self] = &[
        MazeShape::Shortest,
        MazeShape::WrongParity,
        MazeShape::Winding,
        MazeShape::NearCover,
        MazeShape::FullCover,
        MazeShape::WalledOffDoor,
        MazeShape::DoorNextToStart,
        MazeShape::Open,
        MazeShape::AnySteps,
    ];
    const DOUBTFUL_SHAPES: &'static [Self] = &[];

    fn make(self, rng: &mut Rng, sizes: Sizes) -> Maze {
        let size = if self == Self::Open {
            sizes.largest()
        } else {
            sizes.any(rng)
        };
        let cap = if size.area() <= MAX_COVERED_AREA {
            size.area()
        } else {
            SHORT_STEPS
        };
        let wanted = match self {
            Self::DoorNextToStart => 1,
            Self::FullCover => cap,
            _ => rng.within(1..=cap),
        };
        let walk = wander(rng, size, wanted);
        let length = walk.len() - 1;
        let start = walk[0];
        let door = walk[length];
        let walls = match self {
            Self::Open => 8,
            Self::FullCover => 100,
            _ => rng.within(0..=50),
        };
        let grid = Grid::from_fn(size, |at| match at {
            _ if at == start => Cell::Start,
            _ if at == door => Cell::Door,
            _ if self == Self::WalledOffDoor && at.manhattan(door) == 1 => Cell::Wall,
            _ if !walk.contains(&at) && rng.percent(walls) => Cell::Wall,
            _ => Cell::Floor,
        });
        let most = (grid.all(Cell::Floor).count() + 1).min(cap);
        let with_right_parity = |steps: usize| {
            steps
                .saturating_sub((steps + length) % 2)
                .max(2 - length % 2)
        };
        let mut maze = Maze { grid, steps: 0 };
        maze.steps = match self {
            Self::Shortest => distance(&maze).map_or(length, |steps| steps as usize),
            Self::WrongParity => length + 1,
            Self::Winding | Self::FullCover | Self::WalledOffDoor => length,
            Self::NearCover | Self::Open => {
                with_right_parity(most.saturating_sub(rng.within(0..=3)))
            }
            Self::DoorNextToStart => with_right_parity(rng.within(1..=most)),
            Self::AnySteps => rng.within(JUDGE_STEPS),
        } as u32;
        maze
    }
}

/// A random walk that enters no cell twice, until it has `steps` steps or is trapped.
fn wander(rng: &mut Rng, size: Size, steps: usize) -> Vec<Position> {
    let mut walk = vec![rng.position(size)];
    for step in 0..steps {
        let free: Vec<_> = size
            .around(walk[step])
            .filter(|at| !walk.contains(at))
            .collect();
        if free.is_empty() {
            break;
        }
        walk.push(rng.pick(&free));
    }
    walk
}
