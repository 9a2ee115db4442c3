//! What the unit tests of Tempter's solvers share.

use crate::grid::{Grid, Kind, Position, Size};
use crate::support::Case;
use crate::tempter::case::{Cell, Maze};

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

/// A true walk proves a `YES`, whatever any oracle says.
pub fn assert_is_walk(maze: &Maze, walk: &[Position]) {
    let letters: String = walk.iter().map(|&at| maze.grid.get(at).letter()).collect();
    let floor = ".".repeat(maze.steps as usize - 1);
    assert_eq!(letters, format!("S{floor}D"), "{maze}");
    for step in 1..walk.len() {
        assert_eq!(walk[step].manhattan(walk[step - 1]), 1, "{maze}");
        assert!(!walk[..step].contains(&walk[step]), "{maze}");
    }
}
