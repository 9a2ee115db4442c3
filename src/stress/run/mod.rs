//! Runs any program once, and measures it. Nothing here knows of mazes.

pub mod cannot_run;
mod capture;
mod family;
mod input_file;
pub mod memory;
mod meter;
mod procfs;
pub mod program;
