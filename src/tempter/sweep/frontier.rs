//! How the pieces of a walk cross the frontier, and what one more cell does to that.
//!
//! ```text
//!         s+1              The frontier is a staircase from bottom left to top right,
//!          |               with a slot for each edge that it cuts. A cell takes over the
//!    s --[cell]-- s+1      slots of its left and upper edges for its lower and right
//!          |               ones, so no other slot moves. Pieces cannot cross each other,
//!          s               so their two ends pair up like brackets.
//! ```

use crate::grid::{Kind, Position};
use crate::tempter::case::Cell;

const SLOT_BITS: u32 = 2;
const SLOT_MASK: u128 = (1 << SLOT_BITS) - 1;

// There is a slot for each diagonal of the largest maze, and one more.
const _: () = assert!(2 * Cell::MAX_SIDE as u32 * SLOT_BITS <= u128::BITS);

/// What crosses one edge.
#[derive(Clone, Copy, PartialEq)]
enum Piece {
    None,
    /// Its other end is in a later slot.
    Opens,
    /// Its other end is in an earlier slot.
    Closes,
    /// Its other end is the start or the door.
    Anchored,
}

/// One cell, as the frontier sees it.
#[derive(Clone, Copy)]
pub struct Junction {
    /// The first of its two slots.
    pub slot: u32,
    /// Whether it is the start or the door.
    pub is_end: bool,
    pub opens_down: bool,
    pub opens_right: bool,
}

impl Junction {
    pub fn slot_of(at: Position) -> u32 {
        (Cell::MAX_SIDE - 1 + at.col - at.row) as u32
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum CellUse {
    Skipped,
    Used,
}

/// A [`Piece`] for each slot.
#[derive(Clone, Copy, PartialEq)]
pub struct Frontier(pub u128);

impl Frontier {
    /// Before any piece; or, if a cell was used to get here, after the walk is whole.
    pub const EMPTY: Frontier = Frontier(0);

    /// Shows `offer` each frontier that can follow this one at a cell.
    #[inline(always)]
    pub fn pass(self, cell: Junction, mut offer: impl FnMut(Frontier, CellUse)) {
        let first = cell.slot;
        let second = cell.slot + 1;
        let rest = self.with(first, Piece::None).with(second, Piece::None);
        let mut go_on = |piece| {
            if cell.opens_down {
                offer(rest.with(first, piece), CellUse::Used);
            }
            if cell.opens_right {
                offer(rest.with(second, piece), CellUse::Used);
            }
        };
        // An end acts as an anchored piece that arrives by the edge that is free.
        let joined = match (self.get(first), self.get(second), cell.is_end) {
            (Piece::None, Piece::None, true) => return go_on(Piece::Anchored),
            (Piece::None, Piece::None, false) => {
                if cell.opens_down && cell.opens_right {
                    let bend = rest.with(first, Piece::Opens).with(second, Piece::Closes);
                    offer(bend, CellUse::Used);
                }
                return offer(self, CellUse::Skipped);
            }
            (piece, Piece::None, false) | (Piece::None, piece, false) => return go_on(piece),
            (Piece::None, up, true) => rest.join(first, Piece::Anchored, up),
            (left, Piece::None, true) => rest.join(first, left, Piece::Anchored),
            (left, up, false) => rest.join(first, left, up),
            // A walk cannot pass through its own end.
            (_, _, true) => None,
        };
        if let Some(frontier) = joined {
            offer(frontier, CellUse::Used);
        }
    }

    /// Makes one piece of the two that were in `slot` and the next, which are now clear.
    fn join(self, slot: u32, left: Piece, up: Piece) -> Option<Frontier> {
        match (left, up) {
            // This completes a walk, so no other piece could ever be part of it.
            (Piece::Anchored, Piece::Anchored) => (self == Frontier::EMPTY).then_some(self),
            (Piece::Anchored, loose) | (loose, Piece::Anchored) => {
                Some(self.with(self.far_end(slot, loose), Piece::Anchored))
            }
            // Both ends of one piece: a loop.
            (Piece::Opens, Piece::Closes) => None,
            // Their far ends already open and close, in that order.
            (Piece::Closes, Piece::Opens) => Some(self),
            // Both far ends lie to one side, and the nearer must now turn to face the other.
            (both, _) => Some(self.with(self.far_end(slot, both), both)),
        }
    }

    /// The slot of the bracket that matches the one that was cleared from `slot`.
    fn far_end(self, mut slot: u32, bracket: Piece) -> u32 {
        let mut depth = 1;
        while depth > 0 {
            slot = if bracket == Piece::Opens {
                slot + 1
            } else {
                slot - 1
            };
            match self.get(slot) {
                Piece::None | Piece::Anchored => {}
                piece if piece == bracket => depth += 1,
                _ => depth -= 1,
            }
        }
        slot
    }

    pub fn is_crossed(self, slot: u32) -> bool {
        self.get(slot) != Piece::None
    }

    /// Whether the two are crossed in the same slots, leaving aside those crossed in `ignored`.
    pub fn is_crossed_like(self, other: Frontier, ignored: Frontier) -> bool {
        const LOW_BIT_OF_EACH_SLOT: u128 = u128::MAX / SLOT_MASK;
        let crossings = |Frontier(bits)| (bits | (bits >> 1)) & LOW_BIT_OF_EACH_SLOT;
        (crossings(self) ^ crossings(other)) & !crossings(ignored) == 0
    }

    /// This frontier, crossed in both of a cell's slots.
    pub fn crossed_at(self, cell: Junction) -> Frontier {
        self.with(cell.slot, Piece::Opens)
            .with(cell.slot + 1, Piece::Closes)
    }

    fn get(self, slot: u32) -> Piece {
        const BY_CODE: [Piece; 4] = [Piece::None, Piece::Opens, Piece::Closes, Piece::Anchored];
        BY_CODE[((self.0 >> (SLOT_BITS * slot)) & SLOT_MASK) as usize]
    }

    fn with(self, slot: u32, piece: Piece) -> Frontier {
        let shift = SLOT_BITS * slot;
        Frontier((self.0 & !(SLOT_MASK << shift)) | ((piece as u128) << shift))
    }
}
