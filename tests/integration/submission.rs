//! The Rust submissions, built as judges build them.

use crate::harness::{command, compile, feed, gridjudge, rustc, samples_in};

const MAX_BYTES: usize = 32_000;

/// The environment variable that may name an older compiler, such as a judge has.
const JUDGE_RUSTC: &str = "JUDGE_RUSTC";

const UNOPTIMISED: &str = "-Copt-level=0";

#[test]
fn a_submission_is_small_and_holds_only_its_own_solver() {
    check_text("tempter", "struct Prison");
    check_text("rescue", "struct Maze");
}

fn check_text(problem: &str, other_case: &str) {
    let source = gridjudge(&["submission", problem], "").success();
    assert!(
        source.is_ascii() && source.len() <= MAX_BYTES,
        "{} bytes",
        source.len()
    );
    assert!(source.starts_with("// Solves ") && !source.contains(other_case));
    assert!(source.lines().next().unwrap().contains("`--lang c`"));
    for uncalled in ["thread", "into_walk", "fn walk", "ToExplain"] {
        assert!(!source.contains(uncalled), "{uncalled}");
    }
    assert!(!source.contains("#[test]") && source.matches("//").count() == 2);
}

fn check_behaviour(problem: &str, edition: &str, optimisation: &str) {
    let source = gridjudge(&["submission", problem], "").success();
    let cases = if optimisation == UNOPTIMISED {
        "16"
    } else {
        "300"
    };
    let generated =
        gridjudge(&["generate", problem, "--seed", "1", "--cases", cases], "").success();
    let pasted = format!(
        "\u{feff}{}0 0 0\nrubbish",
        generated.replace('\n', " \r\n\r\n")
    );
    let from_dos = generated.replace("0 0 0\n", "").replace('\n', "\r\n") + "\x1a";
    // Those of the other problem are refused, and the messages must match too.
    let mut samples = samples_in("samples");
    if optimisation != UNOPTIMISED {
        samples.extend(samples_in("tests/cases"));
    }
    let inputs = samples.into_iter().map(|sample| sample.input);

    let rustc = rustc(JUDGE_RUSTC, &[optimisation, "--edition", edition]);
    let program = compile(
        rustc,
        &source,
        &format!("{problem}-{edition}{optimisation}"),
    );
    for input in inputs.chain([generated, pasted, from_dos]) {
        let expected = gridjudge(&["--problem", problem], &input);
        let actual = feed(&mut command(&program, &[]), input);
        assert_eq!(actual, expected, "edition {edition}");
    }
}

fn rustc_knows(edition: &str) -> bool {
    let mut query = rustc(JUDGE_RUSTC, &["--edition", edition, "--print", "sysroot"]);
    feed(&mut query, "").status == Some(0)
}

/// Judges name no edition, which means 2015.
#[test]
fn a_submission_acts_as_the_binary() {
    check_behaviour("tempter", "2015", UNOPTIMISED);
    check_behaviour("rescue", "2015", UNOPTIMISED);
}

#[test]
#[ignore = "takes eight more builds"]
fn a_submission_acts_as_the_binary_when_optimised_and_in_every_edition() {
    for problem in ["tempter", "rescue"] {
        check_behaviour(problem, "2015", "-O");
        for edition in ["2018", "2021", "2024"] {
            if edition != "2024" || rustc_knows(edition) {
                check_behaviour(problem, edition, UNOPTIMISED);
            }
        }
    }
}
