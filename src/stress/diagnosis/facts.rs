//! What can be seen of a failure, with no guess at its cause.

use crate::stress::diagnosis::reruns::{Reruns, TINY_CELLS};
use crate::stress::judged::JudgedRun;
#[cfg(windows)]
use crate::stress::run::windows::DIVISION_BY_ZERO;
use crate::stress::run::{Ending, Reporter};
use crate::stress::stage::cells;
use crate::stress::testable::Testable;
use crate::stress::verdict::{lines, text_lines, Verdict};
#[cfg(unix)]
use std::os::unix::process::ExitStatusExt;

const SMALLEST_CELLS: usize = 4;

/// The signal for a division by zero, even of whole numbers.
const SIGFPE: i32 = 8;
const SIGFPE_IN_A_SHELL: i32 = 128 + SIGFPE;
/// What Java, Python, Rust and the sanitizers say of one.
const DIVISION_WORDS: [&str; 5] = [
    " by zero",
    "ZeroDivisionError",
    "divisor of zero",
    "Sanitizer: FPE",
    "Sanitizer: int-divide-by-zero",
];

/// How the program ended, on the smallest input that it failed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FailureKind {
    Normal,
    /// With a status other than 0, but for none of the next three reasons.
    BadStatus,
    /// Cut short, with the trace of an exception or a panic on stderr.
    Exception,
    /// Stopped by a sanitizer, whose report is on stderr.
    Sanitizer,
    Crash,
    TimeOut,
    OutOfMemory,
    Flood,
}

impl FailureKind {
    pub fn is_error(self) -> bool {
        matches!(self, Self::Exception | Self::Sanitizer | Self::Crash)
    }

    pub fn is_over_a_limit(self) -> bool {
        matches!(self, Self::TimeOut | Self::OutOfMemory)
    }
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
    /// The smallest failure has more answers than cases, right or wrong.
    TooManyAnswers,
    /// The [`ImpossibleLine`] is a negative number that seems to be computed, and not chosen:
    /// it is in place of a time, or only a large case shows it.
    NegativeTime,
    /// So it does stop at the end of the input, and something in the cases makes it fail.
    PassedOtherInput,
    /// In one run. So it does loop over the cases.
    AnsweredTwoCases,
    /// The program itself did, and not a sanitizer.
    WroteToStderr,
    /// Some failure was a crash or an exception, though shrinking may have led to another kind.
    Crashed,
    /// Some failure had an exception on its stderr, however it then ended.
    Threw,
    /// The smallest failure has one, so the report shows it.
    ShowsException,
    /// In the smallest failure.
    DividedByZero,
    /// Every run on a tiny input took over half of the time limit.
    SlowOnSmallestInput,
    /// The same input sometimes passes.
    Intermittent,
    PassesEachCaseAlone,
    /// Shrinking left too many cases to run each alone, and the program passes each half of them.
    ManyCases,
    OneCase,
    /// One case, with no more cells than the smallest maze.
    SmallestInput,
    /// No search could be slow on any of the cases.
    TinyCases,
    /// Shrinking left a case with a long side or a long route.
    LargeCase,
    /// The program's time ended the shrinking.
    OutOfTime,
    /// The stage is not aimed at one mistake.
    OrdinaryStage,
}

/// The first line of output that is the answer to no case.
pub struct ImpossibleLine {
    /// Counted from 0.
    pub index: usize,
    pub text: String,
}

#[derive(Default)]
pub struct Facts {
    noted: Vec<Fact>,
    /// In the smallest failure.
    pub case_count: usize,
    pub impossible_line: Option<ImpossibleLine>,
    /// Where the line ends are that must be taken out for it to pass.
    pub misread_line_ends: Option<&'static str>,
}

impl Facts {
    pub fn note(&mut self, fact: Fact, holds: bool) {
        self.noted.extend(holds.then_some(fact));
    }

    pub fn has(&self, fact: Fact) -> bool {
        self.noted.contains(&fact)
    }

    fn has_any(&self, facts: &[Fact]) -> bool {
        facts.iter().any(|&fact| self.has(fact))
    }

    pub fn has_wrong_format(&self) -> bool {
        self.impossible_line.is_some() && !self.has(Fact::NegativeTime)
    }

    /// False if it read the cases rightly or not at all, or if a pass would prove nothing.
    pub fn may_misread(&self) -> bool {
        use Fact::*;
        !self.has_any(&[RightAnswers, ExtraAnswers, IgnoresInput, Intermittent])
    }

    /// False if the fault has nothing to do with the cells of a case.
    pub fn is_case_to_blame(&self) -> bool {
        use Fact::*;
        let is_general = self.has_any(&[PrintsNothing, IgnoresInput, RightAnswers, ExtraAnswers]);
        let fails_any_case = is_general && !self.has(PassedOtherInput);
        !self.has_wrong_format() && !fails_any_case
    }
}

/// What the runs of the shrinking have shown of the input and the output.
pub fn facts_so_far<C: Testable>(reruns: &Reruns<C>, smallest: &JudgedRun<C>) -> Facts {
    let first = &reruns.failures[0];
    let surplus = |it: &JudgedRun<C>| {
        let actual = text_lines(&it.run.stdout);
        actual.strip_prefix(&it.expected[..]).map(<[_]>::len)
    };
    let crashed =
        |it: &JudgedRun<C>| matches!(kind_of(it), FailureKind::Crash | FailureKind::Exception);
    let sizes = || smallest.batch.iter().map(|case| case.grid().size);
    let mut facts = Facts {
        case_count: smallest.batch.len(),
        ..Facts::default()
    };
    if reruns.has_one_output() {
        facts.note(Fact::PrintsNothing, first.run.stdout.is_empty());
        facts.note(Fact::IgnoresInput, !first.run.read_its_input);
    }
    let surpluses = [surplus(first), surplus(smallest)];
    facts.note(Fact::RightAnswers, surpluses == [Some(0); 2]);
    facts.note(Fact::ExtraAnswers, surpluses.iter().all(|&it| it > Some(0)));
    facts.note(Fact::TooManyAnswers, has_too_many_answers(smallest));
    facts.note(Fact::PassedOtherInput, reruns.has_passed_some_input());
    facts.note(Fact::AnsweredTwoCases, reruns.answered_two_cases);
    let wrote = !smallest.run.stderr.is_empty() && !has_sanitizer_report(smallest);
    facts.note(Fact::WroteToStderr, wrote);
    facts.note(Fact::Crashed, reruns.failures.iter().any(crashed));
    facts.note(Fact::Threw, reruns.failures.iter().any(threw));
    facts.note(Fact::ShowsException, threw(smallest));
    facts.note(Fact::DividedByZero, divided_by_zero(smallest));
    facts.note(Fact::OneCase, smallest.batch.len() == 1);
    facts.note(
        Fact::SmallestInput,
        facts.has(Fact::OneCase) && cells(&smallest.batch) <= SMALLEST_CELLS,
    );
    facts.note(Fact::TinyCases, sizes().all(|it| it.area() <= TINY_CELLS));
    facts.note(Fact::LargeCase, smallest.batch.iter().any(C::is_large));
    facts.note(Fact::OutOfTime, reruns.is_out_of_time());
    if let Some(line) = impossible_line(smallest) {
        let is_negative = line.text.parse().is_ok_and(|number: i64| number < 0);
        let expected = smallest.expected.get(line.index);
        let is_computed =
            expected.is_some_and(|it| it.parse::<u32>().is_ok()) || facts.has(Fact::LargeCase);
        facts.note(Fact::NegativeTime, is_negative && is_computed);
        facts.impossible_line = Some(line);
    }
    facts
}

pub fn impossible_line<C: Testable>(failure: &JudgedRun<C>) -> Option<ImpossibleLine> {
    // A program that crashed or was stopped may have left half a line.
    let is_whole = matches!(
        kind_of(failure),
        FailureKind::Normal | FailureKind::BadStatus
    );
    if !is_whole || failure.verdict == Verdict::PresentationError {
        return None;
    }
    let mut numbered = lines(&failure.run.stdout).into_iter().enumerate();
    let (index, text) = numbered.find(|(_, line)| !line.is_empty() && !C::is_answer(line))?;
    Some(ImpossibleLine { index, text })
}

pub fn has_too_many_answers<C: Testable>(failure: &JudgedRun<C>) -> bool {
    failure.answer_count() > failure.batch.len()
}

pub fn divided_by_zero<C>(failure: &JudgedRun<C>) -> bool {
    let has_its_status = match failure.verdict {
        #[cfg(unix)]
        Verdict::Crash(Some(status)) => status.signal() == Some(SIGFPE),
        #[cfg(windows)]
        Verdict::Crash(Some(status)) => status.code() == Some(DIVISION_BY_ZERO as i32),
        verdict => verdict == Verdict::NonZeroExit(SIGFPE_IN_A_SHELL),
    };
    let is_said = |words: &&str| failure.run.stderr.mentions(words);
    kind_of(failure).is_error() && (has_its_status || DIVISION_WORDS.iter().any(is_said))
}

fn has_sanitizer_report<C>(failure: &JudgedRun<C>) -> bool {
    matches!(
        failure.run.stderr.reporter,
        Some(Reporter::Ubsan | Reporter::Sanitizer)
    )
}

fn threw<C>(failure: &JudgedRun<C>) -> bool {
    failure.run.stderr.reporter == Some(Reporter::Language)
}

fn was_stopped_by_sanitizer<C>(failure: &JudgedRun<C>) -> bool {
    let run = &failure.run;
    // A wrapper, or the user's options, may have changed UBSan's status.
    let lacks_answers = text_lines(&run.stdout).len() < failure.expected.len();
    match (run.stderr.reporter, failure.verdict) {
        (Some(Reporter::Ubsan), Verdict::NonZeroExit(_)) => {
            run.was_stopped_by_ubsan() || lacks_answers
        }
        // It may exit or abort, as its system and its options say.
        (_, Verdict::NonZeroExit(_) | Verdict::Crash(_)) => has_sanitizer_report(failure),
        _ => false,
    }
}

pub fn kind_of<C>(failure: &JudgedRun<C>) -> FailureKind {
    let stderr = &failure.run.stderr;
    match failure.verdict {
        _ if was_stopped_by_sanitizer(failure) => FailureKind::Sanitizer,
        _ if matches!(failure.run.ending, Ending::TooMuchOutput) => FailureKind::Flood,
        Verdict::TimeOut => FailureKind::TimeOut,
        Verdict::MemoryLimitExceeded => FailureKind::OutOfMemory,
        // In C++ an exception ends in an abort. In a thread, it leaves the status 0.
        Verdict::NonZeroExit(_) | Verdict::Crash(_) | Verdict::MissingOutput if threw(failure) => {
            FailureKind::Exception
        }
        Verdict::Crash(_) => FailureKind::Crash,
        // A shell that wraps the program gives 128 plus the signal.
        Verdict::NonZeroExit(129..=159) if !stderr.is_empty() => FailureKind::Crash,
        Verdict::NonZeroExit(_) => FailureKind::BadStatus,
        _ => FailureKind::Normal,
    }
}
