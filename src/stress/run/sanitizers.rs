//! The options that `stress` gives to the sanitizers, if the program was built with them.

use std::env;
use std::ffi::OsString;
use std::process::Command;

pub fn set_sanitizer_options(command: &mut Command) {
    // A judge does not mind a leak.
    set_defaults(command, "ASAN_OPTIONS", "detect_leaks=0");
    // Without a trace, a finding inside `vector` names only the library's file.
    set_defaults(command, "UBSAN_OPTIONS", "print_stacktrace=1");
}

/// The user's own options come later, and so they win.
fn set_defaults(command: &mut Command, variable: &str, defaults: &str) {
    let mut options = OsString::from(format!("{defaults}:"));
    options.extend(env::var_os(variable));
    command.env(variable, options);
}
