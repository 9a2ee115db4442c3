//! Runs a failing program some more: to shrink its input, and to learn what kind of fault it has.

use crate::cases::format::input_of;
use crate::stress::judged::JudgedRun;
use crate::stress::program::Program;
use crate::stress::rounds::Failure;
use crate::stress::shrink::{shrink, Decision};
use crate::stress::stage::Strictness;
use crate::stress::testable::Testable;
use crate::stress::verdict::Verdict;
use std::collections::HashSet;
use std::slice;
use std::time::Duration;

pub const REPEATS: usize = 5;

/// Shrinking is bounded by counts, so that a report does not depend on the machine's load.
const MAX_RUNS: usize = 3_000;
const MAX_TIME_OUTS: usize = 5;

/// A rerun counts once more for each this many cells.
const CELLS_PER_RUN: usize = 2_000;

/// An input this small is easy to read, and is not worth trading for another kind of failure.
const READABLE_CELLS: usize = 36;

/// A program that is slow on every run could take many minutes over its reruns.
/// So they also end once it has used this many time limits of a second or more.
const MAX_TIME_LIMITS: u32 = 6;

/// A pattern in how the program fails.
#[derive(Clone, Copy, PartialEq)]
pub enum Finding {
    /// It failed only this many of the [`REPEATS`].
    Intermittent(usize),
    PassesEachCaseAlone,
    /// It passed no input at all, and printed nothing for the last.
    NeverAnswers,
}

pub struct Diagnosis<C> {
    /// The smallest that was found.
    pub failure: JudgedRun<C>,
    /// Whether shrinking went on until no step helped.
    pub is_smallest: bool,
    pub finding: Option<Finding>,
}

pub fn diagnose<C: Testable>(program: &Program, first: Failure<C>) -> Diagnosis<C> {
    let batch = first.judged.batch.clone();
    let mut reruns = Reruns {
        program,
        strictness: first.stage.strictness,
        time_left: MAX_TIME_LIMITS * program.timeout.max(Duration::from_secs(1)),
        spent: 0,
        time_outs: 0,
        passed: HashSet::new(),
        failures: vec![first.judged],
    };
    let is_smallest = shrink(batch, |smaller| reruns.try_batch(smaller));
    let ever_passed = first.round > 1 || !reruns.passed.is_empty();
    let failure = smallest_that_repeats(program, reruns.failures);
    let finding = find_pattern(program, &failure);
    let printed_nothing = !ever_passed && failure.run.stdout.is_empty();
    Diagnosis {
        failure,
        is_smallest,
        finding: finding.or(printed_nothing.then_some(Finding::NeverAnswers)),
    }
}

/// A time-out counts only if it happens again. The first failure has done so already.
fn smallest_that_repeats<C: Testable>(
    program: &Program,
    mut failures: Vec<JudgedRun<C>>,
) -> JudgedRun<C> {
    loop {
        let failure = failures.pop().expect("the first failure ends the loop");
        let fails_again = || JudgedRun::once(program, &failure.batch).is_ok_and(|it| it.failed());
        if failures.is_empty() || failure.verdict != Verdict::TimeOut || fails_again() {
            return failure;
        }
    }
}

fn find_pattern<C: Testable>(program: &Program, failure: &JudgedRun<C>) -> Option<Finding> {
    if program.left_a_child() {
        return None;
    }
    if failure.verdict != Verdict::TimeOut {
        let mut failures = 0;
        for _ in 0..REPEATS {
            failures += usize::from(JudgedRun::once(program, &failure.batch).ok()?.failed());
        }
        if failures < REPEATS {
            return Some(Finding::Intermittent(failures));
        }
    }
    // Blanks between answers take two cases to show, with no state between them.
    if failure.batch.len() != 2 || failure.verdict == Verdict::PresentationError {
        return None;
    }
    let mut time_alone = Duration::ZERO;
    for case in &failure.batch {
        let alone = JudgedRun::once(program, slice::from_ref(case)).ok()?;
        if alone.failed() {
            return None;
        }
        time_alone += alone.run.usage.time;
    }
    // Two slow cases add up to a time-out without any state between them.
    let adds_up = failure.verdict == Verdict::TimeOut && time_alone > program.timeout / 2;
    (!adds_up).then_some(Finding::PassesEachCaseAlone)
}

struct Reruns<'a, C> {
    program: &'a Program,
    strictness: Strictness,
    time_left: Duration,
    spent: usize,
    time_outs: usize,
    /// Inputs that need no second run.
    passed: HashSet<String>,
    /// Ever smaller failures. All are kept, since the last may be time-outs that do not repeat.
    failures: Vec<JudgedRun<C>>,
}

impl<C: Testable> Reruns<'_, C> {
    fn try_batch(&mut self, batch: &[C]) -> Decision {
        if self.must_stop() {
            return Decision::Stop;
        }
        self.spent += 1 + cells(batch) / CELLS_PER_RUN;
        let input = input_of(batch);
        if self.passed.contains(&input) {
            return Decision::Reject;
        }
        let Ok(judged) = JudgedRun::on_text(self.program, batch, input.clone()) else {
            return Decision::Stop;
        };
        self.time_left = self.time_left.saturating_sub(judged.run.usage.time);
        if !judged.failed() {
            self.passed.insert(input);
            return Decision::Reject;
        }
        self.time_outs += usize::from(judged.verdict == Verdict::TimeOut);
        if let (Verdict::TimeOut, Strictness::SlowIsWarning(_)) = (judged.verdict, self.strictness)
        {
            return Decision::Reject;
        }
        let best = &self.failures[self.failures.len() - 1];
        if judged.verdict != best.verdict && cells(&best.batch) <= READABLE_CELLS {
            return Decision::Reject;
        }
        self.failures.push(judged);
        Decision::Keep
    }

    fn must_stop(&self) -> bool {
        self.program.left_a_child()
            || self.spent >= MAX_RUNS
            || self.time_outs >= MAX_TIME_OUTS
            || self.time_left.is_zero()
    }
}

fn cells<C: Testable>(batch: &[C]) -> usize {
    batch.iter().map(|case| case.grid().size.area()).sum()
}
