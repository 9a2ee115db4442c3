//! `generate`: test input that takes each of a problem's named shapes in turn.

use crate::cases::format::Format;
use crate::cases::rescue::PrisonShape;
use crate::cases::rng::{fresh_seed, Rng};
use crate::cases::shape::{Shape, Sizes};
use crate::cases::tempter::MazeShape;
use crate::error::tell;
use crate::grid::{Kind, Size};
use crate::judge::Problem;
use crate::{rescue, tempter};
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
        Problem::Tempter => write_cases::<MazeShape>(Rng(seed), options, output),
        Problem::Rescue => write_cases::<PrisonShape>(Rng(seed), options, output),
    }
}

fn write_cases<S: Shape>(
    mut rng: Rng,
    options: &Options,
    output: &mut dyn Write,
) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    let shapes = [S::SHAPES, S::DOUBTFUL_SHAPES].concat();
    let sizes = options.size.map_or(Sizes::UpTo(&S::RUNGS), Sizes::Fixed);
    // Files of one case each should differ in shape too.
    let turns = shapes.iter().cycle().skip(rng.within(1..=shapes.len()));
    for &shape in turns.take(options.cases as usize) {
        write!(output, "{}", shape.make(&mut rng, sizes))?;
    }
    output.write_all(S::Case::TERMINATOR.as_bytes())?;
    output.flush()
}
