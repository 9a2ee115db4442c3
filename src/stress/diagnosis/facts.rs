//! What can be seen of a failure, with no guess at its cause.

use crate::stress::diagnosis::reruns::Rerun;
use crate::stress::judged::JudgedRun;
use crate::stress::testable::Testable;
use crate::tempter::case::Maze;

pub trait Diagnosable: Testable {
    /// Looks in the first failure and the last for signs of this problem's common bugs.
    fn own_fact(_: &JudgedRun<Self>, _: &JudgedRun<Self>, _: Rerun<Self>) -> Option<Fact> {
        None
    }
}

impl Diagnosable for Maze {}

/// How the program ended, on the smallest input that it failed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FailureKind {
    Normal,
    /// With a status other than 0, but for none of the next three reasons.
    BadStatus,
    Exception,
    /// With a sanitizer's report on stderr, whatever its status.
    Sanitizer,
    Crash,
    TimeOut,
    Flood,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    /// In every run.
    PrintsNothing,
    /// It was not seen to read stdin, and every run printed the same.
    IgnoresInput,
    /// In both the first failure and the smallest.
    RightAnswers,
    /// In both of those, the right answers are followed by more.
    ExtraAnswers,
    WroteToStderr,
    /// Some failure was a crash or an exception, though shrinking may have led to another kind.
    Crashed,
    /// Far over the limit.
    MuchMemory,
    /// Every run on a tiny input took over half of the time limit.
    SlowOnSmallestInput,
    /// The same input sometimes passes.
    Intermittent,
    PassesEachCaseAlone,
    OneCase,
    /// No search could be slow on any of the cases.
    TinyCases,
    /// Shrinking left a large case.
    LargeCase,
    /// The stage is not aimed at one mistake.
    OrdinaryStage,
    /// Its answer is too large, but it is right if there are no guards or only one route.
    SlowerRoute,
    /// Every answer in the first failing batch is the one for the first friend, or for the last.
    AnswersForOneFriend,
}

impl Fact {
    /// Whether it shows a fault that has nothing to do with the cells of a case.
    pub fn is_general(&self) -> bool {
        use Fact::*;
        [PrintsNothing, IgnoresInput, RightAnswers, ExtraAnswers].contains(self)
    }
}

pub struct Facts(pub Vec<Fact>);

impl Facts {
    pub fn note(&mut self, fact: Fact, holds: bool) {
        self.0.extend(holds.then_some(fact));
    }
}
