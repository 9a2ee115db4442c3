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
//! The rooms are the graph's biconnected blocks. One depth-first pass finds
//! them all (Hopcroft and Tarjan's method), visiting each cell once.
//!
//! Time: O(cells) board operations.

use crate::grid::{Bitboard, Spot};
use crate::tempter::task::Task;

/// Drops the side rooms from the task's floor, and gives a length that no walk exceeds:
/// a walk is one walk through each room of the chain, so their colour bounds add up.
pub fn drop_side_rooms<const WORDS: usize>(task: &mut Task<WORDS>) -> u32 {
    let mut rooms = Rooms {
        cells: task.floor | task.ends(),
        depths: vec![0; 64 * WORDS],
        unsorted: Bitboard::EMPTY,
        chain: Bitboard::EMPTY,
        exit: task.door,
        bound: 0,
    };
    rooms.visit(task.walker, 1);
    task.floor &= rooms.chain;
    rooms.bound
}

struct Rooms<const WORDS: usize> {
    cells: Bitboard<WORDS>,
    /// How deep the pass was when it came to each cell, or 0 before that.
    depths: Vec<u16>,
    /// Visited cells whose room is not yet complete.
    unsorted: Bitboard<WORDS>,
    /// The rooms of the chain so far. They are completed from the door backwards.
    chain: Bitboard<WORDS>,
    /// The cell by which a walk leaves the next room of the chain.
    exit: Spot,
    bound: u32,
}

impl<const WORDS: usize> Rooms<WORDS> {
    /// Gives the least depth next to any cell that is first visited through `spot`.
    fn visit(&mut self, spot: Spot, depth: u16) -> u16 {
        self.depths[usize::from(spot.0)] = depth;
        self.unsorted |= Bitboard::of(spot);
        let mut lowest = depth;
        for next in (Bitboard::of(spot).neighbours() & self.cells).spots() {
            let mut reach = self.depths[usize::from(next.0)];
            if reach == 0 {
                let before = self.unsorted;
                reach = self.visit(next, depth + 1);
                // Nothing beyond `next` leads back past `spot`: it is the only way in.
                if reach >= depth {
                    self.complete(spot, self.unsorted - before);
                    self.unsorted = before;
                }
            }
            lowest = lowest.min(reach);
        }
        lowest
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
