//! The forms of input that are forgiven, and the faults that are named.

use crate::harness::{gridjudge, samples_in, Outcome};

/// Changes each line of a maze, and leaves the headers alone.
fn on_rows(input: &str, change: impl Fn(&str) -> String) -> String {
    let is_header = |line: &str| line.starts_with(|c: char| c.is_ascii_digit());
    let change = |line: &str| {
        if is_header(line) {
            line.to_string()
        } else {
            change(line)
        }
    };
    input.lines().map(|line| change(line) + "\n").collect()
}

/// Puts `…` for the first run of three or more dots.
fn with_ellipsis(row: &str) -> String {
    match row.split_once("...") {
        Some((before, after)) => format!("{before}…{}", after.trim_start_matches('.')),
        None => row.to_string(),
    }
}

#[test]
fn pasted_forms_give_the_clean_answers() {
    for sample in samples_in("samples") {
        let clean = &sample.input;
        let forms = [
            clean.replace('\n', "\r\n"),
            format!("\u{feff}{clean}\u{feff}0 0\n"),
            clean.trim_end().to_string(),
            clean.replace('\n', "\r\n") + "\x1a",
            format!("{}\x1a", clean.trim_end()),
            format!("0 0\n\x1a{clean}"),
            clean.replace("0 0 0\n", ""),
            format!("\n\n{}", clean.replace('\n', "\n \t\n\n")),
            clean.replace('\n', "  \n    "),
            clean
                .replace(' ', "\t\u{a0}")
                .replace('\n', "\u{3000}\n\u{2003}\u{200b}"),
            on_rows(clean, |row| row.replace("", " ")),
            on_rows(clean, |row| row.replacen("...", "…", 1)),
            on_rows(clean, with_ellipsis),
            on_rows(clean, |row| format!("+{row}")).replace("\n+", " "),
            clean.replace('\n', " "),
            clean.to_lowercase(),
            clean.to_uppercase(),
        ];
        for form in forms {
            assert_eq!(
                gridjudge(&[], &form),
                Outcome::new(0, &sample.output, ""),
                "{form}"
            );
        }
    }
}

#[test]
fn edges_of_what_is_allowed() {
    assert_eq!(gridjudge(&[], "").success(), "");
    assert_eq!(gridjudge(&[], "\u{feff} \r\n").success(), "");
    assert_eq!(
        gridjudge(&[], "1 2 0 SD\n1 2 4294967295 SD\n01 02 01 SD").success(),
        "NO\nNO\nYES\n"
    );
    assert_eq!(
        gridjudge(&[], "1 8\na……r\n1 5000\na…r").success(),
        "7\n4999\n"
    );
    assert_eq!(gridjudge(&[], "1 32 31\nS…D").success(), "YES\n");
}

/// Each input is followed by the message that it must get.
const FAULTS: &[[&str; 2]] = &[
    ["2 4 3\nS...\n..D\n", "3:4: row 2 has 3 cells, expected 4"],
    ["2 4 3\r\nS....\r\n...D\r\n", "2:5: row 1 has 5 cells, expected 4"],
    ["2 3\na……r\n", "2:3: row 1 has at least 6 cells, expected 3"],
    ["3 2 3\nS.\n.D\n", "4:1: the input ends inside the maze, expected row 3 of 3"],
    ["2 2\na.\nr", "3:2: the input ends inside the maze: row 2 has 1 cell, expected 2"],
    ["3 2 3\nS.\n.D\n0 0 0\n", "4:1: found a number, expected row 3 of 3"],
    ["2 2 a.\n.r\n", "1:7: the rows start on the header's line, but it ends, expected row 2 of 2"],
    ["1 2 ar ..\n", "1:8: found more text on the header's line, expected only 1 row"],
    ["1 3 2\nS?D\n", "2:2: found `?`, expected one of `SDX.`"],
    ["1 3\na\x1br\n", "2:2: found `\\u{1b}`, expected one of `arx#.`"],
    ["1 3\na×r\n", "2:2: found `×` (U+00D7), expected one of `arx#.`"],
    ["Sample Input\n", "1:1: found `Sample`, expected a header, `N M T` or `N M`"],
    ["\x07abcdefghijklmnopqrstuvwxyz", "1:1: found `\\u{7}abcdefghijklmnopqrs...`, expected a header, `N M T` or `N M`"],
    [
        "3\n1 3\nrxa\n",
        "1:1: found one number on the line, expected a header, `N M T` or `N M`; \
         a case count belongs to another judge's format",
    ],
    ["4 4.\n", "1:3: found `4.`, expected the number of columns"],
    ["0 4 5\n", "1:1: found 0 rows, expected 1 to 32"],
    ["4 0\n", "1:3: found 0 columns, expected 1 to 5000"],
    ["4 33 5\n", "1:3: found 33 columns, expected 1 to 32"],
    ["5001 4000000000\n", "1:1: found 5001 rows, expected 1 to 5000"],
    ["-1 4\n", "1:1: found the negative number `-1`, expected a header, `N M T` or `N M`"],
    ["1 2 -1\nSD\n", "1:5: found the negative number `-1`, expected T, from 0 to 4294967295"],
    ["1 2 4294967296\nSD\n", "1:5: found the huge number `4294967296`, expected T, from 0 to 4294967295"],
    ["1 99999999999999999999999", "1:3: found the huge number `99999999999999999999...`, expected the number of columns"],
    ["1 2 1\n.D\n", "1:1: found no `S` in this maze, expected exactly one"],
    ["1 2 1\nS.\n", "1:1: found no `D` in this maze, expected exactly one"],
    ["1 2\n.r\n", "1:1: found no `a` in this maze, expected exactly one"],
    ["2 2 1\nSD\n.S\n0 0 0\n0 0 0\n", "3:2: found a second `S` in this maze, expected exactly one"],
    ["1 3 1\nDSD\n0 0 0\n", "2:3: found a second `D` in this maze, expected exactly one"],
    ["1 10\na.......ra\n0 0 0\n", "2:10: found a second `a` in this maze, expected exactly one"],
    ["2 2\nX.\nSD\n", "3:1: found `S`, expected one of `arx#.`; if this is a Tempter maze, its header lacks T"],
    ["1 2 1\nar\n", "2:1: found `a`, expected one of `SDX.`; if this is a Rescue prison, its header must be just `N M`"],
    ["1 2\nar1 2\nar\n", "2:3: found a header glued to row 1, expected a line break; does a file lack its final newline?"],
    [
        "0 0 01 2\nar\n",
        "1:8: found a fourth number, expected a header, `N M T` or `N M`; \
         are two headers glued together because a file lacks its final newline?",
    ],
    [
        "1 9\n…a…r\n",
        "2:3: row 1 is ambiguous: it has two separate runs of `…`, \
         and each may stand for any number of dots; type the dots out",
    ],
];

#[test]
fn faults_are_located_and_follow_the_earlier_answers() {
    for [input, message] in FAULTS {
        assert_eq!(
            gridjudge(&[], input),
            Outcome::new(1, "", &format!("<stdin>:{message}\n"))
        );
        let (line, rest) = message.split_once(':').unwrap();
        let later = format!("<stdin>:{}:{rest}\n", line.parse::<u32>().unwrap() + 2);
        assert_eq!(
            gridjudge(&[], format!("1 2\nar\n{input}")),
            Outcome::new(1, "1\n", &later)
        );
    }
}

#[test]
fn a_case_may_follow_the_terminator_on_its_line() {
    let input = "2 2 1 SD .. 0 0 0 2 2 ax .r 0\t0  0 0 0 0 1 2 3\nSD\n";
    assert_eq!(gridjudge(&[], input).success(), "YES\n2\nNO\n");
    let only_tempter = gridjudge(&["--problem", "tempter"], input);
    assert_eq!(only_tempter.success(), "YES\n");
    for glued in ["0 0 01 2 1 SD", "0 0 00 0 0", "0 00 0 0", "1 0 0 1 2 ar"] {
        let outcome = gridjudge(&[], glued);
        assert!(outcome.stderr.contains("glued together"), "{outcome:?}");
    }
}

#[test]
fn other_encodings_are_refused() {
    let refusal = |at| {
        format!(
            "<stdin>:{at}: found bytes that are not UTF-8; save the file as UTF-8, not UTF-16 or GBK\n"
        )
    };
    let utf16: Vec<u8> = "\u{feff}1 2\r\nar\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(gridjudge(&[], utf16), Outcome::new(1, "", &refusal("1:1")));
    assert_eq!(
        gridjudge(&[], b"1 5\na\xa1\xadr\n"),
        Outcome::new(1, "", &refusal("2:2"))
    );
    assert_eq!(
        gridjudge(&[], b"1 5\na\x85r\n"),
        Outcome::new(1, "", &refusal("2:2"))
    );
    assert_eq!(
        gridjudge(&[], b"1 2 ar\n\xe2\x80"),
        Outcome::new(1, "1\n", &refusal("2:1"))
    );
}

#[test]
fn a_chosen_problem_is_the_only_one_and_its_terminator_is_final() {
    let run = |problem, input| gridjudge(&["--problem", problem], input);
    assert_eq!(
        run("tempter", "1 2 1\nSD\n0 0 0\nrubbish").success(),
        "YES\n"
    );
    assert_eq!(run("rescue", "1 2\nar\n0 0\nrubbish").success(), "1\n");
    let message = "<stdin>:1:1: the header lacks T: found two numbers, expected `N M T`\n";
    assert_eq!(run("tempter", "1 2\nSD\n"), Outcome::new(1, "", message));
    let message = "<stdin>:1:5: found a third number, expected a Rescue header, `N M`\n";
    assert_eq!(run("rescue", "1 2 1\nSD\n"), Outcome::new(1, "", message));
}

#[cfg(target_os = "linux")]
mod in_little_memory {
    use crate::harness::{command, feed, Outcome, BINARY};

    /// Pipes the output of a fixed shell command into a binary that may map 64 MB.
    fn run_on(source: &str) -> Outcome {
        let script = format!("({source}) 2>/dev/null | (ulimit -v 65536; exec \"$0\")");
        feed(&mut command("sh", &["-c", &script, BINARY]), "")
    }

    #[test]
    fn endless_lines_are_refused() {
        let message = "<stdin>:2:4: row 1 has at least 10001 cells, expected 3\n";
        assert_eq!(
            run_on("echo 1 3; tr '\\0' . </dev/zero"),
            Outcome::new(1, "", message)
        );
        assert_eq!(run_on("tr '\\0' 7 </dev/zero").status, Some(1));
    }

    #[test]
    fn more_blanks_than_memory_pass() {
        let source = "echo 1 2; printf a; head -c 100000000 /dev/zero | tr '\\0' ' '; echo r";
        assert_eq!(run_on(source).success(), "1\n");
    }

    #[test]
    fn the_largest_prison_is_solved() {
        let source =
            "echo 5000 5000; echo a…; yes $(printf %5000s | tr ' ' .) | head -n 4998; echo …r";
        assert_eq!(run_on(source).success(), "9998\n");
    }
}
