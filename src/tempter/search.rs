//! The depth-first search: take a step, and back up (backtrack) when no walk can be finished.
//!
//! ```text
//! S . . .      S 1 2 .      After two steps, what is left is the same problem
//! . X . .      . X . .      on a smaller floor, with two steps fewer: a `Task`.
//! . . . D      . . . D      Its prunes say when such a task has no walk.
//! ```
//!
//! Time: O(3^T) tasks at worst, as the problem is NP-hard, so the prunes decide
//! everything. Memory: O(T) tasks, kept in a list since a long walk would
//! overflow a small call stack.

use crate::grid::{Bitboard, Spot};
use crate::tempter::method::{Outcome, Walk};
use crate::tempter::task::Task;

/// Says how long a search may run, and helps it.
pub trait Guide<const WORDS: usize> {
    /// Counts one more task, or says that the search must pause.
    fn spend_node(&mut self) -> bool;

    /// Further prunes, for a task that survived the cheap ones.
    fn allows(&mut self, task: &mut Task<WORDS>) -> bool;

    /// Orders the moves that look equally good.
    fn tie_break(&self, spot: Spot) -> u16;

    fn note_failure(&mut self, task: Task<WORDS>);
}

pub struct DepthFirstSearch<const WORDS: usize> {
    /// The next task to look at.
    task: Task<WORDS>,
    forks: Vec<Fork<WORDS>>,
}

/// A cell of the walk so far, and the moves from it that have yet to be tried.
struct Fork<const WORDS: usize> {
    task: Task<WORDS>,
    untried: Bitboard<WORDS>,
}

impl<const WORDS: usize> DepthFirstSearch<WORDS> {
    pub fn new(task: Task<WORDS>) -> Self {
        let forks = Vec::with_capacity(task.steps as usize);
        DepthFirstSearch { task, forks }
    }

    /// Starts again, in the same memory.
    pub fn restart(&mut self, task: Task<WORDS>) {
        self.task = task;
        self.forks.clear();
    }

    /// Looks for a walk from the task's walker to its door.
    pub fn run(&mut self, guide: &mut impl Guide<WORDS>) -> Outcome {
        while guide.spend_node() {
            let mut task = self.task;
            if task.is_one_step_from_done() {
                return Outcome::Found;
            }
            if task.survives_cheap_prunes() && guide.allows(&mut task) {
                let untried = task.moves();
                self.forks.push(Fork { task, untried });
            }
            match self.next_task(guide) {
                Some(next) => self.task = next,
                None => return Outcome::Impossible,
            }
        }
        Outcome::Unfinished
    }

    /// Backs up to the last fork that has a move left, and makes that move.
    fn next_task(&mut self, guide: &mut impl Guide<WORDS>) -> Option<Task<WORDS>> {
        while let Some(fork) = self.forks.last_mut() {
            // Warnsdorff's rule: cells with few exits come first, before they are cut off.
            // Released `--explain` routes depend on this order.
            let rank = |&spot: &Spot| (fork.task.exits(spot).len(), guide.tie_break(spot));
            if let Some(best) = fork.untried.spots().min_by_key(rank) {
                fork.untried -= Bitboard::of(best);
                return Some(fork.task.after_step_to(best));
            }
            guide.note_failure(fork.task);
            self.forks.pop();
        }
        None
    }

    /// The walk, after [`Outcome::Found`].
    pub fn walk(&self) -> Walk {
        let so_far = self.forks.iter().map(|fork| fork.task.walker);
        let spots = so_far.chain([self.task.walker, self.task.door]);
        spots.map(Bitboard::<WORDS>::position).collect()
    }
}
