//! `validate`.

use crate::harness::{command, feed, gridjudge, samples_in, scratch_path, Outcome, BINARY};
use std::fs;

#[test]
fn the_samples_of_one_problem_are_valid() {
    for sample in samples_in("samples") {
        if let Some((problem, _)) = sample.name.split_once('-') {
            assert_eq!(
                gridjudge(&["validate", problem], &sample.input),
                Outcome::new(0, "", "")
            );
        }
    }
}

#[test]
fn each_file_gets_its_first_fault_named_and_the_first_sets_the_status() {
    let folder = scratch_path("validated");
    fs::create_dir_all(&folder).unwrap();
    for (name, text) in [("a", "1 2\naa\n?"), ("good", "1 2\nar\n"), ("b", "0 2\n")] {
        fs::write(folder.join(name), text).unwrap();
    }
    let run = |files: &[&str]| {
        let mut validate = command(BINARY, &["validate", "rescue"]);
        feed(validate.args(files).current_dir(&folder), "")
    };
    let faults = "a:2:2: found a second `a` in this maze, expected exactly one\n\
                  b:1:1: found `0`, expected N from 1 to 200\n";
    assert_eq!(
        run(&["a", "good", "b", "good"]),
        Outcome::new(1, "", faults)
    );
    for (files, status) in [(["a", "missing"], 1), (["missing", "a"], 2)] {
        let outcome = run(&files);
        assert_eq!(
            (outcome.status, outcome.stderr.lines().count()),
            (Some(status), 2)
        );
    }
}

fn check(problem: &str, faults: &[[&str; 2]]) {
    for [input, message] in faults {
        let expected = Outcome::new(1, "", &format!("<stdin>:{message}\n"));
        assert_eq!(gridjudge(&["validate", problem], input), expected);
    }
}

#[test]
fn tempter_faults() {
    check(
        "tempter",
        &[
            ["0 0 0\n", "1:1: found `0`, expected N from 2 to 6"],
            ["1 2 1\n", "1:1: found `1`, expected N from 2 to 6"],
            ["2 7 1\n", "1:3: found `7`, expected M from 2 to 6"],
            ["2 2 0\n", "1:5: found `0`, expected T from 1 to 49"],
            ["2 2 50\n", "1:5: found `50`, expected T from 1 to 49"],
            [
                "2 2\n",
                "1:4: found the end of the line, expected one space and T",
            ],
            ["2 2 2\nSx\n", "2:2: found `x`, expected one of `SDX.`"],
            [
                "2 2 2\nS.\n..\n",
                "1:1: found no `D` in this maze, expected exactly one",
            ],
            [
                "2 2 2\nS.\n.D\n",
                "4:1: found the end of the input, expected the terminator, `0 0 0`",
            ],
            [
                "2 2 2\nS.\n.D\n0 0\n",
                "4:4: found the end of the line, expected the terminator, `0 0 0`",
            ],
            [
                "2 2 2\nS.\n.D\n0 0 0",
                "4:6: found the end of the input, expected a line feed",
            ],
            [
                "2 2 2\nS.\n.D\n0 0 0\n\n",
                "5:1: found a blank line, expected nothing after the terminator",
            ],
        ],
    );
}

#[test]
fn rescue_faults() {
    check(
        "rescue",
        &[
            [
                "",
                "1:1: found the end of the input, expected N from 1 to 200",
            ],
            [
                "\u{feff}1 2\nar\n",
                "1:1: found a byte order mark, expected N from 1 to 200",
            ],
            ["201 2\n", "1:1: found `201`, expected N from 1 to 200"],
            [
                "1 02\n",
                "1:3: found `02`, expected M without a leading zero",
            ],
            ["1  2\n", "1:3: found a space, expected M from 1 to 200"],
            ["1\t2\n", "1:2: found `\\t`, expected one space and M"],
            [
                "1 2\r\n",
                "1:4: found a carriage return (CRLF line endings?), expected a line feed",
            ],
            [
                "1 2\n\nar\n",
                "2:1: found a blank line, expected cell 1 of 2 in row 1 of 1",
            ],
            [
                "1 2\na\n",
                "2:2: found the end of the line, expected cell 2 of 2 in row 1 of 1",
            ],
            [
                "1 2\nar.\n",
                "2:3: found `.`, expected a line feed after 2 cells",
            ],
            [
                "1 2\nar",
                "2:3: found the end of the input, expected a line feed after 2 cells",
            ],
            [
                "1 2\naa\n",
                "2:2: found a second `a` in this maze, expected exactly one",
            ],
            [
                "1 2\nar\n\x1a",
                "3:1: found `\\u{1a}`, expected N from 1 to 200",
            ],
            ["1 2\nar\n0 0\n", "3:1: found `0`, expected N from 1 to 200"],
        ],
    );
}
