//! Keeps the lines of a program's stderr that matter, in bounded memory.
//!
//! Any amount of debug output may come before an error, and a thousand calls may come after it.
//! So lines are looked at as they arrive. The key lines are each heading of a trace, and the
//! user's own call nearest to the error. The first line and the last few are kept too.
//!
//! A program waits while its pipe is full, and that counts as its time. So debug output is
//! searched a block at a time, and its lines are only counted.

use crate::stress::run::environment::is_java_notice;
use crate::stress::run::trace::{may_hold_heading, Order, Reporter, TraceLine};
use std::collections::{BTreeMap, VecDeque};
use std::mem;

/// With a line for each gap, these fill less than half of a report.
const MAX_KEY_LINES: usize = 10;
const MAX_LAST_LINES: usize = 7;

/// A trace is over when this many lines have followed a key line. Java prints 1,024 calls at most.
const MAX_TRACE_GAP: usize = 2_000;

/// A longer line loses its middle.
const MAX_LINE_BYTES: usize = 4096;

#[derive(Clone)]
struct Line {
    /// Counted from 0.
    index: usize,
    text: String,
}

/// What a sanitizer found, as two lines of its report.
#[derive(Clone)]
pub struct Finding {
    pub heading: String,
    /// The first that follows.
    pub own_call: Option<String>,
}

#[derive(Clone, Default)]
pub struct ErrorLog {
    pub line_count: usize,
    /// Of the last heading.
    pub reporter: Option<Reporter>,
    /// The first that a sanitizer made.
    pub finding: Option<Finding>,
    unfinished: Vec<u8>,
    first_line: Option<Line>,
    key_lines: VecDeque<Line>,
    last_lines: VecDeque<Line>,
    follows_key_line: bool,
    needs_own_call: bool,
    /// The index of the last own call in a trace that lists the innermost last.
    outer_call: Option<usize>,
    /// Each line before the one with this index may belong to a trace.
    trace_end: usize,
    is_past_shadow_bytes: bool,
}

impl ErrorLog {
    pub fn add(&mut self, block: &[u8]) {
        let [start, middle, end] = split_off_ends(block);
        self.add_each_line(start);
        let lacks_first_line = self.line_count == 0;
        if lacks_first_line || self.line_count < self.trace_end || may_hold_heading(middle) {
            self.add_each_line(middle);
        } else {
            self.line_count += count_line_ends(middle);
        }
        self.add_each_line(end);
    }

    fn add_each_line(&mut self, bytes: &[u8]) {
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

    /// Whether any of the lines that are kept has these `words`.
    pub fn mentions(&self, words: &str) -> bool {
        self.kept_lines().values().any(|text| text.contains(words))
    }

    /// Each is under its index among all the lines.
    pub fn kept_lines(&self) -> BTreeMap<usize, &str> {
        let lines = self
            .first_line
            .iter()
            .chain(&self.key_lines)
            .chain(&self.last_lines);
        lines.map(|line| (line.index, &*line.text)).collect()
    }

    fn end_line(&mut self) {
        let line = Line {
            index: self.line_count,
            text: String::from_utf8_lossy(&self.unfinished).trim_end().into(),
        };
        self.unfinished.clear();
        // Java prints these before the program starts, so they are not the program's.
        if line.index == 0 && is_java_notice(&line.text) {
            return;
        }
        self.line_count += 1;
        let is_key = self.follow_trace(&line);
        if is_key {
            self.trace_end = line.index + MAX_TRACE_GAP;
        }
        if line.index == 0 {
            self.first_line = Some(line.clone());
        }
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

    /// Notes how far a trace has come, and says whether `line` is a key line of it.
    fn follow_trace(&mut self, line: &Line) -> bool {
        match TraceLine::of(&line.text) {
            TraceLine::Heading(reporter) => {
                self.reporter = Some(reporter);
                self.needs_own_call = true;
                self.outer_call = None;
                if reporter != Reporter::Language && self.finding.is_none() {
                    self.finding = Some(Finding {
                        heading: line.text.clone(),
                        own_call: None,
                    });
                }
                true
            }
            TraceLine::OwnCall(Order::InnermostFirst) => {
                if let Some(finding) = &mut self.finding {
                    finding.own_call.get_or_insert_with(|| line.text.clone());
                }
                mem::take(&mut self.needs_own_call)
            }
            TraceLine::OwnCall(Order::InnermostLast) => {
                // It takes its caller's place, or a long trace would push out its own heading.
                if let Some(caller) = self.outer_call.replace(line.index) {
                    self.key_lines.retain(|it| it.index < caller);
                }
                true
            }
            TraceLine::ShadowBytes => {
                self.is_past_shadow_bytes = true;
                false
            }
            TraceLine::Other => false,
        }
    }
}

/// Cuts a block into the end of an earlier line, some whole lines, and what may be the last lines.
fn split_off_ends(block: &[u8]) -> [&[u8]; 3] {
    let mut lines = block.split_inclusive(|&byte| byte == b'\n');
    let start = lines.next().unwrap_or_default();
    // One more, since the block's last line may be unfinished.
    let last_lines = lines.rev().take(MAX_LAST_LINES + 1);
    let end_bytes: usize = last_lines.map(<[u8]>::len).sum();
    let (rest, end) = block.split_at(block.len() - end_bytes);
    [start, &rest[start.len()..], end]
}

/// A count that fits in a byte lets the compiler test many bytes at once.
fn count_line_ends(bytes: &[u8]) -> usize {
    let count = |piece: &[u8]| -> u8 { piece.iter().map(|&byte| u8::from(byte == b'\n')).sum() };
    bytes.chunks(128).map(count).map(usize::from).sum()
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
    assert_eq!((log.line_count, kept.len()), (1_001, 1 + MAX_KEY_LINES));
    assert_eq!(kept[&1_000].len(), MAX_LINE_BYTES);
    assert!(kept[&1_000].starts_with("start") && kept[&1_000].ends_with("end"));
}

#[cfg(test)]
fn log_of(text: &str, block_bytes: usize) -> ErrorLog {
    let mut log = ErrorLog::default();
    for block in text.as_bytes().chunks(block_bytes) {
        log.add(block);
    }
    log.finished()
}

#[test]
fn an_error_amid_debug_output_is_kept_however_the_blocks_fall() {
    let debug = "at 1\n".repeat(3 * MAX_TRACE_GAP);
    let library = "\tat java.util.HashMap.put(HashMap.java:610)\n".repeat(500);
    let [heading, own_call] = ["java.lang.StackOverflowError", "\tat Main.f(Main.java:9)"];
    let text = format!("{debug}{heading}\n{library}{own_call}\n{debug}end");
    let byte_by_byte = log_of(&text, 1);
    let kept = byte_by_byte.kept_lines();
    assert_eq!(
        [kept[&6_000], kept[&6_501], kept[&12_502]],
        [heading, own_call, "end"]
    );
    for block_bytes in [7, 100, 1_000, 8_192, text.len()] {
        let log = log_of(&text, block_bytes);
        assert_eq!((log.line_count, &log.kept_lines()), (12_503, &kept));
    }
}

#[test]
fn javas_notices_are_left_out_however_the_blocks_fall() {
    let notices = "NOTE: Picked up JDK_JAVA_OPTIONS: -ea\r\n\
        Picked up JAVA_TOOL_OPTIONS: -Dfile.encoding=UTF-8\n\
        Picked up _JAVA_OPTIONS: -Xss8m\n";
    let own_line = "Picked up a key: 3";
    let text = format!("{notices}{own_line}\n{}", "debug\n".repeat(50));
    for block_bytes in [1, 50, text.len()] {
        assert!(log_of(notices, block_bytes).is_empty());
        let log = log_of(&text, block_bytes);
        assert_eq!((log.line_count, log.kept_lines()[&0]), (51, own_line));
    }
}

#[test]
fn a_notice_that_follows_the_programs_own_line_is_kept() {
    let lines = ["starting another Java", "Picked up _JAVA_OPTIONS: -Xss8m"];
    let log = log_of(&lines.join("\n"), 1);
    assert_eq!(Vec::from_iter(log.kept_lines().into_values()), lines);
}

#[test]
fn python_functions_that_call_each_other_push_out_no_key_line() {
    let call = |line| format!("  File \"main.py\", line {line}, in f\n    source\n");
    let [first, heading] = ["debug", "Traceback (most recent call last):"];
    let calls = [call(3), call(6)].concat().repeat(500) + &call(9);
    let text = format!("{first}\n{heading}\n{calls}RecursionError\n") + &"debug\n".repeat(50);
    let log = log_of(&text, 1_000);
    let kept = Vec::from_iter(log.kept_lines().into_values());
    let innermost = "  File \"main.py\", line 9, in f";
    assert_eq!(
        kept[..5],
        [first, heading, innermost, "    source", "RecursionError"]
    );
}
