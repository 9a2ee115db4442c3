//! `generate`: test input of one shape, or of a mix of them in turn.

use crate::cases::format::Format;
use crate::cases::rescue::PrisonShape;
use crate::cases::shape::{Shape, Sizes};
use crate::cases::tempter::MazeShape;
use crate::error::tell;
use crate::grid::Size;
use crate::rng::{fresh_seed, Rng};
use std::io::{self, BufWriter, Write};

/// The problem, and its one shape if not the mix.
pub enum Shapes {
    Tempter(Option<MazeShape>),
    Rescue(Option<PrisonShape>),
}

pub struct Options {
    pub shapes: Shapes,
    pub seed: Option<u64>,
    pub cases: u32,
    /// At least two cells, and no larger than can be solved.
    pub size: Option<Size>,
}

pub fn generate(options: &Options, output: &mut dyn Write) -> io::Result<()> {
    match options.shapes {
        Shapes::Tempter(only) => write_cases(only, options, output),
        Shapes::Rescue(only) => write_cases(only, options, output),
    }
}

fn write_cases<S: Shape>(
    only: Option<S>,
    options: &Options,
    output: &mut dyn Write,
) -> io::Result<()> {
    let seed = options.seed.unwrap_or_else(fresh_seed);
    if options.seed.is_none() {
        tell(&format!("seed: {seed}"));
    }
    let mut rng = Rng(seed);
    let mut output = BufWriter::new(output);
    let sizes = options.size.map_or(Sizes::UpTo(&S::RUNGS), Sizes::Fixed);
    // Files of one case each should differ in shape too.
    let turns = S::MIX.iter().cycle().skip(rng.within(1..=S::MIX.len()));
    for &turn in turns.take(options.cases as usize) {
        write!(output, "{}", only.unwrap_or(turn).make(&mut rng, sizes))?;
    }
    output.write_all(S::Case::TERMINATOR.as_bytes())?;
    output.flush()
}
