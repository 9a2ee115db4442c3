//! Runs a failing program again. Only the runs of the shrinking have a budget.

use crate::cases::format::input_of;
use crate::stress::diagnosis::shrink::Decision;
use crate::stress::judged::JudgedRun;
use crate::stress::rounds::Failure;
use crate::stress::run::Program;
use crate::stress::stage::{cells, Severity, Strictness};
use crate::stress::testable::Testable;
use crate::stress::verdict::Verdict;
use std::collections::HashSet;
use std::time::Duration;

/// How often a run is repeated, to rule out luck.
pub const REPEATS: usize = 5;

/// These counts end the shrinking, unless [`MAX_TIME_LIMITS`] does so first.
const MAX_RUNS: usize = 3_000;
const MAX_TIME_OUTS: usize = 5;

/// A rerun counts once more for each this many cells.
const CELLS_PER_RUN: usize = 2_000;

const MAX_CASES_RUN_ALONE: usize = 10;

/// No search, however poor, is slow on so few cells.
pub const TINY_CELLS: usize = 16;

/// An input this small is easy to read, and is not worth trading for another kind of failure.
const READABLE_CELLS: usize = 36;

/// A program that is slow on every run could take many minutes to shrink.
/// So that also ends once it has used this many time limits of a second or more.
const MAX_TIME_LIMITS: u32 = 6;

/// Runs the program once more, on some form of a batch. `None` if it did not start,
/// or has left a child behind, since each run would leave one more.
pub type Rerun<'a, C> = &'a dyn Fn(&[C], &str) -> Option<JudgedRun<C>>;

pub struct Reruns<'a, C> {
    program: &'a Program,
    rerun: Rerun<'a, C>,
    strictness: Strictness,
    time_used: Duration,
    spent: usize,
    time_outs: usize,
    /// Inputs that need no second run.
    passed: HashSet<String>,
    /// Ever smaller failures. All are kept, since the last may be time-outs that do not repeat.
    pub failures: Vec<JudgedRun<C>>,
    pub passed_a_round: bool,
    /// In any one run. Every round that it passed was such a run.
    pub answered_two_cases: bool,
    output_varies: bool,
    /// Among those on at most [`TINY_CELLS`].
    pub quickest_tiny_run: Option<Duration>,
}

impl<'a, C: Testable> Reruns<'a, C> {
    pub fn new(program: &'a Program, rerun: Rerun<'a, C>, first: Failure<C>) -> Self {
        let passed_a_round = first.round > 1;
        Reruns {
            program,
            rerun,
            strictness: first.stage.strictness,
            time_used: Duration::ZERO,
            spent: 0,
            time_outs: 0,
            passed: HashSet::new(),
            passed_a_round,
            answered_two_cases: passed_a_round || answers_two_cases(&first.judged),
            failures: vec![first.judged],
            output_varies: false,
            quickest_tiny_run: None,
        }
    }

    /// Runs on the batch as the judge would give it.
    pub fn run(&self, batch: &[C]) -> Option<JudgedRun<C>> {
        (self.rerun)(batch, &input_of(batch))
    }

    fn passes(&self, batch: &[C]) -> bool {
        self.run(batch).is_some_and(|it| it.passed())
    }

    pub fn try_batch(&mut self, batch: &[C]) -> Decision {
        if self.must_stop() {
            return Decision::Stop;
        }
        self.spent += 1 + cells(batch) / CELLS_PER_RUN;
        let input = input_of(batch);
        if self.passed.contains(&input) {
            return Decision::Reject;
        }
        let Some(judged) = (self.rerun)(batch, &input) else {
            return Decision::Stop;
        };
        let time = judged.run.usage.time;
        self.time_used += time;
        self.output_varies |= judged.run.stdout != self.failures[0].run.stdout;
        self.answered_two_cases |= answers_two_cases(&judged);
        if cells(batch) <= TINY_CELLS {
            self.quickest_tiny_run = Some(self.quickest_tiny_run.map_or(time, |it| it.min(time)));
        }
        if judged.passed() {
            self.passed.insert(input);
            return Decision::Reject;
        }
        self.time_outs += usize::from(judged.verdict == Verdict::TimeOut);
        if self.strictness.severity(judged.verdict) != Severity::Failure {
            return Decision::Reject;
        }
        let best = &self.failures[self.failures.len() - 1];
        if !judged.verdict.is_like(best.verdict) && cells(&best.batch) <= READABLE_CELLS {
            return Decision::Reject;
        }
        self.failures.push(judged);
        Decision::Keep
    }

    /// Whether there were runs on several inputs, and all printed the same.
    pub fn has_one_output(&self) -> bool {
        self.spent > 0 && !self.output_varies && !self.passed_a_round
    }

    pub fn has_passed_some_input(&self) -> bool {
        self.passed_a_round || !self.passed.is_empty()
    }

    /// A time-out counts only if it happens again. The first failure has done so already.
    pub fn smallest_that_repeats(&self) -> &JudgedRun<C> {
        for failure in self.failures[1..].iter().rev() {
            let fails_again = || self.run(&failure.batch).is_some_and(|it| !it.passed());
            if failure.verdict != Verdict::TimeOut || fails_again() {
                return failure;
            }
        }
        &self.failures[0]
    }

    /// How many of the [`REPEATS`] pass.
    pub fn repeat(&self, failure: &JudgedRun<C>) -> usize {
        let mut passes = 0;
        for _ in 0..REPEATS {
            passes += usize::from(self.passes(&failure.batch));
        }
        passes
    }

    /// Whether the failure has a few cases, and the program passes each of them alone.
    pub fn pass_alone(&self, failure: &JudgedRun<C>) -> bool {
        let most_cases = match failure.verdict {
            // Blanks between answers take two cases to show, with no state between them.
            Verdict::PresentationError => return false,
            // Its hint does not depend on this.
            Verdict::MemoryLimitExceeded => return false,
            // Each case may be slow.
            Verdict::TimeOut => 2,
            _ => MAX_CASES_RUN_ALONE,
        };
        if !(2..=most_cases).contains(&failure.batch.len()) {
            return false;
        }
        let mut time = Duration::ZERO;
        for case in failure.batch.chunks(1) {
            match self.run(case) {
                Some(alone) if alone.passed() => time += alone.run.usage.time,
                _ => return false,
            }
        }
        // Two slow cases add up to a time-out without any state between them.
        failure.verdict != Verdict::TimeOut || time <= failure.run.time_limit / 2
    }

    /// Whether the failure has many cases, and the program passes each half of them.
    /// Their number alone proves nothing, since shrinking may have stopped early.
    pub fn pass_in_halves(&self, failure: &JudgedRun<C>) -> bool {
        let count = failure.batch.len();
        if count <= MAX_CASES_RUN_ALONE {
            return false;
        }
        let (first_half, second_half) = failure.batch.split_at(count / 2);
        self.passes(first_half) && self.passes(second_half)
    }

    pub fn is_out_of_time(&self) -> bool {
        let budget = MAX_TIME_LIMITS * self.program.timeout.max(Duration::from_secs(1));
        self.time_outs >= MAX_TIME_OUTS || self.time_used >= budget
    }

    fn must_stop(&self) -> bool {
        self.program.left_a_child() || self.spent >= MAX_RUNS || self.is_out_of_time()
    }
}

fn answers_two_cases<C: Testable>(judged: &JudgedRun<C>) -> bool {
    judged.batch.len() >= 2 && judged.answer_count() >= 2
}
