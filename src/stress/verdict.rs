//! What a judge would say of one run.

use crate::stress::program::{Ending, Run};
use std::cmp::Ordering;
use std::fmt;
use std::process::ExitStatus;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    MissingOutput,
    ExtraOutput,
    /// Killed by a signal, or a non-zero exit.
    Crash(ExitStatus),
    TimeOut,
}

impl Verdict {
    pub fn of(run: &Run, expected: &[String]) -> Verdict {
        let actual = lines(&run.stdout);
        match (&run.ending, actual.len().cmp(&expected.len())) {
            (Ending::TimedOut, _) => Verdict::TimeOut,
            (&Ending::Exited(status), _) if !status.success() => Verdict::Crash(status),
            (Ending::Flooded, _) | (_, Ordering::Greater) => Verdict::ExtraOutput,
            (_, Ordering::Less) => Verdict::MissingOutput,
            _ if actual != expected => Verdict::WrongAnswer,
            _ => Verdict::Accepted,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Verdict::Accepted => f.write_str("accepted"),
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

const BLANKS: [char; 3] = [' ', '\t', '\r'];

/// The lines of some output, without trailing blanks or blank lines.
pub fn lines(output: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(output);
    let trimmed = text.lines().map(|line| line.trim_end_matches(BLANKS));
    trimmed
        .filter(|line| !line.is_empty())
        .map(String::from)
        .collect()
}

/// Whether [`lines`] forgives more than CRLF, which every program on Windows prints.
pub fn has_stray_blanks(output: &[u8]) -> bool {
    let text = String::from_utf8_lossy(output);
    text.lines()
        .any(|line| line.is_empty() || line.ends_with(BLANKS))
}
