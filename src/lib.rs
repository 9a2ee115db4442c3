//! Solves, explains and stress-tests two online-judge maze problems:
//! Tempter of the Bone (HDU 1010) and Rescue (HDU 1242).
//!
//! The product is the command line, so [`run`] is the only public item. The
//! README says where to start reading, and `cargo doc --document-private-items`
//! shows the notes on how each search works.

#![deny(unsafe_code)]

// From the bottom layer up: a group imports only from the groups before it and itself.
mod error;
mod progress;
mod rng;
mod text;

mod grid;

mod input;

mod rescue;
mod tempter;

mod judge;
mod stream;

mod explain;

mod cases;

mod stress;

mod submission;

mod cli;

#[cfg(test)]
#[path = "../tests/support/mod.rs"]
mod support;

use std::ffi::OsString;
use std::process::ExitCode;

/// Runs the command line `args`, without the program's name, on the standard streams.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    ExitCode::from(cli::run(args.into_iter().collect()) as u8)
}
