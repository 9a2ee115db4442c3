//! The Rust submissions, built as judges build them.

use crate::harness::{command, compile, feed, gridjudge, rustc, samples_in};

const MAX_BYTES: usize = 32_000;

/// The environment variable that may name an older compiler, such as a judge has.
const JUDGE_RUSTC: &str = "JUDGE_RUSTC";

const UNOPTIMISED: &str = "-Copt-level=0";

fn check(problem: &str, other_case: &str) {
    let source = gridjudge(&["submission", problem], "").success();
    assert!(
        source.is_ascii() && source.len() <= MAX_BYTES,
        "{} bytes",
        source.len()
    );
    assert!(source.starts_with("// Solves ") && !source.contains(other_case));
    assert!(source.lines().next().unwrap().contains("`--lang c`"));
    assert!(!source.contains("thread"));
    assert!(!source.contains("#[test]") && source.matches("//").count() == 2);

    let generated =
        gridjudge(&["generate", problem, "--seed", "1", "--cases", "300"], "").success();
    let pasted = format!(
        "\u{feff}{}0 0 0\nrubbish",
        generated.replace('\n', " \r\n\r\n")
    );
    let from_dos = generated.replace("0 0 0\n", "").replace('\n', "\r\n") + "\x1a";
    // Those of the other problem are refused, and the messages must match too.
    let inputs_in = |folder| samples_in(folder).into_iter().map(|sample| sample.input);
    let samples = Vec::from_iter(inputs_in("samples"));
    let harder = Vec::from_iter(inputs_in("tests/cases").chain([generated, pasted, from_dos]));

    let compare = |edition: &str, optimisation: &str, inputs: &[String]| {
        let name = format!("{problem}-{edition}");
        let rustc = rustc(JUDGE_RUSTC, &[optimisation, "--edition", edition]);
        let program = compile(rustc, &source, &name);
        for input in inputs {
            let expected = gridjudge(&["--problem", problem], input);
            let actual = feed(&mut command(&program, &[]), input);
            assert_eq!(actual, expected, "edition {edition}");
        }
    };
    // Judges run a bare `rustc -O`, which means edition 2015.
    compare("2015", "-O", &[samples.clone(), harder].concat());
    compare("2018", UNOPTIMISED, &samples);
    compare("2021", UNOPTIMISED, &samples);
    if rustc_knows("2024") {
        compare("2024", UNOPTIMISED, &samples);
    }
}

fn rustc_knows(edition: &str) -> bool {
    let mut query = rustc(JUDGE_RUSTC, &["--edition", edition, "--print", "sysroot"]);
    feed(&mut query, "").status == Some(0)
}

#[test]
fn tempter_acts_as_the_binary_in_every_edition() {
    check("tempter", "struct Prison");
}

#[test]
fn rescue_acts_as_the_binary_in_every_edition() {
    check("rescue", "struct Maze");
}
