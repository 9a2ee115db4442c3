//! `generate`: test input of one shape, or of a mix of them in turn.

use crate::cases::format::Format;
use crate::cases::shape::{Shape, ShapeRow, Sizes};
use crate::error::tell;
use crate::grid::Size;
use crate::rng::{fresh_seed, Rng};
use std::io::{self, BufWriter, Write};

pub struct Options<S> {
    /// The one shape, if not the mix.
    pub shape: Option<S>,
    pub seed: Option<u64>,
    pub cases: u32,
    /// At least two cells, and no larger than can be solved.
    pub size: Option<Size>,
}

pub fn generate<S: Shape>(options: &Options<S>, output: &mut dyn Write) -> io::Result<()> {
    let seed = options.seed.unwrap_or_else(fresh_seed);
    if options.seed.is_none() {
        tell(&format!("seed: {seed}"));
    }
    let mut rng = Rng(seed);
    let mut output = BufWriter::new(output);
    let sizes = options
        .size
        .map_or(Sizes::UpTo(&S::SIDE_BOUNDS), Sizes::Fixed);
    // Files of one case each should differ in shape too.
    let turns = S::MIX.iter().cycle().skip(rng.within(1..=S::MIX.len()));
    for &turn in turns.take(options.cases as usize) {
        let shape = options.shape.unwrap_or(turn);
        write!(output, "{}", shape.make(&mut rng, sizes))?;
    }
    output.write_all(S::Case::TERMINATOR.as_bytes())?;
    output.flush()
}

pub fn list_shapes<S: Shape>(output: &mut dyn Write) -> io::Result<()> {
    for ShapeRow(_, name, mistake) in S::TABLE {
        writeln!(output, "{name:20}{mistake}")?;
    }
    Ok(())
}
