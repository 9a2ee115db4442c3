//! What `stress` knows of Tempter.

use crate::explain::tempter::explain;
use crate::grid::Grid;
use crate::stress::subject::Subject;
use crate::tempter::case::{Cell, Maze};
use crate::tempter::solve::solve;

const IN_BUDGET: &str = "no maze in the judge's range comes near the budget";

impl Subject for Maze {
    const KEPT: &'static [Cell] = &[Cell::Start, Cell::Door];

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
