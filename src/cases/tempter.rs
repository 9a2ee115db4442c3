//! The shapes of generated mazes.
//!
//! Released seeds depend on every number here, and on the order of the calls to [`Rng`].

use crate::cases::shape::{any_position, Shape, ShapeRow, Sizes};
use crate::grid::{Grid, Position, Size};
use crate::rng::Rng;
use crate::tempter::case::{Cell, Maze, JUDGE_SIDES, JUDGE_STEPS};
use crate::tempter::task::distance;

/// Above this many cells, a long walk may be too hard to settle, so T stays short.
const MAX_COVERED_AREA: usize = 8 * 8;
const SHORT_STEPS: usize = 40;

/// The most by which T may exceed the area, and stay in the judge's range at 6×6.
const MAX_EXCESS_STEPS: usize = 13;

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
    /// No walls, and a T near full cover that only parity rules out.
    OpenWrongParity,
    /// No walls, and a T that only the count of cells rules out.
    OpenTooLong,
    /// No walls, and a T that leaves a third of the cells free. Only `stress` uses it.
    ManyWalks,
    /// No walls, and a T equal to the number of cells. Only `stress` uses it.
    OneStepTooLong,
}

impl Shape for MazeShape {
    type Case = Maze;

    const SIDE_BOUNDS: [usize; 4] = [3, 4, 5, *JUDGE_SIDES.end()];
    const MIX: &'static [Self] = &[
        Self::Shortest,
        Self::WrongParity,
        Self::Winding,
        Self::NearCover,
        Self::FullCover,
        Self::WalledOffDoor,
        Self::DoorNextToStart,
        Self::Open,
        Self::AnySteps,
    ];
    #[rustfmt::skip]
    const TABLE: &'static [ShapeRow<Self>] = &[
        ShapeRow(Self::Shortest, "shortest", "a distance prune that is off by one"),
        ShapeRow(Self::WrongParity, "wrong-parity", "arriving before T, or waiting at the door"),
        ShapeRow(Self::Winding, "winding", "trying only shortest walks, or not undoing a step"),
        ShapeRow(Self::NearCover, "near-cover", "entering a cell twice"),
        ShapeRow(Self::FullCover, "full-cover", "a count of open cells that is off by one"),
        ShapeRow(Self::WalledOffDoor, "walled-off-door", "walking through walls (can be YES if S is next to D)"),
        ShapeRow(Self::DoorNextToStart, "door-next-to-start", "passing through the door"),
        ShapeRow(Self::Open, "open", "weak pruning, or searching on after a walk is found"),
        ShapeRow(Self::AnySteps, "any-steps", "a table too small for the largest T"),
        ShapeRow(Self::OpenWrongParity, "open-wrong-parity", "no parity prune"),
        ShapeRow(Self::OpenTooLong, "open-too-long", "not comparing T with the open cells"),
    ];

    fn make(self, rng: &mut Rng, sizes: Sizes) -> Maze {
        let size = match self {
            Self::Open | Self::OpenWrongParity | Self::OpenTooLong => sizes.largest(),
            _ => sizes.any(rng),
        };
        // This has the parity of every walk between opposite corners.
        let diagonal = size.rows + size.cols;
        match self {
            Self::OpenWrongParity => {
                let steps = size.area() - 1;
                without_walls(rng, size, with_parity_of(diagonal + 1, steps))
            }
            Self::ManyWalks => {
                without_walls(rng, size, with_parity_of(diagonal, size.area() * 2 / 3))
            }
            Self::OpenTooLong => {
                let steps = size.area() + rng.within(2..=MAX_EXCESS_STEPS);
                without_walls(rng, size, with_parity_of(diagonal, steps))
            }
            Self::OneStepTooLong => without_walls(rng, size, size.area()),
            _ => around_a_walk(rng, self, size),
        }
    }
}

/// The nearest positive number to `steps` that has the parity of `model`, the lesser if two.
fn with_parity_of(model: usize, steps: usize) -> usize {
    let least = 2 - model % 2;
    steps.saturating_sub((steps + model) % 2).max(least)
}

/// The ends are in opposite corners, where they are least in a walk's way.
fn without_walls(rng: &mut Rng, size: Size, steps: usize) -> Maze {
    let start = Position {
        row: rng.pick(&[0, size.rows - 1]),
        col: rng.pick(&[0, size.cols - 1]),
    };
    let mut grid = Grid::from_fn(size, |_| Cell::Floor);
    grid.set(start, Cell::Start);
    grid.set(size.opposite(start), Cell::Door);
    Maze {
        grid,
        steps: steps as u32,
    }
}

/// Random mazes are nearly all `NO`, so this starts with a random walk, and puts walls around that.
fn around_a_walk(rng: &mut Rng, shape: MazeShape, size: Size) -> Maze {
    let cap = if size.area() <= MAX_COVERED_AREA {
        size.area()
    } else {
        SHORT_STEPS
    };
    let wanted = match shape {
        MazeShape::DoorNextToStart => 1,
        MazeShape::FullCover => cap,
        _ => rng.within(1..=cap),
    };
    let walk = random_walk(rng, size, wanted);
    let length = walk.len() - 1;
    let door = walk[length];
    let wall_percent = match shape {
        MazeShape::Open => 8,
        MazeShape::FullCover => 100,
        _ => rng.within(0..=50),
    };
    let grid = Grid::from_fn(size, |at| match at {
        _ if at == walk[0] => Cell::Start,
        _ if at == door => Cell::Door,
        _ if shape == MazeShape::WalledOffDoor && at.manhattan(door) == 1 => Cell::Wall,
        _ if !walk.contains(&at) && rng.percent(wall_percent) => Cell::Wall,
        _ => Cell::Floor,
    });
    let most = (grid.all(Cell::Floor).count() + 1).min(cap);
    let mut maze = Maze { grid, steps: 0 };
    maze.steps = match shape {
        MazeShape::Shortest => distance(&maze).map_or(length, |steps| steps as usize),
        MazeShape::WrongParity => length + 1,
        MazeShape::NearCover | MazeShape::Open => {
            with_parity_of(length, most.saturating_sub(rng.within(0..=3)))
        }
        MazeShape::DoorNextToStart => with_parity_of(length, rng.within(1..=most)),
        MazeShape::AnySteps => rng.within(JUDGE_STEPS),
        _ => length,
    } as u32;
    maze
}

/// A random walk that enters no cell twice, until it has `steps` steps or is trapped.
fn random_walk(rng: &mut Rng, size: Size, steps: usize) -> Vec<Position> {
    let mut walk = vec![any_position(rng, size)];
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
