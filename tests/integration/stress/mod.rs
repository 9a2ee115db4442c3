//! `stress`, on the programs that `suspect.rs` can be.

mod causes;
#[cfg(target_os = "linux")]
mod memory;
mod reports;
mod rules;
mod running;
mod stages;
mod strict;

use crate::harness::{command, compile, feed, gridjudge, rustc, scratch_path, Outcome, BINARY};
use crate::support::Case;
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command};
use std::sync::OnceLock;
use std::thread;

fn suspect() -> &'static Path {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    PROGRAM.get_or_init(|| {
        let rustc = rustc("RUSTC", &["-O", "--edition", "2021"]);
        compile(rustc, include_str!("../suspect.rs"), "suspect")
    })
}

fn stress(problem: &str, options: &[&str], bug: &[&str]) -> Outcome {
    feed(&mut stress_command(problem, options, bug), "")
}

fn stress_command(problem: &str, options: &[&str], bug: &[&str]) -> Command {
    let mut stress = command(BINARY, &["stress", problem, "--seed", "1"]);
    stress.args(options).arg("--");
    stress.arg(suspect()).arg(problem).args(bug);
    stress
}

/// A limit that no busy machine reaches, for programs that are never slow.
const PATIENT: &[&str] = &["--timeout", "60"];
const ONE_ROUND: &[&str] = &["--timeout", "60", "--rounds", "1"];

/// A limit for programs that stall. It can be short where a busy machine does not count.
const LIMIT: &str = if cfg!(target_os = "linux") {
    "0.3"
} else {
    "1"
};
const HASTY: &[&str] = &["--timeout", LIMIT, "--rounds", "1"];

const NOT_SMALLEST: &str = "\na smaller input may exist\n";
const LATE: &str = "\nnote: the earlier stages passed; ";

const CRASH: &str = if cfg!(unix) {
    "crash (signal: 6"
} else {
    "crash"
};

/// Checks all the items at once, since a program that stalls leaves the processor idle.
fn side_by_side<T: Send>(items: impl IntoIterator<Item = T>, check: impl Fn(T) + Sync) {
    thread::scope(|scope| {
        for item in items {
            scope.spawn(|| check(item));
        }
    });
}

/// A scratch file that does not exist yet.
fn fresh_file(name: &str) -> String {
    let path = scratch_path(name);
    let _ = std::fs::remove_file(&path);
    path.to_str().unwrap().to_string()
}

/// A pipe whose reader has ended.
fn closed_pipe() -> ChildStdin {
    let mut reader = command(BINARY, &["--version"]).spawn().unwrap();
    let pipe = reader.stdin.take().unwrap();
    Outcome::of(reader).success();
    pipe
}

/// The failing cases, which must be valid input.
#[track_caller]
fn caught(problem: &str, outcome: &Outcome, verdict: &str) -> Vec<Case> {
    let report = &outcome.stderr;
    assert!(
        outcome.status == Some(1) && report.starts_with(verdict),
        "{report}"
    );
    assert!(report.lines().count() <= 60, "{report}");
    gridjudge(&["validate", problem], &outcome.stdout).success();
    Case::parse_all(&outcome.stdout)
}

#[track_caller]
fn assert_says(outcome: &Outcome, phrases: &[&str]) {
    for phrase in phrases {
        assert!(
            outcome.stderr.contains(phrase),
            "{phrase}: {}",
            outcome.stderr
        );
    }
}

/// There must be one hint, with all the `phrases`, or none if there are no phrases.
#[track_caller]
fn assert_hint(outcome: &Outcome, phrases: &[&str]) {
    let lines = outcome.stderr.lines();
    let hints = Vec::from_iter(lines.filter(|line| line.starts_with("hint: ")));
    assert_eq!(hints.len(), phrases.len().min(1), "{outcome:?}");
    assert!(
        phrases.iter().all(|it| hints[0].contains(it)),
        "{outcome:?}"
    );
}

/// Each item is a Rescue bug, its verdict, and the phrases of its hint.
fn check_hints(options: &[&str], bugs: &[(&str, &str, &[&str])]) {
    side_by_side(bugs, |&(bug, verdict, phrases)| {
        let outcome = stress("rescue", options, &[bug]);
        caught("rescue", &outcome, verdict);
        assert_hint(&outcome, phrases);
    });
}

/// What follows the first two lines of a pass, without its advice on `--strict`.
/// The first line must count the warnings.
#[track_caller]
fn warnings(outcome: &Outcome) -> Vec<&str> {
    assert_eq!(
        (outcome.status, outcome.stdout.as_str()),
        (Some(0), ""),
        "{outcome:?}"
    );
    let mut lines = Vec::from_iter(outcome.stderr.lines());
    let warnings = lines.iter().filter(|line| line.starts_with("warning: "));
    let count = match warnings.count() {
        0 => None,
        1 => Some("1 warning".to_string()),
        count => Some(format!("{count} warnings")),
    };
    assert!(lines[0].starts_with("no failure in "), "{outcome:?}");
    assert_eq!(lines[0].split(", but ").nth(1), count.as_deref());
    let says_how = lines[lines.len() - 1].contains("`--strict --seed ");
    assert_eq!(says_how, count.is_some(), "{outcome:?}");
    if says_how {
        lines.pop();
    }
    lines.split_off(2)
}
