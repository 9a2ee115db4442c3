//! Takes a program through the stages, until it fails a batch or has passed them all.

use crate::cases::format::input_of;
use crate::progress::Progress;
use crate::rng::Rng;
use crate::stress::judged::Attempt;
use crate::stress::program::Program;
use crate::stress::stage::{batch_counts, Stage, Standing};
use crate::stress::subject::Subject;
use crate::stress::verdict::{has_stray_blanks, Verdict};
use std::collections::BTreeSet;
use std::io;
use std::time::Duration;

/// Line endings that turn up in judges' data, with their names.
const UNTIDY_ENDINGS: [(&str, &str); 2] = [("\r\n", "CRLF"), (" \n", "a blank")];

const STRAY_BLANKS: &str =
    "the program prints trailing blanks, or blank lines after the last answer, \
    which ZOJ calls a Presentation Error";

const HDU_MEMORY_KB: u64 = 32 * 1024;
const TOO_MUCH_MEMORY: &str = "the program uses more memory than HDU's 32 MB (64 MB for Java): \
    look for a large table, or for memory that is not freed after each case";

pub struct Failure<C: Subject> {
    pub round: usize,
    pub stage: &'static Stage<C::Shape>,
    pub attempt: Attempt<C>,
}

#[derive(Default)]
pub struct Pass {
    pub cases: usize,
    /// Among the batches whose time-out would have been a failure.
    pub slowest: Duration,
    pub peak_kb: Option<u64>,
    pub warnings: BTreeSet<String>,
}

pub fn hunt<C: Subject>(
    program: &Program,
    seed: u64,
    rounds: usize,
) -> io::Result<Result<Pass, Failure<C>>> {
    let counts = batch_counts(C::STAGES, rounds);
    let total: usize = counts.iter().sum();
    let mut rng = Rng(seed);
    let mut pass = Pass::default();
    let mut round = 0;
    let mut samples = Vec::new();
    for (stage, count) in C::STAGES.iter().zip(counts) {
        for number in 0..count {
            round += 1;
            let name = stage.name;
            let _progress =
                Progress::show(&format!("--seed {seed}: round {round} of {total}, {name}"));
            let batch = stage.batch(&mut rng, number);
            let attempt = Attempt::confirmed(program, &batch, input_of(&batch))?;
            match (attempt.verdict, stage.standing) {
                (Verdict::Accepted, _) => pass.add(&attempt, stage.standing),
                (Verdict::TimeOut, Standing::SlowIsForgiven(warning)) => {
                    pass.warn(warning);
                    // More time-outs would only keep the user waiting.
                    round += count - number - 1;
                    break;
                }
                _ => {
                    return Ok(Err(Failure {
                        round,
                        stage,
                        attempt,
                    }))
                }
            }
            if number == 0 && stage.standing == Standing::Usual {
                samples.push(batch);
            }
        }
    }
    let _progress = Progress::show(&format!("--seed {seed}: untidy line endings"));
    pass.warnings
        .extend(untidy_input_warning(program, &samples)?);
    Ok(Ok(pass))
}

impl Pass {
    fn add<C>(&mut self, attempt: &Attempt<C>, standing: Standing) {
        self.cases += attempt.batch.len();
        if !matches!(standing, Standing::SlowIsForgiven(_)) {
            self.slowest = self.slowest.max(attempt.run.usage.time);
        }
        self.peak_kb = self.peak_kb.max(attempt.run.usage.peak_kb);
        if self.peak_kb > Some(HDU_MEMORY_KB) {
            self.warn(TOO_MUCH_MEMORY);
        }
        if has_stray_blanks(&attempt.run.stdout) {
            self.warn(STRAY_BLANKS);
        }
    }

    fn warn(&mut self, warning: &str) {
        self.warnings.insert(warning.to_string());
    }
}

/// Runs `batches`, which the program has passed, again with other line endings.
fn untidy_input_warning<C: Subject>(
    program: &Program,
    batches: &[Vec<C>],
) -> io::Result<Option<String>> {
    let mut fatal = Vec::new();
    for (ending, name) in UNTIDY_ENDINGS {
        for batch in batches {
            let input = input_of(batch).replace('\n', ending);
            if Attempt::confirmed(program, batch, input)?.failed() {
                fatal.push(name);
                break;
            }
        }
    }
    Ok((!fatal.is_empty()).then(|| {
        format!(
            "the program fails when lines end in {}: read rows as words (`%s`), not with `%c`",
            fatal.join(" or ")
        )
    }))
}
