//! The likely cause that a report names.

use super::{assert_says, caught, fresh_file, stress, PATIENT};
use crate::harness::gridjudge;

#[test]
fn faults_that_the_output_does_not_show_are_named() {
    for (bug, verdict, phrase) in [
        (
            "byte-order-mark",
            "wrong answer",
            "\n  \\u{feff}\\u{202e}1\n",
        ),
        ("blank-flood", "extra output", "the output passed its limit"),
        ("returns-3", "non-zero exit", "end `main` with `return 0`"),
        (
            "never-reads",
            "missing output",
            "`freopen`, remove that or build with `-DONLINE_JUDGE`",
        ),
    ] {
        let outcome = stress("rescue", PATIENT, &[bug]);
        caught("rescue", &outcome, verdict);
        assert_says(&outcome, &[phrase]);
        assert_eq!(outcome.stderr.contains("return 0"), bug == "returns-3");
    }
}

#[test]
fn a_slow_starter_that_reads_one_case_is_shown_two() {
    let outcome = stress("rescue", PATIENT, &["one-case"]);
    assert_eq!(caught("rescue", &outcome, "missing output").len(), 2);
    assert_says(&outcome, &["passes alone", "a missing loop over cases"]);
    assert!(!outcome.stderr.contains("explained"));
}

#[test]
fn a_failure_that_comes_and_goes_is_called_so() {
    let outcome = stress("rescue", PATIENT, &["flaky", &fresh_file("flaky.runs")]);
    caught("rescue", &outcome, "extra output");
    let says = |count| {
        outcome
            .stderr
            .contains(&format!("failed {count} of 5 reruns"))
    };
    assert!(says(2) || says(3), "{outcome:?}");
    assert_says(&outcome, &["uninitialised memory"]);
}

#[test]
fn a_program_that_cannot_start_is_trouble() {
    let outcome = gridjudge(&["stress", "rescue", "--", "./no such; program"], "");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(2), ""));
    assert!(outcome
        .stderr
        .starts_with("gridjudge: cannot run `./no such; program`: "));
}

#[test]
fn a_source_file_is_no_command() {
    for (source, example) in [
        ("sol.c", "gcc"),
        ("./SOL.CPP", "g++"),
        ("Main.java", "-- java Main"),
        ("sol.py", "-- python3"),
        ("sol.rs", "rustc"),
    ] {
        let outcome = gridjudge(&["stress", "rescue", "--", source], "");
        assert_eq!(outcome.status, Some(2));
        assert_says(&outcome, &["takes a command to run", example]);
    }
}
