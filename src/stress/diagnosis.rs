//! Runs a failing program some more: to shrink its input, and to learn what kind of fault it has.

use crate::cases::format::input_of;
use crate::stress::judged::Attempt;
use crate::stress::program::Program;
use crate::stress::rounds::Failure;
use crate::stress::shrink::{shrink, Trial};
use crate::stress::stage::Standing;
use crate::stress::subject::Subject;
use crate::stress::verdict::Verdict;
use std::collections::HashSet;
use std::slice;
use std::time::Duration;

pub const RERUNS: usize = 5;

/// Shrinking is bounded by counts, so that a report does not depend on the machine's load.
const MAX_TRIALS: usize = 3_000;
const MAX_TIME_OUTS: usize = 5;

/// A trial counts once more for each this many cells.
const CELLS_PER_TRIAL: usize = 2_000;

/// An input this small is easy to read, and is not worth trading for another kind of failure.
const READABLE_CELLS: usize = 36;

/// A program that is slow on every run could take many minutes over its trials.
/// So they also end once it has used this many time limits of a second or more.
const MAX_TIME_LIMITS: u32 = 6;

/// A pattern in how the program fails.
#[derive(Clone, Copy, PartialEq)]
pub enum Finding {
    /// It failed only this many of the [`RERUNS`].
    Flaky(usize),
    PassesEachCaseAlone,
    /// It passed no input at all, and printed nothing for the last.
    NeverAnswers,
}

pub struct Diagnosis<C> {
    /// The smallest that was found.
    pub failure: Attempt<C>,
    /// Whether shrinking went on until no step helped.
    pub is_smallest: bool,
    pub finding: Option<Finding>,
}

pub fn diagnose<C: Subject>(program: &Program, first: Failure<C>) -> Diagnosis<C> {
    let batch = first.attempt.batch.clone();
    let mut trials = Trials {
        program,
        standing: first.stage.standing,
        time_left: MAX_TIME_LIMITS * program.timeout.max(Duration::from_secs(1)),
        spent: 0,
        time_outs: 0,
        passed: HashSet::new(),
        failures: vec![first.attempt],
    };
    let is_smallest = shrink(batch, |smaller| trials.try_batch(smaller));
    let ever_passed = first.round > 1 || !trials.passed.is_empty();
    let failure = smallest_that_repeats(program, trials.failures);
    let finding = find_pattern(program, &failure);
    let is_mute = !ever_passed && failure.run.stdout.is_empty();
    Diagnosis {
        failure,
        is_smallest,
        finding: finding.or(is_mute.then_some(Finding::NeverAnswers)),
    }
}

/// A time-out counts only if it happens again. The first failure has done so already.
fn smallest_that_repeats<C: Subject>(
    program: &Program,
    mut failures: Vec<Attempt<C>>,
) -> Attempt<C> {
    loop {
        let failure = failures.pop().expect("the first failure ends the loop");
        let fails_again = || Attempt::once(program, &failure.batch).is_ok_and(|it| it.failed());
        if failures.is_empty() || failure.verdict != Verdict::TimeOut || fails_again() {
            return failure;
        }
    }
}

fn find_pattern<C: Subject>(program: &Program, failure: &Attempt<C>) -> Option<Finding> {
    if program.left_a_child() {
        return None;
    }
    if failure.verdict != Verdict::TimeOut {
        let mut failures = 0;
        for _ in 0..RERUNS {
            failures += usize::from(Attempt::once(program, &failure.batch).ok()?.failed());
        }
        if failures < RERUNS {
            return Some(Finding::Flaky(failures));
        }
    }
    // Blanks between answers take two cases to show, with no state between them.
    if failure.batch.len() != 2 || failure.verdict == Verdict::PresentationError {
        return None;
    }
    let mut time_alone = Duration::ZERO;
    for case in &failure.batch {
        let alone = Attempt::once(program, slice::from_ref(case)).ok()?;
        if alone.failed() {
            return None;
        }
        time_alone += alone.run.usage.time;
    }
    // Two slow cases add up to a time-out without any state between them.
    let adds_up = failure.verdict == Verdict::TimeOut && time_alone > program.timeout / 2;
    (!adds_up).then_some(Finding::PassesEachCaseAlone)
}

struct Trials<'a, C> {
    program: &'a Program,
    standing: Standing,
    time_left: Duration,
    spent: usize,
    time_outs: usize,
    /// Inputs that need no second run.
    passed: HashSet<String>,
    /// Ever smaller failures. All are kept, since the last may be time-outs that do not repeat.
    failures: Vec<Attempt<C>>,
}

impl<C: Subject> Trials<'_, C> {
    fn try_batch(&mut self, batch: &[C]) -> Trial {
        if self.must_stop() {
            return Trial::Stop;
        }
        self.spent += 1 + cells(batch) / CELLS_PER_TRIAL;
        let input = input_of(batch);
        if self.passed.contains(&input) {
            return Trial::Reject;
        }
        let Ok(attempt) = Attempt::on_text(self.program, batch, input.clone()) else {
            return Trial::Stop;
        };
        self.time_left = self.time_left.saturating_sub(attempt.run.usage.time);
        if !attempt.failed() {
            self.passed.insert(input);
            return Trial::Reject;
        }
        self.time_outs += usize::from(attempt.verdict == Verdict::TimeOut);
        if let (Verdict::TimeOut, Standing::SlowIsForgiven(_)) = (attempt.verdict, self.standing) {
            return Trial::Reject;
        }
        let best = &self.failures[self.failures.len() - 1];
        if attempt.verdict != best.verdict && cells(&best.batch) <= READABLE_CELLS {
            return Trial::Reject;
        }
        self.failures.push(attempt);
        Trial::Keep
    }

    fn must_stop(&self) -> bool {
        self.program.left_a_child()
            || self.spent >= MAX_TRIALS
            || self.time_outs >= MAX_TIME_OUTS
            || self.time_left.is_zero()
    }
}

fn cells<C: Subject>(batch: &[C]) -> usize {
    batch.iter().map(|case| case.grid().size.area()).sum()
}
