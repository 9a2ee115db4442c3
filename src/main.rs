//! The `gridjudge` command.

#![forbid(unsafe_code)]

use std::process::ExitCode;

fn main() -> ExitCode {
    gridjudge::run(std::env::args_os().skip(1))
}
