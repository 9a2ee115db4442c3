//! Carries out a command line. Each command takes its arguments, refuses any others, and runs.

mod args;
mod files;
mod values;

use crate::cases::rescue::PrisonShape;
use crate::cases::shape::Shape;
use crate::cases::tempter::MazeShape;
use crate::cases::{generate, validate};
use crate::error::{trouble, Error, Status};
use crate::judge::{Job, Problem};
use crate::rescue::case::Prison;
use crate::rng::fresh_seed;
use crate::stress::{stress, OnWarning, Program};
use crate::submission::Language;
use crate::tempter::case::Maze;
use crate::{explain, judge, submission};
use args::{Args, Parsed};
use files::{read_each, OnError};
use std::ffi::OsString;
use std::io::{self, Write};
use std::mem;
use values::ShapeChoice;

const HELP: &str = include_str!("help.txt");
const VERSION: &str = concat!("gridjudge ", env!("CARGO_PKG_VERSION"), "\n");

const DEFAULT_CASES: u32 = 20;
const DEFAULT_ROUNDS: u32 = 100;

pub fn run(args: Vec<OsString>) -> Status {
    let args = Args::sort(args, values::OPTIONS);
    run_command(args, &mut io::stdout().lock())
        .unwrap_or_else(|mistake| trouble(&format!("{mistake}; see `gridjudge --help`")))
}

fn run_command(mut args: Args, output: &mut dyn Write) -> Parsed<Status> {
    if args.flag("--help") | args.flag("-h") {
        return Ok(status_of(output.write_all(HELP.as_bytes())));
    }
    if args.flag("--version") | args.flag("-V") {
        return Ok(status_of(output.write_all(VERSION.as_bytes())));
    }
    match args.words.first().and_then(|word| word.to_str()) {
        Some("submission") => run_submission(args, output),
        Some("validate") => run_validate(args),
        Some("generate") => match values::subcommand_problem(&mut args)? {
            Problem::Tempter => run_generate::<MazeShape>(args, output),
            Problem::Rescue => run_generate::<PrisonShape>(args, output),
        },
        Some("stress") => run_stress(args, output),
        _ => run_solve(args, output),
    }
}

fn run_solve(mut args: Args, output: &mut dyn Write) -> Parsed<Status> {
    let only = values::only_problem(&mut args)?;
    let answer = if args.flag("--explain") {
        explain::explain
    } else {
        judge::solve
    };
    Ok(read_each(
        args.into_files()?,
        OnError::Stop,
        |name, input| {
            answer(Job {
                name,
                input,
                output,
                only,
            })
        },
    ))
}

fn run_validate(mut args: Args) -> Parsed<Status> {
    let problem = values::subcommand_problem(&mut args)?;
    Ok(read_each(args.into_files()?, OnError::GoOn, |_, input| {
        validate::validate(problem, input)
    }))
}

fn run_submission(mut args: Args, output: &mut dyn Write) -> Parsed<Status> {
    let problem = values::subcommand_problem(&mut args)?;
    let language = values::language(&mut args)?.unwrap_or(Language::Rust);
    args.finish()?;
    let source = submission::submission(problem, language);
    Ok(status_of(output.write_all(source.as_bytes())))
}

fn run_generate<S: Shape>(mut args: Args, output: &mut dyn Write) -> Parsed<Status> {
    let mut options = generate::Options {
        seed: values::seed(&mut args)?,
        cases: values::count(&mut args, "--cases")?.unwrap_or(DEFAULT_CASES),
        size: values::size::<S::Case>(&mut args)?,
        shape: None,
    };
    let choice = values::shape::<S>(&mut args)?;
    args.finish()?;
    match choice {
        Some(ShapeChoice::List) => return Ok(status_of(generate::list_shapes::<S>(output))),
        Some(ShapeChoice::One(shape)) => options.shape = Some(shape),
        None => {}
    }
    Ok(status_of(generate::generate(&options, output)))
}

fn run_stress(mut args: Args, output: &mut dyn Write) -> Parsed<Status> {
    let problem = values::subcommand_problem(&mut args)?;
    let mut command = mem::take(&mut args.after_dashes);
    if command.is_empty() {
        return Err("`stress` needs `-- PROGRAM`, such as `-- ./main`".to_string());
    }
    let timeout = values::timeout(&mut args)?;
    let memory = values::memory(&mut args)?;
    let program = Program::new(command.remove(0), command, timeout, memory);
    let seed = values::seed(&mut args)?.unwrap_or_else(fresh_seed);
    let rounds = values::count(&mut args, "--rounds")?.unwrap_or(DEFAULT_ROUNDS);
    let on_warning = match args.flag("--strict") {
        true => OnWarning::Fail,
        false => OnWarning::Pass,
    };
    args.finish()?;
    Ok(match problem {
        Problem::Tempter => stress::<Maze>(&program, seed, rounds, on_warning, output),
        Problem::Rescue => stress::<Prison>(&program, seed, rounds, on_warning, output),
    })
}

fn status_of(written: io::Result<()>) -> Status {
    written.map_or_else(|cause| Error::Write(cause).report(""), |()| Status::Done)
}
