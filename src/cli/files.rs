//! Opens the inputs that a command line names.

use crate::cli::values::problem;
use crate::error::{tell, Error, Result, Status};
use crate::text::escape;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};

/// What becomes of the other files after an error in one.
#[derive(PartialEq)]
pub enum OnError {
    Stop,
    GoOn,
}

/// Hands each file's name and contents to `read`. The status is that of the first error.
pub fn read_each(
    files: Vec<OsString>,
    on_error: OnError,
    mut read: impl FnMut(&str, &mut dyn Read) -> Result<()>,
) -> Status {
    let stdin = files.is_empty().then(|| OsString::from("-"));
    let mut first_status = None;
    for file in files.iter().chain(&stdin) {
        let name = if file == "-" {
            "<stdin>".to_string()
        } else {
            escape(file)
        };
        let opened = open(file).map_err(Error::Read);
        if let Err(error) = opened.and_then(|mut input| read(&name, &mut input)) {
            first_status.get_or_insert(error.report(&name));
            if on_error == OnError::Stop {
                break;
            }
        }
    }
    first_status.unwrap_or(Status::Done)
}

fn open(file: &OsStr) -> io::Result<Box<dyn Read>> {
    if file == "-" {
        if io::stdin().is_terminal() {
            let keys = if cfg!(windows) {
                "Ctrl-Z, Enter"
            } else {
                "Ctrl-D"
            };
            tell(&format!(
                "Type cases, such as `2 2 2 S. .D` or `2 2 ax .r`, and end with {keys}."
            ));
        }
        return Ok(Box::new(io::stdin().lock()));
    }
    // A file that is missing may have been meant as something else.
    let word = file.to_string_lossy().to_ascii_lowercase();
    let hint = match File::open(file) {
        Ok(opened) => return Ok(Box::new(opened)),
        Err(cause) if cause.kind() != ErrorKind::NotFound => return Err(cause),
        _ if word == "help" => "for help, run `gridjudge --help`".to_string(),
        _ if problem(&word).is_some() => format!("to choose the problem, use `--problem {word}`"),
        Err(cause) => return Err(cause),
    };
    let message = format!("there is no such file; {hint}");
    Err(io::Error::new(ErrorKind::NotFound, message))
}
