//! Finds the first rule of the problem that a program breaks.
//!
//! Each problem lists its rules, simplest first. A rule has a few tiny cases that need it and
//! only the rules before it. So the first rule that fails is the likely fault, and those that
//! passed are the evidence.

mod rescue;
mod rule;
mod tempter;

use crate::stress::diagnosis::facts::kind_of;
use crate::stress::diagnosis::reruns::Reruns;
use crate::stress::judged::JudgedRun;
use crate::stress::stage::Stage;
use crate::stress::testable::Testable;
use crate::stress::verdict::{text_lines, Verdict};

pub use rule::{Explains, Rule, Rules};

/// Few, since Java takes a tenth of a second to start. The shrunken failure has had more.
const RULE_REPEATS: usize = 2;

/// A case that fails with others but passes alone is an accident. Each costs a run.
const MAX_ACCIDENTS: usize = 8;

/// What the program did get right.
#[derive(PartialEq)]
pub enum Passed {
    Nothing,
    /// Some cases of the first rule.
    SomeDirections,
    SimplerRules,
}

pub struct BrokenRule<C> {
    pub rule: Rule<C>,
    pub passed: Passed,
    /// On one of its cases, alone.
    pub failure: JudgedRun<C>,
}

impl<C> BrokenRule<C> {
    /// Whether even the simplest cases end in an error, and this one after the right answer.
    pub fn is_about_the_end(&self) -> bool {
        let is_right = text_lines(&self.failure.run.stdout) == self.failure.expected;
        is_right && self.passed == Passed::Nothing
    }
}

/// What a run on one case says about a rule.
#[derive(PartialEq)]
enum Sign {
    Keeps,
    Breaks,
    /// It went over a limit, or only its white space is wrong.
    Unclear,
}

/// Leaves out a rule whose cases only a later stage accepts, since the judge may lack those.
pub fn first_broken_rule<C: Rules>(
    reruns: &Reruns<C>,
    failed: &Stage<C::Shape>,
) -> Option<BrokenRule<C>> {
    let mut accidents = 0;
    for (index, rule) in C::rules().into_iter().enumerate() {
        let cases = rule.cases();
        if !cases.iter().all(failed.accepts) {
            continue;
        }
        // One run for the whole rule is quicker, but there one case can spoil the next.
        for suspect in suspects(&reruns.run(&cases)?)? {
            let failure = reruns.run(&[suspect])?;
            match sign(&failure) {
                Sign::Breaks if breaks_again(reruns, &failure.batch) => {
                    let passed = match index {
                        0 if keeps_any(reruns, &cases) => Passed::SomeDirections,
                        0 => Passed::Nothing,
                        _ => Passed::SimplerRules,
                    };
                    return Some(BrokenRule {
                        rule,
                        passed,
                        failure,
                    });
                }
                Sign::Keeps if accidents < MAX_ACCIDENTS => accidents += 1,
                _ => return None,
            }
        }
    }
    None
}

/// The cases of a batch that are worth a run of their own. `None` if it went over a limit.
fn suspects<C: Testable>(together: &JudgedRun<C>) -> Option<Vec<C>> {
    if kind_of(together).is_over_a_limit() {
        return None;
    }
    let actual = text_lines(&together.run.stdout);
    let is_wrong = |&index: &usize| actual.get(index) != Some(&together.expected[index]);
    let wrong = (0..together.batch.len()).filter(is_wrong);
    let suspects = Vec::from_iter(wrong.map(|index| together.batch[index].clone()));
    match suspects.is_empty() && kind_of(together).is_error() {
        true => Some(together.batch.clone()),
        false => Some(suspects),
    }
}

/// A right answer keeps the rule even with a bad status, or with more lines after it.
fn sign<C: Testable>(alone: &JudgedRun<C>) -> Sign {
    let kind = kind_of(alone);
    match text_lines(&alone.run.stdout).first() {
        _ if kind.is_over_a_limit() => Sign::Unclear,
        _ if kind.is_error() => Sign::Breaks,
        line if line == alone.expected.first() => Sign::Keeps,
        _ if alone.verdict == Verdict::PresentationError => Sign::Unclear,
        _ => Sign::Breaks,
    }
}

fn shows<C: Testable>(reruns: &Reruns<C>, case: &[C], wanted: Sign) -> bool {
    reruns.run(case).is_some_and(|it| sign(&it) == wanted)
}

fn keeps_any<C: Testable>(reruns: &Reruns<C>, cases: &[C]) -> bool {
    for case in cases.chunks(1) {
        if shows(reruns, case, Sign::Keeps) {
            return true;
        }
    }
    false
}

fn breaks_again<C: Testable>(reruns: &Reruns<C>, case: &[C]) -> bool {
    for _ in 0..RULE_REPEATS {
        if !shows(reruns, case, Sign::Breaks) {
            return false;
        }
    }
    true
}
