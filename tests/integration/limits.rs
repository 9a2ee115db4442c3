//! Little memory, a small stack, and mazes that take long.

use crate::harness::{command, feed, samples_in, Outcome, BINARY};
use crate::support::{input_of, Case};

const NARROW: &str = include_str!("../cases/narrow/stalling.in");
const NARROW_ANSWERS: &str = include_str!("../cases/narrow/stalling.out");
const TOO_HARD: &str = include_str!("../cases/refused/32x32.in");

/// Runs `--explain` after some `ulimit` commands, and keeps only the judge's lines.
fn explain_within(limits: &str, input: &str) -> Outcome {
    let script = format!("{limits}; exec \"$0\" --explain");
    let mut outcome = feed(&mut command("sh", &["-c", &script, BINARY]), input);
    let lines = outcome.stdout.split_inclusive('\n');
    outcome.stdout = lines.filter(|line| !line.starts_with(' ')).collect();
    outcome
}

// Only Linux is known to enforce `ulimit -v`. `:` does nothing.
const IS_LINUX: bool = cfg!(target_os = "linux");
const IN_32_MB: &str = if IS_LINUX { "ulimit -v 32768" } else { ":" };
const IN_256_MB: &str = if IS_LINUX { "ulimit -v 262144" } else { ":" };

/// Windows gives a program 1 MB of stack. The first maze needs the longest walk that there is,
/// and the last needs the sweep to hold many states.
#[test]
fn any_maze_fits_a_small_stack_and_256_mb() {
    let input = format!("32 32 1023 S… {}D…\n{NARROW}", "… ".repeat(30));
    let outcome = explain_within(&format!("ulimit -s 256; {IN_256_MB}"), &input);
    assert_eq!(outcome.success(), format!("YES\n{NARROW_ANSWERS}"));
}

#[test]
fn mazes_up_to_10x10_fit_32_mb() {
    let mut mazes = Case::parse_all(NARROW);
    mazes.retain(|maze| maze.area() == 100);
    let input = input_of(&mazes) + include_str!("../cases/to-10x10.in");
    let expected = "NO\n".repeat(6) + include_str!("../cases/to-10x10.out");
    assert_eq!(explain_within(IN_32_MB, &input).success(), expected);
}

#[test]
fn the_other_methods_go_on_when_the_sweep_is_out_of_memory() {
    for sample in samples_in("tests/cases/wide") {
        assert_eq!(
            explain_within(IN_32_MB, &sample.input).success(),
            sample.output
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_sweep_may_use_all_the_memory() {
    for (maze, cap_mb) in [
        (include_str!("../cases/capped/10x10.in"), 16),
        (include_str!("../cases/capped/12x32.in"), 32),
    ] {
        let limit = format!("ulimit -v {}", cap_mb * 1024);
        assert_eq!(explain_within(&limit, maze).success(), "NO\n");
    }
}

/// The lower cap lies between what the sweep needs for the answer and for the route.
#[cfg(target_os = "linux")]
#[test]
fn a_route_that_does_not_fit_is_refused_with_its_answer() {
    let maze = include_str!("../cases/capped/costly-route.in");
    let message = "<stdin>:1:1: the answer is YES, but there is too little memory for its route\n";
    let refusal = Outcome::new(1, "", message);
    assert_eq!(explain_within("ulimit -v 28672", maze), refusal);
    assert_eq!(explain_within(IN_256_MB, maze).success(), "YES\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_prison_that_does_not_fit_loses_no_earlier_answer() {
    let outcome = explain_within("ulimit -c 0; ulimit -v 18000", "2 2 ax .r\n5000 5000\n");
    assert_eq!(outcome.stdout, "2\n", "{outcome:?}");
    assert_ne!(outcome.status, Some(0));
}

/// At some of these caps the sweep leaves next to nothing for the others.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "tries 64 caps"]
fn three_wide_mazes_are_answered_under_caps_from_8_to_12_mb() {
    let wide = Case::parse_all(include_str!("../cases/wide/stalling.in"));
    for maze in [&wide[0], &wide[6], &wide[18]] {
        for cap_kb in (8 * 1024..12 * 1024).step_by(64) {
            let outcome = explain_within(&format!("ulimit -v {cap_kb}"), &maze.to_string());
            assert_eq!(outcome, Outcome::new(0, "YES\n", ""), "{cap_kb} KB");
        }
    }
}

#[test]
#[ignore = "spends every method's whole budget"]
fn a_maze_past_every_limit_is_refused() {
    let message = "<stdin>:2:1: this maze is too hard for both the time and the memory allowed\n";
    for limits in [IN_32_MB, IN_256_MB] {
        let outcome = explain_within(limits, &format!("1 2 1 SD\n{TOO_HARD}"));
        assert_eq!(outcome, Outcome::new(1, "YES\n", message));
    }
}
