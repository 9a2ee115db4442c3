//! A named part of a run, with its own kind of case.

use crate::cases::format::Format;
use crate::cases::shape::{Shape, Sizes};
use crate::rng::Rng;
use crate::stress::verdict::Verdict;
use std::time::Duration;

const FULL_BATCH: usize = 50;

/// More than an array of 1,000 holds. That many of the longest answer still fit the limit on output.
const MANY_CASES: usize = 1_200;

/// One prison of the largest size and a little more, which a right program
/// in a slow language answers in well under the default limit.
const BATCH_CELLS: usize = 42_000;

pub struct Stage<S: Shape> {
    pub name: &'static str,
    pub strictness: Strictness,
    pub rounds: Rounds,
    /// The most cases in a batch.
    pub cases: usize,
    /// The most cells in a batch.
    pub cells: usize,
    pub shapes: &'static [S],
    pub sizes: Sizes<'static>,
    /// Whether a case suits the stage. One that does not is made again.
    pub accepts: fn(&S::Case) -> bool,
    /// Whether a case has what sets this stage apart. Shrinking may take that away.
    pub is_typical: fn(&S::Case) -> bool,
    /// What it usually means to go over the limit of time or memory here.
    pub over_limit_cause: &'static str,
}

/// How a judge would take a failure in a stage.
#[derive(Clone, Copy, PartialEq)]
pub enum Strictness {
    Usual,
    /// The statement allows these cases, but HDU's data may lack them.
    HduMayLackIt,
    /// Like `HduMayLackIt`, but going over the limit of time or memory gives only a warning.
    OverLimitIsWarning,
    /// Like `HduMayLackIt`, but going over the limit of memory gives only a warning.
    MemoryIsWarning,
}

/// What a stage makes of a run that is not accepted.
#[derive(Clone, Copy, PartialEq)]
pub enum Severity {
    Failure,
    Warning,
}

impl Strictness {
    pub fn severity(self, verdict: Verdict) -> Severity {
        use {Strictness::*, Verdict::*};
        match (self, verdict) {
            (OverLimitIsWarning, TimeOut | MemoryLimitExceeded) => Severity::Warning,
            (MemoryIsWarning, MemoryLimitExceeded) => Severity::Warning,
            _ => Severity::Failure,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Rounds {
    /// The cases are much alike, so one batch says it all.
    One,
    /// An equal share of the rounds that are left.
    Shared,
}

impl<S: Shape> Stage<S> {
    /// A usual stage, with full batches of any case of its shapes.
    pub const fn new(name: &'static str, shapes: &'static [S], sizes: Sizes<'static>) -> Self {
        Stage {
            name,
            strictness: Strictness::Usual,
            rounds: Rounds::Shared,
            cases: FULL_BATCH,
            cells: BATCH_CELLS,
            shapes,
            sizes,
            accepts: |_| true,
            is_typical: |_| true,
            over_limit_cause: "a search that visits cells many times, or a loop that never ends",
        }
    }

    /// This stage's cases, but very many in one batch: neither statement limits their number.
    pub const fn with_many_cases(self) -> Self {
        Stage {
            name: "many-cases",
            strictness: Strictness::OverLimitIsWarning,
            rounds: Rounds::One,
            cases: MANY_CASES,
            // Only their number sets these cases apart.
            is_typical: |_| false,
            over_limit_cause: "a large table that is cleared for each case, or never freed",
            ..self
        }
    }

    /// Whether its cases are everyday ones, and not aimed at one mistake.
    pub fn is_ordinary(&self) -> bool {
        self.strictness == Strictness::Usual && self.rounds == Rounds::Shared
    }

    /// Whether it is a failure to go over either limit here, of time or of memory.
    pub fn has_hard_limits(&self) -> bool {
        let fails = |verdict| self.strictness.severity(verdict) == Severity::Failure;
        fails(Verdict::TimeOut) && fails(Verdict::MemoryLimitExceeded)
    }

    pub fn can_hold(&self, batch: &[S::Case]) -> bool {
        batch.len() <= self.cases && cells(batch) <= self.cells && batch.iter().all(self.accepts)
    }

    /// The shapes take turns, and each batch starts with the next.
    pub fn batch(&self, rng: &mut Rng, number: usize) -> Vec<S::Case> {
        let mut batch = Vec::new();
        for turn in number..number + self.cases {
            batch.push(self.case(rng, self.shapes[turn % self.shapes.len()]));
            if cells(&batch) > self.cells {
                batch.pop();
                break;
            }
        }
        batch
    }

    fn case(&self, rng: &mut Rng, shape: S) -> S::Case {
        loop {
            let case = shape.make(rng, self.sizes);
            if (self.accepts)(&case) {
                return case;
            }
        }
    }
}

pub fn cells<C: Format>(batch: &[C]) -> usize {
    batch.iter().map(|case| case.grid().size.area()).sum()
}

/// One `timeout` for every [`BATCH_CELLS`], and so one for each of the largest prisons.
/// It rounds up, or cutting a row from a large batch could cause a time-out.
pub fn time_limit<C: Format>(batch: &[C], timeout: Duration) -> Duration {
    let count = (cells(batch) + BATCH_CELLS - 1) / BATCH_CELLS;
    timeout * count as u32
}

/// The number of batches for each stage: `rounds` in all, but at least one each.
pub fn batch_counts<S: Shape>(stages: &[Stage<S>], rounds: usize) -> Vec<usize> {
    let shared = Vec::from_iter((0..stages.len()).filter(|&i| stages[i].rounds == Rounds::Shared));
    let spare = rounds.saturating_sub(stages.len());
    let mut counts = vec![1; stages.len()];
    for (place, &index) in shared.iter().enumerate() {
        // The last stages get the remainder.
        counts[index] += (spare + place) / shared.len();
    }
    counts
}

#[test]
fn the_answers_to_many_cases_fit_the_limit_on_output() {
    use crate::{rescue::case::Answer, stress::run::MAX_OUTPUT_BYTES};
    let longest_line = format!("{} \r\n", Answer::Stays.line());
    assert!(MANY_CASES * longest_line.len() < MAX_OUTPUT_BYTES);
}

#[test]
fn only_a_batch_of_several_large_prisons_gets_several_time_limits() {
    use crate::grid::{Grid, Size};
    use crate::stress::testable::Testable;
    use crate::{rescue::case::Cell, rescue::case::Prison, tempter::case::Maze};
    fn limits<C: Format>(batch: &[C]) -> u64 {
        time_limit(batch, Duration::from_secs(1)).as_secs()
    }
    fn limits_by_stage<C: Testable>() -> Vec<u64> {
        let batches = C::STAGES.iter().map(|stage| stage.batch(&mut Rng(1), 0));
        batches.map(|batch| limits(&batch)).collect()
    }
    assert_eq!(limits_by_stage::<Maze>(), [1; 9]);
    assert_eq!(
        limits_by_stage::<Prison>(),
        [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 10, 5, 1]
    );

    for rows in [199, 200] {
        let grid = Grid::from_fn(Size { rows, cols: 200 }, |_| Cell::Road);
        let prisons = vec![Prison { grid }; 10];
        for count in 1..=prisons.len() {
            assert_eq!(limits(&prisons[..count]), count as u64);
        }
    }
}
