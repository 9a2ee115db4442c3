//! The likely cause that a report names.

use super::{
    assert_hint, assert_says, caught, fresh_file, side_by_side, stress, stress_command, suspect,
};
use super::{check_hints, CRASH, HASTY, ONE_ROUND, PATIENT};
use crate::harness::{command, feed, gridjudge, BINARY};
use std::path::{Path, MAIN_SEPARATOR};

const FREOPEN: &str = "inside `#ifndef ONLINE_JUDGE` and build with `-DONLINE_JUDGE`";
const CRASH_IN_C: &str = "in C or C++, also look for a missing `return` or a large local array";
const FIND_BAD_INDEX: &str = if cfg!(windows) {
    "each index with `assert`"
} else {
    "-g -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined"
};

#[test]
fn faults_of_input_and_of_ending_are_named() {
    check_hints(
        PATIENT,
        &[
            (
                "blank-flood",
                "extra output",
                &["far more than the answers", "debug output"],
            ),
            (
                "logs-and-returns-1",
                "non-zero exit",
                &["end `main` with `return 0`"],
            ),
            (
                "aborts-at-the-end",
                CRASH,
                &[
                    "crashed after the last one",
                    "missing `return`",
                    FIND_BAD_INDEX,
                ],
            ),
            ("crash-in-shell", "non-zero exit", &[FIND_BAD_INDEX]),
            (
                "returns-minus-1",
                "non-zero exit",
                &["end `main` with `return 0`"],
            ),
            // On Windows this is the status of `abort`.
            #[cfg(unix)]
            ("returns-3", "non-zero exit", &["`return 0`"]),
            (
                "never-reads",
                "missing output",
                &[
                    "printed nothing",
                    "failed every input",
                    "flushed",
                    "caught and ignored",
                    "the other problem",
                    FREOPEN,
                ],
            ),
            ("java-never-flushes", "missing output", &["never flushed"]),
            (
                "reads-old-file",
                "wrong answer",
                &["the same for every input", FREOPEN],
            ),
            ("debug-and-crash", CRASH, &[CRASH_IN_C, FIND_BAD_INDEX]),
        ],
    );
}

/// Each item is a problem, a bug, and the one hint of a report that draws no case.
fn check_general_faults(faults: &[[&str; 3]]) {
    side_by_side(faults, |&[problem, bug, hint]| {
        let outcome = stress(problem, PATIENT, &[bug]);
        caught(problem, &outcome, "");
        assert_hint(&outcome, &[hint]);
        assert!(!outcome.stderr.contains("explained"), "{outcome:?}");
    });
}

#[test]
fn a_line_that_is_no_answer_is_named() {
    check_general_faults(&[
        [
            "tempter",
            "capital-first",
            "line 1, `Yes`, is no possible answer: print only `YES` or `NO`",
        ],
        [
            "tempter",
            "zero-for-o",
            "line 1, `N0`, is no possible answer",
        ],
        [
            "tempter",
            "dashes-between",
            "line 2, `-----`, is no possible answer",
        ],
        [
            "rescue",
            "case-number",
            "line 1, `Case 1: 1`, is no possible answer",
        ],
        [
            "rescue",
            "leading-zeros",
            "line 1, `001`, is no possible answer",
        ],
        [
            "rescue",
            "says-bye-and-returns-1",
            "line 3, `bye`, is no possible answer",
        ],
        ["rescue", "minus-1", "line 1, `-1`, is no possible answer"],
        [
            "rescue",
            "no-full-stop",
            "all his life`, is no possible answer: print only a time, such as `5`, \
             or `Poor ANGEL has to stay in the prison all his life.`",
        ],
    ]);
}

#[test]
fn half_a_line_before_a_crash_is_not_called_impossible() {
    let outcome = stress("rescue", PATIENT, &["half-line-and-crash"]);
    assert_says(&outcome, &["\n  Poor AN\n"]);
    assert!(
        !outcome.stderr.contains("no possible answer"),
        "{outcome:?}"
    );
}

#[test]
fn a_negative_time_is_blamed_on_the_size_if_only_a_large_case_shows_it() {
    side_by_side([&["8-bits"][..], &["minus-1-from-row", "30"]], |bug| {
        let outcome = stress("rescue", PATIENT, bug);
        assert_says(&outcome, &["actual output:\n  -1"]);
        assert_hint(&outcome, &["a small array", "infinity", "integer type"]);
    });
    let outcome = stress("rescue", PATIENT, &["negates"]);
    assert_hint(&outcome, &["`-1`, is no possible answer"]);
    assert_says(&outcome, &["explained"]);
}

#[test]
fn a_program_that_goes_on_after_the_last_case_is_told_to_stop() {
    let stop = "stops at the end of the input";
    check_general_faults(&[
        ["tempter", "answers-terminator", "which is the line `0 0 0`"],
        ["rescue", "feof", stop],
        [
            "rescue",
            "while-scanf",
            "the end of the input (in C or C++, `while (scanf(...))`",
        ],
    ]);
}

#[test]
fn an_exception_at_the_end_of_the_input_is_told_only_to_stop() {
    let bugs = [
        "throws-at-the-end",
        "go-panics-at-the-end",
        "cpp-throws-at-the-end",
    ];
    side_by_side(bugs, |bug| {
        let outcome = stress("rescue", PATIENT, &[bug]);
        let hint = "\nhint: the answers are right, but an error came after its last answer: \
            make sure that it stops at the end of the input\n";
        assert_says(&outcome, &[hint]);
    });
}

#[test]
fn an_exception_that_is_caught_and_printed_hides_no_hint() {
    let outcome = stress("rescue", PATIENT, &["logs-exception", "minus-1"]);
    assert_hint(&outcome, &["no possible answer"]);
}

#[test]
fn a_line_end_that_is_read_as_a_cell_is_named() {
    let readers = [
        ("rows", "after each header"),
        ("header", "between the rows"),
        ("header-line", "after each row"),
        ("nothing", "after each header and between the rows"),
    ];
    side_by_side(readers, |(skips, place)| {
        for problem in ["tempter", "rescue"] {
            let outcome = stress(problem, PATIENT, &["reads-cells", skips]);
            caught(problem, &outcome, "");
            let seen = format!("passes once the line ends {place} are taken out");
            assert_hint(&outcome, &[&seen, "read as a cell"]);
        }
    });
}

#[test]
fn a_pass_by_chance_is_not_blamed_on_line_ends() {
    let runs = fresh_file("wrong-once.runs");
    let outcome = stress("rescue", PATIENT, &["wrong-once", &runs]);
    assert_hint(&outcome, &["sometimes passes"]);
}

#[test]
fn bugs_that_only_look_like_common_ones_do_not_get_their_hints() {
    check_hints(
        ONE_ROUND,
        &[
            ("syntax-error", "non-zero exit", &[]),
            // It is seen to read its input.
            ("always-stuck", "wrong answer", &["in every direction"]),
        ],
    );
}

#[test]
fn a_failure_on_large_input_points_to_recursion_and_arrays() {
    let causes = "deep recursion or a small array";
    let after_exception = &[causes, "; start from the error on its stderr"][..];
    check_hints(
        ONE_ROUND,
        &[
            ("deep-recursion", "crash", &[causes, FIND_BAD_INDEX]),
            ("recursion-in-thread", "missing output", after_exception),
            ("tiny-queue", "non-zero exit", after_exception),
        ],
    );
    let outcome = stress("rescue", ONE_ROUND, &["wrong-from-row", "30"]);
    assert_hint(
        &outcome,
        &["a small array", "queue (circular or not)", FIND_BAD_INDEX],
    );
}

#[test]
fn a_division_by_zero_is_named_however_the_program_ends() {
    let division = "`/` or `%` whose right side can be 0";
    check_hints(
        ONE_ROUND,
        &[
            ("divides", "crash", &[division, "every direction"]),
            ("divides-when-large", "crash", &[division, "large input"]),
            ("divides-at-the-end", "crash", &[division, "stops at"]),
            ("divides-in-shell", "non-zero exit", &[division]),
            ("divides-in-java", "non-zero exit", &[division]),
            ("divides-in-python", "non-zero exit", &[division]),
            ("divides-in-asan", "non-zero exit", &[division]),
            ("divides-in-rust", "non-zero exit", &[division]),
        ],
    );
}

#[test]
fn a_time_out_on_a_tiny_case_is_no_slow_search() {
    let is_run_only_to_find_it_and_to_confirm_it = || {
        let log = fresh_file("tiny-time-out.log");
        let mut stress = stress_command("rescue", HASTY, &["loops-on-3-rows"]);
        let outcome = feed(stress.env("INPUT_LOG", &log), "");
        assert_eq!(caught("rescue", &outcome, "time-out")[0].area(), 3);
        assert_hint(&outcome, &["never ends", "visited"]);
        let inputs = std::fs::read_to_string(log).unwrap();
        let reported = inputs.split(';').filter(|&it| it == outcome.stdout);
        assert_eq!(reported.count(), 2);
    };
    let may_be_a_slow_start = || {
        let phrases = &["even on the smallest input", "`--timeout`"];
        check_hints(HASTY, &[("slow-start", "time-out", phrases)]);
    };
    let may_shrink_from_a_crash = || {
        let outcome = stress("rescue", HASTY, &["crash-or-hang"]);
        assert_eq!(caught("rescue", &outcome, "time-out").len(), 1);
        assert_hint(&outcome, &["never ends"]);
    };
    let leads_to_the_rules_unlike_a_larger_one = || {
        let rule = &["one step from the angel"][..];
        let bugs = [
            ("loops-on-2-rows", "wrong answer", rule),
            ("loops-on-20-rows", "time-out", &["slow"]),
        ];
        check_hints(HASTY, &bugs);
    };
    let checks: [&(dyn Fn() + Sync); 4] = [
        &is_run_only_to_find_it_and_to_confirm_it,
        &may_be_a_slow_start,
        &may_shrink_from_a_crash,
        &leads_to_the_rules_unlike_a_larger_one,
    ];
    side_by_side(checks, |check| check());
}

#[test]
fn a_sanitizer_speaks_for_itself() {
    for (bug, report) in [
        ("sanitized-leak", "SUMMARY: AddressSanitizer"),
        ("sanitizer-aborts", "SUMMARY: AddressSanitizer"),
        ("ubsan-aborts", "runtime error: signed"),
        ("ubsan-stops", "runtime error: reference"),
    ] {
        let mut stress = stress_command("rescue", PATIENT, &[bug]);
        let outcome = feed(stress.env("ASAN_OPTIONS", "detect_leaks=1"), "");
        assert_says(&outcome, &[report]);
        assert_hint(&outcome, &[]);
    }
}

#[test]
fn a_stop_by_ubsan_is_known_behind_a_wrapper_that_changes_the_status() {
    let outcome = stress(
        "rescue",
        ONE_ROUND,
        &["then-returns-1", "ubsan-stops-early"],
    );
    assert_says(&outcome, &["runtime error: reference"]);
    assert_hint(&outcome, &[]);
}

#[test]
fn a_sanitizer_that_only_warns_hides_no_hint() {
    let bugs = [
        ("plain-bfs", "the usual cause is a plain"),
        ("minus-1", "no possible answer"),
        ("never-reads", "printed nothing"),
        ("returns-1", "`return 0`"),
    ];
    side_by_side(bugs, |(bug, hint)| {
        let outcome = stress("rescue", PATIENT, &["ubsan-warns", bug]);
        assert_says(&outcome, &["runtime error: signed"]);
        assert_hint(&outcome, &[hint]);
    });
}

#[test]
fn a_program_that_reads_one_case_is_shown_two() {
    let outcome = stress("rescue", PATIENT, &["one-case"]);
    assert_eq!(caught("rescue", &outcome, "missing output").len(), 2);
    assert_says(
        &outcome,
        &["passes alone: look for a missing loop over cases"],
    );
    assert!(!outcome.stderr.contains("explained"));
}

#[test]
fn up_to_ten_cases_that_pass_alone_point_to_leftover_state() {
    let outcome = stress("rescue", PATIENT, &["queue-never-reset", "10"]);
    assert_eq!(caught("rescue", &outcome, "non-zero exit").len(), 10);
    assert_hint(&outcome, &["each case passes alone", "state left over"]);
    // Only the shrinking saw it answer several cases.
    assert!(!outcome.stderr.contains("missing loop"), "{outcome:?}");
}

#[test]
fn more_cases_than_that_are_counted() {
    let outcome = stress("rescue", ONE_ROUND, &["queue-never-reset", "11"]);
    assert_hint(
        &outcome,
        &[
            "these 11 cases together",
            "not reset",
            "a buffer for the whole input",
            "calls itself",
        ],
    );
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
    let memory = "in C or C++, look for uninitialised memory";
    assert_hint(&outcome, &[memory, "an order that can change between runs"]);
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
fn a_program_in_the_current_folder_needs_its_path() {
    let folder = suspect().parent().unwrap();
    let name = suspect().file_name().unwrap().to_str().unwrap();
    for (word, is_here) in [(name, true), ("suspect", true), ("absent", false)] {
        let mut stress = command(BINARY, &["stress", "rescue", "--", word]);
        let outcome = feed(stress.current_dir(folder), "");
        let advice = format!("write `.{MAIN_SEPARATOR}{word}`");
        assert_eq!(outcome.status, Some(2));
        assert_eq!(outcome.stderr.contains(&advice), is_here, "{outcome:?}");
    }
}

#[test]
fn a_source_file_is_no_command() {
    let python = if cfg!(windows) {
        "-- py "
    } else {
        "-- python3 "
    };
    for (source, example) in [
        ("sol.c", "gcc -O2 -Wall -Werror=return-type"),
        ("./SOL.CPP", "g++ -O2 -Wall -Werror=return-type"),
        ("Main.java", "-- java Main"),
        ("sol.py", python),
        ("sol.rs", "rustc"),
    ] {
        let outcome = gridjudge(&["stress", "rescue", "--", source], "");
        assert_eq!(outcome.status, Some(2));
        assert_says(&outcome, &["takes a command to run", example]);
    }
}

#[test]
fn a_whole_command_in_quotes_is_told_so() {
    let by_path = format!("{BINARY} --explain");
    for (word, is_command) in [
        ("gridjudge main.py", true),
        (&by_path, !BINARY.contains(' ')),
        ("my solutions/main.py", false),
    ] {
        let mut stress = command(BINARY, &["stress", "rescue", "--", word]);
        let outcome = feed(stress.env("PATH", Path::new(BINARY).parent().unwrap()), "");
        assert_eq!(outcome.status, Some(2));
        assert_eq!(outcome.stderr.contains("take the quotes off"), is_command);
        assert!(!(is_command && outcome.stderr.contains("python3")));
    }
}
