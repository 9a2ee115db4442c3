//! Puts a pass into words.

use crate::stress::report::LEFT_A_CHILD;
use crate::stress::rounds::Pass;
use crate::stress::run::{Memory, MemoryLimit, Program};
use crate::stress::testable::Testable;
use crate::text::{counted, seconds};

pub fn summary<C: Testable>(program: &Program, seed: u64, pass: &Pass) -> String {
    let mut heading = format!("no failure in {} cases, with --seed {seed}", pass.cases);
    if !pass.warnings.is_empty() {
        heading += &format!(", but {}", counted(pass.warnings.len(), "warning"));
    }
    let mut lines = vec![heading, time_and_memory::<C>(program, pass)];
    lines.extend(pass.warnings.iter().map(|it| format!("warning: {it}")));
    if program.left_a_child() {
        lines.push(LEFT_A_CHILD.to_string());
    }
    lines.join("\n")
}

fn time_and_memory<C: Testable>(program: &Program, pass: &Pass) -> String {
    let left_out = C::STAGES.iter().filter(|it| !it.has_hard_limits());
    let names = Vec::from_iter(left_out.map(|it| format!("stage `{}`", it.name)));
    let mut line = format!(
        "not counting {}: the slowest batch took {:.3} s of the {} limit",
        names.join(" or "),
        pass.slowest.as_secs_f64(),
        seconds(program.timeout),
    );
    if let Some(peak) = pass.peak {
        line += &format!("; {}", peak_memory(peak, program.memory));
    }
    line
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
