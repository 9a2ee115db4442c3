//! A line on stderr, if that is a terminal, that says what is going on.

use std::io::{self, IsTerminal, Write};

/// The line is erased when this is dropped.
pub struct Progress {
    width: usize,
}

impl Progress {
    pub fn show(text: &str) -> Option<Progress> {
        io::stderr().is_terminal().then(|| {
            let _ = write!(io::stderr(), "{text}");
            Progress { width: text.len() }
        })
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.width));
    }
}
