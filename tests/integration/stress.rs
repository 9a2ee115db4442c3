//! `stress`, on the programs that `suspect.rs` can be.

use crate::harness::{command, compile, feed, gridjudge, scratch_path, Outcome};
use crate::support::{input_of, oracle, Case};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

fn suspect() -> &'static Path {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    PROGRAM.get_or_init(|| {
        compile(
            include_str!("suspect.rs"),
            "suspect",
            &["-O", "--edition", "2021"],
        )
    })
}

fn stress(problem: &str, options: &[&str], bug: &[&str]) -> Outcome {
    let program = ["--", suspect().to_str().unwrap(), problem];
    gridjudge(
        &[&["stress", problem, "--seed", "1"], options, &program, bug].concat(),
        "",
    )
}

/// The failing cases, which must be valid input.
fn caught(problem: &str, outcome: &Outcome, verdict: &str) -> Vec<Case> {
    assert!(
        outcome.status == Some(1) && outcome.stderr.starts_with(verdict),
        "{outcome:?}"
    );
    gridjudge(&["validate", problem], &outcome.stdout).success();
    Case::parse_all(&outcome.stdout)
}

#[test]
fn right_programs_pass() {
    for (problem, quirk) in [("tempter", "none"), ("rescue", "crlf")] {
        let expected = Outcome::new(0, "", "no failure in 1000 cases, with --seed 1\n");
        assert_eq!(
            stress(problem, &["--rounds", "20", "--timeout", "60"], &[quirk]),
            expected
        );
    }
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
        let outcome = stress(problem, &[], &[bug]);
        let cases = caught(problem, &outcome, "wrong answer");
        assert!(!outcome.stderr.contains("stopped shrinking"), "{outcome:?}");
        assert!(
            cases.len() == case_count && cases.iter().map(Case::area).sum::<usize>() <= 16,
            "{outcome:?}"
        );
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
wrong answer in round 1, with --seed 1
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
";
    assert_eq!(
        stress("rescue", &[], &["one-friend"]),
        Outcome::new(1, "2 2\n.r\nar\n", report)
    );
}

#[test]
fn an_array_one_column_short_shrinks_to_one_row_even_in_one_round() {
    for options in [&[][..], &["--rounds", "1"]] {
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
    let outcome = stress("rescue", &["--rounds", "5"], &["needs-friend"]);
    assert!(
        outcome.stderr.contains(" in round 5, ") && outcome.stdout == "1 1\na\n",
        "{outcome:?}"
    );
    let cases = caught(
        "rescue",
        &stress("rescue", &["--rounds", "1"], &["crash"]),
        CRASH,
    );
    assert_eq!((cases[0].area(), cases[0].find(b'r').len()), (3, 1));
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
        let outcome = stress("rescue", &[], &[bug]);
        assert!(
            caught("rescue", &outcome, verdict)[0].area() <= 3,
            "{outcome:?}"
        );
        assert!(!outcome.stderr.contains("stopped shrinking"));
        assert!(outcome.stderr.len() < 500 && !outcome.stderr.contains('\x1b'));
    }
}

#[test]
fn an_endless_loop_is_reported_and_killed() {
    let pid_file = scratch_path("suspect.pid");
    let outcome = stress(
        "tempter",
        &[],
        &["endless-loop", pid_file.to_str().unwrap()],
    );
    assert_eq!(caught("tempter", &outcome, "time-out")[0].area(), 4);
    let pid = std::fs::read_to_string(pid_file).unwrap();
    assert!(cfg!(not(target_os = "linux")) || !Path::new("/proc").join(pid).exists());
}

#[test]
fn a_child_that_holds_the_pipe_stops_the_shrinking() {
    let outcome = stress("rescue", &[], &["leaves-child"]);
    assert_eq!(caught("rescue", &outcome, "missing output").len(), 50);
    assert!(outcome
        .stderr
        .contains("stopped shrinking: the program left a child process"));
}

#[test]
fn a_program_that_cannot_start_is_trouble() {
    let outcome = gridjudge(&["stress", "rescue", "--", "./no such; program"], "");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(2), ""));
    assert!(outcome
        .stderr
        .starts_with("gridjudge: cannot run `./no such; program`: "));
}
