//! Shrinks a failure, records the [`facts`] about it with a few more runs, and picks a [`cause`].
//! If the facts show no fault outside the search, it tries the problem's [`rules`].

mod cause;
mod edit;
mod facts;
mod line_ends;
mod reruns;
mod rules;
mod shrink;
#[cfg(test)]
mod tests;

use crate::stress::judged::JudgedRun;
use crate::stress::rounds::Failure;
use crate::stress::run::{Program, Reporter};
use crate::stress::stage::Stage;
use crate::stress::testable::Testable;
use crate::stress::verdict::Verdict;
use cause::{likely_cause, pointing_to_trace};
use facts::{facts_so_far, kind_of, Fact, FailureKind};
use line_ends::misread_line_ends;
use reruns::{Rerun, Reruns};
use rules::first_broken_rule;
use shrink::shrink;

pub use reruns::REPEATS;
pub use rules::Rules;

pub struct Diagnosis<C: Testable> {
    /// The smallest that was found, or else a case of the rule that the hint names.
    pub failure: JudgedRun<C>,
    /// The stage that describes its cases: the one that failed, or else the first that can hold them.
    pub stage: &'static Stage<C::Shape>,
    /// False if shrinking was stopped while some step might still have helped.
    pub is_smallest: bool,
    /// How many of the [`REPEATS`] passed.
    pub passed_repeats: usize,
    /// False if any other case would have done as well.
    pub is_case_to_blame: bool,
    pub hint: Option<String>,
}

impl<C: Testable> Diagnosis<C> {
    /// With a sanitizer's stack trace, if the program can give one.
    pub fn traced(mut self, program: &Program) -> Self {
        self.failure = self.failure.traced(program);
        if self.failure.run.stderr.reporter == Some(Reporter::Sanitizer) {
            self.hint = self.hint.map(pointing_to_trace);
        }
        self
    }

    /// Whether the program was ended at once, with no chance to flush its output.
    pub fn ended_in_a_crash(&self) -> bool {
        // The verdict also covers an exception in C++, and the kind a crash behind a shell.
        matches!(self.failure.verdict, Verdict::Crash(_))
            || kind_of(&self.failure) == FailureKind::Crash
    }
}

pub fn diagnose<C: Rules>(program: &Program, rerun: Rerun<C>, found: Failure<C>) -> Diagnosis<C> {
    let failed_stage = found.stage;
    let batch = found.judged.batch.clone();
    let mut reruns = Reruns::new(program, rerun, found);
    let is_smallest = shrink(batch, |smaller| reruns.try_batch(smaller));
    let failure = reruns.smallest_that_repeats().clone();
    let stage = match failure.batch.iter().any(failed_stage.is_typical) {
        true => failed_stage,
        false => first_stage_for(&failure.batch),
    };
    let mut facts = facts_so_far(&reruns, &failure);
    facts.note(Fact::OrdinaryStage, stage.is_ordinary());
    let is_slow = reruns.quickest_tiny_run > Some(program.timeout / 2);
    facts.note(Fact::SlowOnSmallestInput, is_slow);

    let passed_repeats = match failure.verdict {
        // It has been repeated already, and each one keeps the user waiting.
        Verdict::TimeOut => 0,
        // A pass would prove nothing, since a peak can be missed.
        Verdict::MemoryLimitExceeded => 0,
        _ => reruns.repeat(&failure),
    };
    facts.note(Fact::Intermittent, passed_repeats > 0);
    facts.note(Fact::PassesEachCaseAlone, reruns.pass_alone(&failure));
    let kind = kind_of(&failure);
    // Many cases only add up to an exceeded limit.
    if !kind.is_over_a_limit() {
        facts.note(Fact::ManyCases, reruns.pass_in_halves(&failure));
    }
    // A program that has passed a round can read its input.
    if !reruns.passed_a_round && facts.may_misread() {
        facts.misread_line_ends = misread_line_ends(rerun, &reruns.failures[0], &failure);
    }
    let try_rules = || first_broken_rule(&reruns, failed_stage);
    let cause = likely_cause(kind, &facts, stage.over_limit_cause, try_rules);
    let mut diagnosis = Diagnosis {
        failure,
        stage,
        is_smallest,
        passed_repeats,
        is_case_to_blame: facts.is_case_to_blame(),
        hint: cause.hint,
    };
    if let Some(broken) = cause.broken {
        diagnosis.stage = first_stage_for(&broken.failure.batch);
        diagnosis.is_smallest = true;
        diagnosis.is_case_to_blame = !broken.is_about_the_end();
        diagnosis.failure = broken.failure;
    }
    diagnosis
}

fn first_stage_for<C: Testable>(batch: &[C]) -> &'static Stage<C::Shape> {
    let stage = C::STAGES.iter().find(|it| it.can_hold(batch));
    stage.expect("the late stages hold any batch")
}
