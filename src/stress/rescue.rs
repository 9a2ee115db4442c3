//! What `stress` knows of Rescue.

use crate::explain::rescue::explain;
use crate::grid::Grid;
use crate::rescue::case::{Cell, Prison};
use crate::rescue::search::Search;
use crate::stress::subject::Subject;

impl Subject for Prison {
    const KEPT: &'static [Cell] = &[Cell::Angel, Cell::Friend];

    fn grid(&self) -> &Grid<Cell> {
        &self.grid
    }

    fn variants(&self, grid: Grid<Cell>) -> Vec<Prison> {
        vec![Prison { grid }]
    }

    fn answer(&self) -> String {
        Search::default().solve(self).to_string()
    }

    fn explanation(&self) -> String {
        explain(self).to_string()
    }
}
