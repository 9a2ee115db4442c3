//! Keeps only the rooms that lie between the walker and the door.
//!
//! ```text
//! S . X . .      A cell that is the only way from one part of the maze to
//! . c c c .      another (c) can be passed once. So a walk crosses a fixed
//! X c X . D      chain of rooms, and could never come back from any other,
//! . c X X X      such as the four cells at the bottom left.
//! . . X X X
//! ```
//!
//! Such cells are the graph's articulation points, and the rooms are its biconnected
//! components (blocks). One depth-first pass finds them all (Hopcroft and Tarjan's method).
//!
//! Time: O(cells) board operations.

use crate::grid::{Bitboard, Spot};
use crate::tempter::case::Maze;
use crate::tempter::task::{Task, MAX_CELLS, MAX_WORDS};

/// Drops the side rooms from the task's floor, and gives a length that no walk exceeds:
/// a walk is one walk through each room of the chain, so their colour bounds add up.
/// `path` is an empty list to work in, and is left empty.
pub fn drop_side_rooms<const WORDS: usize>(
    task: &mut Task<WORDS>,
    path: &mut Vec<PathEntry<WORDS>>,
) -> u32 {
    let mut rooms = Rooms {
        cells: task.cells(),
        unvisited: task.cells(),
        depths: [0; MAX_CELLS],
        path,
        unassigned: Bitboard::EMPTY,
        chain: Bitboard::EMPTY,
        exit: task.door,
        bound: 0,
    };
    rooms.enter(task.walker);
    while let Some(here) = rooms.path.last() {
        match (here.neighbours & rooms.unvisited).first() {
            Some(next) => rooms.enter(next),
            None => rooms.back_up(),
        }
    }
    task.floor &= rooms.chain;
    rooms.bound
}

struct Rooms<'a, const WORDS: usize> {
    cells: Bitboard<WORDS>,
    unvisited: Bitboard<WORDS>,
    /// Each visited cell's place in `path`.
    depths: [u16; MAX_CELLS],
    /// From the walker to where the pass is. Recursion could overflow a small call stack.
    path: &'a mut Vec<PathEntry<WORDS>>,
    /// Visited cells whose room is not yet complete.
    unassigned: Bitboard<WORDS>,
    /// The rooms of the chain so far. They are completed from the door backwards.
    chain: Bitboard<WORDS>,
    /// The cell by which a walk leaves the next room of the chain.
    exit: Spot,
    bound: u32,
}

pub struct PathEntry<const WORDS: usize> {
    spot: Spot,
    neighbours: Bitboard<WORDS>,
    unassigned_before: Bitboard<WORDS>,
    /// The low-link value: the least depth next to any cell that is first visited through this one.
    lowest: u16,
}

impl<const WORDS: usize> Rooms<'_, WORDS> {
    fn enter(&mut self, spot: Spot) {
        let depth = self.path.len() as u16;
        let neighbours = Bitboard::of(spot).neighbours() & self.cells;
        let earlier = (neighbours - self.unvisited).spots();
        let lowest = earlier.map(|it| self.depths[usize::from(it.0)]).min();
        self.path.push(PathEntry {
            spot,
            neighbours,
            unassigned_before: self.unassigned,
            lowest: lowest.unwrap_or(depth),
        });
        self.depths[usize::from(spot.0)] = depth;
        self.unvisited -= Bitboard::of(spot);
        self.unassigned |= Bitboard::of(spot);
    }

    fn back_up(&mut self) {
        let (done, here) = match (self.path.pop(), self.path.last_mut()) {
            (Some(done), Some(here)) => (done, here),
            _ => return,
        };
        here.lowest = here.lowest.min(done.lowest);
        let entrance = here.spot;
        // Nothing beyond leads back past this cell: it is the only way in.
        if done.lowest >= self.depths[usize::from(entrance.0)] {
            self.complete(entrance, self.unassigned - done.unassigned_before);
            self.unassigned = done.unassigned_before;
        }
    }

    fn complete(&mut self, entrance: Spot, room: Bitboard<WORDS>) {
        if room.contains(self.exit) {
            let crossing = Task {
                walker: entrance,
                door: self.exit,
                floor: room - Bitboard::of(self.exit),
                steps: 0,
            };
            self.bound += crossing.colour_bound();
            self.chain |= room;
            self.exit = entrance;
        }
    }
}

// Submissions leave out the rest of this file.

/// The maze without its side rooms, and without the cells too far from either end.
pub fn usable_part(maze: &Maze) -> Task<MAX_WORDS> {
    let mut task = Task::new(maze).reversed();
    task.drop_far_cells();
    task = task.reversed();
    task.drop_far_cells();
    drop_side_rooms(&mut task, &mut Vec::new());
    task
}
