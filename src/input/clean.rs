//! The fast path: sorts a clean row into tiles, eight letters at a time.
//!
//! Each column of a tile is one byte, so eight letters, loaded as a word,
//! already lie in the bytes where their cells belong. The high bit of each
//! byte marks a cell, and one shift then moves the marks to their row.

use crate::grid::{Grid, Kind, Position};
use crate::input::Tally;
use std::convert::TryInto;

const LOW_BITS: u64 = 0x0101_0101_0101_0101;
const HIGH_BITS: u64 = LOW_BITS << 7;

/// Stores the row and gives its length in bytes, if `text` starts with a clean one.
/// If not, the row's cells are left to be overwritten and `tally` is untouched.
pub fn clean_row<K: Kind>(
    text: &[u8],
    grid: &mut Grid<K>,
    row: usize,
    tally: &mut Tally,
) -> Option<usize> {
    let cols = grid.size.cols;
    let bytes = match text.get(cols..)? {
        [b'\n', ..] => cols + 1,
        [b'\r', b'\n', ..] => cols + 2,
        _ => return None,
    };
    let (mut seen, mut unknown) = (*tally, 0);
    let first = grid.tile_of(Position { row, col: 0 });
    for col in (0..cols).step_by(8) {
        let layers = &mut grid.tiles[first + col / 8];
        let letters = u64::from_le_bytes(text.get(col..col + 8)?.try_into().ok()?);
        let inside = HIGH_BITS >> (64 - 8 * (cols - col).min(8));
        let mut known = 0;
        for &kind in K::ALL {
            // 0x80 minus an ASCII byte keeps its high bit only if that byte is zero.
            let differences = letters ^ (LOW_BITS * kind.letter() as u64);
            let marks = HIGH_BITS.wrapping_sub(differences) & inside;
            layers[kind.index()].0[0] |= marks >> (7 - row % 8);
            known |= marks;
            if K::UNIQUE.contains(&kind) {
                // The product's top byte is the sum of the bytes.
                seen.0[kind.index()] += (marks >> 7).wrapping_mul(LOW_BITS) >> 56;
            }
        }
        // A letter's own high bit means that it is not ASCII.
        unknown |= inside & (!known | letters);
    }
    if unknown != 0 || K::UNIQUE.iter().any(|kind| seen.0[kind.index()] > 1) {
        return None;
    }
    *tally = seen;
    Some(bytes)
}
