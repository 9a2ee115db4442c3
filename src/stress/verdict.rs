//! What a judge would say of one run.

use crate::stress::program::{Ending, Run};
use std::cmp::Ordering;
use std::fmt;
use std::process::ExitStatus;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    MissingOutput,
    ExtraOutput,
    /// Killed by a signal, or a non-zero exit.
    Crash(ExitStatus),
    TimeOut,
}

impl Verdict {
    /// `None` if the run printed the `expected` lines and ended well.
    pub fn of(run: &Run, expected: &[String]) -> Option<Verdict> {
        let actual = lines(&run.output);
        match (&run.ending, actual.len().cmp(&expected.len())) {
            (Ending::TimedOut, _) => Some(Verdict::TimeOut),
            (&Ending::Exited(status), _) if !status.success() => Some(Verdict::Crash(status)),
            (Ending::Flooded, _) | (_, Ordering::Greater) => Some(Verdict::ExtraOutput),
            (_, Ordering::Less) => Some(Verdict::MissingOutput),
            (_, Ordering::Equal) => (actual != expected).then_some(Verdict::WrongAnswer),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Verdict::WrongAnswer => f.write_str("wrong answer"),
            Verdict::MissingOutput => f.write_str("missing output"),
            Verdict::ExtraOutput => f.write_str("extra output"),
            Verdict::Crash(status) if status.code().is_some() => {
                write!(f, "non-zero exit ({status})")
            }
            Verdict::Crash(status) => write!(f, "crash ({status})"),
            Verdict::TimeOut => f.write_str("time-out"),
        }
    }
}

/// The lines of some output, without the trailing blanks and blank lines that judges ignore.
pub fn lines(output: &[u8]) -> Vec<String> {
    let trim = |text: &str| text.trim_end_matches([' ', '\t', '\r', '\n']).to_string();
    trim(&String::from_utf8_lossy(output))
        .lines()
        .map(trim)
        .collect()
}
