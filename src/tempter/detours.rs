//! Finds a walk by local search: start from a shortest walk, and add detours until it has T steps.
//!
//! ```text
//! S-.-.-D      S .-.-D      Leave the walk at a random cell, wander depth-first over
//!              | |          free floor, and rejoin the walk. The detour replaces the
//! . . . .      .-. . .      part in between, if the walk grows without passing T.
//! ```
//!
//! A walk that only grows soon blocks itself. So a detour that shortens it is sometimes
//! kept too, less often as an attempt goes on: this is *simulated annealing*. If the
//! attempt fails, a longer one starts again.
//!
//! This is quick in wide mazes, but it can never show that there is no walk. It uses a
//! fixed seed and whole numbers only, so a maze gets the same route on every platform.
//!
//! Time: O(cells) for each detour, and bounded by [`BUDGET`]. Memory: O(cells).

use crate::grid::{Bitboard, Kind, Position, Spot};
use crate::rng::Rng;
use crate::tempter::case::Cell;
use crate::tempter::method::{Method, OnWait, Outcome, Walk, Work};
use crate::tempter::task::{Task, MAX_CELLS, MAX_WORDS};
use std::ops::Range;

/// About a second. Few walks are found after that.
const BUDGET: Work = Work(160_000_000);

/// Fitted to timings.
const WORK_PER_STEP: u64 = 8;
const RENUMBERED_CELLS_PER_WORK: u64 = 3;

const SEED: u64 = 1;

/// An attempt tries this many detours, and one more for every few tried before it.
const FIRST_TRIES: usize = 2_000;
const GROWTH_DIVISOR: usize = 5;

/// The chance that a detour may lose two steps, at the start of an attempt.
const FIRST_LOSS_PERCENT: usize = 15;

/// Cells are numbered row after row, inside a border of walls.
const WIDTH: usize = Cell::MAX_SIDE + 2;

#[derive(Clone, Copy, PartialEq)]
enum Square {
    Wall,
    /// With the last try that entered it.
    Free(usize),
    /// With its index in the walk.
    OnWalk(usize),
}

pub struct Detours {
    /// The cells in a walk of T steps.
    wanted: usize,
    shortest: Vec<usize>,
    walk: Vec<usize>,
    squares: Vec<Square>,
    /// From the cell where it leaves the walk.
    detour: Vec<usize>,
    tries: usize,
    /// The values of `tries` during this attempt.
    attempt: Range<usize>,
    rng: Rng,
    work: Work,
}

impl Method for Detours {
    fn run_until(&mut self, limit: Work) -> Outcome {
        while self.walk.len() != self.wanted {
            if self.work >= BUDGET {
                return Outcome::GaveUp;
            } else if self.work >= limit {
                return Outcome::Unfinished;
            } else if self.attempt.contains(&self.tries) {
                self.try_detour();
            } else {
                self.restart();
            }
        }
        Outcome::Found
    }

    fn into_walk(self: Box<Self>, _: OnWait) -> Option<Walk> {
        let position = |cell| Position {
            row: cell / WIDTH - 1,
            col: cell % WIDTH - 1,
        };
        Some(self.walk.into_iter().map(position).collect())
    }
}

impl Detours {
    /// The door must be at most T steps away.
    pub fn new(task: Task<MAX_WORDS>) -> Detours {
        let number = |spot: Spot| {
            let at = Bitboard::<MAX_WORDS>::position(spot);
            (at.row + 1) * WIDTH + at.col + 1
        };
        let mut squares = vec![Square::Wall; WIDTH * WIDTH];
        for spot in task.cells().spots() {
            squares[number(spot)] = Square::Free(0);
        }
        let shortest = task.shortest_walk().expect("the door is in reach");
        Detours {
            wanted: task.steps as usize + 1,
            shortest: shortest.into_iter().map(number).collect(),
            walk: Vec::with_capacity(MAX_CELLS),
            squares,
            detour: Vec::with_capacity(MAX_CELLS),
            tries: 0,
            attempt: 0..0,
            rng: Rng(SEED),
            work: Work(0),
        }
    }

    fn restart(&mut self) {
        self.attempt = self.tries..self.tries + FIRST_TRIES + self.tries / GROWTH_DIVISOR;
        self.detour.clone_from(&self.shortest);
        self.put_detour_in(0..self.walk.len());
    }

    /// Wanders from a random cell of the walk, and rejoins it as soon as the new length is allowed.
    fn try_detour(&mut self) {
        let allowed = self.walk.len().saturating_sub(self.allowed_loss())..=self.wanted;
        self.tries += 1;
        let from = self.rng.below(self.walk.len());
        self.detour.clear();
        self.detour.push(self.walk[from]);
        while let Some(&here) = self.detour.last() {
            self.work.0 += WORK_PER_STEP;
            let around = [here - WIDTH, here + 1, here + WIDTH, here - 1];
            let first = self.rng.below(around.len());
            let mut next = None;
            for turn in first..first + around.len() {
                let cell = around[turn % around.len()];
                match self.squares[cell] {
                    Square::Free(last_try) if last_try != self.tries => next = Some(cell),
                    Square::OnWalk(to) if to != from => {
                        let length = self.walk.len() + self.detour.len() - from.abs_diff(to);
                        let is_own_step = self.detour.len() == 1 && from.abs_diff(to) == 1;
                        if allowed.contains(&length) && !is_own_step {
                            return self.rejoin(from, to);
                        }
                    }
                    _ => {}
                }
            }
            if let Some(cell) = next {
                self.squares[cell] = Square::Free(self.tries);
                self.detour.push(cell);
            } else {
                self.detour.pop();
            }
        }
    }

    /// Each further loss of two steps is less likely, and so is any late in an attempt.
    fn allowed_loss(&mut self) -> usize {
        let tries_left = self.attempt.end - self.tries;
        let mut loss = 0;
        while self.rng.percent(FIRST_LOSS_PERCENT)
            && self.rng.below(self.attempt.len()) < tries_left
        {
            loss += 2;
        }
        loss
    }

    /// Ends the detour, which left the walk at index `from`, at index `to`.
    fn rejoin(&mut self, from: usize, to: usize) {
        self.detour.push(self.walk[to]);
        if to < from {
            self.detour.reverse();
        }
        self.put_detour_in(from.min(to)..from.max(to) + 1);
    }

    /// Replaces a part of the walk with the detour.
    fn put_detour_in(&mut self, part: Range<usize>) {
        for &cell in &self.walk[part.clone()] {
            self.squares[cell] = Square::Free(0);
        }
        self.walk.splice(part.clone(), self.detour.iter().copied());
        // The cells after the part keep their indices if the length is the same.
        let end = if part.len() == self.detour.len() {
            part.end
        } else {
            self.walk.len()
        };
        for index in part.start..end {
            self.squares[self.walk[index]] = Square::OnWalk(index);
        }
        self.work.0 += (end - part.start) as u64 / RENUMBERED_CELLS_PER_WORK;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::{self, oracle};
    use crate::tempter::test_kit::{assert_has_walk, maze_of};

    #[test]
    fn detours_find_the_walks_of_small_mazes_and_no_others() {
        let mut rng = support::Rng::new(14);
        for case in (0..100).map(|_| rng.maze(5, 5, 15)) {
            let lengths = oracle::walk_lengths(&case);
            for steps in lengths.first().map_or(0..0, |&shortest| shortest..25) {
                let maze = maze_of(&case.with_steps(steps));
                let mut detours = Box::new(Detours::new(Task::new(&maze)));
                if lengths.contains(&steps) {
                    assert_eq!(detours.run_until(BUDGET), Outcome::Found, "{maze}");
                    assert_has_walk(&maze, detours);
                } else {
                    detours.work = Work(BUDGET.0 - 10_000);
                    assert_eq!(detours.run_until(BUDGET), Outcome::GaveUp, "{maze}");
                }
            }
        }
    }
}
