//! Making and checking input.

pub mod generate;
mod rescue;
pub mod rng;
mod tempter;
pub mod validate;

use crate::grid::{Grid, Kind};
use generate::Sizes;
use rng::Rng;
use std::fmt::Display;
use std::ops::RangeInclusive;

/// What the tools need to know of one problem. A case displays as the judge's input.
pub trait Case: Clone + PartialEq + Display {
    type Cell: Kind;
    /// A named family of cases, aimed at one kind of mistake.
    type Shape: Copy + 'static;

    /// The judge's range for rows and columns.
    const SIDES: RangeInclusive<usize>;
    /// The judge's range for T, if a header has one.
    const STEPS: Option<RangeInclusive<usize>>;
    /// What follows the last case.
    const TERMINATOR: &'static str;
    /// The kinds that shrinking keeps at least one of.
    const KEPT: &'static [Self::Cell];
    /// Bounds on a side that `stress` works through, up to the judge's.
    const RUNGS: [usize; 4];
    const SHAPES: &'static [Self::Shape];
    /// Shapes that are valid, though the judge's data may have none.
    const DOUBTFUL_SHAPES: &'static [Self::Shape];

    fn generate(rng: &mut Rng, shape: Self::Shape, sizes: Sizes) -> Self;
    fn grid(&self) -> &Grid<Self::Cell>;
    /// The cases on `grid`, this case's own or a simpler one, that are worth trying.
    fn variants(&self, grid: Grid<Self::Cell>) -> Vec<Self>;
    /// The judge's line, for a case in the judge's range.
    fn answer(&self) -> String;
    /// What `--explain` prints, for a case in the judge's range.
    fn explanation(&self) -> String;
}

/// A whole input, as the judge would give it.
pub fn input_of<C: Case>(batch: &[C]) -> String {
    batch.iter().map(C::to_string).collect::<String>() + C::TERMINATOR
}
