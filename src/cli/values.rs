//! The values that arguments may have.

use crate::cases::format::Format;
use crate::cases::shape::{Shape, ShapeRow};
use crate::cli::args::{quoted, Args, Parsed};
use crate::grid::{Kind, Size};
use crate::judge::Problem;
use crate::stress::Memory;
use crate::submission::Language;
use std::time::Duration;

/// The options that take a value.
pub const OPTIONS: &[&str] = &[
    "--problem",
    "--seed",
    "--cases",
    "--size",
    "--shape",
    "--lang",
    "--rounds",
    "--timeout",
    "--memory",
];

const PROBLEMS: &str = "`tempter` or `rescue`";
const MAX_TIMEOUT_SECONDS: f64 = 3600.0;
const MAX_MEMORY_MB: u64 = 1_000_000;

pub fn problem(text: &str) -> Option<Problem> {
    match text.to_ascii_lowercase().as_str() {
        "tempter" => Some(Problem::Tempter),
        "rescue" => Some(Problem::Rescue),
        _ => None,
    }
}

pub fn only_problem(args: &mut Args) -> Parsed<Option<Problem>> {
    args.value("--problem", PROBLEMS, problem)
}

/// Takes the subcommand and the problem that follows it.
pub fn subcommand_problem(args: &mut Args) -> Parsed<Problem> {
    let subcommand = quoted(args.words.remove(0));
    if args.words.is_empty() {
        return Err(format!("{subcommand} needs a problem: {PROBLEMS}"));
    }
    let word = args.words.remove(0);
    let found = quoted(&word);
    let mistake = format!("found {found} after {subcommand}, expected {PROBLEMS}");
    problem(&word.to_string_lossy()).ok_or(mistake)
}

pub fn language(args: &mut Args) -> Parsed<Option<Language>> {
    let parse = |text: &str| match text.to_ascii_lowercase().as_str() {
        "rust" => Some(Language::Rust),
        "c" => Some(Language::C),
        _ => None,
    };
    args.value("--lang", "`rust` or `c`, which is also valid C++", parse)
}

pub fn size<C: Format>(args: &mut Args) -> Parsed<Option<Size>> {
    let max_side = C::Cell::MAX_SIDE;
    let expected = format!("ROWSxCOLUMNS, each from 1 to {max_side}, and at least two cells");
    let is_side = |side: &usize| (1..=max_side).contains(side);
    args.value("--size", &expected, |text| {
        let (rows, cols) = text.split_once(['x', 'X', '×'])?;
        let rows = rows.parse().ok().filter(is_side)?;
        let cols = cols.parse().ok().filter(is_side)?;
        (rows * cols > 1).then_some(Size { rows, cols })
    })
}

pub enum ShapeChoice<S> {
    List,
    One(S),
}

pub fn shape<S: Shape>(args: &mut Args) -> Parsed<Option<ShapeChoice<S>>> {
    args.value("--shape", "a name that `--shape list` prints", |text| {
        let is_named = |ShapeRow(_, name, _): &&ShapeRow<S>| name.eq_ignore_ascii_case(text);
        match S::TABLE.iter().find(is_named) {
            Some(&ShapeRow(shape, ..)) => Some(ShapeChoice::One(shape)),
            None => text
                .eq_ignore_ascii_case("list")
                .then_some(ShapeChoice::List),
        }
    })
}

pub fn seed(args: &mut Args) -> Parsed<Option<u64>> {
    let parse = |text: &str| text.parse().ok();
    args.value("--seed", "a whole number from 0 to 2^64-1", parse)
}

pub fn count(args: &mut Args, name: &str) -> Parsed<Option<u32>> {
    let positive = |text: &str| text.parse().ok().filter(|&count| count > 0);
    args.value(name, "a whole number from 1 to 2^32-1", positive)
}

pub fn memory(args: &mut Args) -> Parsed<Option<Memory>> {
    let expected = format!("megabytes, a whole number from 1 to {MAX_MEMORY_MB}");
    let is_allowed = |count: &u64| (1..=MAX_MEMORY_MB).contains(count);
    args.value("--memory", &expected, |text| {
        text.parse().ok().filter(is_allowed).map(Memory::megabytes)
    })
}

pub fn timeout(args: &mut Args) -> Parsed<Option<Duration>> {
    let expected = format!("seconds, above 0 and at most {MAX_TIMEOUT_SECONDS}");
    let is_allowed = |&seconds: &f64| seconds > 0.0 && seconds <= MAX_TIMEOUT_SECONDS;
    args.value("--timeout", &expected, |text| {
        let seconds = text.parse().ok().filter(is_allowed)?;
        Some(Duration::from_secs_f64(seconds))
    })
}
