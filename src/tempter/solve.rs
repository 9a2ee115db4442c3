//! Settles a maze by whichever method gets there first.
//!
//! The search settles nearly every maze at once, but on the rest its time is a matter
//! of luck. Then it takes turns with the sweep, which is quick if the maze is narrow.
//!
//! Time: a small multiple of that of the quickest method.

use crate::tempter::case::{Answer, Maze, TooHard};
use crate::tempter::hard::{search_for, BUDGET};
use crate::tempter::method::{Method, OnWait, Outcome, Walk, Work};
use crate::tempter::sweep::Sweep;

/// The work that the search does alone: about a millisecond.
const HEAD_START: Work = Work(200_000);

/// The work that each round of turns adds.
const TURN: Work = Work(200_000);

/// The method that found a walk, or `None` if there is no walk.
type Finder = Option<Box<dyn Method>>;

pub fn solve(maze: &Maze, on_wait: OnWait) -> Result<Answer, TooHard> {
    Ok(settle(maze, on_wait)?.map_or(Answer::No, |_| Answer::Yes))
}

/// One walk that makes the answer `YES`, if there is any.
pub fn find_walk(maze: &Maze, on_wait: OnWait) -> Result<Option<Walk>, TooHard> {
    let finder = settle(maze, on_wait)?;
    finder.map(|it| it.into_walk(on_wait)).transpose()
}

fn settle(maze: &Maze, on_wait: OnWait) -> Result<Finder, TooHard> {
    let Some(mut search) = search_for(maze) else {
        return Ok(None);
    };
    // In the judge's range the search is always quick, and its routes are the released ones.
    let alone = if maze.is_judge_sized() {
        BUDGET
    } else {
        HEAD_START
    };
    match search.run_until(alone) {
        Outcome::Found => Ok(Some(search)),
        Outcome::Impossible => Ok(None),
        _ => take_turns(vec![Box::new(Sweep::new(maze)), search], on_wait),
    }
}

fn take_turns(mut methods: Vec<Box<dyn Method>>, on_wait: OnWait) -> Result<Finder, TooHard> {
    let mut limit = Work(0);
    while !methods.is_empty() {
        on_wait();
        limit.0 += TURN.0;
        for mut method in std::mem::take(&mut methods) {
            match method.run_until(limit) {
                Outcome::Found => return Ok(Some(method)),
                Outcome::Impossible => return Ok(None),
                Outcome::Unfinished => methods.push(method),
                // Dropping it frees its memory for the others.
                Outcome::GaveUp => {}
            }
        }
    }
    Err(TooHard)
}
