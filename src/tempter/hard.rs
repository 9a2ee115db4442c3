//! Runs the search, with more help if the cheap prunes do not settle a maze at once.
//!
//! The help is three expensive prunes: [`blocks`](crate::tempter::blocks),
//! [`matching`](crate::tempter::matching) and a memory of failed tasks (memoisation).
//!
//! It also restarts. One bad early turn can trap a search among endless
//! variations of a walk that cannot be finished. So each attempt is cut short,
//! and the next, slightly longer, starts from the other end and breaks ties
//! differently. Failures carry over.
//!
//! Time: bounded by [`BUDGET`]. Memory: a hash table of [`MEMORY_BYTES`] of tasks,
//! or as many as fit.

use crate::grid::{Bitboard, Kind, Spot};
use crate::tempter::blocks::{drop_side_rooms, PathEntry};
use crate::tempter::case::{Cell, Maze};
use crate::tempter::matching::links_allow;
use crate::tempter::method::{Method, OnWait, Outcome, Walk, Work};
use crate::tempter::search::{DepthFirstSearch, Guide};
use crate::tempter::task::{Task, MAX_WORDS};
use std::collections::HashSet;
use std::mem;

/// The size of the failed tasks that are remembered at one time.
const MEMORY_BYTES: usize = 7 << 20;

/// The work after which the search gives up: 5 to 10 s, whatever the maze's size.
pub const BUDGET: Work = Work(1_400_000_000);

/// The expensive prunes pass over every cell, and each pass handles every word of the
/// board. Their fixed costs, fitted to timings, are worth this many cells and words.
const OVERHEAD_CELLS: u64 = 32;
const OVERHEAD_WORDS: u64 = 2;

// Released `--explain` routes depend on the next four constants.

/// The cheap prunes settle nearly every maze within this many nodes.
const CHEAP_NODES: u64 = 200;

/// The first restart has nodes enough to walk the whole way a few times.
const FIRST_NODES_PER_STEP: u64 = 4;

/// Each later one has more nodes: those of the last, plus those divided by this.
const GROWTH_DIVISOR: u64 = 8;

/// 2^16 over the golden ratio, whose multiples differ in many bits from one to the next.
const SHUFFLE_STEP: u16 = 0x9e37;

// Raising the limit without a larger board must not compile.
const _: () = assert!(Cell::MAX_SIDE <= Bitboard::<MAX_WORDS>::SIDE);

/// A search on the smallest board that holds the maze. `None` if parity or area rules out a walk.
pub fn search_for(maze: &Maze) -> Option<Box<dyn Method>> {
    match maze.grid.size.longer_side() {
        side if side <= Bitboard::<1>::SIDE => on_board::<1>(maze),
        side if side <= Bitboard::<2>::SIDE => on_board::<2>(maze),
        side if side <= Bitboard::<4>::SIDE => on_board::<4>(maze),
        _ => on_board::<MAX_WORDS>(maze),
    }
}

fn on_board<const WORDS: usize>(maze: &Maze) -> Option<Box<dyn Method>> {
    let task = Task::<WORDS>::new(maze);
    // Both are always worked out, since one branch is easier to predict than two.
    if task.parity_allows() & task.area_allows() {
        Some(Box::new(Restarts::new(task)))
    } else {
        None
    }
}

struct Restarts<const WORDS: usize> {
    task: Task<WORDS>,
    search: DepthFirstSearch<WORDS>,
    guide: Helper<WORDS>,
    next_nodes: u64,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Attempt {
    /// From the start, with only the cheap prunes.
    #[default]
    Plain,
    FromDoor,
    FromStart,
}

#[derive(Default)]
struct Helper<const WORDS: usize> {
    attempt: Attempt,
    /// Scrambles the order of moves that tie.
    shuffle: u16,
    /// Before this attempt is cut short.
    nodes_left: u64,
    work: Work,
    work_limit: Work,
    failed: HashSet<Task<WORDS>>,
    /// The lists that the expensive prunes work in.
    path: Vec<PathEntry<WORDS>>,
    layers: Vec<Bitboard<WORDS>>,
}

impl<const WORDS: usize> Method for Restarts<WORDS> {
    fn run_until(&mut self, limit: Work) -> Outcome {
        self.guide.work_limit = Work(limit.0.min(BUDGET.0));
        loop {
            match self.search.run(&mut self.guide) {
                Outcome::Unfinished if self.guide.work >= BUDGET => return Outcome::GaveUp,
                Outcome::Unfinished if self.guide.nodes_left == 0 => self.restart(),
                outcome => return outcome,
            }
        }
    }

    fn into_walk(self: Box<Self>, _: OnWait) -> Option<Walk> {
        // The table may hold all the memory that there is.
        drop(self.guide.failed);
        let mut walk = self.search.walk();
        if self.guide.attempt == Attempt::FromDoor {
            walk.reverse();
        }
        Some(walk)
    }
}

impl<const WORDS: usize> Restarts<WORDS> {
    fn new(task: Task<WORDS>) -> Self {
        Restarts {
            task,
            search: DepthFirstSearch::new(task),
            guide: Helper {
                nodes_left: CHEAP_NODES,
                ..Helper::default()
            },
            next_nodes: FIRST_NODES_PER_STEP * u64::from(task.steps),
        }
    }

    fn restart(&mut self) {
        if self.guide.attempt == Attempt::Plain {
            // Each entry of either list but the last stands for at least one cell.
            let most = self.task.cells().len() as usize + 1;
            self.guide.path.reserve(most);
            self.guide.layers.reserve(most);
        }
        if self.guide.attempt == Attempt::FromDoor {
            // Both ends have now been tried with this order.
            self.guide.shuffle = self.guide.shuffle.wrapping_add(SHUFFLE_STEP);
            self.guide.attempt = Attempt::FromStart;
            self.search.restart(self.task);
        } else {
            self.guide.attempt = Attempt::FromDoor;
            self.search.restart(self.task.reversed());
        }
        self.guide.nodes_left = self.next_nodes;
        self.next_nodes += self.next_nodes / GROWTH_DIVISOR + 1;
    }
}

impl<const WORDS: usize> Helper<WORDS> {
    /// Forgetting only costs time, and least for the tasks with few steps.
    fn forget_short_tasks(&mut self) {
        let total: u32 = self.failed.iter().map(|task| task.steps).sum();
        let mean = total / self.failed.len().max(1) as u32;
        let is_long = |task: &Task<WORDS>| task.steps > mean;
        let count = self.failed.iter().filter(|task| is_long(task)).count();
        // Unlike `retain`, copying leaves no tombstones, which would make the table grow.
        let mut long = Vec::new();
        if long.try_reserve_exact(count).is_ok() {
            long.extend(self.failed.drain().filter(is_long));
        }
        self.failed.clear();
        self.failed.extend(long);
    }
}

impl<const WORDS: usize> Guide<WORDS> for Helper<WORDS> {
    fn spend_node(&mut self) -> bool {
        let has_node = self.nodes_left > 0 && self.work < self.work_limit;
        self.nodes_left -= u64::from(has_node);
        has_node
    }

    fn allows(&mut self, task: &mut Task<WORDS>) -> bool {
        if self.attempt == Attempt::Plain {
            return true;
        }
        let cells = u64::from(task.floor.len());
        self.work.0 += (cells + OVERHEAD_CELLS) * (WORDS as u64 + OVERHEAD_WORDS);
        let longest = drop_side_rooms(task, &mut self.path);
        longest >= task.steps && !self.failed.contains(task) && links_allow(task, &mut self.layers)
    }

    fn tie_break(&self, spot: Spot) -> u16 {
        spot.0 ^ self.shuffle
    }

    /// A task says all that matters about the walk so far, so it would fail again
    /// however it was reached.
    fn note_failure(&mut self, task: Task<WORDS>) {
        if self.attempt == Attempt::Plain {
            return;
        }
        let is_full = self.failed.len() >= MEMORY_BYTES / mem::size_of_val(&task);
        if is_full || self.failed.try_reserve(1).is_err() {
            self.forget_short_tasks();
        }
        // There may be too little memory for any table at all.
        if self.failed.len() < self.failed.capacity() {
            self.failed.insert(task);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::{every_maze, oracle, Case, Rng};
    use crate::tempter::test_kit::{check_every_length, maze_of};

    /// Skips the plain attempt, which small mazes would never get past.
    fn check_expensive_prunes<const WORDS: usize>(case: &Case) {
        check_every_length(case, &oracle::walk_lengths(case), |maze| {
            let task = Task::<WORDS>::new(maze);
            let mut restarts = Restarts::new(task);
            restarts.restart();
            (task.parity_allows() && task.area_allows()).then(|| Box::new(restarts) as _)
        });
    }

    #[test]
    #[ignore = "slow; the only exhaustive check of these prunes, which small mazes never reach"]
    fn expensive_prunes_are_right_in_every_3x4_maze_and_more_random_ones() {
        every_maze(3, 4).for_each(|case| check_expensive_prunes::<1>(&case));
        check_random_mazes(500);
    }

    #[test]
    fn expensive_prunes_agree_with_brute_force() {
        check_random_mazes(150);
    }

    fn check_random_mazes(count: usize) {
        let mut rng = Rng::new(1);
        for _ in 0..count {
            check_expensive_prunes::<1>(&rng.maze(5, 6, 12));
            check_expensive_prunes::<2>(&rng.maze(4, 10, 25));
            check_expensive_prunes::<4>(&rng.maze(13, 3, 20));
            check_expensive_prunes::<16>(&rng.maze(7, 7, 36));
        }
    }

    fn nodes_after_the_plain_attempt(case: &Case) -> u64 {
        let mut restarts = Restarts::<1>::new(Task::new(&maze_of(case)));
        restarts.guide.work_limit = BUDGET;
        let mut nodes = 0;
        loop {
            restarts.restart();
            nodes += restarts.guide.nodes_left;
            let outcome = restarts.search.run(&mut restarts.guide);
            assert!(
                restarts.guide.work.0 < BUDGET.0 / 20,
                "near the budget: {case}"
            );
            if outcome != Outcome::Unfinished {
                return nodes - restarts.guide.nodes_left;
            }
        }
    }

    /// The bounds leave room for the 200 nodes of the plain attempt.
    #[test]
    #[ignore = "repeats mazes that the binary solves, with only the search"]
    fn the_worst_known_mazes_take_few_nodes() {
        let most_nodes = |input| {
            Case::parse_all(input)
                .iter()
                .map(nodes_after_the_plain_attempt)
                .max()
                .unwrap()
        };
        let six = most_nodes(include_str!("../../tests/cases/worst-6x6.in"));
        let eight = most_nodes(include_str!("../../tests/cases/worst-8x8.in"));
        assert!(six <= 800 && eight <= 249_800, "{six} and {eight} nodes");
    }

    #[test]
    fn a_search_out_of_budget_gives_up() {
        let hard = &Case::parse_all(include_str!("../../tests/cases/worst-8x8.in"))[0];
        let mut restarts = Restarts::<1>::new(Task::new(&maze_of(hard)));
        restarts.guide.work = Work(BUDGET.0 - 10_000);
        assert_eq!(restarts.run_until(Work(u64::MAX)), Outcome::GaveUp);
    }

    #[test]
    fn a_full_memory_keeps_its_longer_tasks() {
        let task = |number: usize| Task {
            walker: Spot(0),
            door: Spot(1),
            floor: Bitboard([number as u64; 16]),
            steps: number as u32 % 10,
        };
        let capacity = MEMORY_BYTES / mem::size_of_val(&task(0));
        let mut helper = Helper {
            attempt: Attempt::FromDoor,
            ..Helper::default()
        };
        (0..=capacity).for_each(|number| helper.note_failure(task(number)));
        assert!(helper.failed.len() <= capacity / 2 + 1);
        assert!(helper.failed.contains(&task(9)) && !helper.failed.contains(&task(1)));
    }
}
