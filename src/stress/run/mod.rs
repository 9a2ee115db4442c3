//! Runs any program once, and measures it. Nothing here knows of mazes.

mod cannot_run;
mod capture;
mod core_dump;
mod environment;
mod error_log;
mod executable;
mod family;
mod input_file;
mod memory;
mod meter;
mod procfs;
mod program;
mod trace;
pub mod windows;

pub use cannot_run::CannotRun;
pub use environment::USUAL_UBSAN_STATUS;
pub use error_log::{ErrorLog, Finding};
pub use memory::{Memory, MemoryLimit};
pub use program::{Ending, Program, Run, MAX_OUTPUT_BYTES};
pub use trace::Reporter;
