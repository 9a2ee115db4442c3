//! `--strict`, which makes a warning a failure and prints its input.

use super::{assert_says, closed_pipe, fresh_file, side_by_side, stress, stress_command};
use super::{warnings, HASTY, ONE_ROUND};
use crate::harness::feed;
use std::fs;

const STRICT: &[&str] = &["--strict"];

/// The printed input, which must be one that the program was given, byte for byte.
#[track_caller]
fn input_of_warning(problem: &str, options: &[&str], bug: &[&str], first_warning: &str) -> String {
    let log = fresh_file(&format!("strict-{}.log", bug.concat()));
    let mut stress = stress_command(problem, &[STRICT, options].concat(), bug);
    stress.env("INPUT_LOG", &log).env_remove("UBSAN_OPTIONS");
    if options.contains(&"--memory") {
        stress.env("HOARDED_MB", "40");
    }
    let outcome = feed(&mut stress, "");
    let report = &outcome.stderr;
    assert!(
        outcome.status == Some(1) && !report.contains("no failure"),
        "{report}"
    );
    assert_says(&outcome, &[" cases, with --seed 1; with `--strict`"]);
    let warning = report.lines().find(|line| line.starts_with("warning: "));
    assert!(warning.unwrap().contains(first_warning), "{report}");
    let inputs = fs::read_to_string(log).unwrap();
    assert!(inputs.split_terminator(';').any(|it| it == outcome.stdout));
    outcome.stdout
}

#[test]
fn a_time_out_gets_its_whole_batch() {
    let input = input_of_warning("tempter", HASTY, &["stalls-near-cover"], "time-out");
    assert_eq!(input.matches("6 6 ").count(), 5, "{input}");
}

#[cfg(target_os = "linux")]
#[test]
fn too_much_memory_gets_its_whole_batch() {
    let options = [ONE_ROUND, &["--memory", "30"]].concat();
    let input = input_of_warning("rescue", &options, &["hangs-late"], "memory limit");
    assert_eq!(input.matches("200 200\n").count(), 10);
}

#[test]
fn a_sanitizers_report_gets_the_batch_that_had_it() {
    let input = input_of_warning(
        "rescue",
        ONE_ROUND,
        &["ubsan-warns-without-friend"],
        "sanitizer",
    );
    assert!(!input.contains('r'), "{input}");
}

#[test]
fn the_input_keeps_its_line_endings_and_belongs_to_the_first_warning() {
    let bugs = [
        (&["reads-chars"][..], "CRLF or a blank", "0 0 0\r\n"),
        (&["reads-lines"], "end in a blank", "0 0 0 \n"),
        // This one has both warnings.
        (&["blank-and-reads-chars"], "trailing blanks", "0 0 0\n"),
    ];
    side_by_side(bugs, |(bug, warning, last_line)| {
        let input = input_of_warning("tempter", ONE_ROUND, bug, warning);
        assert!(input.ends_with(last_line), "{input:?}");
    });
}

#[test]
fn a_closed_pipe_does_not_hide_the_status() {
    let options = [STRICT, ONE_ROUND].concat();
    let mut stress = stress_command("tempter", &options, &["blank-and-reads-chars"]);
    let outcome = feed(stress.stdout(closed_pipe()), "");
    assert_eq!(outcome.status, Some(1));
    assert!(outcome.stderr.starts_with("2 warnings in "), "{outcome:?}");
}

#[test]
fn a_clean_pass_and_a_failure_are_as_without_it() {
    let options = [STRICT, ONE_ROUND].concat();
    assert!(warnings(&stress("tempter", &options, &["none"])).is_empty());
    // Its sanitizer's warning comes before its failure.
    let bug = ["ubsan-warns", "start-not-marked"];
    let failure = stress("tempter", &options, &bug);
    assert!(failure.stderr.starts_with("wrong answer"), "{failure:?}");
    assert_eq!(failure, stress("tempter", ONE_ROUND, &bug));
}
