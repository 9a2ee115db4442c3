//! Plurals and escaping, for messages.

use std::ffi::OsStr;

/// `1 cell`, `2 cells`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

// Submissions leave out the rest of this file.

/// Spells out control characters, so that the text cannot steer a terminal.
/// Unlike [`str::escape_debug`] this leaves quotes and backslashes, and so paths, as typed.
pub fn escape(text: impl AsRef<OsStr>) -> String {
    let shown = |c: char| {
        if c.is_control() {
            c.escape_debug().to_string()
        } else {
            c.to_string()
        }
    };
    text.as_ref().to_string_lossy().chars().map(shown).collect()
}
