//! What all the ways of settling a maze have in common, so that they can take turns.
//!
//! A method takes its small lists at its start. After that it asks for memory only in ways
//! that can fail, since another method may have taken the rest.

use crate::grid::Position;

/// The cells of a walk, with both its ends.
pub type Walk = Vec<Position>;

/// Effort, in units of about 5 ns. It is counted, not timed, so that a maze
/// gets the same answer and the same route on any machine.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Work(pub u64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Found,
    Impossible,
    /// More work may settle the maze.
    Unfinished,
    /// The method has reached its own limit of work or memory, or the system has no more memory.
    GaveUp,
}

/// Is called many times a second while a maze takes long, so that the user can be told.
pub type OnWait<'a> = &'a mut dyn FnMut();

pub trait Method {
    /// Goes on from where it stopped, until it has done this much work in all.
    fn run_until(&mut self, limit: Work) -> Outcome;

    /// The walk, after [`Outcome::Found`]. `None` if there is too little memory to trace it.
    fn into_walk(self: Box<Self>, on_wait: OnWait) -> Option<Walk>;
}
