//! A frontier sweep, for the mazes where a depth-first search is weak.
//!
//! ```text
//! S-. .-. .      Go through the cells along the maze's longer side. Behind the
//!   | | |        frontier (~) a walk is some loose pieces, and only two things
//! . . . . .      about them matter: how they cross the frontier, and how long
//! ~~|~|~|~~      they are. So keep each way of crossing once, as a *state*,
//!   * ( )        with the set of lengths that it can have.
//! ```
//!
//! **A maze with a side of 12 or less always fits.** Its frontier has at most 13
//! edges. Two of them may hold the pieces from the start and the door (`*`), and
//! the other 11 hold nothing or nested brackets, in as many ways as the Motzkin
//! number, 5,798. That is at most 78 × 5,798 = 452,244 states, and fewer before both
//! ends are passed. This is below [`MAX_STATES`], and nothing else stops a sweep.
//!
//! Time: O(cells × states), and memory O(states), with O(3^width) states.

mod counts;
mod frontier;
mod layer;
mod plan;
mod route;
#[cfg(test)]
mod tests;

use crate::tempter::case::{Maze, TooHard};
use crate::tempter::method::{Method, OnWait, Outcome, Walk, Work};
use layer::{Builder, Layer};
use plan::Plan;

/// The most ways of crossing that are kept: 64 MB of them. The next cell's take as
/// much again, and so do the layers that are saved to find a route.
const MAX_STATES: usize = (64 << 20) / layer::STATE_BYTES;

// The count that the module's doc works out for a side of 12.
const _: () = assert!(452_244 <= MAX_STATES);

/// What taking one state past one cell is worth, fitted to timings. As the
/// states outgrow the processor's cache, each such number of them adds a unit.
const WORK_PER_STATE: u64 = 5;
const STATES_PER_EXTRA_WORK: u64 = 100_000;

pub struct Sweep {
    plan: Plan,
    layer: Layer,
    builder: Builder,
    work: Work,
}

impl Sweep {
    pub fn new(maze: &Maze) -> Sweep {
        Sweep {
            plan: Plan::new(maze),
            layer: Layer::first(),
            builder: Builder::new(MAX_STATES),
            work: Work::default(),
        }
    }
}

impl Method for Sweep {
    fn run_until(&mut self, limit: Work) -> Outcome {
        let mut outcome = Outcome::Unfinished;
        while outcome == Outcome::Unfinished && self.work < limit {
            let states = self.layer.states.len() as u64;
            self.work.0 += states * (WORK_PER_STATE + states / STATES_PER_EXTRA_WORK);
            outcome = match self.plan.sites.get(self.layer.passed) {
                Some(site) => self.builder.pass(&mut self.layer, site),
                None => Outcome::Impossible,
            };
        }
        outcome
    }

    /// This takes several more sweeps.
    fn into_walk(self: Box<Self>, on_wait: OnWait) -> Result<Walk, TooHard> {
        let last_site = self.layer.passed;
        drop(self.layer);
        Ok(route::trace(&self.plan, self.builder, last_site, on_wait))
    }
}
