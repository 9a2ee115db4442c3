//! Runs a failing program some more: to shrink its input, and to learn what kind of fault it has.

use crate::stress::judged::JudgedRun;
use crate::stress::program::Program;
use crate::stress::reruns::{Reruns, MAX_TIME_LIMITS};
use crate::stress::rounds::Failure;
use crate::stress::shrink::shrink;
use crate::stress::testable::Testable;
use crate::stress::verdict::Verdict;
use std::collections::HashSet;
use std::slice;
use std::time::Duration;

pub const REPEATS: usize = 5;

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
