//! Carries out a command line, on files and the standard streams.

mod args;
mod command;
mod slips;

use crate::cases::{generate, validate};
use crate::error::{tell, trouble, Error, Result, Status};
use crate::text::escape;
use crate::{explain, judge, stress, submission};
use command::{Action, Command};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};

const END_KEYS: &str = if cfg!(windows) {
    "Ctrl-Z, Enter"
} else {
    "Ctrl-D"
};

pub fn run(args: Vec<OsString>) -> Status {
    let command = match command::parse(args) {
        Ok(command) => command,
        // A mistake of several lines lists the choices itself.
        Err(mistake) if mistake.contains('\n') => return trouble(&mistake),
        Err(mistake) => return trouble(&format!("{mistake}; see `gridjudge --help`")),
    };
    let output = &mut io::stdout().lock();
    let mut print = |text: &str| output.write_all(text.as_bytes()).map(|()| Status::Done);
    let written = match command {
        Command::Help => print(include_str!("help.txt")),
        Command::Version => print(concat!("gridjudge ", env!("CARGO_PKG_VERSION"), "\n")),
        Command::Submission(problem, language) => print(&submission::submission(problem, language)),
        Command::Generate(options) => generate::generate(&options, output).map(|()| Status::Done),
        Command::Stress(problem, options) => stress::stress(problem, &options, output),
        Command::Read(action, files) => {
            return read_each(&files, |input| match action {
                Action::Solve(only) => judge::solve(input, output, only),
                Action::Explain(only) => explain::explain(input, output, only),
                Action::Validate(problem) => validate::validate(problem, input),
            })
        }
    };
    written.unwrap_or_else(|cause| Error::Write(cause).report(""))
}

/// Hands each file to `read`, and stops at the first error.
fn read_each(files: &[OsString], mut read: impl FnMut(&mut dyn Read) -> Result<()>) -> Status {
    let stdin = files.is_empty().then(|| OsString::from("-"));
    for file in files.iter().chain(&stdin) {
        let (name, outcome) = if file == "-" {
            if io::stdin().is_terminal() {
                tell(&format!(
                    "Type cases, such as `2 2 2 S. .D` or `2 2 ax .r`, and end with {END_KEYS}."
                ));
            }
            ("<stdin>".to_string(), read(&mut io::stdin().lock()))
        } else {
            let opened = open(file).map_err(Error::Read);
            (escape(file), opened.and_then(|mut input| read(&mut input)))
        };
        if let Err(error) = outcome {
            return error.report(&name);
        }
    }
    Status::Done
}

fn open(file: &OsStr) -> io::Result<File> {
    File::open(file).map_err(
        |cause| match (cause.kind(), slips::hint_for_missing(file)) {
            (io::ErrorKind::NotFound, Some(hint)) => {
                io::Error::new(cause.kind(), format!("there is no such file; {hint}"))
            }
            _ => cause,
        },
    )
}
