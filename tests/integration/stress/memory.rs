//! The limit on memory: its default, its verdict and its hints.

use super::{assert_hint, assert_says, caught, fresh_file, side_by_side, stress_command, suspect};
use super::{warnings, ONE_ROUND};
use crate::harness::{command, compile, feed, gridjudge, rustc, scratch_path, Outcome, BINARY};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const EXCEEDED: &str = "memory limit exceeded";

/// Where the bug would stall, it first takes 40 MB, and the limit is 30.
fn hoarding(problem: &str, bug: &[&str]) -> Outcome {
    feed(&mut hoarding_command(problem, bug), "")
}

fn hoarding_command(problem: &str, bug: &[&str]) -> Command {
    let options = [ONE_ROUND, &["--memory", "30"]].concat();
    let mut stress = stress_command(problem, &options, bug);
    stress.env("HOARDED_MB", "40");
    stress
}

/// Runs a `script` in a new folder. A file that this process wrote could be busy when it is run.
fn folder_made_by(name: &str, script: &str) -> PathBuf {
    let folder = scratch_path(name);
    fs::create_dir_all(&folder).unwrap();
    let mut shell = command("sh", &["-ec", script]);
    feed(shell.current_dir(&folder), "").success();
    folder
}

/// The default limits are the same for both problems, and Tempter's stages are the quicker.
fn stress_in(folder: &Path, words: &str) -> Command {
    let mut stress = command(BINARY, &[&["stress", "tempter"], ONE_ROUND].concat());
    stress.args(words.split(' ')).current_dir(folder);
    stress
}

#[test]
fn a_program_over_the_limit_is_stopped_and_no_run_is_repeated() {
    let log = fresh_file("hoarding.log");
    let mut stress = hoarding_command("rescue", &["wrapper", "loops-on-3-rows"]);
    let outcome = feed(stress.env("INPUT_LOG", &log), "");
    assert_eq!(caught("rescue", &outcome, EXCEEDED)[0].area(), 3);
    let limit = "more than 30 MB of RAM; `--memory MB` sets the limit";
    assert_says(&outcome, &[limit]);
    assert!(!outcome.stderr.contains("left a child"), "{outcome:?}");
    let log = fs::read_to_string(log).unwrap();
    let inputs = Vec::from_iter(log.split(';'));
    let runs_on = |input| inputs.iter().filter(|&&it| it == input).count();
    assert_eq!([inputs[0], &outcome.stdout].map(runs_on), [1, 1]);
}

#[test]
fn the_hint_follows_what_was_seen() {
    let bugs = [
        ("rescue", "always-hangs", 1, "a large array, or a loop"),
        ("rescue", "hangs-on-5-cases", 5, "not freed after each"),
        (
            "rescue",
            "loops-on-20-rows",
            1,
            "the same cells many times (mark a cell when it is pushed)",
        ),
        ("tempter", "no-parity", 1, "a missing parity prune"),
    ];
    side_by_side(bugs, |(problem, bug, case_count, hint)| {
        let outcome = hoarding(problem, &[bug]);
        assert_eq!(caught(problem, &outcome, EXCEEDED).len(), case_count);
        assert_hint(&outcome, &["too much memory", hint]);
        // In Tempter, a program that followed this advice would give wrong answers.
        assert!(problem == "rescue" || !outcome.stderr.contains("mark a cell"));
    });
}

#[test]
fn where_a_time_out_is_a_warning_so_is_too_much_memory() {
    for (bug, stage) in [
        ("stalls-near-cover", "open"),
        ("hangs-on-many-cases", "many-cases"),
    ] {
        let outcome = hoarding("tempter", &[bug]);
        let warning = format!("warning: {EXCEEDED} in stage `{stage}`");
        assert!(matches!(warnings(&outcome)[..], [line] if line.starts_with(&warning)));
    }
}

#[test]
fn too_much_memory_on_several_of_the_largest_prisons_is_one_warning() {
    for (bug, stage, cause) in [
        // This one takes too much in both stages.
        ("hangs-late", "`many-largest`", "not freed"),
        ("hangs-on-5-largest", "`long-queue`", "cells many times"),
    ] {
        let outcome = hoarding("rescue", &[bug]);
        assert!(matches!(warnings(&outcome)[..], [line] if line.contains(cause)));
        assert_says(&outcome, &[EXCEEDED, stage]);
    }
}

#[test]
fn a_warning_for_memory_hides_no_wrong_answer() {
    // With 53, no batch has the wrong answer and stays under the limit.
    side_by_side(["60", "53"], |last_answered| {
        let outcome = hoarding("rescue", &["wrong-then-hangs", "52", last_answered]);
        assert_eq!(caught("rescue", &outcome, "wrong answer").len(), 53);
    });
}

#[test]
fn a_wrong_line_that_does_not_repeat_leaves_the_warning() {
    let outcome = hoarding("tempter", &["wrong-once-and-always-hangs", "100"]);
    assert!(matches!(warnings(&outcome)[..], [line] if line.contains(EXCEEDED)));
}

#[test]
fn an_empty_line_just_before_the_limit_is_a_presentation_error() {
    let outcome = hoarding("tempter", &["empty-line-then-hangs", "100"]);
    assert_eq!(caught("tempter", &outcome, "presentation error").len(), 101);
    assert_says(&outcome, &["line 101 is empty"]);
}

#[test]
fn a_pass_shows_the_peak_beside_the_limit() {
    let outcome = feed(
        &mut stress_command("tempter", ONE_ROUND, &["big-table"]),
        "",
    );
    assert!(warnings(&outcome).is_empty(), "{outcome:?}");
    let (_, rest) = outcome.stderr.split_once("; peak memory ").unwrap();
    let (peak, _) = rest.split_once(" MB of the 1024 MB limit (").unwrap();
    assert!((40.0..60.0).contains(&peak.parse::<f64>().unwrap()));
}

#[test]
fn a_trace_has_memory_of_its_own() {
    let options = [ONE_ROUND, &["--memory", "30"]].concat();
    let mut stress = stress_command("rescue", &options, &["ubsan-warns-in-library"]);
    let outcome = feed(stress.env_remove("UBSAN_OPTIONS"), "");
    assert!(matches!(warnings(&outcome)[..], [line] if line.ends_with("main.cpp:22")));
}

#[test]
fn only_a_plain_executable_gets_hdus_limit() {
    let source = gridjudge(&["submission", "tempter"], "").success();
    compile(rustc("RUSTC", &[]), &source, "plain");
    // The last mark lies across the end of a block.
    let script = "cp ../plain .
        printf '#!/bin/sh\\nexec ./plain' > script
        (cat plain; echo __ubsan_handle_add_overflow) > ubsan
        (cat plain; echo __asan_default_options __ubsan_default_options) > options
        (cat plain; echo clang_rt.asan_dynamic-x86_64.dll) > visual
        (cat plain; echo AddressSanitizer) > stripped
        cp plain asan; truncate -s %64K asan; truncate -s +65534 asan; echo __asan_init >> asan
        chmod +x *";
    let folder = folder_made_by("executables", script);
    let limits = [
        ("-- ./plain", 32),
        ("-- plain", 32),
        ("-- ./options", 32),
        ("-- ./plain argument", 1024),
        ("-- ./script", 1024),
        ("-- ./ubsan", 1024),
        ("-- ./stripped", 1024),
        ("-- ./visual", 1024),
        ("-- ./asan", 1024),
        ("--memory 50 -- ./plain", 50),
        ("--memory 50 -- ./script", 50),
    ];
    side_by_side(limits, |(words, megabytes)| {
        let outcome = feed(stress_in(&folder, words).env("PATH", &folder), "");
        assert!(warnings(&outcome).is_empty(), "{outcome:?}");
        assert_says(&outcome, &[&format!(" of the {megabytes} MB limit (")]);
    });
}

/// Runs a stand-in for `java`, and also gives the options that it got before `Main`.
fn stress_java(name: &str, words: &str, variable: Option<[&str; 2]>) -> (Outcome, String) {
    let script = r#"cat > java <<'END'
#!/bin/sh
while [ "$1" != Main ]; do options="$options $1"; shift; done
echo $options > options
shift; exec "$SUSPECT" tempter "$@"
END
        chmod +x java"#;
    let folder = folder_made_by(name, script);
    let mut stress = stress_in(&folder, words);
    stress.env_clear().env("SUSPECT", suspect());
    stress.envs(variable.map(|[name, value]| (name, value)));
    let outcome = feed(&mut stress, "");
    let options = fs::read_to_string(folder.join("options")).unwrap();
    (outcome, options.trim_end().to_string())
}

#[test]
fn java_gets_a_heap_size_unless_the_user_sets_one() {
    let options_of = |words: &str, variable| {
        let words = format!("{words} Main none");
        let (outcome, options) = stress_java("java-options", &words, variable);
        assert!(warnings(&outcome).is_empty(), "{outcome:?}");
        options
    };
    assert_eq!(options_of("-- ./java", None), "-Xmx64m");
    assert_eq!(options_of("-- ./java -Xss8m", None), "-Xmx64m -Xss8m");
    assert_eq!(options_of("--memory 200 -- ./java", None), "-Xmx200m");
    for own in ["-Xms128m", "-Xmx1g", "-XX:MaxRAMPercentage=50", "@file"] {
        assert_eq!(options_of(&format!("-- ./java {own}"), None), own);
    }
    for name in ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"] {
        assert_eq!(options_of("-- ./java", Some([name, "-ea -Xms128m"])), "");
        assert_eq!(options_of("-- ./java", Some([name, "-ea"])), "-Xmx64m");
    }
}

#[test]
fn java_is_judged_by_its_heap_and_not_by_its_ram() {
    let run = |words| stress_java("java-verdicts", words, None).0;
    for right in [
        "--memory 30 -- ./java Main big-table",
        "-- ./java Main catches-full-heap",
    ] {
        let outcome = run(right);
        assert!(warnings(&outcome).is_empty(), "{outcome:?}");
        assert_says(&outcome, &["only its heap has a limit ("]);
    }
    let outcome = run("-- ./java Main prints-full-heap");
    assert!(matches!(warnings(&outcome)[..], [line] if line.contains(EXCEEDED)));
    for (words, limit) in [
        ("-- ./java Main full-heap 1", "a heap of 64 MB; `--memory"),
        // An error in a thread leaves the status 0.
        ("-- ./java Main full-heap 0", "a heap of 64 MB; `--memory"),
        ("-- ./java -Xmx9m Main full-heap 1", "your Java options"),
    ] {
        let outcome = run(words);
        caught("tempter", &outcome, EXCEEDED);
        assert_says(&outcome, &[limit, "a large array"]);
    }
}
