//! One run of the program on a batch, judged.

use crate::cases::format::input_of;
use crate::stress::run::{CannotRun, Program, Run};
use crate::stress::stage::time_limit;
use crate::stress::testable::Testable;
use crate::stress::verdict::{lines, whole_lines, Verdict};

/// A shell that wraps the program gives 128 plus the signal.
const ABORT_IN_A_SHELL: i32 = 128 + 6;

#[derive(Clone)]
pub struct JudgedRun<C> {
    pub batch: Vec<C>,
    pub expected: Vec<String>,
    pub run: Run,
    pub verdict: Verdict,
}

impl<C: Testable> JudgedRun<C> {
    /// A busy machine can stall any program once, so here a time-out must repeat to count.
    pub fn confirmed(program: &Program, batch: &[C], input: &str) -> Result<Self, CannotRun> {
        let first = Self::once(program, batch, input)?;
        match first.verdict {
            Verdict::TimeOut => Self::once(program, batch, input),
            _ => Ok(first),
        }
    }

    /// Runs once on `input`, which is some form of `batch`.
    pub fn once(program: &Program, batch: &[C], input: &str) -> Result<Self, CannotRun> {
        let expected: Vec<String> = batch.iter().map(C::answer).collect();
        let run = program.run(input, batch.len(), time_limit(batch, program.timeout))?;
        Ok(JudgedRun {
            batch: batch.to_vec(),
            verdict: Verdict::of(&run, &expected),
            expected,
            run,
        })
    }

    /// After a finding or a crash, runs once more for a sanitizer's trace. Keeps only that stderr.
    pub fn traced(mut self, program: &Program) -> Self {
        use Verdict::{Crash, NonZeroExit};
        let may_have_aborted = matches!(self.verdict, Crash(_) | NonZeroExit(ABORT_IN_A_SHELL));
        if self.run.stderr.finding.is_some() || may_have_aborted {
            let input = input_of(&self.batch);
            match Self::once(&program.with_traces(), &self.batch, &input) {
                Ok(Self { run, .. }) if run.stderr.finding.is_some() => {
                    self.run.stderr = run.stderr
                }
                _ => {}
            }
        }
        self
    }

    /// How many lines of its output have the form of an answer, right or wrong.
    pub fn answer_count(&self) -> usize {
        let actual = lines(&self.run.stdout);
        actual.iter().filter(|line| C::is_answer(line)).count()
    }

    /// The index of the first case whose line of output is whole, and wrong.
    pub fn first_wrong_case(&self) -> Option<usize> {
        let actual = whole_lines(&self.run.stdout);
        let mut pairs = self.expected.iter().zip(&actual);
        pairs.position(|(ours, theirs)| ours != theirs)
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}
