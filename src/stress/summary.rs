//! Puts into words a run in which no batch failed.

use crate::stress::report::LEFT_A_CHILD;
use crate::stress::rounds::Pass;
use crate::stress::run::{Memory, MemoryLimit, Program};
use crate::stress::testable::Testable;
use crate::text::{counted, listed, seconds};

const FIRST_INPUT: &str = "the input of the first warning";

/// What becomes of a run that has warnings, but no failure.
#[derive(Clone, Copy, PartialEq)]
pub enum OnWarning {
    Pass,
    /// As with a compiler's `-Werror`.
    Fail,
}

pub fn summary<C: Testable>(
    program: &Program,
    seed: u64,
    pass: &Pass,
    on_warning: OnWarning,
) -> String {
    let tried = format!("in {} cases, with --seed {seed}", pass.cases);
    let count = counted(pass.warnings.len(), "warning");
    let (first_line, last_line) = match on_warning {
        _ if pass.warnings.is_empty() => (format!("no failure {tried}"), None),
        OnWarning::Pass => (
            format!("no failure {tried}, but {count}"),
            Some(format!(
                "to print {FIRST_INPUT}, run again with `--strict --seed {seed}` before the `--`"
            )),
        ),
        OnWarning::Fail => (
            format!("{count} {tried}; with `--strict`, a warning is a failure"),
            Some(format!(
                "stdout has {FIRST_INPUT}: a whole batch, which was not made smaller"
            )),
        ),
    };
    let mut lines = vec![first_line, time_and_memory::<C>(program, pass)];
    for warning in &pass.warnings {
        lines.push(format!("warning: {}", warning.text));
    }
    if program.left_a_child() {
        lines.push(LEFT_A_CHILD.to_string());
    }
    lines.extend(last_line);
    lines.join("\n")
}

fn time_and_memory<C: Testable>(program: &Program, pass: &Pass) -> String {
    let mut figures = format!(
        "the slowest batch took {:.3} s of the {} limit",
        pass.slowest.as_secs_f64(),
        seconds(program.timeout),
    );
    if let Some(peak) = pass.peak {
        figures += &format!("; {}", peak_memory(peak, program.memory));
    }
    let left_out = C::STAGES.iter().filter(|it| !it.has_hard_limits());
    let names = Vec::from_iter(left_out.map(|it| format!("`{}`", it.name)));
    let names = listed(&names, "and");
    format!("{figures} (every stage ran, but these figures leave out {names})")
}

fn peak_memory(peak: Memory, limit: MemoryLimit) -> String {
    match limit {
        MemoryLimit::Ram(limit) => format!("peak memory {peak} of the {limit} limit"),
        MemoryLimit::JavaHeap(_) => {
            format!("peak memory {peak}, with Java itself: only its heap has a limit")
        }
        MemoryLimit::OwnJavaHeap => {
            format!("peak memory {peak}, with Java itself: only your Java options limit it")
        }
    }
}
