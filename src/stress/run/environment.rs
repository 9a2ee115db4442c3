//! The environment variables of the program. It has the user's own, with a few changes.

use std::env;
use std::ffi::OsString;
use std::process::Command;

/// UBSan prints the same whether it stops the program or only warns, and it usually stops it with
/// status 1, just like `return 1`. So it is asked for a status that no program is likely to use.
pub const UBSAN_STATUS: i32 = 86;
/// What the user sees in place of that, when running the program by hand.
pub const USUAL_UBSAN_STATUS: i32 = 1;

/// Java takes options from each of these.
pub const JAVA_VARIABLES: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];

/// Whether UBSan prints a stack trace with each finding, and AddressSanitizer with an abort.
/// Without one, a finding or a failed assertion inside `vector` names only the library's file.
/// But the first trace of a run can take 0.1 s and 25 MB, which could change its verdict.
#[derive(Clone, Copy)]
pub enum Traces {
    Off = 0,
    On = 1,
}

pub fn set_environment(command: &mut Command, traces: Traces) {
    set_sanitizer_options(command, traces);
    // The trace of a panic can take over 40 MB, which would look like too much memory.
    command.env_remove("RUST_BACKTRACE");
    // With these, Node would colour the numbers that it prints, and Python its tracebacks.
    command.env_remove("FORCE_COLOR");
    command.env_remove("PYTHON_COLORS");
}

fn set_sanitizer_options(command: &mut Command, traces: Traces) {
    let traces = traces as u8;
    // A judge minds a leak only once it passes the memory limit, so LeakSanitizer's report is off.
    let options = format!("detect_leaks=0:handle_abort={traces}");
    set_options(command, "ASAN_OPTIONS", &options);
    let options = format!("exitcode={UBSAN_STATUS}:print_stacktrace={traces}");
    set_options(command, "UBSAN_OPTIONS", &options);
    // Ubuntu sets this. Clang's sanitizers then wait on the network for the names in a trace,
    // which would look like a time-out.
    command.env_remove("DEBUGINFOD_URLS");
}

/// The user's own options in that variable come later, and so they win. But Clang's
/// AddressSanitizer reads `UBSAN_OPTIONS` last, so an `exitcode` in `ASAN_OPTIONS` does not.
fn set_options(command: &mut Command, variable: &str, defaults: &str) {
    let mut options = OsString::from(format!("{defaults}:"));
    options.extend(env::var_os(variable));
    // This wins even over the user's, since a report in colour would not be recognised.
    options.push(":color=never");
    command.env(variable, options);
}

/// Whether `line` is Java's notice on stderr that it has read one of the [`JAVA_VARIABLES`].
pub fn is_java_notice(line: &str) -> bool {
    let is_named = |variable: &&str| line.contains(&format!("Picked up {variable}:"));
    JAVA_VARIABLES.iter().any(is_named)
}
