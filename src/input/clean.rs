//! The fast path: sorts a clean row into tiles, eight letters at a time (SWAR).
//!
//! Each column of a tile is one byte, so eight letters, loaded as a word,
//! already lie in the bytes where their cells belong. The high bit of a byte
//! *marks* its cell, and one shift then moves all the marks to their row.

use crate::grid::{Bitboard, Grid, Kind, Position, Tile};
use crate::input::KindCounts;
use std::convert::TryInto;

const LOW_BITS: u64 = 0x0101_0101_0101_0101;
const ALL_MARKS: u64 = LOW_BITS << 7;

/// Stores the row and gives its length in bytes, if `text` starts with a clean one.
/// If not, the row's cells are left to be overwritten and `counts` is untouched.
pub fn clean_row<K: Kind>(
    text: &[u8],
    grid: &mut Grid<K>,
    row: usize,
    counts: &mut KindCounts,
) -> Option<usize> {
    let cols = grid.size.cols;
    let bytes = match text.get(cols..)? {
        [b'\n', ..] => cols + 1,
        [b'\r', b'\n', ..] => cols + 2,
        _ => return None,
    };
    let mut seen = *counts;
    let mut unknown = 0;
    let first_tile = grid.tile_of(Position { row, col: 0 });
    for col in (0..cols).step_by(8) {
        let layers = &mut grid.tiles[first_tile + col / 8];
        let letters = u64::from_le_bytes(text.get(col..col + 8)?.try_into().ok()?);
        let inside = mark_first(cols - col);
        let mut known = 0;
        for &kind in K::ALL {
            let marks = mark_equal(letters, kind.letter()) & inside;
            layers[kind.index()] |= cells_in_row(marks, row);
            known |= marks;
            if K::UNIQUE.contains(&kind) {
                seen.0[kind.index()] += count(marks);
            }
        }
        let not_ascii = letters & ALL_MARKS;
        unknown |= inside & (!known | not_ascii);
    }
    if unknown != 0 || seen.has_repeat::<K>() {
        return None;
    }
    *counts = seen;
    Some(bytes)
}

/// Marks the first `bytes` bytes, or all eight.
fn mark_first(bytes: usize) -> u64 {
    ALL_MARKS >> (64 - 8 * bytes.min(8))
}

/// Marks the bytes of ASCII `letters` that are `wanted`. Their difference
/// is zero, and only zero can be taken from 0x80 without losing the high bit.
fn mark_equal(letters: u64, wanted: char) -> u64 {
    let differences = letters ^ (LOW_BITS * wanted as u64);
    ALL_MARKS.wrapping_sub(differences) & ALL_MARKS
}

/// Marks are cells in a tile's last row, so they only need to be moved up.
fn cells_in_row(marks: u64, row: usize) -> Tile {
    Bitboard([marks >> (7 - row % 8)])
}

/// Multiplying by [`LOW_BITS`] adds up all the bytes in the top one.
fn count(marks: u64) -> u64 {
    (marks >> 7).wrapping_mul(LOW_BITS) >> 56
}
