//! Test cases for Tempter. Random mazes are nearly all `NO`, so each of these
//! starts as a random walk, and gets its walls around that.

use crate::cases::generate::Sizes;
use crate::cases::rng::Rng;
use crate::cases::Case;
use crate::explain::tempter::explain;
use crate::grid::{Grid, Position, Size};
use crate::tempter::case::{Cell, Maze, JUDGE_SIDES, JUDGE_STEPS};
use crate::tempter::solve::solve;
use crate::tempter::task::distance;
use std::ops::RangeInclusive;

/// Above this many cells, a long walk may be too hard to settle, so T stays short.
const MAX_COVERED_AREA: usize = 8 * 8;
const SHORT_STEPS: usize = 40;

const IN_BUDGET: &str = "no maze in the judge's range comes near the budget";

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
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

impl Case for Maze {
    type Cell = Cell;
    type Shape = Shape;

    const SIDES: RangeInclusive<usize> = JUDGE_SIDES;
    const STEPS: Option<RangeInclusive<usize>> = Some(JUDGE_STEPS);
    const TERMINATOR: &'static str = "0 0 0\n";
    const KEPT: &'static [Cell] = &[Cell::Start, Cell::Door];
    const RUNGS: [usize; 4] = [3, 4, 5, *JUDGE_SIDES.end()];
    const SHAPES: &'static [Shape] = &[
        Shape::Shortest,
        Shape::WrongParity,
        Shape::Winding,
        Shape::NearCover,
        Shape::FullCover,
        Shape::WalledOffDoor,
        Shape::DoorNextToStart,
        Shape::Open,
        Shape::AnySteps,
    ];
    const DOUBTFUL_SHAPES: &'static [Shape] = &[];

    fn generate(rng: &mut Rng, shape: Shape, sizes: Sizes) -> Maze {
        let size = if shape == Shape::Open {
            sizes.largest()
        } else {
            sizes.any(rng)
        };
        let cap = if size.area() <= MAX_COVERED_AREA {
            size.area()
        } else {
            SHORT_STEPS
        };
        let wanted = match shape {
            Shape::DoorNextToStart => 1,
            Shape::FullCover => cap,
            _ => rng.within(1..=cap),
        };
        let walk = wander(rng, size, wanted);
        let (start, door, length) = (walk[0], walk[walk.len() - 1], walk.len() - 1);
        let walls = match shape {
            Shape::Open => 8,
            Shape::FullCover => 100,
            _ => rng.within(0..=50),
        };
        let grid = Grid::from_fn(size, |at| match at {
            _ if at == start => Cell::Start,
            _ if at == door => Cell::Door,
            _ if shape == Shape::WalledOffDoor && at.manhattan(door) == 1 => Cell::Wall,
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
        maze.steps = match shape {
            Shape::Shortest => distance(&maze).map_or(length, |steps| steps as usize),
            Shape::WrongParity => length + 1,
            Shape::Winding | Shape::FullCover | Shape::WalledOffDoor => length,
            Shape::NearCover | Shape::Open => {
                with_right_parity(most.saturating_sub(rng.within(0..=3)))
            }
            Shape::DoorNextToStart => with_right_parity(rng.within(1..=most)),
            Shape::AnySteps => rng.within(JUDGE_STEPS),
        } as u32;
        maze
    }

    fn grid(&self) -> &Grid<Cell> {
        &self.grid
    }

    /// A smaller maze often shows the same bug only with a smaller T.
    fn variants(&self, grid: Grid<Cell>) -> Vec<Maze> {
        let with_steps = |steps| Maze {
            grid: grid.clone(),
            steps,
        };
        (1..=self.steps).map(with_steps).collect()
    }

    fn answer(&self) -> String {
        solve(self).ok().expect(IN_BUDGET).to_string()
    }

    fn explanation(&self) -> String {
        explain(self).ok().expect(IN_BUDGET).to_string()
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
