//! A depth-first search that first throws away every cell it cannot use.
//!
//! Finding a walk of an exact length is NP-hard, so the worst case is
//! exponential and the prunes decide everything. Nearly every maze falls to the
//! cheap ones in [`task`](crate::tempter::task). One that does not is started
//! again with three that cost more: [`blocks`](crate::tempter::blocks),
//! [`matching`](crate::tempter::matching) and a memory of failed tasks.

use crate::error::{Error, Location};
use crate::grid::{Bitboard, Spot};
use crate::tempter::blocks::drop_side_rooms;
use crate::tempter::case::{Answer, Maze};
use crate::tempter::matching::links_allow;
use crate::tempter::task::Task;
use std::collections::HashSet;
use std::mem;

/// The size of the failed tasks that are remembered at one time.
const MEMORY_BYTES: usize = 7 << 20;

/// The nodes that a search may take with the cheap prunes alone.
const CHEAP_NODES: u64 = 200;

/// The work after which a maze is refused: 5 to 10 s, whatever its size.
const BUDGET: u64 = 1_400_000_000;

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
        0..=8 => Search::<1>::default().solve(maze, CHEAP_NODES),
        9..=11 => Search::<2>::default().solve(maze, CHEAP_NODES),
        12..=16 => Search::<4>::default().solve(maze, CHEAP_NODES),
        _ => Search::<16>::default().solve(maze, CHEAP_NODES),
    }
}

#[derive(Default)]
struct Search<const WORDS: usize> {
    /// Attempt 0 has only the cheap prunes. Odd ones walk from the door to the start.
    attempt: u16,
    nodes: u64,
    /// The count of `nodes` at which this attempt is cut short.
    node_limit: u64,
    /// How much of the [`BUDGET`] is spent.
    work: u64,
    failed: HashSet<Task<WORDS>>,
}

impl<const WORDS: usize> Search<WORDS> {
    /// Finds a walk, or shows that there is none.
    ///
    /// One bad early turn can trap a search among endless variations of a walk that
    /// cannot be finished. So each attempt is cut short, and the next, slightly longer,
    /// starts from the other end and breaks ties differently. Failures carry over.
    fn solve(&mut self, maze: &Maze, cheap_nodes: u64) -> Result<Answer, Exhausted> {
        let mut task = Task::new(maze);
        if !(task.parity_allows() & task.area_allows()) {
            return Ok(Answer::No);
        }
        self.node_limit = cheap_nodes;
        let mut allowance = 4 * u64::from(task.steps);
        loop {
            match self.explore(task) {
                Ok(Answer::Yes(mut walk)) if self.attempt % 2 == 0 => {
                    walk.reverse();
                    return Ok(Answer::Yes(walk));
                }
                Err(Exhausted) if self.work < BUDGET => {}
                outcome => return outcome,
            }
            mem::swap(&mut task.walker, &mut task.door);
            self.attempt += 1;
            self.node_limit = self.nodes + allowance;
            allowance += allowance / 8 + 1;
        }
    }

    /// A walk that this finds is listed from the task's door back to its walker.
    fn explore(&mut self, mut task: Task<WORDS>) -> Result<Answer, Exhausted> {
        if self.nodes >= self.node_limit || self.work >= BUDGET {
            return Err(Exhausted);
        }
        self.nodes += 1;
        let [here, door] = [task.walker, task.door].map(Bitboard::<WORDS>::position);
        if task.is_one_step_from_done() {
            return Ok(Answer::Yes(vec![door, here]));
        }
        if !self.survives_pruning(&mut task) {
            return Ok(Answer::No);
        }
        let mut moves = task.moves();
        while let Some(next) = moves.spots().min_by_key(|&spot| self.rank(&task, spot)) {
            moves -= Bitboard::of(next);
            if let Answer::Yes(mut walk) = self.explore(task.after_step_to(next))? {
                walk.push(here);
                return Ok(Answer::Yes(walk));
            }
        }
        if self.attempt > 0 {
            self.remember(task);
        }
        Ok(Answer::No)
    }

    /// Drops the cells that no walk can use, and says whether a walk may remain.
    fn survives_pruning(&mut self, task: &mut Task<WORDS>) -> bool {
        task.drop_far_cells();
        task.drop_dead_ends();
        if task.moves().is_empty() || task.colour_bound() < task.steps {
            return false;
        }
        if self.attempt == 0 {
            return true;
        }
        // Fitted to timings: a node's cost grows with its cells and with the board's words.
        self.work += u64::from(task.floor.len() + 32) * (WORDS as u64 + 2);
        drop_side_rooms(task) >= task.steps && !self.failed.contains(task) && links_allow(task)
    }

    /// Cells with few exits come first, before they are stranded. Ties go by
    /// the cell's number, scrambled anew for each pair of attempts.
    fn rank(&self, task: &Task<WORDS>, spot: Spot) -> u32 {
        let exits = (Bitboard::of(spot).neighbours() & task.floor).len();
        (exits << 16) | u32::from(spot.0 ^ (self.attempt / 2).wrapping_mul(0x9e37))
    }

    /// A task says all that matters about the walk so far, so it would fail again
    /// however it was reached. Forgetting only costs time, and least for short tasks.
    fn remember(&mut self, task: Task<WORDS>) {
        let count = self.failed.len();
        if count >= MEMORY_BYTES / mem::size_of_val(&task) {
            let mean = self.failed.iter().map(|old| old.steps).sum::<u32>() / count as u32;
            let long: Vec<_> = self.failed.drain().filter(|old| old.steps > mean).collect();
            self.failed.extend(long);
        }
        self.failed.insert(task);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Grid, Kind, Size};
    use crate::support::{every_maze, oracle, Case, Rng};
    use crate::tempter::case::Cell;

    fn maze_of(case: &Case) -> Maze {
        let (rows, cols) = (case.rows.len(), case.rows[0].len());
        let kind_of = |letter| Cell::from_letter(char::from(letter)).unwrap();
        Maze {
            grid: Grid::from_fn(Size { rows, cols }, |at| kind_of(case.rows[at.row][at.col])),
            steps: case.steps.unwrap_or(0),
        }
    }

    /// Tries every T with no cheap first attempt, which small mazes would never get past.
    fn check_deep_prunes<const WORDS: usize>(case: &Case) {
        let (mut maze, lengths) = (maze_of(case), oracle::walk_lengths(case));
        for steps in 0..=case.area() as u32 {
            maze.steps = steps;
            let found = match Search::<WORDS>::default().solve(&maze, 0) {
                Ok(Answer::Yes(walk)) => {
                    assert_eq!(maze.grid.get(walk[0]).letter(), 'S');
                    Some(walk.len() as u32 - 1)
                }
                Ok(Answer::No) => None,
                Err(Exhausted) => panic!("out of budget at T = {steps} in {case}"),
            };
            assert_eq!(found, lengths.get(&steps).copied(), "T = {steps} in {case}");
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
            let mut search = Search::<1>::default();
            assert!(search.solve(&maze_of(case), CHEAP_NODES).is_ok());
            assert!(search.work < BUDGET / 20, "near the budget: {case}");
            search.nodes
        };
        Case::parse_all(input).iter().map(nodes).max().unwrap()
    }

    #[test]
    fn the_worst_known_mazes_take_few_nodes() {
        let six = most_nodes(include_str!("../../tests/cases/climbed-6x6.in"));
        let eight = most_nodes(include_str!("../../tests/cases/climbed-8x8.in"));
        assert!(six <= 1_000 && eight <= 250_000, "{six} and {eight} nodes");
    }

    #[test]
    fn a_search_out_of_budget_gives_no_answer() {
        let hard = &Case::parse_all(include_str!("../../tests/cases/climbed-8x8.in"))[0];
        let mut search = Search::<1> {
            work: BUDGET - 10_000,
            ..Search::default()
        };
        assert!(search.solve(&maze_of(hard), CHEAP_NODES).is_err());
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
        let mut search = Search::default();
        (0..=capacity).for_each(|number| search.remember(task(number)));
        assert!(search.failed.len() <= capacity / 2 + 1);
        assert!(search.failed.contains(&task(9)) && !search.failed.contains(&task(1)));
    }
}
