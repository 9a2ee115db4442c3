//! The search for a maze that the cheap prunes do not settle at once.
//!
//! It adds three dearer prunes: [`blocks`](crate::tempter::blocks),
//! [`matching`](crate::tempter::matching) and a memory of failed tasks.
//!
//! It also restarts. One bad early turn can trap a search among endless
//! variations of a walk that cannot be finished. So each attempt is cut short,
//! and the next, slightly longer, starts from the other end and breaks ties
//! differently. Failures carry over.
//!
//! Time: bounded by [`BUDGET`]. Memory: a hash table of [`MEMORY_BYTES`] of tasks.

use crate::grid::Spot;
use crate::tempter::blocks::drop_side_rooms;
use crate::tempter::matching::links_allow;
use crate::tempter::search::{search, Guide, Outcome};
use crate::tempter::task::Task;
use std::collections::HashSet;
use std::mem;
use std::ops::ControlFlow;

/// The size of the failed tasks that are remembered at one time.
const MEMORY_BYTES: usize = 7 << 20;

/// Effort, in units of about 5 ns. It is counted, not timed, so that a maze
/// gets the same answer on any machine.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Work(pub u64);

/// The work after which the search gives up: 5 to 10 s, whatever the maze's size.
pub const BUDGET: Work = Work(1_400_000_000);

/// Takes a turn between attempts, given the work done so far, and may call the search off.
pub type Rival<'a> = &'a mut dyn FnMut(Work) -> ControlFlow<()>;

/// The dear prunes pass over every cell, and each pass handles every word of the
/// board. Their fixed costs, fitted to timings, are worth this many cells and words.
const OVERHEAD_CELLS: u64 = 32;
const OVERHEAD_WORDS: u64 = 2;

// Released `--explain` routes depend on the next three constants.

/// The first attempt has nodes enough to walk the whole way a few times.
const FIRST_NODES_PER_STEP: u64 = 4;

/// Each attempt has one part in this many more nodes than the last.
const GROWTH_DIVISOR: u64 = 8;

/// 2^16 over the golden ratio, whose multiples differ in many bits from one to the next.
const SHUFFLE_STEP: u16 = 0x9e37;

#[derive(Clone, Copy, Default)]
enum Origin {
    /// First, since the plain search has tried the start.
    #[default]
    Door,
    Start,
}

#[derive(Default)]
pub struct Restarts<const WORDS: usize> {
    origin: Origin,
    /// Scrambles the order of moves that tie.
    shuffle: u16,
    nodes: u64,
    /// The count of `nodes` at which this attempt is cut short.
    node_limit: u64,
    work: Work,
    failed: HashSet<Task<WORDS>>,
}

impl<const WORDS: usize> Restarts<WORDS> {
    /// Makes attempts until one settles the task, or the budget is spent.
    pub fn run(&mut self, task: Task<WORDS>, rival: Rival) -> Outcome {
        let mut allowance = FIRST_NODES_PER_STEP * u64::from(task.steps);
        while self.work < BUDGET {
            self.node_limit = self.nodes + allowance;
            match self.attempt(task) {
                Outcome::CutShort => self.change_ends(),
                settled => return settled,
            }
            if rival(self.work).is_break() {
                break;
            }
            allowance += allowance / GROWTH_DIVISOR + 1;
        }
        Outcome::CutShort
    }

    fn attempt(&mut self, task: Task<WORDS>) -> Outcome {
        match self.origin {
            Origin::Start => search(task, self),
            Origin::Door => {
                let mut outcome = search(task.reversed(), self);
                if let Outcome::Found(walk) = &mut outcome {
                    walk.reverse();
                }
                outcome
            }
        }
    }

    fn change_ends(&mut self) {
        match self.origin {
            Origin::Start => self.origin = Origin::Door,
            Origin::Door => {
                self.origin = Origin::Start;
                // Both ends have now been tried with this order.
                self.shuffle = self.shuffle.wrapping_add(SHUFFLE_STEP);
            }
        }
    }

    /// Forgetting only costs time, and least for the tasks with few steps.
    fn forget_short_tasks(&mut self) {
        let total: u32 = self.failed.iter().map(|task| task.steps).sum();
        let mean = total / self.failed.len() as u32;
        // Unlike `retain`, this leaves no tombstones, which would make the table grow.
        let long: Vec<_> = self
            .failed
            .drain()
            .filter(|task| task.steps > mean)
            .collect();
        self.failed.extend(long);
    }
}

impl<const WORDS: usize> Guide<WORDS> for Restarts<WORDS> {
    fn spend_node(&mut self) -> bool {
        let has_node = self.nodes < self.node_limit && self.work < BUDGET;
        self.nodes += u64::from(has_node);
        has_node
    }

    fn allows(&mut self, task: &mut Task<WORDS>) -> bool {
        let cells = u64::from(task.floor.len());
        self.work.0 += (cells + OVERHEAD_CELLS) * (WORDS as u64 + OVERHEAD_WORDS);
        let longest = drop_side_rooms(task);
        longest >= task.steps && !self.failed.contains(task) && links_allow(task)
    }

    fn tie_break(&self, spot: Spot) -> u16 {
        spot.0 ^ self.shuffle
    }

    /// A task says all that matters about the walk so far, so it would fail again
    /// however it was reached.
    fn note_failure(&mut self, task: Task<WORDS>) {
        if self.failed.len() >= MEMORY_BYTES / mem::size_of_val(&task) {
            self.forget_short_tasks();
        }
        self.failed.insert(task);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Bitboard;
    use crate::support::{every_maze, oracle, Case, Rng};
    use crate::tempter::test_kit::{assert_is_walk, maze_of};

    fn no_rival(_: Work) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// Tries every T with no plain search first, which small mazes would never get past.
    fn check_deep_prunes<const WORDS: usize>(case: &Case) {
        let lengths = oracle::walk_lengths(case);
        let mut maze = maze_of(case);
        for steps in 0..=case.area() as u32 {
            maze.steps = steps;
            let task = Task::<WORDS>::new(&maze);
            let outcome = if task.parity_allows() && task.area_allows() {
                Restarts::default().run(task, &mut no_rival)
            } else {
                Outcome::Impossible
            };
            match outcome {
                Outcome::Found(walk) => assert_is_walk(&maze, &walk),
                Outcome::Impossible => assert!(!lengths.contains(&steps), "{maze}"),
                Outcome::CutShort => panic!("out of budget in {maze}"),
            }
        }
    }

    #[test]
    fn deep_prunes_agree_with_brute_force() {
        every_maze(3, 4).for_each(|case| check_deep_prunes::<1>(&case));
        let mut rng = Rng::new(1);
        for _ in 0..500 {
            check_deep_prunes::<1>(&rng.maze(5, 6, 12));
            check_deep_prunes::<2>(&rng.maze(4, 10, 25));
            check_deep_prunes::<4>(&rng.maze(13, 3, 20));
            check_deep_prunes::<16>(&rng.maze(7, 7, 36));
        }
    }

    fn most_nodes(input: &str) -> u64 {
        let nodes = |case: &Case| {
            let mut restarts = Restarts::<1>::default();
            let outcome = restarts.run(Task::new(&maze_of(case)), &mut no_rival);
            assert!(!matches!(outcome, Outcome::CutShort));
            assert!(restarts.work.0 < BUDGET.0 / 20, "near the budget: {case}");
            restarts.nodes
        };
        Case::parse_all(input).iter().map(nodes).max().unwrap()
    }

    /// The bounds leave room for the 200 nodes of the plain search.
    #[test]
    fn the_worst_known_mazes_take_few_nodes() {
        let six = most_nodes(include_str!("../../tests/cases/climbed-6x6.in"));
        let eight = most_nodes(include_str!("../../tests/cases/climbed-8x8.in"));
        assert!(six <= 800 && eight <= 249_800, "{six} and {eight} nodes");
    }

    #[test]
    fn a_search_out_of_budget_gives_no_answer() {
        let hard = &Case::parse_all(include_str!("../../tests/cases/climbed-8x8.in"))[0];
        let mut restarts = Restarts::<1> {
            work: Work(BUDGET.0 - 10_000),
            ..Restarts::default()
        };
        let outcome = restarts.run(Task::new(&maze_of(hard)), &mut no_rival);
        assert!(matches!(outcome, Outcome::CutShort));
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
        let mut restarts = Restarts::default();
        (0..=capacity).for_each(|number| restarts.note_failure(task(number)));
        assert!(restarts.failed.len() <= capacity / 2 + 1);
        assert!(restarts.failed.contains(&task(9)) && !restarts.failed.contains(&task(1)));
    }
}
