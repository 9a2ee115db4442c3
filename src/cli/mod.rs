//! Carries out a command line, on files and the standard streams.

mod args;
mod command;
mod slips;

use crate::cases::{generate, validate};
use crate::error::{tell, trouble, Error, Result, Status};
use crate::judge::Job;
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
            return read_each(&files, |name, input| match action {
                Action::Solve(only) => judge::solve(Job {
                    name,
                    input,
                    output,
                    only,
                }),
                Action::Explain(only) => explain::explain(Job {
                    name,
                    input,
                    output,
                    only,
                }),
                Action::Validate(problem) => validate::validate(problem, input),
            })
        }
    };
    written.unwrap_or_else(|cause| Error::Write(cause).report(""))
}

/// Hands each file to `read`, and stops at the first error.
fn read_each(
    files: &[OsString],
    mut read: impl FnMut(&str, &mut dyn Read) -> Result<()>,
) -> Status {
    let stdin = files.is_empty().then(|| OsString::from("-"));
    for file in files.iter().chain(&stdin) {
        let name = if file == "-" {
            "<stdin>".to_string()
        } else {
            escape(file)
        };
        let outcome = open(file).and_then(|mut input| read(&name, &mut input));
        if let Err(error) = outcome {
            return error.report(&name);
        }
    }
    Status::Done
}

fn open(file: &OsStr) -> Result<Box<dyn Read>> {
    if file == "-" {
        if io::stdin().is_terminal() {
            tell(&format!(
                "Type cases, such as `2 2 2 S. .D` or `2 2 ax .r`, and end with {END_KEYS}."
            ));
        }
        return Ok(Box::new(io::stdin().lock()));
    }
    match (File::open(file), slips::hint_for_missing(file)) {
        (Ok(opened), _) => Ok(Box::new(opened)),
        (Err(cause), Some(hint)) if cause.kind() == io::ErrorKind::NotFound => {
            let message = format!("there is no such file; {hint}");
            Err(Error::Read(io::Error::new(cause.kind(), message)))
        }
        (Err(cause), _) => Err(Error::Read(cause)),
    }
}
