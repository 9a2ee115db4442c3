//! The verdict, the shrunken input, and the text of a report.

use super::{assert_says, caught, closed_pipe, stress, stress_command, suspect, warnings};
use super::{side_by_side, NOT_SMALLEST, ONE_ROUND, PATIENT};
use crate::harness::{command, feed, Outcome};
use crate::support::{input_of, oracle, Case};

#[test]
fn logic_bugs_shrink_to_a_few_cells_that_still_fail() {
    for (problem, bug, case_count) in [
        ("tempter", "never-7-steps", 1),
        ("tempter", "stale-grid", 2),
        ("rescue", "never-time-11", 1),
        ("rescue", "stale-grid", 2),
    ] {
        let outcome = stress(problem, PATIENT, &[bug]);
        let cases = caught(problem, &outcome, "wrong answer");
        assert!(!outcome.stderr.contains(NOT_SMALLEST), "{outcome:?}");
        assert!(
            cases.len() == case_count && cases.iter().map(Case::area).sum::<usize>() <= 16,
            "{outcome:?}"
        );
        assert_eq!(outcome.stderr.contains("passes alone"), case_count == 2);
        assert_eq!(outcome.stderr.contains("past N or M"), case_count == 2);
        assert!(!outcome.stderr.contains("missing loop"), "{outcome:?}");
        // No rule has these bugs' T or time, so the input is the shrunken one.
        assert_eq!(outcome.stderr.contains("hint: "), case_count == 2);
        let actual = feed(&mut command(suspect(), &[problem, bug]), input_of(&cases)).success();
        assert_ne!(
            Vec::from_iter(actual.lines()),
            Vec::from_iter(cases.iter().map(oracle::answer))
        );
    }
}

#[test]
fn the_report_has_both_outputs_and_the_picture() {
    let report = "\
wrong answer in round 74, stage `several-friends`, with --seed 1
hint: it passes simpler cases, but fails this one, where there are several friends: \
check that it tries them all, since any may be the quickest, \
that it keeps the least time, and that each new search starts with no marks
expected output:
  1
actual output:
  2
case 1 of 1, explained:
1
  route from 2,2: L
  1 step + 0 guards = 1
  . r
  a r
note: the earlier stages passed; the statement allows the cases of stage `several-friends`, \
but HDU's data may lack them
";
    assert_eq!(
        stress("rescue", PATIENT, &["one-friend"]),
        Outcome::new(1, "2 2\n.r\nar\n", report)
    );
}

#[test]
fn the_readme_shows_a_real_report() {
    let outcome = stress("tempter", PATIENT, &["start-not-marked"]);
    let shown = format!("--seed 1 -- ./main > failing.in\n{}```", outcome.stderr);
    assert!(
        include_str!("../../../README.md").contains(&shown),
        "{shown}"
    );
}

#[test]
fn the_readme_shows_a_real_pass_with_a_warning() {
    // The figures differ from run to run.
    let without_figures = |text: &str| text.replace(|c: char| c.is_ascii_digit() || c == '.', "");
    let readme = without_figures(include_str!("../../../README.md"));
    let outcome = stress("rescue", ONE_ROUND, &["trailing-blank"]);
    assert_eq!(warnings(&outcome).len(), 1);
    // Some systems do not measure memory.
    for part in outcome.stderr.split([';', '(', '\n']) {
        assert!(readme.contains(without_figures(part).trim()), "{part}");
    }
}

#[test]
fn an_array_one_column_short_shrinks_to_one_row_even_in_one_round() {
    for options in [PATIENT, ONE_ROUND] {
        let cases = caught(
            "rescue",
            &stress("rescue", options, &["small-array"]),
            "non-zero exit",
        );
        assert_eq!(
            (cases.len(), cases[0].rows.len(), cases[0].find(b'.').len()),
            (1, 1, 198)
        );
    }
}

#[test]
fn faults_of_output_are_told_apart() {
    for (bug, verdict) in [
        ("never-reads", "missing output"),
        ("extra-line", "extra output"),
        ("flood", "extra output"),
        ("not-utf8", "wrong answer"),
    ] {
        let outcome = stress("rescue", PATIENT, &[bug]);
        assert!(
            caught("rescue", &outcome, verdict)[0].area() <= 4,
            "{outcome:?}"
        );
        assert!(!outcome.stderr.contains(NOT_SMALLEST));
        assert!(outcome.stderr.len() < 500 && !outcome.stderr.contains('\x1b'));
    }
}

#[test]
fn a_missing_answer_is_missing_output() {
    let outcome = stress("rescue", PATIENT, &["silent-when-stuck"]);
    caught("rescue", &outcome, "missing output");
    assert_eq!(outcome.stdout, "3 5\n#####\n#a#r#\n#####\n");
    assert!(!outcome.stderr.contains(NOT_SMALLEST));
    assert_says(
        &outcome,
        &[
            "there is no route: check that every case prints",
            "`Poor ANGEL` sentence",
            "actual output:\n  (nothing)",
        ],
    );
}

#[test]
#[ignore = "shrinks two large prisons"]
fn a_case_is_drawn_if_the_report_fits_60_lines() {
    for (rows, is_drawn) in [(50, true), (51, false)] {
        let outcome = stress("rescue", PATIENT, &["wrong-from-row", &rows.to_string()]);
        assert_eq!(
            caught("rescue", &outcome, "wrong answer")[0].rows.len(),
            rows
        );
        assert_eq!(
            outcome.stderr.contains("explained"),
            is_drawn,
            "{outcome:?}"
        );
    }
}

#[test]
fn other_white_space_is_a_presentation_error() {
    for (problem, bug, case_count, difference) in [
        ("rescue", "blank-line", 2, "line 2 is empty"),
        ("tempter", "blank-first-line", 1, "line 1 is empty"),
        ("tempter", "indents", 1, "line 1 is ` "),
        ("tempter", "no-newline", 2, "line 1 is `YESYES`"),
    ] {
        let outcome = stress(problem, PATIENT, &[bug]);
        assert_eq!(
            caught(problem, &outcome, "presentation error").len(),
            case_count
        );
        assert_says(&outcome, &[difference]);
        assert!(!outcome.stderr.contains("hint: "), "{outcome:?}");
    }
}

#[test]
fn faults_that_the_output_does_not_show_are_stated() {
    for (bug, verdict, phrase) in [
        (
            "byte-order-mark",
            "wrong answer",
            "\n  \\u{feff}\\u{202e}1\n",
        ),
        ("blank-flood", "extra output", "the output passed its limit"),
    ] {
        let outcome = stress("rescue", PATIENT, &[bug]);
        caught("rescue", &outcome, verdict);
        assert_says(&outcome, &[phrase]);
    }
}

#[test]
fn output_that_a_crash_may_have_cut_short_is_marked_so() {
    let bugs = [
        ("debug-and-crash", true),
        ("crash-in-shell", true),
        ("cpp-throws", true),
        ("aborts-at-the-end", false),
        ("syntax-error", false),
    ];
    side_by_side(bugs, |(bug, is_marked)| {
        let report = stress("rescue", ONE_ROUND, &[bug]).stderr;
        let marked = Vec::from_iter(report.lines().filter(|it| it.contains("lose buffered")));
        assert_eq!(marked.len(), usize::from(is_marked), "{report}");
        assert!(marked.iter().all(|it| it.starts_with("actual output (")));
    });
}

#[test]
fn a_crash_in_a_batch_blames_no_case() {
    let outcome = stress("rescue", PATIENT, &["queue-never-reset", "7"]);
    assert_eq!(caught("rescue", &outcome, "non-zero exit").len(), 7);
    assert!(!outcome.stderr.contains("explained"));
}

#[test]
fn the_end_of_stderr_is_shown_bounded_and_escaped() {
    let outcome = stress("rescue", PATIENT, &["throws"]);
    caught("rescue", &outcome, "non-zero exit");
    assert_says(&outcome, &["debug 4999", "  Exception \\u{1b}[2J\n"]);
    assert!(outcome.stderr.len() < 2_000 && !outcome.stderr.contains("explained"));
}

#[test]
fn a_trace_shows_the_error_and_the_users_line_and_counts_the_rest() {
    for (bug, error, own_line, line_count) in [
        ("java-trace", "StackOverflowError", "Main.java:15", 3025),
        ("python-trace", "_queue.Empty", "main.py\", line 7", 84),
        ("asan-trace", "ERROR: AddressSanitizer", "main.cpp:35", 53),
    ] {
        let outcome = stress("rescue", PATIENT, &[bug]);
        caught("rescue", &outcome, "non-zero exit");
        assert_says(&outcome, &[error, own_line]);
        assert!(!outcome.stderr.contains("legend") && outcome.stderr.len() < 2_000);
        let (_, excerpt) = outcome.stderr.split_once("its stderr:\n").unwrap();
        let stands_for = |line: &str| match line.strip_prefix("  (") {
            Some(gap) => gap.split(' ').next().unwrap().parse().unwrap(),
            None => 1,
        };
        assert_eq!(excerpt.lines().map(stands_for).sum::<usize>(), line_count);
    }
}

#[test]
fn a_closed_pipe_does_not_hide_the_verdict() {
    let mut stress = stress_command("rescue", PATIENT, &["extra-line"]);
    let outcome = feed(stress.stdout(closed_pipe()), "");
    assert!(outcome.status == Some(1) && outcome.stderr.starts_with("extra output"));
}
