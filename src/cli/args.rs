//! Turns the arguments into a [`Command`], or into a sentence about what is wrong with them.

use crate::escape::escape;
use crate::grid::Size;
use crate::judge::Problem;
use crate::testing::{generate, stress};
use std::ffi::{OsStr, OsString};
use std::num::NonZeroU32;
use std::time::Duration;

type Parsed<T> = Result<T, String>;

const PROBLEMS: &str = "`tempter` or `rescue`";
const VALUED_OPTIONS: [&str; 6] = [
    "--problem",
    "--seed",
    "--cases",
    "--size",
    "--rounds",
    "--timeout",
];
const MAX_TIMEOUT_SECONDS: f64 = 3600.0;

pub enum Command {
    Help,
    Version,
    Read(Task, Vec<OsString>),
    Submission(Problem),
    Generate(Problem, generate::Options),
    Stress(Problem, stress::Options),
}

/// What to do with each input file.
pub enum Task {
    Solve(Option<Problem>),
    Explain(Option<Problem>),
    Validate(Problem),
}

pub fn parse(args: Vec<OsString>) -> Parsed<Command> {
    let mut args = Args::sort(args);
    if args.flag("--help") | args.flag("-h") {
        return Ok(Command::Help);
    }
    if args.flag("--version") | args.flag("-V") {
        return Ok(Command::Version);
    }
    let command = match args.words.first().and_then(|word| word.to_str()) {
        Some("submission") => Command::Submission(args.subcommand_problem()?),
        Some("validate") => Command::Read(Task::Validate(args.subcommand_problem()?), args.files()),
        Some("generate") => generate_command(&mut args)?,
        Some("stress") => stress_command(&mut args)?,
        _ => {
            let only = args.value("--problem", PROBLEMS, problem)?;
            let task = if args.flag("--explain") {
                Task::Explain(only)
            } else {
                Task::Solve(only)
            };
            Command::Read(task, args.files())
        }
    };
    let options = args.options.iter().map(|option| OsStr::new(&option.typed));
    let words = args
        .words
        .iter()
        .chain(&args.after_dashes)
        .map(OsString::as_os_str);
    match options.chain(words).next() {
        Some(unused) => Err(format!("unexpected argument {}", quoted(unused))),
        None => Ok(command),
    }
}

fn generate_command(args: &mut Args) -> Parsed<Command> {
    let problem = args.subcommand_problem()?;
    let max_side = generate::max_side(problem);
    let expected = format!("ROWSxCOLUMNS, each from 1 to {max_side}, and at least two cells");
    let size = |text: &str| {
        let (rows, cols) = text.split_once(['x', 'X', '×'])?;
        let side = |text: &str| {
            text.parse()
                .ok()
                .filter(|side| (1..=max_side).contains(side))
        };
        Some(Size {
            rows: side(rows)?,
            cols: side(cols)?,
        })
        .filter(|size| size.area() > 1)
    };
    let options = generate::Options {
        seed: args.seed()?,
        cases: args.count("--cases")?.unwrap_or(20),
        size: args.value("--size", &expected, size)?,
    };
    Ok(Command::Generate(problem, options))
}

fn stress_command(args: &mut Args) -> Parsed<Command> {
    let problem = args.subcommand_problem()?;
    if args.after_dashes.is_empty() {
        return Err("`stress` needs `-- PROGRAM`, such as `-- ./a.out`".to_string());
    }
    let expected = format!("seconds, above 0 and at most {MAX_TIMEOUT_SECONDS}");
    let seconds = |text: &str| {
        text.parse()
            .ok()
            .filter(|&s| s > 0.0 && s <= MAX_TIMEOUT_SECONDS)
    };
    let options = stress::Options {
        seed: args.seed()?,
        rounds: args.count("--rounds")?.unwrap_or(100),
        program: stress::Program {
            timeout: Duration::from_secs_f64(
                args.value("--timeout", &expected, seconds)?.unwrap_or(1.0),
            ),
            path: args.after_dashes.remove(0),
            args: std::mem::take(&mut args.after_dashes),
        },
    };
    Ok(Command::Stress(problem, options))
}

fn problem(text: &str) -> Option<Problem> {
    match text.to_ascii_lowercase().as_str() {
        "tempter" => Some(Problem::Tempter),
        "rescue" => Some(Problem::Rescue),
        _ => None,
    }
}

fn quoted(text: impl AsRef<OsStr>) -> String {
    format!("`{}`", escape(text))
}

struct Named {
    typed: String,
    value: Option<String>,
}

/// The arguments that no part of the command has taken yet.
#[derive(Default)]
struct Args {
    options: Vec<Named>,
    words: Vec<OsString>,
    after_dashes: Vec<OsString>,
}

impl Args {
    fn sort(args: Vec<OsString>) -> Args {
        let (mut sorted, mut args) = (Args::default(), args.into_iter().peekable());
        while let Some(arg) = args.next_if(|arg| arg != "--") {
            let typed = arg.to_string_lossy().into_owned();
            let (typed, value) = match typed.split_once('=') {
                _ if !typed.starts_with('-') || typed == "-" => {
                    sorted.words.push(arg);
                    continue;
                }
                Some((name, value)) if VALUED_OPTIONS.contains(&name) => {
                    (name.into(), Some(value.into()))
                }
                _ => {
                    let value =
                        args.next_if(|arg| VALUED_OPTIONS.contains(&&*typed) && arg != "--");
                    (
                        typed,
                        value.map(|value| value.to_string_lossy().into_owned()),
                    )
                }
            };
            sorted.options.push(Named { typed, value });
        }
        sorted.after_dashes = args.skip(1).collect();
        sorted
    }

    /// Removes every use of an option, and gives the last.
    fn take(&mut self, name: &str) -> Option<Named> {
        let (mut taken, others): (Vec<_>, _) = self
            .options
            .drain(..)
            .partition(|option| option.typed == name);
        self.options = others;
        taken.pop()
    }

    fn flag(&mut self, name: &str) -> bool {
        self.take(name).is_some()
    }

    fn value<T>(
        &mut self,
        name: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Parsed<Option<T>> {
        match self.take(name).map(|option| option.value) {
            None => Ok(None),
            Some(None) => Err(format!("`{name}` needs a value: {expected}")),
            Some(Some(text)) => match parse(&text) {
                None => Err(format!(
                    "found {} after `{name}`, expected {expected}",
                    quoted(text)
                )),
                value => Ok(value),
            },
        }
    }

    fn seed(&mut self) -> Parsed<Option<u64>> {
        self.value("--seed", "a whole number from 0 to 2^64-1", |text| {
            text.parse().ok()
        })
    }

    fn count(&mut self, name: &str) -> Parsed<Option<u32>> {
        self.value(name, "a whole number from 1 to 2^32-1", |text| {
            text.parse().ok().map(NonZeroU32::get)
        })
    }

    /// Takes the subcommand and the problem that follows it.
    fn subcommand_problem(&mut self) -> Parsed<Problem> {
        let subcommand = quoted(self.words.remove(0));
        if self.words.is_empty() {
            return Err(format!("{subcommand} needs a problem: {PROBLEMS}"));
        }
        let word = self.words.remove(0);
        problem(&word.to_string_lossy()).ok_or(format!(
            "found {} after {subcommand}, expected {PROBLEMS}",
            quoted(word)
        ))
    }

    fn files(&mut self) -> Vec<OsString> {
        self.words
            .drain(..)
            .chain(self.after_dashes.drain(..))
            .collect()
    }
}
