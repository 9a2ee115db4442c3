//! Hints for a word that was taken for a file's name, but was probably meant as something else.

use crate::cli::command::problem;
use std::ffi::OsStr;

/// What to try instead of a file that does not exist.
pub fn hint_for_missing(file: &OsStr) -> Option<String> {
    let word = file.to_str()?.to_ascii_lowercase();
    match word.as_str() {
        "help" => Some("for help, run `gridjudge --help`".to_string()),
        _ => problem(&word).map(|_| format!("to choose the problem, use `--problem {word}`")),
    }
}
