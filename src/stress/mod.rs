//! `stress`: runs a program on generated batches, and shrinks the first that it fails.

mod attempt;
mod edit;
mod program;
mod progress;
mod rescue;
mod shrink;
mod subject;
mod tempter;
mod verdict;

use crate::cases::format::input_of;
use crate::cases::rescue::PrisonShape;
use crate::cases::rng::{fresh_seed, Rng};
use crate::cases::shape::{Shape, Sizes};
use crate::cases::tempter::MazeShape;
use crate::error::{tell, trouble, Status};
use crate::judge::Problem;
use crate::stress::attempt::Attempt;
use crate::stress::program::Pipe;
use crate::stress::progress::Progress;
use crate::stress::shrink::{shrink, Trial};
use crate::stress::subject::Subject;
use crate::text::escape;
use std::io::{self, Write};
use std::time::{Duration, Instant};

pub use crate::stress::program::Program;

/// Enough for even a single round to try each shape at the largest size.
const BATCH_CASES: u64 = 50;

/// With the default time-out before and after it, this keeps a report within 10 s.
const SHRINK_BUDGET: Duration = Duration::from_secs(6);

/// How long to wait for the output to close once the program has ended.
const GRACE: Duration = Duration::from_millis(500);

const LEFT_A_CHILD: &str =
    "the program left a child process that holds its output open and cannot be killed from here";

pub struct Options {
    pub seed: Option<u64>,
    pub rounds: u32,
    pub program: Program,
}

pub fn stress(problem: Problem, options: &Options, output: &mut dyn Write) -> io::Result<Status> {
    match problem {
        Problem::Tempter => hunt::<_, MazeShape>(options, output),
        Problem::Rescue => hunt::<_, PrisonShape>(options, output),
    }
}

fn hunt<C: Subject, S: Shape<Case = C>>(
    options: &Options,
    output: &mut dyn Write,
) -> io::Result<Status> {
    let seed = options.seed.unwrap_or_else(fresh_seed);
    let (mut rng, rounds) = (Rng(seed), u64::from(options.rounds));
    let (total, mut pipe) = (rounds * BATCH_CASES, Pipe::Closed);
    for round in 1..=rounds {
        let progress = Progress::show(&format!("round {round} of {rounds}"));
        let numbers = (round - 1) * BATCH_CASES..round * BATCH_CASES;
        let mut batch: Vec<C> = numbers.map(|n| nth_case::<S>(&mut rng, n, total)).collect();
        // Once a child is known to hold the output, the wait would run out in every round.
        let grace = if pipe == Pipe::Open {
            GRACE / 10
        } else {
            GRACE
        };
        let tried = Attempt::on(&batch, &options.program, grace);
        drop(progress);
        let mut attempt = match tried {
            Ok(attempt) => attempt,
            Err(cause) => {
                let name = escape(&options.program.path);
                return Ok(trouble(&format!("cannot run `{name}`: {cause}")));
            }
        };
        if let Some(verdict) = attempt.verdict {
            let obstacle = minimise(&mut batch, &mut attempt, &options.program);
            output.write_all(input_of(&batch).as_bytes())?;
            tell(&format!("{verdict} in round {round}, with --seed {seed}"));
            tell(&attempt.report(&batch));
            if let Some(obstacle) = obstacle {
                tell(&format!("stopped shrinking: {obstacle}"));
            }
            return Ok(Status::Fault);
        }
        if attempt.run.pipe == Pipe::Open {
            pipe = Pipe::Open;
        }
    }
    tell(&format!("no failure in {total} cases, with --seed {seed}"));
    if pipe == Pipe::Open {
        tell(LEFT_A_CHILD);
    }
    Ok(Status::Done)
}

/// A run has a stage for each rung of size, and a last that adds the doubtful shapes.
fn nth_case<S: Shape>(rng: &mut Rng, number: u64, total: u64) -> S::Case {
    let stage = (number * (S::RUNGS.len() as u64 + 1) / total) as usize;
    let (shapes, rungs) = match S::RUNGS.get(..=stage) {
        Some(rungs) => (&S::MIX[..S::MIX.len() - 1], rungs),
        None => (S::MIX, &S::RUNGS[..]),
    };
    let shape = shapes[(number % shapes.len() as u64) as usize];
    shape.make(rng, Sizes::UpTo(rungs))
}

/// Shrinks `batch`, keeping `failure` up to date. Gives the reason if it had to stop early.
fn minimise<C: Subject>(
    batch: &mut Vec<C>,
    failure: &mut Attempt,
    program: &Program,
) -> Option<&'static str> {
    let _progress = Progress::show("found a failure; shrinking it");
    let started = Instant::now();
    let mut obstacle = (failure.run.pipe == Pipe::Open).then_some(LEFT_A_CHILD);
    shrink(batch, |smaller| {
        obstacle = obstacle.or((started.elapsed() > SHRINK_BUDGET).then_some("its time is up"));
        if obstacle.is_some() {
            return Trial::Stop;
        }
        let Ok(attempt) = Attempt::on(smaller, program, GRACE) else {
            obstacle = Some("the program could not be run again");
            return Trial::Stop;
        };
        obstacle = (attempt.run.pipe == Pipe::Open).then_some(LEFT_A_CHILD);
        if attempt.verdict != failure.verdict {
            return Trial::Differs;
        }
        *failure = attempt;
        Trial::FailsAlike
    });
    obstacle
}
