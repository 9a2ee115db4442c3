//! Puts a maze on the smallest board that holds it, for the plain search and then the hard one.

use crate::grid::{Bitboard, Kind};
use crate::tempter::case::{Cell, Maze};
use crate::tempter::hard::{Restarts, Rival};
use crate::tempter::search::{search, Guide, Outcome};
use crate::tempter::task::{Task, MAX_WORDS};

/// Nearly every maze falls to the cheap prunes within this many nodes.
/// Released `--explain` routes depend on it.
const CHEAP_NODES: u32 = 200;

// Raising the limit without a larger board must not compile.
const _: () = assert!(Cell::MAX_SIDE <= Bitboard::<MAX_WORDS>::SIDE);

pub fn search_maze(maze: &Maze, rival: Rival) -> Outcome {
    let side = maze.grid.size.longer_side();
    if side <= Bitboard::<1>::SIDE {
        search_board::<1>(maze, rival)
    } else if side <= Bitboard::<2>::SIDE {
        search_board::<2>(maze, rival)
    } else if side <= Bitboard::<4>::SIDE {
        search_board::<4>(maze, rival)
    } else {
        search_board::<MAX_WORDS>(maze, rival)
    }
}

fn search_board<const WORDS: usize>(maze: &Maze, rival: Rival) -> Outcome {
    let task = Task::<WORDS>::new(maze);
    // Both are always worked out, since one branch is easier to predict than two.
    if !(task.parity_allows() & task.area_allows()) {
        return Outcome::Impossible;
    }
    match search(task, &mut NodesLeft(CHEAP_NODES)) {
        Outcome::CutShort => Restarts::default().run(task, rival),
        settled => settled,
    }
}

/// Guides a plain search, by doing nothing but count.
struct NodesLeft(u32);

impl<const WORDS: usize> Guide<WORDS> for NodesLeft {
    fn spend_node(&mut self) -> bool {
        let has_node = self.0 > 0;
        self.0 = self.0.saturating_sub(1);
        has_node
    }
}
