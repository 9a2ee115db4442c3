//! The C submissions, built with `cc` and held to the binary's answers.
//!
//! `SUBMISSION_CFLAGS` adds to the compiler's arguments, as `.ci/run` does for sanitizers.

use crate::harness::{command, feed, gridjudge, samples_in, scratch_path, shape_names};
use std::path::{Path, PathBuf};

const MAX_BYTES: usize = 5_000;
const STRICT_C89: &str = "-x c -std=c89 -O2 -pedantic-errors -Wall -Wextra -Werror";
/// With `/sdl`, which its new projects have.
const REFUSED_BY_VISUAL_CPP: [&str; 4] = ["strcpy", "strncpy", "strcat", "sprintf"];

fn build(problem: &str) -> PathBuf {
    let source = gridjudge(&["submission", problem, "--lang", "c"], "").success();
    assert!(source.is_ascii() && source.len() <= MAX_BYTES);
    for name in REFUSED_BY_VISUAL_CPP {
        assert!(!source.contains(name), "{name}");
    }
    let program = scratch_path(&format!("{problem}-c"));
    let extra = std::env::var("SUBMISSION_CFLAGS").unwrap_or_default();
    let mut cc = command("cc", &Vec::from_iter(STRICT_C89.split(' ')));
    cc.args(extra.split_whitespace());
    feed(cc.args(["-", "-o"]).arg(&program), source).success();
    program
}

fn untidy_forms(clean: &str) -> [String; 6] {
    let unterminated = clean.replace("0 0 0\n", "");
    [
        clean.replace('\n', "\r\n") + "\x1a",
        clean.replace('\n', " \t\n\n "),
        clean.replace(' ', "\n"),
        format!("\u{feff}{clean}"),
        format!("{}\x1a", unterminated.trim_end()),
        unterminated.trim_end().to_string(),
    ]
}

fn check_answers(problem: &str, program: &Path) {
    let mut inputs = Vec::new();
    for sample in samples_in("samples")
        .into_iter()
        .chain(samples_in("tests/cases"))
    {
        let is_hard_maze = problem == "tempter" && sample.name.ends_with("-6x6.in");
        if is_hard_maze || sample.name.starts_with(problem) {
            inputs.push(sample.input);
        }
    }
    let cases = if problem == "tempter" { "300" } else { "10" };
    for shape in shape_names(problem) {
        let args = [
            "generate", problem, "--seed=1", "--cases", cases, "--shape", &shape,
        ];
        inputs.push(gridjudge(&args, "").success());
    }
    for clean in inputs {
        let expected = gridjudge(&[], &clean).success();
        for input in untidy_forms(&clean).iter().chain([&clean]) {
            assert_eq!(feed(&mut command(program, &[]), input).success(), expected);
        }
    }
}

fn check_stress(problem: &str, program: &Path) {
    let program = program.to_str().unwrap();
    let outcome = gridjudge(
        &["stress", problem, "--seed=1", "--timeout=60", "--", program],
        "",
    );
    let has_no_warning = outcome.stderr.lines().count() == 2;
    assert!(outcome.status == Some(0) && has_no_warning, "{outcome:?}");
}

/// Each fault follows some `good` cases, whose answers must not be lost.
fn check_refusals(program: &Path, good: &str, faults: &[&str]) {
    let answer = gridjudge(&[], good).success();
    for fault in faults {
        let outcome = feed(&mut command(program, &[]), format!("{good}{fault}"));
        assert_eq!(
            (outcome.status, &outcome.stdout),
            (Some(1), &answer),
            "{fault}"
        );
        assert!(outcome.stderr.starts_with("bad input: ") && outcome.stderr.lines().count() == 1);
    }
}

#[test]
fn tempter_in_c_agrees_with_the_binary() {
    let program = build("tempter");
    check_answers("tempter", &program);
    check_stress("tempter", &program);
    let widest = format!("8 8 14\nS.......\n{}.......D\n", "........\n".repeat(6));
    let endless_row = format!("2 2 2\nS{}", ".".repeat(100_000));
    let faults = [
        "9 2 1\n",
        "2 99999999999 1\n",
        "-2 2 1\n",
        "1 2 1\nSD.\n",
        "1 3 1\nSD\n",
        "2 2 1\nSD\n",
        "1 2 1\nS.\n",
        "1 2 1\n.D\n",
        "1 3 1\nSDS\n",
        "1 3 1\nSD?\n",
        "1 2\nSD\n",
        &endless_row,
    ];
    check_refusals(&program, &widest, &faults);
    let extremes = "1 2 0 SD 1 2 4294967295 SD 1 2 1 SD 0 0 0 rubbish";
    assert_eq!(
        feed(&mut command(program, &[]), extremes).success(),
        "NO\nNO\nYES\n"
    );
}

#[test]
fn rescue_in_c_agrees_with_the_binary() {
    let program = build("rescue");
    check_answers("rescue", &program);
    check_stress("rescue", &program);
    let args = [
        "generate",
        "rescue",
        "--seed=1",
        "--size=250x250",
        "--shape=all-guards",
    ];
    let widest = gridjudge(&args, "").success();
    let endless_row = format!("2 2\na{}", ".".repeat(100_000));
    let faults = [
        "251 2\n",
        "2 99999999999\n",
        "1 2\nar.\n",
        "2 2\nar\n",
        "1 2\n.r\n",
        "1 3\nara\n",
        "3\n1 3\nrxa\n",
        &endless_row,
    ];
    check_refusals(&program, &widest, &faults);
}
