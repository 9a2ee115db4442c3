//! Picks each case's problem, and hands the case to that problem's search.

use crate::error::{Error, Location, Result};
use crate::grid::Kind;
use crate::input::{Header, Reader};
use crate::progress::Progress;
use crate::rescue::{self, case::Prison};
use crate::stream::{answer_each, Flush, Reply, Terminator};
use crate::tempter::case::{Maze, TooHard};
use crate::tempter::{self, method::OnWait};
use std::io::{Read, Write};
use std::time::{Duration, Instant};

const NOTICE_DELAY: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub enum Problem {
    Tempter,
    Rescue,
}

/// One input, and how to treat it.
pub struct Job<'a> {
    /// The input's name in messages.
    pub name: &'a str,
    pub input: &'a mut dyn Read,
    pub output: &'a mut dyn Write,
    /// The one problem that is allowed, if not both.
    pub only: Option<Problem>,
}

/// Prints the judge's line for each case.
pub fn solve(job: Job) -> Result<()> {
    let mut search = rescue::search::Search::default();
    dispatch(
        job,
        |maze, on_wait| Ok(tempter::solve::solve(maze, on_wait)?.line()),
        |prison| search.solve(prison).line(),
    )
}

/// Prints what `on_maze` or `on_prison` says of each case.
pub fn dispatch(
    job: Job,
    on_maze: impl Fn(&Maze, OnWait) -> Result<Reply, TooHard>,
    mut on_prison: impl FnMut(&Prison) -> Reply,
) -> Result<()> {
    let terminator = match job.only {
        Some(_) => Terminator::EndsInput,
        None => Terminator::EndsBatch,
    };
    let mut maze = Maze::default();
    let mut prison = Prison::default();
    let answer = |reader: &mut Reader, header: &Header, flush: Flush| {
        let problem = job.only.unwrap_or(problem_of(header));
        let read = match problem {
            Problem::Tempter => maze.read(reader, header),
            Problem::Rescue => prison.read(reader, header),
        };
        read.map_err(|error| blame_header(error, reader, problem))?;
        let at = header.rows.at;
        let mut on_wait = wait_notice(job.name, at, flush);
        match problem {
            Problem::Tempter => on_maze(&maze, &mut on_wait).map_err(|hard| hard.refusal(at)),
            Problem::Rescue => Ok(on_prison(&prison)),
        }
    };
    answer_each(job.input, job.output, terminator, answer)
}

/// Sends out the earlier answers, and later says which maze takes long, until it is dropped.
fn wait_notice<'a>(name: &'a str, at: Location, flush: Flush<'a>) -> impl FnMut() + 'a {
    let mut started = None;
    let mut line = None;
    move || {
        if started.is_none() {
            // If this fails, so does the next flush, which reports it.
            let _ = flush();
        }
        if started.get_or_insert_with(Instant::now).elapsed() >= NOTICE_DELAY && line.is_none() {
            line = Progress::show(&format!(
                "working on the hard maze at line {} of {name}",
                at.line
            ));
        }
    }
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
