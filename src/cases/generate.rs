//! `generate`: test input that takes each of a problem's named shapes in turn.

use crate::cases::rng::{fresh_seed, Rng};
use crate::cases::Case;
use crate::error::tell;
use crate::grid::{Kind, Size};
use crate::judge::Problem;
use crate::rescue::{self, case::Prison};
use crate::tempter::{self, case::Maze};
use std::io::{self, BufWriter, Write};

pub struct Options {
    pub seed: Option<u64>,
    pub cases: u32,
    /// At least two cells, and no side above [`max_side`].
    pub size: Option<Size>,
}

pub fn max_side(problem: Problem) -> usize {
    match problem {
        Problem::Tempter => tempter::case::Cell::MAX_SIDE,
        Problem::Rescue => rescue::case::Cell::MAX_SIDE,
    }
}

pub fn generate(problem: Problem, options: &Options, output: &mut dyn Write) -> io::Result<()> {
    let seed = options.seed.unwrap_or_else(fresh_seed);
    if options.seed.is_none() {
        tell(&format!("seed: {seed}"));
    }
    match problem {
        Problem::Tempter => write_cases::<Maze>(Rng(seed), options, output),
        Problem::Rescue => write_cases::<Prison>(Rng(seed), options, output),
    }
}

fn write_cases<C: Case>(mut rng: Rng, options: &Options, output: &mut dyn Write) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    let shapes = [C::SHAPES, C::DOUBTFUL_SHAPES].concat();
    let sizes = options.size.map_or(Sizes::UpTo(&C::RUNGS), Sizes::Fixed);
    // Files of one case each should differ in shape too.
    let turns = shapes.iter().cycle().skip(rng.within(1..=shapes.len()));
    for &shape in turns.take(options.cases as usize) {
        write!(output, "{}", C::generate(&mut rng, shape, sizes))?;
    }
    output.write_all(C::TERMINATOR.as_bytes())?;
    output.flush()
}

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
                let (rows, cols) = (rng.within(2..=bound), rng.within(2..=bound));
                Size { rows, cols }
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
