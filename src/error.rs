//! Why a run stops early, and how that is told to the user.

use std::io::{self, Write};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A place in the input, counted from 1. Columns count characters, not bytes.
#[derive(Clone, Copy, PartialEq)]
pub struct Location {
    pub line: u64,
    pub column: u64,
}

impl Location {
    pub fn refuse(self, message: impl Into<String>) -> Error {
        let message = message.into();
        Error::Refused(Box::new(Refusal { at: self, message }))
    }
}

pub struct Refusal {
    pub at: Location,
    pub message: String,
}

pub enum Error {
    /// Boxed to keep small the results that the reader passes for each character.
    Refused(Box<Refusal>),
    Read(io::Error),
    Write(io::Error),
}

/// The exit status.
#[derive(Clone, Copy)]
pub enum Status {
    Done = 0,
    /// The input was refused, or a check found a fault.
    Fault = 1,
    /// Wrong usage, or an I/O error.
    Trouble = 2,
}

impl Error {
    /// Tells the user what went wrong while working on the input called `name`.
    pub fn report(&self, name: &str) -> Status {
        match self {
            Error::Refused(refusal) => {
                let Refusal { at, message } = &**refusal;
                tell(&format!("{name}:{}:{}: {message}", at.line, at.column));
                Status::Fault
            }
            Error::Read(cause) => trouble(&format!("cannot read {name}: {cause}")),
            // Whoever closed the pipe, such as `head`, has all they want.
            Error::Write(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Status::Done,
            Error::Write(cause) => trouble(&format!("cannot write the output: {cause}")),
        }
    }
}

/// Writes a line to stderr. If that fails there is nowhere left to say so.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn trouble(message: &str) -> Status {
    tell(&format!("gridjudge: {message}"));
    Status::Trouble
}
