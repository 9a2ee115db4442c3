//! `stress`: runs a program on generated batches, and shrinks the first that it fails.

use crate::error::{counted, tell, trouble, Status};
use crate::escape::escape;
use crate::judge::Problem;
use crate::rescue::case::Prison;
use crate::tempter::case::Maze;
use crate::testing::generate::Sizes;
use crate::testing::program::{Pipe, Run};
use crate::testing::rng::{fresh_seed, Rng};
use crate::testing::shrink::{shrink, Trial};
use crate::testing::verdict::{lines, Verdict};
use crate::testing::{input_of, Case};
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

pub use crate::testing::program::Program;

/// Enough for one round to take every shape through every stage.
const BATCH_CASES: u64 = 50;

/// With the default time-out before and after it, this keeps a report within 10 s.
const SHRINK_BUDGET: Duration = Duration::from_secs(6);

const LEFT_A_CHILD: &str =
    "the program left a child process that holds its output open and cannot be killed from here";

pub struct Options {
    pub seed: Option<u64>,
    pub rounds: u32,
    pub program: Program,
}

pub fn stress(problem: Problem, options: &Options, output: &mut dyn Write) -> io::Result<Status> {
    match problem {
        Problem::Tempter => hunt::<Maze>(options, output),
        Problem::Rescue => hunt::<Prison>(options, output),
    }
}

fn hunt<C: Case>(options: &Options, output: &mut dyn Write) -> io::Result<Status> {
    let seed = options.seed.unwrap_or_else(fresh_seed);
    let (mut rng, rounds) = (Rng(seed), u64::from(options.rounds));
    let mut note = None;
    for round in 0..rounds {
        let progress = Progress::show(&format!("round {} of {rounds}", round + 1));
        let numbers = round * BATCH_CASES..(round + 1) * BATCH_CASES;
        let mut batch: Vec<C> = numbers
            .map(|number| nth_case(&mut rng, number, rounds * BATCH_CASES))
            .collect();
        let tried = Attempt::on(&batch, &options.program);
        drop(progress);
        let mut attempt = match tried {
            Ok(attempt) => attempt,
            Err(cause) => {
                let name = escape(&options.program.path);
                return Ok(trouble(&format!("cannot run `{name}`: {cause}")));
            }
        };
        if let Some(verdict) = attempt.verdict {
            let note = minimise(&mut batch, &mut attempt, &options.program);
            output.write_all(input_of(&batch).as_bytes())?;
            tell(&format!(
                "{verdict} in round {}, with --seed {seed}",
                round + 1
            ));
            tell(&attempt.report(&batch));
            note.into_iter()
                .for_each(|why| tell(&format!("stopped shrinking: {why}")));
            return Ok(Status::Fault);
        }
        note = note.or((attempt.run.pipe == Pipe::Open).then_some(LEFT_A_CHILD));
    }
    tell(&format!(
        "no failure in {} cases, with --seed {seed}",
        rounds * BATCH_CASES
    ));
    note.into_iter().for_each(tell);
    Ok(Status::Done)
}

/// A run has a stage for each rung of size, and a last that adds the doubtful shapes.
fn nth_case<C: Case>(rng: &mut Rng, number: u64, total: u64) -> C {
    let stage = (number * (C::RUNGS.len() as u64 + 1) / total) as usize;
    let (shapes, rungs) = match C::RUNGS.get(..=stage) {
        Some(rungs) => (C::SHAPES.to_vec(), rungs),
        None => ([C::SHAPES, C::DOUBTFUL_SHAPES].concat(), &C::RUNGS[..]),
    };
    C::generate(
        rng,
        shapes[(number % shapes.len() as u64) as usize],
        Sizes::UpTo(rungs),
    )
}

/// Shrinks `batch`, keeping `failure` up to date. Gives the reason if it had to stop early.
fn minimise<C: Case>(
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
        let Ok(attempt) = Attempt::on(smaller, program) else {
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

/// One run of the program, judged.
struct Attempt {
    expected: Vec<String>,
    run: Run,
    verdict: Option<Verdict>,
}

impl Attempt {
    fn on<C: Case>(batch: &[C], program: &Program) -> io::Result<Attempt> {
        let expected: Vec<String> = batch.iter().map(C::answer).collect();
        let run = program.run(input_of(batch), |output| lines(output) == expected)?;
        let verdict = Verdict::of(&run, &expected);
        Ok(Attempt {
            expected,
            run,
            verdict,
        })
    }

    /// Both outputs, and the explanation of the first case on which they differ.
    fn report<C: Case>(&self, batch: &[C]) -> String {
        let actual = lines(&self.run.output);
        let differs = |&case: &usize| actual.get(case) != self.expected.get(case);
        let case = (0..batch.len()).find(differs).unwrap_or(batch.len() - 1);
        format!(
            "expected output:\n{}actual output:\n{}case {} of {}, explained:\n{}",
            excerpt(&self.expected, case),
            excerpt(&actual, case),
            case + 1,
            batch.len(),
            batch[case].explanation(),
        )
    }
}

/// A few lines around line `focus`, indented, shortened and made safe for a terminal.
fn excerpt(lines: &[String], focus: usize) -> String {
    const CONTEXT: usize = 4;
    const MAX_CHARS: usize = 80;
    let shown =
        focus.saturating_sub(CONTEXT).min(lines.len())..(focus + CONTEXT + 1).min(lines.len());
    let omitted = |count| (count > 0).then(|| format!("({} not shown)", counted(count, "line")));
    let shorten = |line: &String| match line.char_indices().nth(MAX_CHARS) {
        Some((cut, _)) => escape(&line[..cut]) + " (and more)",
        None => escape(line),
    };
    (lines
        .is_empty()
        .then(|| "(nothing)".to_string())
        .into_iter())
    .chain(omitted(shown.start))
    .chain(lines[shown.clone()].iter().map(shorten))
    .chain(omitted(lines.len() - shown.end))
    .map(|line| format!("  {line}\n"))
    .collect::<Vec<_>>()
    .concat()
}

/// A line on stderr, if that is a terminal, which is erased when this is dropped.
struct Progress {
    width: usize,
}

impl Progress {
    fn show(text: &str) -> Option<Progress> {
        io::stderr().is_terminal().then(|| {
            let _ = write!(io::stderr(), "{text}");
            Progress { width: text.len() }
        })
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.width));
    }
}
