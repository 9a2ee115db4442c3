//! What `stress` needs to know of a problem.

use crate::cases::format::Format;
use crate::grid::Grid;

/// A case in the judge's range.
pub trait Subject: Format + Clone + PartialEq {
    /// The kinds that shrinking keeps at least one of.
    const KEPT: &'static [Self::Cell];

    fn grid(&self) -> &Grid<Self::Cell>;
    /// The cases on `grid`, this case's own or a simpler one, that are worth trying.
    fn variants(&self, grid: Grid<Self::Cell>) -> Vec<Self>;
    /// The judge's line.
    fn answer(&self) -> String;
    /// What `--explain` prints.
    fn explanation(&self) -> String;
}
