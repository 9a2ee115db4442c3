//! The depth-first search: take a step, and back up when no walk can be finished.
//!
//! ```text
//! S . . .      S 1 2 .      After two steps, what is left is the same problem
//! . X . .      . X . .      on a smaller floor, with two steps fewer: a `Task`.
//! . . . D      . . . D      Its prunes say when such a task is hopeless.
//! ```
//!
//! Time: O(3^T) tasks at worst, as the problem is NP-hard, so the prunes decide
//! everything. Memory: O(T) tasks, kept in a list since a long walk would
//! overflow a small call stack.

use crate::grid::{Bitboard, Position, Spot};
use crate::tempter::task::Task;

/// The cells of a walk, with both its ends.
pub type Walk = Vec<Position>;

pub enum Outcome {
    Found(Walk),
    Impossible,
    /// The search was stopped, so the answer is not known.
    CutShort,
}

/// Says how long a search may run, and may help it. The defaults are no help.
pub trait Guide<const WORDS: usize> {
    /// Counts one more task, or says that the search must stop.
    fn spend_node(&mut self) -> bool;

    /// Further prunes, for a task that survived the cheap ones.
    fn allows(&mut self, _task: &mut Task<WORDS>) -> bool {
        true
    }

    /// Orders the moves that look equally good.
    fn tie_break(&self, spot: Spot) -> u16 {
        spot.0
    }

    fn note_failure(&mut self, _task: Task<WORDS>) {}
}

/// A cell of the walk so far, and the moves from it that have yet to be tried.
struct Fork<const WORDS: usize> {
    task: Task<WORDS>,
    untried: Bitboard<WORDS>,
}

/// Looks for a walk from the task's walker to its door.
pub fn search<const WORDS: usize>(mut task: Task<WORDS>, guide: &mut impl Guide<WORDS>) -> Outcome {
    let mut forks: Vec<Fork<WORDS>> = Vec::with_capacity(task.steps as usize);
    while guide.spend_node() {
        if task.is_one_step_from_done() {
            let so_far = forks.iter().map(|fork| fork.task.walker);
            let spots = so_far.chain([task.walker, task.door]);
            return Outcome::Found(spots.map(Bitboard::<WORDS>::position).collect());
        }
        if task.survives_cheap_prunes() && guide.allows(&mut task) {
            let untried = task.moves();
            forks.push(Fork { task, untried });
        }
        match next_task(&mut forks, guide) {
            Some(next) => task = next,
            None => return Outcome::Impossible,
        }
    }
    Outcome::CutShort
}

/// Backs up to the last fork that has a move left, and makes that move.
fn next_task<const WORDS: usize>(
    forks: &mut Vec<Fork<WORDS>>,
    guide: &mut impl Guide<WORDS>,
) -> Option<Task<WORDS>> {
    while let Some(fork) = forks.last_mut() {
        // Cells with few exits come first, before they are stranded.
        // Released `--explain` routes depend on this order.
        let rank = |&spot: &Spot| (fork.task.exits(spot).len(), guide.tie_break(spot));
        if let Some(best) = fork.untried.spots().min_by_key(rank) {
            fork.untried -= Bitboard::of(best);
            return Some(fork.task.after_step_to(best));
        }
        guide.note_failure(fork.task);
        forks.pop();
    }
    None
}
