//! Plurals, lists, times and escaping, for messages.

use std::ffi::OsStr;
use std::time::Duration;

/// `1 cell`, `2 cells`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

// Submissions leave out the rest of this file.

/// `a`, `a and b`, `a, b and c`, if `last_link` is `and`.
pub fn listed(items: &[String], last_link: &str) -> String {
    match items {
        [] | [_] => items.concat(),
        [others @ .., last] => format!("{} {last_link} {last}", others.join(", ")),
    }
}

/// `1 s`, `1.14 s`. With `as_secs_f64`, the second would be 1.1400000000000001.
pub fn seconds(time: Duration) -> String {
    const NANOS_PER_SECOND: f64 = 1e9;
    format!("{} s", time.as_nanos() as f64 / NANOS_PER_SECOND)
}

/// Spells out control and invisible characters, so that the text cannot steer a terminal
/// or hide anything. Quotes and backslashes, and so paths, stay as typed.
pub fn escape(text: impl AsRef<OsStr>) -> String {
    const AS_TYPED: [char; 3] = ['\\', '\'', '"'];
    let mut escaped = String::new();
    for piece in text.as_ref().to_string_lossy().split_inclusive(AS_TYPED) {
        let before = piece.trim_end_matches(AS_TYPED);
        escaped.extend(before.escape_debug());
        escaped += &piece[before.len()..];
    }
    escaped
}

/// A line of a program's output, escaped, and cut if it is long.
pub fn shortened(line: &str) -> String {
    const MAX_LINE_CHARS: usize = 120;
    let line = escape(line);
    match line.char_indices().nth(MAX_LINE_CHARS) {
        Some((cut, _)) => format!("{} (and more)", &line[..cut]),
        None => line,
    }
}

/// A line of a stack trace, escaped. If it is long it loses its middle,
/// since the error's name may be at the start, and the place in the source at the end.
pub fn shortened_inside(line: &str) -> String {
    const START_CHARS: usize = 200;
    const END_CHARS: usize = 100;
    let chars = Vec::from_iter(escape(line).chars());
    if chars.len() <= START_CHARS + END_CHARS {
        return String::from_iter(chars);
    }
    let start = String::from_iter(&chars[..START_CHARS]);
    let end = String::from_iter(&chars[chars.len() - END_CHARS..]);
    format!("{start} (and more) {end}")
}

#[test]
fn a_time_has_no_stray_digits() {
    assert_eq!(seconds(Duration::from_secs_f64(0.38) * 3), "1.14 s");
    assert_eq!(seconds(Duration::from_secs_f64(0.3) * 10), "3 s");
}
