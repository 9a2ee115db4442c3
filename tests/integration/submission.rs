//! The single files, built as judges build them.

use crate::harness::{command, compile, feed, gridjudge, rustc, samples_in};

fn check(problem: &str, other_problem: &str) {
    let source = gridjudge(&["submission", problem], "").success();
    assert!(
        source.is_ascii() && source.len() <= 32_000,
        "{} bytes",
        source.len()
    );
    assert!(source.starts_with("// Solves ") && !source.contains(&format!("mod {other_problem}")));
    assert!(!source.contains("#[test]") && source.matches("//").count() == 2);

    let generated =
        gridjudge(&["generate", problem, "--seed", "1", "--cases", "300"], "").success();
    let pasted = format!(
        "\u{feff}{}0 0 0\nrubbish",
        generated.replace('\n', " \r\n\r\n")
    );
    // Those of the other problem are refused, and the messages must match too.
    let samples = samples_in("samples")
        .into_iter()
        .chain(samples_in("tests/cases"));
    let inputs: Vec<String> = samples
        .map(|sample| sample.input)
        .chain([generated, pasted])
        .collect();

    for edition in ["2015", "2018", "2021", "2024"] {
        let is_known = feed(
            &mut rustc(&["--edition", edition, "--print", "sysroot"]),
            "",
        )
        .status
            == Some(0);
        if !is_known && edition == "2024" {
            continue;
        }
        let program = compile(
            &source,
            &format!("{problem}-{edition}"),
            &["-O", "--edition", edition],
        );
        for input in &inputs {
            let expected = gridjudge(&["--problem", problem], input);
            assert_eq!(
                feed(&mut command(&program, &[]), input),
                expected,
                "edition {edition}"
            );
        }
    }
}

#[test]
fn tempter_acts_as_the_binary_in_every_edition() {
    check("tempter", "rescue");
}

#[test]
fn rescue_acts_as_the_binary_in_every_edition() {
    check("rescue", "tempter");
}
