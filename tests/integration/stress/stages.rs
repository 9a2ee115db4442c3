//! Which stage catches which mistake, and what is only a warning.

use super::{assert_hint, CRASH, HASTY, LATE, LIMIT, ONE_ROUND, PATIENT};
use super::{assert_says, caught, fresh_file, side_by_side, stress, stress_command, warnings};
use crate::harness::feed;
use crate::support::Case;

/// For a program that stalls in many runs. Only Linux keeps a busy machine out of so short a limit.
const SHORT_LIMIT: &str = if cfg!(target_os = "linux") {
    "0.15"
} else {
    "1"
};

#[test]
fn right_programs_pass() {
    for (problem, quirk, left_out) in [
        (
            "tempter",
            "none",
            "`open`, `open-too-long` and `many-cases`",
        ),
        (
            "rescue",
            "crlf",
            "`many-largest`, `long-queue` and `many-cases`",
        ),
    ] {
        let outcome = stress(problem, &["--rounds", "20", "--timeout", "60"], &[quirk]);
        assert!(warnings(&outcome).is_empty(), "{outcome:?}");
        let start = "--seed 1\nthe slowest batch took ";
        let end = format!(" (every stage ran, but these figures leave out {left_out})\n");
        assert_says(&outcome, &[start, " s of the 60 s limit", &end]);
        assert_eq!(outcome.stderr.lines().count(), 2, "{outcome:?}");
    }
}

#[test]
fn risky_habits_earn_one_warning_each() {
    for (problem, habit, warning) in [
        (
            "tempter",
            "reads-chars",
            "end in CRLF or a blank: read rows as words",
        ),
        (
            "rescue",
            "reads-lines",
            "end in a blank: read rows as words",
        ),
        ("rescue", "trailing-blank", "Presentation Error"),
        ("tempter", "blank-last-line", "Presentation Error"),
    ] {
        let outcome = stress(problem, ONE_ROUND, &[habit]);
        assert!(matches!(warnings(&outcome)[..], [line] if line.starts_with("warning: ")));
        assert_says(&outcome, &[warning]);
        assert!(!outcome.stderr.contains('%'), "advice for C only");
    }
}

#[test]
fn a_sanitizers_finding_in_a_right_program_is_one_warning() {
    for (bug, finding) in [
        (
            &["ubsan-warns", "none"][..],
            "`main.c:9:5: runtime error: signed integer overflow`",
        ),
        (
            &["ubsan-warns-in-library"],
            "binding to null`, in a call from main.cpp:22",
        ),
    ] {
        let mut stress = stress_command("rescue", ONE_ROUND, bug);
        let outcome = feed(stress.env_remove("UBSAN_OPTIONS"), "");
        assert!(
            matches!(warnings(&outcome)[..], [line] if line.ends_with(finding)),
            "{outcome:?}"
        );
        assert_says(&outcome, &["\nwarning: a sanitizer reported `"]);
    }
}

#[test]
fn the_textbook_search_passes_in_any_order_and_with_any_seed() {
    let orders = ["DRUL", "ULDR", "LRDU", "UDLR", "RDLU"];
    side_by_side((1..).zip(orders), |(seed, order)| {
        let options = [
            "--seed",
            &seed.to_string(),
            "--rounds",
            "30",
            "--timeout",
            LIMIT,
        ];
        let outcome = stress("tempter", &options, &[&format!("door-on-step-t/{order}")]);
        assert!(warnings(&outcome)
            .iter()
            .all(|line| line.contains(SLOW_NEAR_COVER)));
    });
}

const SLOW_NEAR_COVER: &str = "slow on open mazes where T needs nearly every cell";
const T_TOO_LONG: &str = "T equals or exceeds the number of open cells";

#[test]
fn in_an_open_maze_a_time_out_is_a_warning_but_a_wrong_answer_fails() {
    let bugs = [
        ("stalls-near-cover", SLOW_NEAR_COVER),
        ("no-area", T_TOO_LONG),
        ("area-off-by-one", T_TOO_LONG),
    ];
    side_by_side(bugs, |(bug, cause)| {
        let outcome = stress("tempter", HASTY, &[bug]);
        let mut lines = warnings(&outcome);
        if cause == T_TOO_LONG {
            // Its count of steps runs out near full cover too.
            lines.retain(|line| !line.contains(SLOW_NEAR_COVER));
        }
        assert!(matches!(lines[..], [line] if line.starts_with("warning: ")));
        assert!(lines[0].contains(cause), "{outcome:?}");
    });
    let outcome = stress("tempter", PATIENT, &["gives-up-near-cover"]);
    caught("tempter", &outcome, "wrong answer");
    assert_says(&outcome, &["stage `open`"]);
}

#[test]
fn words_about_memory_on_stderr_turn_no_failure_into_a_warning() {
    let bugs = [
        ("bad-alloc-from-run", CRASH, "std::bad_alloc"),
        ("logs-and-wrong-from-run", "extra output", "MemoryError"),
    ];
    side_by_side(bugs, |(bug, verdict, words)| {
        let outcome = stress("tempter", ONE_ROUND, &[bug, &fresh_file(bug), "7"]);
        caught("tempter", &outcome, verdict);
        assert_says(&outcome, &["round 7, stage `open`", "its stderr:", words]);
        assert!(!outcome.stderr.contains("too much memory"), "{outcome:?}");
    });
}

/// Each item is a problem, a bug, and two phrases of its report: the stage and the cause.
fn check_time_outs<const N: usize>(slow: [[&str; 4]; N]) {
    side_by_side(slow, |[problem, bug, stage, cause]| {
        let outcome = stress(problem, HASTY, &[bug]);
        let cases = caught(problem, &outcome, "time-out");
        let limit = format!("the limit of {LIMIT} s on {} case", cases.len());
        assert_says(&outcome, &[stage, &limit, "--timeout", cause]);
        assert_eq!(outcome.stderr.contains(LATE), stage == "`crowd`");
        let is_drawn = cases.len() == 1 && cases[0].rows.len() <= 40;
        assert_eq!(outcome.stderr.contains("explained"), is_drawn);
    });
}

#[test]
fn each_slow_search_times_out_in_its_own_stage() {
    check_time_outs([
        [
            "tempter",
            "no-parity",
            "`open-wrong-parity`",
            "parity prune",
        ],
        [
            "tempter",
            "goes-on",
            "`many-walks`",
            "goes on after it has found",
        ],
        [
            "rescue",
            "every-route",
            "`small`",
            "as a depth-first one does",
        ],
        [
            "rescue",
            "199-rows",
            "`large`",
            "depth-first one does (try Dijkstra's algorithm, with a priority queue, \
             and mark a cell when it is pushed), \
             or an array too small for 200 rows and columns; other causes are \
             slow reading of a long input and, in C or C++, a debug build, \
             as with sanitizers or `-D_GLIBCXX_DEBUG`\n",
        ],
    ]);
}

#[test]
#[ignore = "repeats the test above with more programs"]
fn more_slow_searches_time_out_in_their_own_stages() {
    check_time_outs([
        ["tempter", "no-prune", "`open-wrong-parity`", "parity prune"],
        [
            "tempter",
            "goes-on/ULDR",
            "`many-walks`",
            "goes on after it has found",
        ],
        [
            "rescue",
            "search-each",
            "`crowd`",
            "a search for each friend",
        ],
    ]);
}

#[test]
#[ignore = "shrinks five of the largest prisons"]
fn the_extremes_of_rescue_come_late() {
    for (bug, verdict, stage) in [
        ("16-bits", "wrong answer", "`longest-route`"),
        ("infinity-40000", "wrong answer", "`longest-route`"),
        ("infinity-50000", "wrong answer", "`stairs`"),
        ("small-queue", "non-zero exit", "`all-guards`"),
        ("small-ring", "non-zero exit", "`long-queue`"),
    ] {
        let outcome = stress("rescue", ONE_ROUND, &[bug]);
        assert_eq!(caught("rescue", &outcome, verdict).len(), 1);
        assert_says(
            &outcome,
            &[stage, LATE, "`gridjudge --explain`", "a small array"],
        );
    }
}

#[test]
#[ignore = "shrinks a long route, in nearly 2,000 runs"]
fn a_case_that_shrinks_to_one_friend_is_not_blamed_on_a_crowd() {
    let outcome = stress("rescue", ONE_ROUND, &["infinity-999"]);
    let cases = caught("rescue", &outcome, "wrong answer");
    assert_eq!(cases[0].find(b'r').len(), 1);
    assert_says(&outcome, &["stage `crowd`, with", "a small infinity"]);
    assert!(!outcome.stderr.contains(LATE), "{outcome:?}");
}

#[test]
fn many_of_the_largest_prisons_come_late_and_only_they_get_the_note() {
    let outcome = stress("rescue", ONE_ROUND, &["long-input-crashes"]);
    assert_eq!(caught("rescue", &outcome, "non-zero exit").len(), 3);
    assert_says(&outcome, &["in round 11, stage `many-largest`", LATE]);

    let outcome = stress(
        "rescue",
        ONE_ROUND,
        &["late-and-20-columns", &fresh_file("late")],
    );
    assert_eq!(caught("rescue", &outcome, "non-zero exit")[0].area(), 20);
    assert_says(&outcome, &["stage `many-largest`"]);
    assert!(!outcome.stderr.contains(LATE), "{outcome:?}");
}

#[test]
fn a_right_program_may_take_several_limits_on_many_of_the_largest_prisons() {
    let log = fresh_file("slow-language.log");
    let mut stress = stress_command("rescue", HASTY, &["slow-language"]);
    let outcome = feed(stress.env("INPUT_LOG", &log), "");
    assert!(warnings(&outcome).is_empty(), "{outcome:?}");
    // It takes 0.6 s and 40 MB there, and the figures leave out both.
    let figure = |words| -> Option<f64> {
        let (_, rest) = outcome.stderr.split_once(words)?;
        Some(rest.split(' ').next().unwrap().parse().unwrap())
    };
    assert!(figure("batch took ").unwrap() <= LIMIT.parse().unwrap());
    assert!(figure("peak memory ") < Some(40.0), "{outcome:?}");
    let inputs = std::fs::read_to_string(log).unwrap();
    let cases = Case::parse_all(inputs.split(';').max_by_key(|it| it.len()).unwrap());
    let corners = Vec::from_iter(cases.iter().map(|case| case.rows[0][0]));
    assert_eq!(corners, b"ararararar");
    assert!(cases
        .iter()
        .all(|case| case.area() == 40_000 && case.find(b'x').len() > 6_000));
}

#[test]
fn many_of_the_largest_prisons_are_judged_to_the_end() {
    let hangs = || {
        let limit = match cfg!(target_os = "linux") {
            true => "0.6",
            false => "4",
        };
        let outcome = stress(
            "rescue",
            &["--timeout", SHORT_LIMIT, "--rounds", "1"],
            &["hangs-late"],
        );
        assert_eq!(caught("rescue", &outcome, "time-out").len(), 4);
        let applied = format!("the limit of {limit} s on 4 cases; `--timeout");
        let for_one = format!("for one large case, now {SHORT_LIMIT} s\n");
        assert_says(
            &outcome,
            &["stage `many-largest`", &applied, &for_one, LATE],
        );
        let causes = ["state that is not reset between cases", "slow reading"];
        assert_hint(&outcome, &causes);
    };
    let throws = || {
        let outcome = stress(
            "rescue",
            HASTY,
            &["throws-late", &fresh_file("throws-late.runs")],
        );
        assert_eq!(caught("rescue", &outcome, "non-zero exit").len(), 10);
        assert_says(&outcome, &["IndexError", LATE]);
        assert_hint(&outcome, &["each case passes alone", "its stderr"]);
        assert!(!outcome.stderr.contains("in C or C++"), "{outcome:?}");
    };
    let is_traced = || {
        let mut stress = stress_command("rescue", HASTY, &["ubsan-warns-late"]);
        let outcome = feed(stress.env_remove("UBSAN_OPTIONS"), "");
        assert!(matches!(warnings(&outcome)[..], [line] if line.ends_with("main.cpp:22")));
    };
    let leaves_a_child = || {
        let outcome = stress("rescue", HASTY, &["leaves-child-late"]);
        assert_says(&outcome, &["no failure", "left a child process"]);
    };
    let checks: [&(dyn Fn() + Sync); 4] = [&hangs, &throws, &is_traced, &leaves_a_child];
    side_by_side(checks, |check| check());
}

#[test]
fn many_cases_find_a_fixed_list_of_answers() {
    // The line `0 0 0` counts, so this holds 100 mazes.
    let outcome = stress("tempter", ONE_ROUND, &["queue-never-reset", "102"]);
    assert_eq!(caught("tempter", &outcome, "non-zero exit").len(), 101);
    assert_hint(
        &outcome,
        &[
            "101 cases",
            "grows with each case",
            "array of answers",
            "not reset",
        ],
    );
    assert_says(&outcome, &[LATE, "the cases of stage `many-cases`"]);
}

#[test]
fn a_time_out_on_many_cases_is_a_warning_unless_it_follows_a_wrong_answer() {
    let warning = "warning: time-out in stage `many-cases` (HDU's data may lack such an input); \
        the usual cause is a large table that is cleared for each case, or never freed";
    // Only a wrong line that is whole costs an extra run.
    let bugs = [
        ("tempter", &["hangs-on-many-cases"][..], false),
        ("rescue", &["half-line-and-hang"], false),
        // It is right up to its hang.
        ("rescue", &["wrong-then-hangs", "999", "60"], false),
        ("rescue", &["wrong-only-before-hang"], true),
    ];
    let stays_a_warning = |(problem, bug, is_rerun): (&str, &[&str], bool)| {
        let log = fresh_file(&format!("{}.log", bug.concat()));
        let mut stress = stress_command(problem, HASTY, bug);
        let outcome = feed(stress.env("INPUT_LOG", &log), "");
        assert_eq!(warnings(&outcome), [warning]);
        let log = std::fs::read_to_string(log).unwrap();
        let has_many_cases = |input: &str| input.matches(' ').count() > 1_000;
        let from_last_stage = log.split(';').skip_while(|it| !has_many_cases(it));
        // The runs with other line endings come last.
        let mut plain = from_last_stage.take_while(|it| !it.contains('\r'));
        let has_rerun = plain.any(|it| !has_many_cases(it));
        assert_eq!(has_rerun, is_rerun, "{bug:?}");
    };
    let hides_no_wrong_answer = || {
        let outcome = stress("rescue", HASTY, &["wrong-then-hangs", "52", "60"]);
        assert_eq!(caught("rescue", &outcome, "wrong answer").len(), 53);
        assert_says(&outcome, &["in round 13, stage `many-cases`", LATE]);
    };
    let hides_no_empty_line = || {
        let options = ["--timeout", SHORT_LIMIT, "--rounds", "1"];
        let outcome = stress("tempter", &options, &["empty-line-then-hangs", "100"]);
        assert_eq!(caught("tempter", &outcome, "presentation error").len(), 101);
        assert_says(&outcome, &["ran past the limit", "line 101 is empty"]);
    };
    std::thread::scope(|scope| {
        scope.spawn(hides_no_wrong_answer);
        scope.spawn(hides_no_empty_line);
        side_by_side(bugs, stays_a_warning);
    });
}

#[test]
fn a_crowd_finds_a_fixed_list_of_friends() {
    let outcome = stress("rescue", ONE_ROUND, &["ten-friends"]);
    let cases = caught("rescue", &outcome, "non-zero exit");
    assert!(
        cases[0].find(b'r').len() == 11 && cases[0].area() <= 30,
        "{outcome:?}"
    );
    assert_says(&outcome, &[LATE]);
}

#[test]
fn prisons_without_a_friend_come_late_and_shrinking_makes_none() {
    let outcome = stress("rescue", ONE_ROUND, &["needs-friend"]);
    assert_says(&outcome, &[" in round 7, stage `no-friend`, ", LATE]);
    assert_eq!(outcome.stdout, "1 1\na\n");
    // A fault of format keeps its shrunken input.
    let outcome = stress("rescue", ONE_ROUND, &["minus-1"]);
    let cases = caught("rescue", &outcome, "wrong answer");
    assert_eq!((cases[0].area(), cases[0].find(b'r').len()), (4, 1));
}
