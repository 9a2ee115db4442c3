//! What each statement says about a whole input.

use crate::grid::{Grid, Kind};
use crate::{rescue, tempter};
use std::fmt::Display;
use std::ops::RangeInclusive;

/// A case that displays as the judge's input.
pub trait Format: Display {
    type Cell: Kind;

    /// The judge's range for rows and columns.
    const SIDES: RangeInclusive<usize>;
    /// The judge's range for T, if a header has one.
    const STEPS: Option<RangeInclusive<usize>>;
    /// What follows the last case.
    const TERMINATOR: &'static str;

    fn grid(&self) -> &Grid<Self::Cell>;
}

impl Format for tempter::case::Maze {
    type Cell = tempter::case::Cell;

    const SIDES: RangeInclusive<usize> = tempter::case::JUDGE_SIDES;
    const STEPS: Option<RangeInclusive<usize>> = Some(tempter::case::JUDGE_STEPS);
    const TERMINATOR: &'static str = "0 0 0\n";

    fn grid(&self) -> &Grid<Self::Cell> {
        &self.grid
    }
}

impl Format for rescue::case::Prison {
    type Cell = rescue::case::Cell;

    const SIDES: RangeInclusive<usize> = rescue::case::JUDGE_SIDES;
    const STEPS: Option<RangeInclusive<usize>> = None;
    const TERMINATOR: &'static str = "";

    fn grid(&self) -> &Grid<Self::Cell> {
        &self.grid
    }
}

/// A whole input, as the judge would give it.
pub fn input_of<C: Format>(batch: &[C]) -> String {
    batch.iter().map(C::to_string).collect::<String>() + C::TERMINATOR
}
