//! Takes a maze through ever dearer methods, until one of them settles it.

use crate::grid::{Bitboard, Kind};
use crate::tempter::case::{Answer, Cell, Maze, TooHard};
use crate::tempter::hard::Restarts;
use crate::tempter::search::{search, Guide, Outcome, Walk};
use crate::tempter::task::{Task, MAX_WORDS};

/// Nearly every maze falls to the cheap prunes within this many nodes.
const CHEAP_NODES: u32 = 200;

// Raising the limit without a larger board must not compile.
const _: () = assert!(Cell::MAX_SIDE <= Bitboard::<MAX_WORDS>::SIDE);

pub fn solve(maze: &Maze) -> Result<Answer, TooHard> {
    match search_maze(maze) {
        Outcome::Found(_) => Ok(Answer::Yes),
        Outcome::Impossible => Ok(Answer::No),
        Outcome::CutShort => Err(TooHard),
    }
}

/// Searches on the smallest board that holds the maze.
pub fn search_maze(maze: &Maze) -> Outcome {
    let side = maze.grid.size.rows.max(maze.grid.size.cols);
    if side <= Bitboard::<1>::SIDE {
        search_board::<1>(maze)
    } else if side <= Bitboard::<2>::SIDE {
        search_board::<2>(maze)
    } else if side <= Bitboard::<4>::SIDE {
        search_board::<4>(maze)
    } else {
        search_board::<MAX_WORDS>(maze)
    }
}

fn search_board<const WORDS: usize>(maze: &Maze) -> Outcome {
    let task = Task::<WORDS>::new(maze);
    // Both are always worked out, since one branch is easier to predict than two.
    if !(task.parity_allows() & task.area_allows()) {
        return Outcome::Impossible;
    }
    match search(task, &mut NodesLeft(CHEAP_NODES)) {
        Outcome::CutShort => Restarts::default().run(task),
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

// Submissions leave out the rest of this file.

/// One walk that makes the answer `YES`, if there is any.
pub fn find_walk(maze: &Maze) -> Result<Option<Walk>, TooHard> {
    match search_maze(maze) {
        Outcome::Found(walk) => Ok(Some(walk)),
        Outcome::Impossible => Ok(None),
        Outcome::CutShort => Err(TooHard),
    }
}
