//! Tests of the real binary. They check the solvers against oracles that share no code with
//! them, in `tests/support/`. On Unix they need `cc`, which Rust links through.
//! `cargo test -- --ignored` adds the slow ones.

#[cfg(unix)]
mod c_submission;
mod command_line;
mod explain;
mod generate;
mod harness;
#[cfg(unix)]
mod limits;
mod reading;
mod solving;
mod stress;
mod submission;
#[path = "../support/mod.rs"]
mod support;
// A program of its own, which `stress` builds. It is named here for rustfmt and clippy.
#[allow(dead_code)]
mod suspect;
mod validate;
