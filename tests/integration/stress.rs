//! `stress`, on the programs that `suspect.rs` can be.

use crate::harness::{command, compile, feed, gridjudge, rustc, scratch_path, Outcome, BINARY};
use crate::support::{input_of, oracle, Case};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::thread;

fn suspect() -> &'static Path {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    PROGRAM.get_or_init(|| {
        let rustc = rustc("RUSTC", &["-O", "--edition", "2021"]);
        compile(rustc, include_str!("suspect.rs"), "suspect")
    })
}

fn stress(problem: &str, options: &[&str], bug: &[&str]) -> Outcome {
    let program = ["--", suspect().to_str().unwrap(), problem];
    gridjudge(
        &[&["stress", problem, "--seed", "1"], options, &program, bug].concat(),
        "",
    )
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

/// What follows the first line of a pass.
#[track_caller]
fn warnings(outcome: &Outcome) -> Vec<&str> {
    assert_eq!(
        (outcome.status, outcome.stdout.as_str()),
        (Some(0), ""),
        "{outcome:?}"
    );
    assert!(outcome.stderr.starts_with("no failure in "));
    outcome.stderr.lines().skip(1).collect()
}

#[test]
fn right_programs_pass() {
    for (problem, quirk) in [
        ("tempter", "none"),
        ("rescue", "crlf"),
        ("rescue", "slow-language"),
    ] {
        let outcome = stress(problem, &["--rounds", "20", "--timeout", "60"], &[quirk]);
        assert!(warnings(&outcome).is_empty(), "{outcome:?}");
        let pass = " cases, with --seed 1; the slowest batch took ";
        assert_says(&outcome, &[pass, " s of the 60 s limit"]);
    }
}

#[test]
fn a_time_out_that_does_not_repeat_is_no_failure() {
    let bug = ["stalls-once", &fresh_file("stalls-once.runs")];
    let outcome = stress("rescue", HASTY, &bug);
    assert!(warnings(&outcome).is_empty(), "{outcome:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn waiting_for_a_processor_does_not_count() {
    suspect();
    let done = OnceLock::new();
    // With a ninth of a processor, 0.1 s of work takes longer than the limit.
    let options = ["--rounds", "1", "--timeout", "0.6"];
    let outcomes = thread::scope(|scope| {
        for _ in 0..8 * thread::available_parallelism().unwrap().get() {
            scope.spawn(|| while done.get().is_none() {});
        }
        let both = scope.spawn(|| {
            [&["computes"][..], &["wrapper", "computes"]].map(|it| stress("rescue", &options, it))
        });
        let outcomes = both.join();
        done.get_or_init(|| ());
        outcomes.unwrap()
    });
    for outcome in outcomes {
        assert!(warnings(&outcome).is_empty(), "{outcome:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn time_behind_a_wrapper_or_in_many_threads_counts() {
    side_by_side([&["wrapper", "linger"][..], &["many-threads"]], |bug| {
        caught("rescue", &stress("rescue", HASTY, bug), "time-out");
    });
}

#[cfg(target_os = "linux")]
#[test]
fn memory_past_the_judges_limit_is_a_warning() {
    side_by_side(
        [&["big-table"][..], &["leak"], &["wrapper", "big-table"]],
        |bug| {
            let outcome = stress("rescue", ONE_ROUND, bug);
            assert!(matches!(warnings(&outcome)[..], [line] if line.contains("HDU's 32 MB")));
            let (_, peak) = outcome.stderr.split_once("; peak memory ").unwrap();
            let megabytes: f64 = peak.split_once(" MB\n").unwrap().0.parse().unwrap();
            assert!((32.0..120.0).contains(&megabytes), "{outcome:?}");
        },
    );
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
    }
}

#[test]
fn not_comparing_t_with_the_open_cells_is_a_warning() {
    let outcome = stress("tempter", HASTY, &["no-area"]);
    let warning = "T exceeds the number of open cells";
    let mut lines = warnings(&outcome);
    // Its count of steps runs out near full cover too.
    lines.retain(|line| !line.contains(SLOW_NEAR_COVER));
    assert!(matches!(lines[..], [line] if line.starts_with("warning: ") && line.contains(warning)));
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

#[test]
fn near_full_cover_a_time_out_is_a_warning_but_a_wrong_answer_fails() {
    let outcome = stress("tempter", HASTY, &["stalls-near-cover"]);
    assert!(matches!(warnings(&outcome)[..], [line] if line.contains(SLOW_NEAR_COVER)));
    let outcome = stress("tempter", PATIENT, &["gives-up-near-cover"]);
    caught("tempter", &outcome, "wrong answer");
    assert_says(&outcome, &["stage `open`"]);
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
            "many times, or an array too small for 200 rows",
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

const NOT_SMALLEST: &str = "\na smaller input may exist\n";
const LATE: &str = "\nnote: the earlier stages passed; ";

#[test]
#[ignore = "shrinks three of the largest prisons"]
fn the_extremes_of_rescue_come_late() {
    for (bug, verdict, stage) in [
        ("16-bits", "wrong answer", "`longest-route`"),
        ("small-infinity", "wrong answer", "`longest-route`"),
        ("small-queue", "non-zero exit", "`all-guards`"),
    ] {
        let outcome = stress("rescue", ONE_ROUND, &[bug]);
        assert_eq!(caught("rescue", &outcome, verdict).len(), 1);
        assert_says(&outcome, &[stage, LATE, "`gridjudge --explain`"]);
    }
}

#[test]
fn a_crowd_finds_a_fixed_list_of_friends() {
    let outcome = stress("rescue", ONE_ROUND, &["ten-friends"]);
    let cases = caught("rescue", &outcome, "non-zero exit");
    assert!(
        cases[0].find(b'r').len() == 11 && cases[0].area() <= 30,
        "{outcome:?}"
    );
}

#[test]
fn logic_bugs_shrink_to_a_few_cells_that_still_fail() {
    for (problem, bug, case_count) in [
        ("tempter", "arrives-early", 1),
        ("tempter", "through-door", 1),
        ("tempter", "no-undo", 1),
        ("tempter", "stale-grid", 2),
        ("rescue", "stale-grid", 2),
        ("rescue", "one-friend", 1),
        ("rescue", "plain-bfs", 1),
    ] {
        let outcome = stress(problem, PATIENT, &[bug]);
        let cases = caught(problem, &outcome, "wrong answer");
        assert!(!outcome.stderr.contains(NOT_SMALLEST), "{outcome:?}");
        assert!(
            cases.len() == case_count && cases.iter().map(Case::area).sum::<usize>() <= 16,
            "{outcome:?}"
        );
        assert_eq!(outcome.stderr.contains("passes alone"), case_count == 2);
        assert_eq!(outcome.stderr.contains(LATE), bug == "one-friend");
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
wrong answer in round 77, stage `several-friends`, with --seed 1
expected output:
  1
actual output:
  2
case 1 of 1, explained:
1
  route from 2,2: U
  1 step + 0 guards = 1
  . a
  r r
note: the earlier stages passed; the statement allows the cases of stage `several-friends`, \
but HDU's data may lack them
";
    assert_eq!(
        stress("rescue", PATIENT, &["one-friend"]),
        Outcome::new(1, "2 2\n.a\nrr\n", report)
    );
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
fn prisons_without_a_friend_come_last_and_shrinking_makes_none() {
    let outcome = stress("rescue", ONE_ROUND, &["needs-friend"]);
    assert_says(&outcome, &[" in round 7, stage `no-friend`, ", LATE]);
    assert_eq!(outcome.stdout, "1 1\na\n");
    let cases = caught("rescue", &stress("rescue", ONE_ROUND, &["crash"]), CRASH);
    assert_eq!((cases[0].area(), cases[0].find(b'r').len()), (4, 1));
}

const CRASH: &str = if cfg!(unix) {
    "crash (signal: 6"
} else {
    "non-zero exit"
};

#[test]
fn faults_of_output_are_told_apart() {
    for (bug, verdict) in [
        ("silent-when-stuck", "missing output"),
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
#[ignore = "shrinks two large prisons"]
fn a_case_is_drawn_if_the_report_fits_60_lines() {
    for (rows, is_drawn) in [(51, true), (52, false)] {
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
        assert!(!outcome.stderr.contains("passes alone"));
    }
}

#[test]
fn an_endless_loop_is_reported_and_killed() {
    let pid_file = scratch_path("suspect.pid");
    let outcome = stress(
        "tempter",
        HASTY,
        &["endless-loop", pid_file.to_str().unwrap()],
    );
    assert_eq!(caught("tempter", &outcome, "time-out")[0].area(), 4);
    let pid = std::fs::read_to_string(pid_file).unwrap();
    assert!(cfg!(not(target_os = "linux")) || !Path::new("/proc").join(pid).exists());
}

#[test]
fn a_slow_starter_that_reads_one_case_is_shown_two() {
    let outcome = stress("rescue", PATIENT, &["one-case"]);
    assert_eq!(caught("rescue", &outcome, "missing output").len(), 2);
    assert_says(&outcome, &["passes alone", "a missing loop over cases"]);
    assert!(!outcome.stderr.contains("explained"));
}

#[test]
fn a_smaller_input_may_fail_in_another_way() {
    let outcome = stress("rescue", HASTY, &["crash-or-hang"]);
    assert_eq!(caught("rescue", &outcome, "time-out").len(), 1);
}

#[test]
fn a_crash_in_a_batch_blames_no_case() {
    let outcome = stress("rescue", PATIENT, &["queue-never-reset"]);
    assert_eq!(caught("rescue", &outcome, "non-zero exit").len(), 7);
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
fn the_end_of_stderr_is_shown_bounded_and_escaped() {
    let outcome = stress("rescue", PATIENT, &["throws"]);
    caught("rescue", &outcome, "non-zero exit");
    assert_says(
        &outcome,
        &[
            "debug 4999",
            "  Exception \\u{1b}[2J\n",
            "failed every input",
        ],
    );
    assert!(outcome.stderr.len() < 1_500 && !outcome.stderr.contains("explained"));
}

#[test]
fn a_closed_pipe_does_not_hide_the_verdict() {
    // Once this reader has ended, nothing holds the other end of its stdin.
    let mut reader = command(BINARY, &["--version"]).spawn().unwrap();
    let closed = reader.stdin.take().unwrap();
    Outcome::of(reader).success();
    let mut stress = command(BINARY, &["stress", "rescue", "--timeout", "60", "--"]);
    stress.arg(suspect()).args(["rescue", "extra-line"]);
    let outcome = feed(stress.stdout(closed), "");
    assert!(outcome.status == Some(1) && outcome.stderr.starts_with("extra output"));
}

#[test]
fn a_child_that_holds_the_pipe_stops_the_shrinking() {
    let outcome = stress("rescue", PATIENT, &["leaves-child"]);
    assert_eq!(caught("rescue", &outcome, "missing output").len(), 50);
    assert_says(
        &outcome,
        &["the program left a child process", NOT_SMALLEST],
    );
}

#[test]
fn a_right_program_may_leave_a_child() {
    let outcome = stress("rescue", ONE_ROUND, &["right-but-leaves-child"]);
    assert!(matches!(warnings(&outcome)[..], [line] if line.contains("left a child process")));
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
