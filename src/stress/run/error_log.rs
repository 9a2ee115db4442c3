//! Keeps the lines of a program's stderr that matter, in bounded memory.
//!
//! Any amount of debug output may come before an error, and a thousand calls may come after it.
//! So each line is looked at as it arrives. The key lines are the first of all, each heading of
//! a trace, and the user's own call nearest to the error. The last lines are kept too.

use crate::stress::run::trace::{Order, Reporter, TraceLine};
use std::collections::{BTreeMap, VecDeque};
use std::mem;

/// With a line for each gap, these fill less than half of a report.
const MAX_KEY_LINES: usize = 10;
const MAX_LAST_LINES: usize = 7;

/// A longer line loses its middle.
const MAX_LINE_BYTES: usize = 4096;

#[derive(Clone)]
struct Line {
    /// Counted from 0.
    index: usize,
    text: String,
}

#[derive(Clone, Default)]
pub struct ErrorLog {
    pub line_count: usize,
    /// Of the last heading.
    pub reporter: Option<Reporter>,
    unfinished: Vec<u8>,
    key_lines: VecDeque<Line>,
    last_lines: VecDeque<Line>,
    follows_key_line: bool,
    needs_own_call: bool,
    is_past_shadow_bytes: bool,
}

impl ErrorLog {
    pub fn add(&mut self, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.unfinished.extend(piece);
            let excess = self.unfinished.len().saturating_sub(MAX_LINE_BYTES);
            if excess > 0 {
                let middle = MAX_LINE_BYTES / 2;
                self.unfinished.drain(middle..middle + excess);
            }
            if piece.ends_with(b"\n") {
                self.end_line();
            }
        }
    }

    /// Takes in the last line, if that has no line end.
    pub fn finished(mut self) -> ErrorLog {
        if !self.unfinished.is_empty() {
            self.end_line();
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        self.kept_lines().values().all(|text| text.is_empty())
    }

    /// Each is under its index among all the lines.
    pub fn kept_lines(&self) -> BTreeMap<usize, &str> {
        let lines = self.key_lines.iter().chain(&self.last_lines);
        lines.map(|line| (line.index, &*line.text)).collect()
    }

    fn end_line(&mut self) {
        let line = Line {
            index: self.line_count,
            text: String::from_utf8_lossy(&self.unfinished).trim_end().into(),
        };
        self.unfinished.clear();
        self.line_count += 1;
        let is_key = self.follow_trace(&line.text) || line.index == 0;
        if self.is_past_shadow_bytes {
            return;
        }
        // The line after a key line is often its message, its source or its caller.
        if is_key || self.follows_key_line {
            push_bounded(&mut self.key_lines, line.clone(), MAX_KEY_LINES);
        }
        self.follows_key_line = is_key;
        push_bounded(&mut self.last_lines, line, MAX_LAST_LINES);
    }

    /// Notes how far a trace has come, and says whether `text` is a key line of it.
    fn follow_trace(&mut self, text: &str) -> bool {
        match TraceLine::of(text) {
            TraceLine::Heading(reporter) => {
                self.reporter = Some(reporter);
                self.needs_own_call = true;
                true
            }
            TraceLine::OwnCall(Order::InnermostFirst) => mem::take(&mut self.needs_own_call),
            TraceLine::OwnCall(Order::InnermostLast) => true,
            TraceLine::ShadowBytes => {
                self.is_past_shadow_bytes = true;
                false
            }
            TraceLine::Other => false,
        }
    }
}

fn push_bounded(lines: &mut VecDeque<Line>, line: Line, limit: usize) {
    if lines.len() == limit {
        lines.pop_front();
    }
    lines.push_back(line);
}

#[test]
fn memory_is_bounded_and_a_long_line_keeps_both_ends() {
    let mut log = ErrorLog::default();
    log.add("ValueError: again\n".repeat(1_000).as_bytes());
    for piece in ["start", &"-".repeat(9 * MAX_LINE_BYTES), "end"] {
        log.add(piece.as_bytes());
    }
    let log = log.finished();
    let kept = log.kept_lines();
    assert_eq!((log.line_count, kept.len()), (1_001, MAX_KEY_LINES));
    assert_eq!(kept[&1_000].len(), MAX_LINE_BYTES);
    assert!(kept[&1_000].starts_with("start") && kept[&1_000].ends_with("end"));
}
