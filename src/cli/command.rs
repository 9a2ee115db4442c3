//! What the command line asks for.

use crate::cases::generate;
use crate::cases::shape::{Named, Shape};
use crate::cli::args::{quoted, Args, Parsed};
use crate::grid::{Kind, Size};
use crate::judge::Problem;
use crate::submission::Language;
use crate::{rescue, stress, tempter};
use std::ffi::OsString;
use std::time::Duration;

const PROBLEMS: &str = "`tempter` or `rescue`";
const VALUED_OPTIONS: &[&str] = &[
    "--problem",
    "--seed",
    "--cases",
    "--size",
    "--shape",
    "--lang",
    "--rounds",
    "--timeout",
];
const DEFAULT_CASES: u32 = 20;
const DEFAULT_ROUNDS: u32 = 100;
const DEFAULT_TIMEOUT_SECONDS: f64 = 1.0;
const MAX_TIMEOUT_SECONDS: f64 = 3600.0;

pub enum Command {
    Help,
    Version,
    Read(Action, Vec<OsString>),
    Submission(Problem, Language),
    Generate(generate::Options),
    Stress(Problem, stress::Options),
}

/// What to do with each input file.
pub enum Action {
    Solve(Option<Problem>),
    Explain(Option<Problem>),
    Validate(Problem),
}

pub fn parse(args: Vec<OsString>) -> Parsed<Command> {
    let mut args = Args::sort(args, VALUED_OPTIONS);
    if args.flag("--help") | args.flag("-h") {
        return Ok(Command::Help);
    }
    if args.flag("--version") | args.flag("-V") {
        return Ok(Command::Version);
    }
    let command = match args.words.first().and_then(|word| word.to_str()) {
        Some("submission") => submission_command(&mut args)?,
        Some("validate") => Command::Read(
            Action::Validate(subcommand_problem(&mut args)?),
            args.files(),
        ),
        Some("generate") => generate_command(&mut args)?,
        Some("stress") => stress_command(&mut args)?,
        _ => {
            let only = args.value("--problem", PROBLEMS, problem)?;
            let action = if args.flag("--explain") {
                Action::Explain(only)
            } else {
                Action::Solve(only)
            };
            Command::Read(action, args.files())
        }
    };
    args.finish().map(|()| command)
}

fn submission_command(args: &mut Args) -> Parsed<Command> {
    let problem = subcommand_problem(args)?;
    let language = args.value("--lang", "`rust` or `c`, which is also valid C++", language)?;
    Ok(Command::Submission(
        problem,
        language.unwrap_or(Language::Rust),
    ))
}

fn generate_command(args: &mut Args) -> Parsed<Command> {
    let problem = subcommand_problem(args)?;
    let options = generate::Options {
        seed: seed(args)?,
        cases: count(args, "--cases")?.unwrap_or(DEFAULT_CASES),
        size: match problem {
            Problem::Tempter => size(args, tempter::case::Cell::MAX_SIDE)?,
            Problem::Rescue => size(args, rescue::case::Cell::MAX_SIDE)?,
        },
        shapes: match problem {
            Problem::Tempter => generate::Shapes::Tempter(shape(args)?),
            Problem::Rescue => generate::Shapes::Rescue(shape(args)?),
        },
    };
    Ok(Command::Generate(options))
}

fn size(args: &mut Args, max_side: usize) -> Parsed<Option<Size>> {
    let expected = format!("ROWSxCOLUMNS, each from 1 to {max_side}, and at least two cells");
    let is_side = |side: &usize| (1..=max_side).contains(side);
    args.value("--size", &expected, |text| {
        let (rows, cols) = text.split_once(['x', 'X', '×'])?;
        let rows = rows.parse().ok().filter(is_side)?;
        let cols = cols.parse().ok().filter(is_side)?;
        (rows * cols > 1).then_some(Size { rows, cols })
    })
}

fn shape<S: Shape>(args: &mut Args) -> Parsed<Option<S>> {
    let mut expected = "one of these names, each with the mistake that it catches:".to_string();
    for Named { name, catches, .. } in S::NAMED {
        expected += &format!("\n  {name:20}{catches}");
    }
    args.value("--shape", &expected, |text| {
        let named = S::NAMED
            .iter()
            .find(|it| it.name.eq_ignore_ascii_case(text))?;
        Some(named.shape)
    })
}

fn stress_command(args: &mut Args) -> Parsed<Command> {
    let problem = subcommand_problem(args)?;
    if args.after_dashes.is_empty() {
        return Err("`stress` needs `-- PROGRAM`, such as `-- ./a.out`".to_string());
    }
    let expected = format!("seconds, above 0 and at most {MAX_TIMEOUT_SECONDS}");
    let is_timeout = |&seconds: &f64| seconds > 0.0 && seconds <= MAX_TIMEOUT_SECONDS;
    let seconds = |text: &str| text.parse().ok().filter(is_timeout);
    let timeout = args.value("--timeout", &expected, seconds)?;
    let options = stress::Options {
        seed: seed(args)?,
        rounds: count(args, "--rounds")?.unwrap_or(DEFAULT_ROUNDS),
        program: stress::Program::new(
            args.after_dashes.remove(0),
            std::mem::take(&mut args.after_dashes),
            Duration::from_secs_f64(timeout.unwrap_or(DEFAULT_TIMEOUT_SECONDS)),
        ),
    };
    Ok(Command::Stress(problem, options))
}

pub fn problem(text: &str) -> Option<Problem> {
    match text.to_ascii_lowercase().as_str() {
        "tempter" => Some(Problem::Tempter),
        "rescue" => Some(Problem::Rescue),
        _ => None,
    }
}

fn language(text: &str) -> Option<Language> {
    match text.to_ascii_lowercase().as_str() {
        "rust" => Some(Language::Rust),
        "c" => Some(Language::C),
        _ => None,
    }
}

fn seed(args: &mut Args) -> Parsed<Option<u64>> {
    args.value("--seed", "a whole number from 0 to 2^64-1", |text| {
        text.parse().ok()
    })
}

fn count(args: &mut Args, name: &str) -> Parsed<Option<u32>> {
    let positive = |text: &str| text.parse().ok().filter(|&count| count > 0);
    args.value(name, "a whole number from 1 to 2^32-1", positive)
}

/// Takes the subcommand and the problem that follows it.
fn subcommand_problem(args: &mut Args) -> Parsed<Problem> {
    let subcommand = quoted(args.words.remove(0));
    if args.words.is_empty() {
        return Err(format!("{subcommand} needs a problem: {PROBLEMS}"));
    }
    let word = args.words.remove(0);
    let mistake = format!(
        "found {} after {subcommand}, expected {PROBLEMS}",
        quoted(&word)
    );
    problem(&word.to_string_lossy()).ok_or(mistake)
}
