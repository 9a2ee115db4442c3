//! How a program is run, measured and ended. Most of this needs Linux.

#![cfg_attr(not(target_os = "linux"), allow(unused_imports))]

use super::{assert_hint, warnings, CRASH, HASTY, NOT_SMALLEST, ONE_ROUND, PATIENT};
use super::{assert_says, caught, fresh_file, side_by_side, stress, stress_command, suspect};
use crate::harness::{command, feed, scratch_path, BINARY};
use crate::support::Case;
use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::sync::OnceLock;
use std::{fs, thread};

#[cfg(target_os = "linux")]
#[test]
fn input_comes_from_a_private_file_that_is_not_left_behind() {
    let folder = scratch_path("temporary");
    fs::create_dir_all(&folder).unwrap();
    let mut stress = stress_command("rescue", ONE_ROUND, &["needs-a-file"]);
    let outcome = feed(stress.env("TMPDIR", &folder), "");
    assert!(warnings(&outcome).is_empty(), "{outcome:?}");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

#[test]
fn where_no_file_can_be_made_the_folder_is_named_and_not_the_program() {
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    let mut stress = stress_command("rescue", ONE_ROUND, &["none"]);
    let outcome = feed(stress.env(variable, scratch_path("absent")), "");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(2), ""));
    let advice = format!("set `{variable}` to");
    assert_says(&outcome, &["the temporary folder `", "absent", &advice]);
    assert!(!outcome.stderr.contains("suspect"), "{outcome:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_slow_core_dump_is_a_crash_and_no_time_out() {
    let folder = scratch_path("cores");
    fs::create_dir_all(&folder).unwrap();
    let allow_cores = "ulimit -S -c \"$(ulimit -H -c)\"; exec \"$@\"";
    for bug in [&["large-core"][..], &["wrapper", "large-core"]] {
        let mut shell = command("sh", &["-c", allow_cores, "sh", BINARY]);
        shell.args(stress_command("rescue", HASTY, bug).get_args());
        let outcome = feed(shell.current_dir(&folder), "");
        // Where the dump is quick or forbidden, a wrapper gives its own status.
        let is_wrapped = bug.len() > 1 && outcome.stderr.starts_with("non-zero exit");
        caught("rescue", &outcome, if is_wrapped { "" } else { "crash" });
        assert!(!outcome.stderr.contains("SIGKILL"), "{outcome:?}");
    }
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn a_report_of_leaks_is_off_unless_the_user_asks_for_it() {
    for (options, status) in [(None, 0), (Some("color=0"), 0), (Some("detect_leaks=1"), 1)] {
        let mut stress = stress_command("rescue", ONE_ROUND, &["sanitized-leak"]);
        stress.env_remove("ASAN_OPTIONS");
        stress.envs(options.map(|it| ("ASAN_OPTIONS", it)));
        assert_eq!(feed(&mut stress, "").status, Some(status), "{options:?}");
    }
}

#[test]
fn the_program_gets_no_variable_that_asks_for_a_costly_trace_or_for_colour() {
    let mut stress = stress_command("tempter", ONE_ROUND, &["needs-plain-traces"]);
    stress.env("DEBUGINFOD_URLS", "some-server");
    stress.env("RUST_BACKTRACE", "1");
    stress.env("FORCE_COLOR", "1").env("PYTHON_COLORS", "1");
    stress.env("ASAN_OPTIONS", "color=always");
    stress.env("UBSAN_OPTIONS", "color=always");
    let outcome = feed(&mut stress, "");
    assert!(warnings(&outcome).is_empty(), "{outcome:?}");
}

#[test]
fn ubsan_names_the_users_line_unless_the_user_turns_that_off() {
    for (options, is_named) in [(None, true), (Some("print_stacktrace=0"), false)] {
        let mut stress = stress_command("rescue", ONE_ROUND, &["ubsan-stops"]);
        stress.env_remove("UBSAN_OPTIONS");
        stress.envs(options.map(|it| ("UBSAN_OPTIONS", it)));
        let outcome = feed(&mut stress, "");
        caught("rescue", &outcome, "non-zero exit (exit status: 1)");
        assert_eq!(outcome.stderr.contains("main.cpp:22"), is_named);
    }
}

#[test]
fn an_abort_in_a_sanitized_build_gets_a_trace_and_keeps_its_verdict_and_its_hint() {
    let bugs = [
        ("asserts", CRASH),
        ("asserts-in-shell", "non-zero exit (exit status: 134)"),
    ];
    side_by_side(bugs, |(bug, verdict)| {
        let mut stress = stress_command("rescue", ONE_ROUND, &[bug]);
        let outcome = feed(stress.env_remove("ASAN_OPTIONS"), "");
        caught("rescue", &outcome, verdict);
        assert_says(&outcome, &["Assertion", "main.cpp:16"]);
        assert_hint(&outcome, &["a bad index", "the error on its stderr"]);
        assert!(!outcome.stderr.contains("build with"), "{outcome:?}");
    });
}

#[test]
fn only_the_reported_input_is_traced_and_that_run_decides_nothing() {
    let run = |bug| {
        let traced = fresh_file(&format!("{bug}.in"));
        let mut stress = stress_command("rescue", HASTY, &[bug, &traced]);
        let outcome = feed(stress.env_remove("UBSAN_OPTIONS"), "");
        assert_says(&outcome, &["main.cpp:22"]);
        (outcome, fs::read_to_string(traced).unwrap())
    };
    thread::scope(|scope| {
        scope.spawn(|| {
            let (failure, traced) = run("trace-hangs-and-stops");
            let cases = caught("rescue", &failure, "non-zero exit (exit status: 1)");
            assert_eq!((cases[0].area(), traced), (3, failure.stdout));
        });
        let (pass, traced) = run("trace-hangs");
        assert!(matches!(warnings(&pass)[..], [line] if line.contains("a sanitizer reported")));
        assert_eq!(Case::parse_all(&traced).len(), 50, "one batch");
    });
}

#[test]
fn a_trace_may_take_longer_than_the_time_limit() {
    let mut stress = stress_command("rescue", HASTY, &["ubsan-traces-slowly"]);
    let outcome = feed(stress.env_remove("UBSAN_OPTIONS"), "");
    assert_says(&outcome, &["main.cpp:22"]);
}

#[test]
fn a_finding_is_kept_if_the_run_for_its_trace_has_none() {
    let mut stress = stress_command("rescue", ONE_ROUND, &["ubsan-stops-unless-traced"]);
    let outcome = feed(stress.env_remove("UBSAN_OPTIONS"), "");
    assert_says(&outcome, &["runtime error: reference"]);
}

#[test]
fn java_gets_two_seconds_by_default() {
    let java = fresh_file(&format!("java{EXE_SUFFIX}"));
    fs::hard_link(suspect(), &java).unwrap();
    let mut stress = command(BINARY, &["stress", "tempter", "--rounds", "1", "--"]);
    // With a heap size of its own, it gets no option before the problem's name.
    stress.args([&java, "tempter", "none", "-Xmx9m"]);
    assert_says(&feed(&mut stress, ""), &[" s of the 2 s limit"]);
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
        let bugs = [&["computes"][..], &["wrapper", "computes"]];
        let runs = bugs.map(|bug| scope.spawn(move || stress("rescue", &options, bug)));
        let outcomes = runs.map(|run| run.join());
        done.get_or_init(|| ());
        outcomes.map(Result::unwrap)
    });
    for outcome in outcomes {
        assert!(warnings(&outcome).is_empty(), "{outcome:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn time_behind_a_wrapper_or_in_many_threads_counts() {
    let bugs = [
        &["wrapper", "linger"][..],
        &["many-threads"],
        &["threads-then-sleep"],
    ];
    side_by_side(bugs, |bug| {
        caught("rescue", &stress("rescue", HASTY, bug), "time-out");
    });
}

#[test]
fn a_time_out_ends_the_whole_program_and_no_other_process() {
    let mut bystander = command(suspect(), &["tempter", "none"]).spawn().unwrap();
    let wrappers = ["wrapper-with-own-group", "wrapper"];
    // Only Linux shows the children.
    let deepest = if cfg!(target_os = "linux") {
        wrappers.len()
    } else {
        0
    };
    side_by_side(0..=deepest, |depth| {
        let id_file = fresh_file(&format!("endless-{depth}.ids"));
        let bug = [&wrappers[..depth], &["endless-loop", &id_file]].concat();
        let outcome = stress("tempter", HASTY, &bug);
        let cases = caught("tempter", &outcome, "time-out");
        assert_eq!((cases.len(), cases[0].area()), (1, 4));
        assert!(!outcome.stderr.contains("left a child"), "{outcome:?}");
        for id in fs::read_to_string(id_file).unwrap().lines() {
            let process = Path::new("/proc").join(id);
            // A process that has ended has no program, even before it is reaped.
            assert!(!process.join("exe").exists());
            // `stress` reaps its own child.
            assert!(depth > 0 || !process.exists());
        }
    });
    drop(bystander.stdin.take());
    assert!(bystander.wait().unwrap().success());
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
