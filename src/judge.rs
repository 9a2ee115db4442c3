//! Picks each case's problem, and hands the case to that problem's search.

use crate::error::{Error, Result};
use crate::grid::Kind;
use crate::input::{Header, Reader};
use crate::rescue::{self, case::Prison};
use crate::stream::{answer_each, Reply, Terminator};
use crate::tempter::{self, case::Maze};
use std::io::{Read, Write};

#[derive(Clone, Copy)]
pub enum Problem {
    Tempter,
    Rescue,
}

/// Prints the judge's line for each case.
pub fn solve(input: &mut dyn Read, output: &mut dyn Write, only: Option<Problem>) -> Result<()> {
    let mut search = rescue::search::Search::default();
    let on_maze = |maze: &Maze| tempter::solve::solve(maze, &mut || {}).map(|answer| answer.line());
    let on_prison = |prison: &Prison| search.solve(prison).line();
    dispatch(input, output, only, on_maze, on_prison)
}

/// Prints what `on_maze` or `on_prison` says of each case.
pub fn dispatch(
    input: &mut dyn Read,
    output: &mut dyn Write,
    only: Option<Problem>,
    on_maze: impl Fn(&Maze) -> Result<Reply, tempter::case::TooHard>,
    mut on_prison: impl FnMut(&Prison) -> Reply,
) -> Result<()> {
    let terminator = match only {
        Some(_) => Terminator::EndsInput,
        None => Terminator::EndsBatch,
    };
    let mut maze = Maze::default();
    let mut prison = Prison::default();
    answer_each(input, output, terminator, |reader, header| {
        let problem = only.unwrap_or(problem_of(header));
        let read = match problem {
            Problem::Tempter => maze.read(reader, header),
            Problem::Rescue => prison.read(reader, header),
        };
        read.map_err(|error| blame_header(error, reader, problem))?;
        match problem {
            Problem::Tempter => on_maze(&maze).map_err(|hard| hard.refusal(header.rows.at)),
            Problem::Rescue => Ok(on_prison(&prison)),
        }
    })
}

fn problem_of(header: &Header) -> Problem {
    match header.steps {
        Some(_) => Problem::Tempter,
        None => Problem::Rescue,
    }
}

/// If reading stopped at a letter of the other problem, the header is the likely fault.
#[cold]
fn blame_header(mut error: Error, reader: &Reader, problem: Problem) -> Error {
    let next = reader.buffered().first().map_or(' ', |&byte| byte.into());
    let of_tempter = tempter::case::Cell::from_letter(next).is_some();
    let of_rescue = rescue::case::Cell::from_letter(next).is_some();
    let hint = match problem {
        _ if of_tempter == of_rescue => "",
        Problem::Rescue if of_tempter => "; if this is a Tempter maze, its header lacks T",
        Problem::Tempter if of_rescue => {
            "; if this is a Rescue prison, its header must be just `N M`"
        }
        _ => "",
    };
    match &mut error {
        Error::Refused(refusal) if refusal.at == reader.at => refusal.message += hint,
        _ => {}
    }
    error
}
