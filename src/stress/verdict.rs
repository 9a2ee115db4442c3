//! What a judge would say of one run.

use crate::stress::run::{windows::crash_in_words, Ending, Run, USUAL_UBSAN_STATUS};
use std::cmp::Ordering;
use std::fmt;
use std::process::ExitStatus;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    /// The output differs only in white space, and in more than [`lines`] forgives.
    PresentationError,
    WrongAnswer,
    MissingOutput,
    ExtraOutput,
    NonZeroExit(i32),
    /// With its status, if that is known.
    Crash(Option<ExitStatus>),
    TimeOut,
    MemoryLimitExceeded,
}

impl Verdict {
    pub fn of(run: &Run, expected: &[String]) -> Verdict {
        let verdict = match run.ending {
            Ending::TimedOut => Verdict::TimeOut,
            Ending::TooMuchMemory => Verdict::MemoryLimitExceeded,
            Ending::Crashed(dump) => Verdict::Crash(dump.status),
            Ending::TooMuchOutput => Verdict::ExtraOutput,
            _ if run.was_stopped_by_ubsan() => Verdict::NonZeroExit(USUAL_UBSAN_STATUS),
            Ending::Exited(status) => match status.code() {
                // On Unix a crash leaves no exit code.
                None => Verdict::Crash(Some(status)),
                Some(0) => Verdict::of_output(&run.stdout, expected),
                Some(code) if cfg!(windows) && crash_in_words(code).is_some() => {
                    Verdict::Crash(Some(status))
                }
                Some(code) => Verdict::NonZeroExit(code),
            },
        };
        // A failed request for memory exceeds a limit only if Java's heap is full. Any other,
        // such as `std::bad_alloc`, is a crash: the limit on RAM stops real growth first,
        // so it mostly means a false size from a bad index.
        if run.filled_its_heap && verdict != Verdict::Accepted {
            return Verdict::MemoryLimitExceeded;
        }
        verdict
    }

    /// Two crashes are alike, since one fault may or may not have time to dump core.
    pub fn is_like(self, other: Verdict) -> bool {
        self == other || matches!((self, other), (Verdict::Crash(_), Verdict::Crash(_)))
    }

    /// By the output alone, however the program ended.
    pub fn of_output(output: &[u8], expected: &[String]) -> Verdict {
        let actual = lines(output);
        let visible = |lines: &[String]| lines.concat().replace(char::is_whitespace, "");
        let answers = actual.iter().filter(|line| !line.is_empty()).count();
        match answers.cmp(&expected.len()) {
            _ if actual == expected => Verdict::Accepted,
            _ if visible(&actual) == visible(expected) => Verdict::PresentationError,
            Ordering::Less => Verdict::MissingOutput,
            Ordering::Equal => Verdict::WrongAnswer,
            Ordering::Greater => Verdict::ExtraOutput,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Verdict::Accepted => f.write_str("accepted"),
            Verdict::PresentationError => f.write_str("presentation error"),
            Verdict::WrongAnswer => f.write_str("wrong answer"),
            Verdict::MissingOutput => f.write_str("missing output"),
            Verdict::ExtraOutput => f.write_str("extra output"),
            Verdict::NonZeroExit(code) => write!(f, "non-zero exit (exit status: {code})"),
            Verdict::Crash(None) => f.write_str("crash"),
            Verdict::Crash(Some(status)) => match status.code().and_then(crash_in_words) {
                Some(words) => write!(f, "crash ({status}, {words})"),
                None => write!(f, "crash ({status})"),
            },
            Verdict::TimeOut => f.write_str("time-out"),
            Verdict::MemoryLimitExceeded => f.write_str("memory limit exceeded"),
        }
    }
}

const BLANKS: [char; 3] = [' ', '\t', '\r'];

/// The lines of some output, without trailing blanks, or blank lines at the end.
pub fn lines(output: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(output);
    let text = text.trim_end_matches(|c| c == '\n' || BLANKS.contains(&c));
    let trimmed = text.lines().map(|line| line.trim_end_matches(BLANKS));
    trimmed.map(String::from).collect()
}

/// The [`lines`] that are not empty.
pub fn text_lines(output: &[u8]) -> Vec<String> {
    let mut lines = lines(output);
    lines.retain(|line| !line.is_empty());
    lines
}

/// The [`lines`] that have their line end. A program that was stopped may have left half a line.
pub fn whole_lines(output: &[u8]) -> Vec<String> {
    let last_line_end = output.iter().rposition(|&byte| byte == b'\n');
    lines(&output[..last_line_end.unwrap_or(0)])
}

/// Whether [`lines`] forgives more than CRLF, which every program on Windows prints.
pub fn has_extra_blanks(output: &[u8]) -> bool {
    let text = String::from_utf8_lossy(output);
    text.lines()
        .any(|line| line.is_empty() || line.ends_with(BLANKS))
}

#[test]
fn half_a_line_is_not_whole() {
    assert_eq!(whole_lines(b"5 \r\n12\r\nPoor AN"), ["5", "12"]);
    assert_eq!(whole_lines(b"5\n"), ["5"]);
    assert!(whole_lines(b"1").is_empty());
}

#[test]
fn a_crash_is_like_another_whose_status_is_not_known() {
    #[cfg(unix)]
    use std::os::unix::process::ExitStatusExt;
    #[cfg(windows)]
    use std::os::windows::process::ExitStatusExt;
    let crash = Verdict::Crash(Some(ExitStatus::from_raw(11)));
    assert!(crash.is_like(Verdict::Crash(None)));
    assert!(!crash.is_like(Verdict::TimeOut));
}
