//! A frontier sweep, known as plug DP or broken-profile DP (dynamic programming).
//! It settles the narrow mazes where a depth-first search is weak.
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
//! ends are passed. This is below [`MAX_STATES`], so only a lack of memory stops it.
//!
//! Time: O(cells × states), and memory O(states), with O(3^width) states.

mod counts;
mod frontier;
mod layer;
mod plan;
mod route;
#[cfg(test)]
mod tests;

use crate::tempter::method::{Method, OnWait, Outcome, Walk, Work};
use crate::tempter::task::{Task, MAX_WORDS};
use layer::{Builder, Layer};
use plan::Plan;

/// The most ways of crossing that are kept: 1,398,101, or 64 MB. The next cell's
/// take as much again, and so do the layers that are saved to find a route.
const MAX_STATES: usize = (64 << 20) / layer::STATE_BYTES;

// The count that the module's doc works out for a side of 12.
const _: () = assert!(452_244 <= MAX_STATES);

/// What taking one state past one cell is worth, fitted to timings. As the
/// states outgrow the processor's cache, each such number of them adds a unit.
const WORK_PER_STATE: u64 = 5;
const STATES_PER_EXTRA_WORK: u64 = 100_000;

/// What it costs to touch memory for the first time.
const WORK_PER_NEW_STATE: u64 = 20;

pub struct Sweep {
    plan: Plan,
    layer: Layer,
    builder: Builder,
    work: Work,
    most_states: u64,
}

impl Sweep {
    pub fn new(task: Task<MAX_WORDS>) -> Sweep {
        Sweep {
            plan: Plan::new(task),
            layer: Layer::first(),
            builder: Builder::new(MAX_STATES),
            work: Work::default(),
            most_states: 0,
        }
    }
}

impl Method for Sweep {
    fn run_until(&mut self, limit: Work) -> Outcome {
        while let Some(site) = self.plan.sites.get(self.layer.passed) {
            let states = self.layer.states.len() as u64;
            let cost = states * (WORK_PER_STATE + states / STATES_PER_EXTRA_WORK)
                + states.saturating_sub(self.most_states) * WORK_PER_NEW_STATE;
            // One cell can cost many turns, so it waits until they have been saved up.
            if self.work.0 + cost > limit.0 {
                return Outcome::Unfinished;
            }
            self.work.0 += cost;
            self.most_states = self.most_states.max(states);
            match self.builder.pass(&mut self.layer, site) {
                Outcome::Unfinished => {}
                outcome => return outcome,
            }
        }
        Outcome::Impossible
    }

    /// This takes several more sweeps.
    fn into_walk(self: Box<Self>, on_wait: OnWait) -> Option<Walk> {
        route::trace(&self.plan, self.builder, self.layer, on_wait)
    }
}
