//! Arguments, files, pipes and exit statuses.

use crate::harness::{command, feed, gridjudge, scratch_path, Outcome, BINARY};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, MAIN_SEPARATOR};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

#[test]
fn help_fits_one_screen() {
    let help = gridjudge(&["--help"], "").success();
    assert!(help.contains("Examples:") && help.lines().count() < 24);
    assert!(help.lines().all(|line| line.len() < 80));
    assert!(help.contains("[--strict]") && help.contains("32 MB for a plain executable"));
    assert!(help.contains("1 s (2 s for java)") && help.contains("-- PROGRAM [ARG...]"));
    assert_eq!(gridjudge(&["stress", "-h"], "").success(), help);
    let version = concat!("gridjudge ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(gridjudge(&["--version"], "").success(), version);
}

#[test]
fn the_first_example_works_in_the_systems_shell() {
    let help = gridjudge(&["--help"], "").success();
    let example = help.lines().find(|line| line.contains("echo")).unwrap();
    // `cmd` would pass single quotes on.
    assert!(!example.contains('\''));
    let (shell, flag) = if cfg!(windows) {
        ("cmd", "/c")
    } else {
        ("sh", "-c")
    };
    let mut shell = command(
        shell,
        &[
            flag,
            &example.replace("gridjudge", &format!(".{MAIN_SEPARATOR}gridjudge")),
        ],
    );
    shell.current_dir(Path::new(BINARY).parent().unwrap());
    assert!(feed(&mut shell, "").success().starts_with("2\n  route"));
}

#[test]
fn usage_errors_name_the_argument() {
    const SIZE: &str =
        "after `--size`, expected ROWSxCOLUMNS, each from 1 to 32, and at least two cells";
    const MEMORY: &str = "after `--memory`, expected megabytes, a whole number from 1 to 1000000";
    for (args, mistake) in [
        ("--explian", "unexpected argument `--explian`"),
        ("--\x1b[2J", "unexpected argument `--\\u{1b}[2J`"),
        ("--seed 1", "unexpected argument `--seed`"),
        (
            "--problem",
            "`--problem` needs a value: `tempter` or `rescue`",
        ),
        (
            "--problem=bone",
            "found `bone` after `--problem`, expected `tempter` or `rescue`",
        ),
        (
            "submission",
            "`submission` needs a problem: `tempter` or `rescue`",
        ),
        (
            "submission rescue --lang go",
            "found `go` after `--lang`, expected `rust` or `c`, which is also valid C++",
        ),
        ("submission rescue main.rs", "unexpected argument `main.rs`"),
        (
            "validate maze.in",
            "found `maze.in` after `validate`, expected `tempter` or `rescue`",
        ),
        (
            "generate rescue --cases 0",
            "found `0` after `--cases`, expected a whole number from 1 to 2^32-1",
        ),
        (
            "generate rescue --seed -1",
            "found `-1` after `--seed`, expected a whole number from 0 to 2^64-1",
        ),
        (
            "generate tempter --size 33x2",
            &format!("found `33x2` {SIZE}"),
        ),
        (
            "generate tempter --size 1x1",
            &format!("found `1x1` {SIZE}"),
        ),
        (
            "generate rescue --shape maze",
            "found `maze` after `--shape`, expected a name that `--shape list` prints",
        ),
        (
            "stress rescue ./a.out",
            "`stress` needs `-- PROGRAM`, such as `-- ./main`",
        ),
        (
            "stress rescue --timeout nan -- a",
            "found `nan` after `--timeout`, expected seconds, above 0 and at most 3600",
        ),
        (
            "stress rescue --memory 0 -- a",
            &format!("found `0` {MEMORY}"),
        ),
        (
            "stress rescue --memory=64MB -- a",
            &format!("found `64MB` {MEMORY}"),
        ),
    ] {
        let message = format!("gridjudge: {mistake}; see `gridjudge --help`\n");
        assert_eq!(
            gridjudge(&args.split(' ').collect::<Vec<_>>(), ""),
            Outcome::new(2, "", &message)
        );
    }
}

#[test]
fn each_file_is_read_on_its_own() {
    let folder = scratch_path("files");
    fs::create_dir_all(&folder).unwrap();
    for (name, text) in [
        ("a.in", "1 2 1\nSD\n0 0 0\n?"),
        ("-b.in", "1 2 2\nSD"),
        ("half.in", "2 1 1\nS\n"),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
    let run = |args: &[&str], input| feed(command(BINARY, args).current_dir(&folder), input);
    let all = run(
        &["a.in", "--problem", "tempter", "-", "--", "-b.in", "a.in"],
        "1 3 1 S.D",
    );
    assert_eq!(all.success(), "YES\nNO\nNO\nYES\n");
    let message = "half.in:3:1: the input ends inside the maze, expected row 2 of 2\n";
    assert_eq!(
        run(&["./-b.in", "half.in", "-"], "D\n"),
        Outcome::new(1, "NO\n", message)
    );
    for unreadable in ["missing.in", "."] {
        let outcome = run(&["-", unreadable], "1 2 ar");
        assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(2), "1\n"));
        assert!(outcome
            .stderr
            .starts_with(&format!("gridjudge: cannot read {unreadable}: ")));
    }
}

#[test]
fn a_word_that_names_no_file_points_to_its_option() {
    let folder = scratch_path("slips");
    fs::create_dir_all(&folder).unwrap();
    let run = |args: &[&str]| feed(command(BINARY, args).current_dir(&folder), "");
    for (args, hint) in [
        (&["help"][..], "for help, run `gridjudge --help`"),
        (
            &["tempter", "t.in"],
            "to choose the problem, use `--problem tempter`",
        ),
    ] {
        let message = format!(
            "gridjudge: cannot read {}: there is no such file; {hint}\n",
            args[0]
        );
        assert_eq!(run(args), Outcome::new(2, "", &message));
    }
    fs::write(folder.join("rescue"), "1 2 ar").unwrap();
    assert_eq!(run(&["rescue"]).success(), "1\n");
}

#[test]
fn a_script_gets_each_answer_before_it_writes_the_next_case() {
    let mut child = command(BINARY, &[]).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(stdout)
            .lines()
            .try_for_each(|line| sender.send(line.unwrap()))
    });
    for (case, answer) in [
        ("1 2\nar\n", "1"),
        ("2 2 2 S. .D\n", "YES"),
        ("1 3\r\naxr\r\n", "3"),
    ] {
        stdin.write_all(case.as_bytes()).unwrap();
        // The limit only turns a deadlock into a failure.
        assert_eq!(lines.recv_timeout(Duration::from_secs(60)).unwrap(), answer);
    }
    drop(stdin);
    Outcome::of(child).success();
}

#[test]
fn earlier_answers_are_out_while_a_hard_maze_is_worked_on() {
    let file = scratch_path("then-hard.in");
    let hard = include_str!("../cases/refused/32x32.in");
    fs::write(&file, format!("1 2 ar\n{hard}")).unwrap();
    for flags in [&[][..], &["--explain"]] {
        let mut child = command(BINARY, flags).arg(&file).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert_eq!(lines.next().unwrap().unwrap(), "1");
        child.kill().unwrap();
        // Had the answer waited for the refusal, that would be here by now.
        assert_eq!(Outcome::of(child).stderr, "");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let endless = ["generate", "rescue", "--seed", "1", "--cases", "4000000000"];
    let mut generator = command(BINARY, &endless).spawn().unwrap();
    let mut solver = command(BINARY, &[])
        .stdin(generator.stdout.take().unwrap())
        .spawn()
        .unwrap();
    drop(solver.stdout.take());
    assert_eq!(Outcome::of(solver), Outcome::new(0, "", ""));
    assert_eq!(Outcome::of(generator), Outcome::new(0, "", ""));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_trouble_and_a_failing_stderr_is_no_panic() {
    let full = || fs::File::create("/dev/full").unwrap();
    let message = "gridjudge: cannot write the output: No space left on device (os error 28)\n";
    for args in [
        &[][..],
        &["--help"],
        &["submission", "rescue"],
        &["generate", "tempter", "--seed", "1"],
    ] {
        assert_eq!(
            feed(command(BINARY, args).stdout(full()), "1 2 ar"),
            Outcome::new(2, "", message)
        );
    }
    assert_eq!(
        feed(command(BINARY, &[]).stderr(full()), "1 2 ar\n?"),
        Outcome::new(1, "1\n", "")
    );
}

#[cfg(unix)]
#[test]
fn a_file_name_may_be_any_bytes() {
    use std::os::unix::ffi::OsStrExt;
    let outcome = feed(
        command(BINARY, &[]).arg(std::ffi::OsStr::from_bytes(b"\xff\n.in")),
        "",
    );
    assert_eq!(outcome.status, Some(2));
    assert!(outcome
        .stderr
        .starts_with("gridjudge: cannot read \u{fffd}\\n.in: "));
}
