//! What the unit tests of Tempter's solvers share.

use crate::grid::{Grid, Kind, Position, Size};
use crate::support::Case;
use crate::tempter::case::{Cell, Maze};
use crate::tempter::method::{Method, Outcome, Work};
use std::collections::BTreeSet;

pub const ENDLESS: Work = Work(u64::MAX);

pub fn maze_of(case: &Case) -> Maze {
    let size = Size {
        rows: case.rows.len(),
        cols: case.rows[0].len(),
    };
    let kind_at = |at: Position| Cell::from_letter(case.letter((at.row, at.col)).into()).unwrap();
    Maze {
        grid: Grid::from_fn(size, kind_at),
        steps: case.steps.unwrap_or(0),
    }
}

/// Tries every T with the method that `start` gives, unless that rules out a walk at once.
pub fn check_every_length(
    case: &Case,
    lengths: &BTreeSet<u32>,
    start: impl Fn(&Maze) -> Option<Box<dyn Method>>,
) {
    let mut maze = maze_of(case);
    for steps in 0..=case.area() as u32 {
        maze.steps = steps;
        let mut method = start(&maze);
        match method.as_mut().map(|it| it.run_until(ENDLESS)) {
            Some(Outcome::Found) => assert_has_walk(&maze, method.unwrap()),
            None | Some(Outcome::Impossible) => assert!(!lengths.contains(&steps), "{maze}"),
            other => panic!("{other:?} in {maze}"),
        }
    }
}

/// A true walk proves a `YES`, whatever any oracle says.
pub fn assert_has_walk(maze: &Maze, finder: Box<dyn Method>) {
    let walk = finder.into_walk(&mut || {}).expect("there is memory");
    let letters: String = walk.iter().map(|&at| maze.grid.get(at).letter()).collect();
    let floor = ".".repeat(maze.steps as usize - 1);
    assert_eq!(letters, format!("S{floor}D"), "{maze}");
    for step in 1..walk.len() {
        assert_eq!(walk[step].manhattan(walk[step - 1]), 1, "{maze}");
        assert!(!walk[..step].contains(&walk[step]), "{maze}");
    }
}
