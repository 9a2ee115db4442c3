//! A line on stderr, if that is a terminal, that says what is going on.

use std::io::{self, IsTerminal, Write};

/// A line that wraps could not be erased. No character has more columns than bytes.
const MAX_BYTES: usize = 76;

/// The line is erased when this is dropped.
pub struct Progress {
    width: usize,
}

impl Progress {
    pub fn show(text: &str) -> Option<Progress> {
        io::stderr().is_terminal().then(|| {
            let fitting = text
                .char_indices()
                .take_while(|&(byte, _)| byte < MAX_BYTES);
            let text = String::from_iter(fitting.map(|(_, c)| c));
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
