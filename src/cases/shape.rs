//! What a problem's families of generated cases have in common.

use crate::cases::format::Format;
use crate::grid::{Position, Size};
use crate::rng::Rng;

/// A family of cases, aimed at one kind of mistake.
pub trait Shape: Copy + 'static {
    type Case: Format;

    /// Rising bounds on a side, up to the judge's. Released seeds depend on them.
    const SIDE_BOUNDS: [usize; 4];
    /// What `generate` takes in turn. A change here would change every seed's bytes.
    const MIX: &'static [Self];
    /// What `generate --shape` offers.
    const TABLE: &'static [ShapeRow<Self>];

    fn make(self, rng: &mut Rng, sizes: Sizes) -> Self::Case;
}

/// A shape, its name, and the mistake that it catches.
pub struct ShapeRow<S>(pub S, pub &'static str, pub &'static str);

/// The sizes that a generated case may have. Each has at least two cells.
#[derive(Clone, Copy)]
pub enum Sizes<'a> {
    Fixed(Size),
    /// Sides up to any one of these rising bounds, so that small cases stay common.
    UpTo(&'a [usize]),
}

impl Sizes<'_> {
    pub fn any(self, rng: &mut Rng) -> Size {
        match self {
            Sizes::Fixed(size) => size,
            Sizes::UpTo(bounds) => {
                let bound = rng.pick(bounds);
                Size {
                    rows: rng.within(2..=bound),
                    cols: rng.within(2..=bound),
                }
            }
        }
    }

    pub fn largest(self) -> Size {
        match self {
            Sizes::Fixed(size) => size,
            Sizes::UpTo(bounds) => {
                let side = bounds[bounds.len() - 1];
                Size {
                    rows: side,
                    cols: side,
                }
            }
        }
    }

    /// A single row or column, unless the size is fixed.
    pub fn line(self, rng: &mut Rng) -> Size {
        let Size { rows, cols } = self.any(rng);
        match self {
            Sizes::Fixed(size) => size,
            Sizes::UpTo(_) => rng.pick(&[Size { rows, cols: 1 }, Size { rows: 1, cols }]),
        }
    }
}

pub fn any_position(rng: &mut Rng, size: Size) -> Position {
    Position {
        row: rng.below(size.rows),
        col: rng.below(size.cols),
    }
}
