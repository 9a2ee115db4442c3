//! A depth-first search that first throws away every cell it cannot use.
//!
//! Finding a walk of an exact length is NP-hard, so the worst case is
//! exponential and the prunes decide everything. Nearly every maze falls to the
//! cheap ones in [`prune`](crate::tempter::prune). One that does not is started
//! again with three that cost more: [`blocks`](crate::tempter::blocks),
//! [`links`](crate::tempter::links) and a memory of failed tasks.

use crate::bitboard::{Bitboard, Spot};
use crate::error::{Error, Location};
use crate::tempter::blocks::drop_side_rooms;
use crate::tempter::case::{Answer, Maze};
use crate::tempter::links::links_allow;
use crate::tempter::prune::Task;
use std::collections::HashSet;
use std::mem;

/// The size of the failed tasks that are remembered at one time.
const MEMORY_BYTES: usize = 5 << 20;

/// What a search may still spend.
pub struct Budget {
    /// Nodes of the current attempt. The first attempt has the cheap prunes alone.
    nodes: u64,
    /// Cells that the costly prunes may look at, over all attempts.
    work: u64,
}

impl Budget {
    pub const FULL: Budget = Budget {
        nodes: 200,
        work: 400_000_000,
    };
}

/// The search was cut short, so the answer is not known.
pub struct Exhausted;

impl Exhausted {
    pub fn refusal(self, at: Location) -> Error {
        at.refuse("this maze is too hard: the search used up its budget without an answer")
    }
}

/// Searches on the smallest board that holds the maze.
pub fn solve(maze: &Maze) -> Result<Answer, Exhausted> {
    match maze.grid.size.rows.max(maze.grid.size.cols) {
        0..=8 => Search::<1>::new(Budget::FULL).solve(maze),
        9..=11 => Search::<2>::new(Budget::FULL).solve(maze),
        12..=16 => Search::<4>::new(Budget::FULL).solve(maze),
        _ => Search::<16>::new(Budget::FULL).solve(maze),
    }
}

struct Search<const WORDS: usize> {
    budget: Budget,
    attempt: u16,
    failed: HashSet<Task<WORDS>>,
}

impl<const WORDS: usize> Search<WORDS> {
    fn new(budget: Budget) -> Self {
        Search {
            budget,
            attempt: 0,
            failed: HashSet::new(),
        }
    }

    /// One bad early turn can trap a search among endless variations of a walk that
    /// cannot be finished. So each attempt is cut short, and the next, slightly longer,
    /// starts from the other end and breaks ties differently. Failures carry over.
    fn solve(&mut self, maze: &Maze) -> Result<Answer, Exhausted> {
        let mut task = Task::new(maze);
        if !(task.parity_allows() & task.area_allows()) {
            return Ok(Answer::No);
        }
        let mut allowance = 4 * u64::from(task.steps);
        loop {
            match self.explore(task) {
                Ok(Answer::Yes(mut walk)) if self.attempt % 2 == 0 => {
                    walk.reverse();
                    return Ok(Answer::Yes(walk));
                }
                Err(Exhausted) if self.budget.work > 0 => {}
                outcome => return outcome,
            }
            mem::swap(&mut task.walker, &mut task.door);
            self.attempt += 1;
            self.budget.nodes = allowance;
            allowance += allowance / 8 + 1;
        }
    }

    /// A walk that this finds is listed from the task's door back to its walker.
    fn explore(&mut self, mut task: Task<WORDS>) -> Result<Answer, Exhausted> {
        if self.budget.nodes == 0 || self.budget.work == 0 {
            return Err(Exhausted);
        }
        self.budget.nodes -= 1;
        let position = Bitboard::<WORDS>::position;
        if task.steps == 1
            && Bitboard::<WORDS>::of(task.door)
                .neighbours()
                .contains(task.walker)
        {
            return Ok(Answer::Yes(vec![
                position(task.door),
                position(task.walker),
            ]));
        }
        if !self.survives_pruning(&mut task) {
            return Ok(Answer::No);
        }
        let mut moves = task.moves();
        while let Some(next) = moves.spots().min_by_key(|&spot| self.rank(&task, spot)) {
            moves = moves - Bitboard::of(next);
            if let Answer::Yes(mut walk) = self.explore(task.after_step_to(next))? {
                walk.push(position(task.walker));
                return Ok(Answer::Yes(walk));
            }
        }
        self.remember(task);
        Ok(Answer::No)
    }

    /// Drops the cells that no walk can use, and says whether a walk may remain.
    #[inline(never)]
    fn survives_pruning(&mut self, task: &mut Task<WORDS>) -> bool {
        task.drop_far_cells();
        task.drop_dead_ends();
        if task.moves().is_empty() || task.colour_bound() < task.steps {
            return false;
        }
        if self.attempt == 0 {
            return true;
        }
        self.budget.work = self.budget.work.saturating_sub(task.floor.len().into());
        drop_side_rooms(task) >= task.steps && !self.failed.contains(task) && links_allow(task)
    }

    /// Cells with few exits come first, before they are stranded.
    fn rank(&self, task: &Task<WORDS>, spot: Spot) -> u32 {
        let exits = (Bitboard::of(spot).neighbours() & task.floor).len();
        (exits << 16) | u32::from(spot.0 ^ (self.attempt / 2).wrapping_mul(0x9e37))
    }

    /// A task says all that matters about the walk so far, so it would fail again
    /// however it was reached. Forgetting only costs time.
    fn remember(&mut self, task: Task<WORDS>) {
        if self.attempt > 0 {
            if self.failed.len() >= MEMORY_BYTES / mem::size_of_val(&task) {
                self.failed.clear();
            }
            self.failed.insert(task);
        }
    }
}
