//! Puts a pass into words.

use crate::error::{tell, Status};
use crate::stress::report::LEFT_A_CHILD;
use crate::stress::rounds::Pass;
use crate::stress::run::{MemoryLimit, Program};
use crate::text::seconds;

pub fn tell_of_pass(program: &Program, seed: u64, pass: &Pass) -> Status {
    let in_words = |peak| match program.memory {
        MemoryLimit::Ram(limit) => format!("; peak memory {peak} of the {limit} limit"),
        MemoryLimit::JavaHeap(_) => {
            format!("; peak memory {peak}, with Java itself: only its heap has a limit")
        }
        MemoryLimit::OwnJavaHeap => {
            format!("; peak memory {peak}, with Java itself: only your Java options limit it")
        }
    };
    tell(&format!(
        "no failure in {} cases, with --seed {seed}; the slowest batch took {:.3} s of the {} limit{}",
        pass.cases,
        pass.slowest.as_secs_f64(),
        seconds(program.timeout),
        pass.peak.map(in_words).unwrap_or_default(),
    ));
    for warning in &pass.warnings {
        tell(&format!("warning: {warning}"));
    }
    if program.left_a_child() {
        tell(LEFT_A_CHILD);
    }
    Status::Done
}
