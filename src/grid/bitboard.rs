//! A set of cells on a square board, one bit a cell, column after column.
//!
//! ```text
//! bit   0   8  16 ... 56     A step down is a shift by 1, and a step right a
//!       1   9  17 ... 57     shift by the board's side. A shift moves every
//!       :   :   :      :     cell of the set at once, so a flood fill takes a
//!       7  15  23 ... 63     few instructions for each step of distance.
//! ```
//!
//! The board is the largest that fits in `WORDS` words: 8×8 in one, 11×11 in
//! two, 16×16 in four and 32×32 in sixteen.

use crate::grid::{Position, Way};
use std::array::from_fn;
use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// One cell of a board: the number of its bit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Spot(pub u16);

/// `|` is union, `&` intersection and `-` difference.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bitboard<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Bitboard<WORDS> {
    pub const SIDE: usize = {
        let mut side = 1;
        while (side + 1) * (side + 1) <= 64 * WORDS {
            side += 1;
        }
        side
    };
    pub const EMPTY: Self = Self([0; WORDS]);
    /// The dark squares of a chessboard.
    pub const DARK: Self = Self::stripes(2, 1);
    pub const TOP_ROW: Self = Self::stripes(Self::SIDE, 0);

    /// The cells where `row + slope * col` is a multiple of `period`.
    const fn stripes(period: usize, slope: usize) -> Self {
        let mut words = [0; WORDS];
        let mut bit = 0;
        while bit < 64 * WORDS {
            if (bit % Self::SIDE + slope * (bit / Self::SIDE)) % period == 0 {
                words[bit / 64] |= 1 << (bit % 64);
            }
            bit += 1;
        }
        Self(words)
    }

    pub fn of(spot: Spot) -> Self {
        let bit = usize::from(spot.0);
        Self(from_fn(|i| u64::from(i == bit / 64) << (bit % 64)))
    }

    /// The one cell at `at`, which must be on the board.
    pub fn cell(at: Position) -> Self {
        assert!(at.row < Self::SIDE && at.col < Self::SIDE);
        Self::of(Spot((at.col * Self::SIDE + at.row) as u16))
    }

    pub fn position(spot: Spot) -> Position {
        let bit = usize::from(spot.0);
        Position {
            row: bit % Self::SIDE,
            col: bit / Self::SIDE,
        }
    }

    pub fn contains(&self, spot: Spot) -> bool {
        (self.0[usize::from(spot.0) / 64] >> (spot.0 % 64)) & 1 == 1
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// Whether the two sets share a cell.
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The cell with the lowest number.
    pub fn first(self) -> Option<Spot> {
        let i = self.0.iter().position(|&word| word != 0)?;
        Some(Spot(64 * i as u16 + self.0[i].trailing_zeros() as u16))
    }

    pub fn spots(mut self) -> impl Iterator<Item = Spot> {
        std::iter::from_fn(move || {
            let spot = self.first()?;
            let word = &mut self.0[usize::from(spot.0) / 64];
            // Subtracting 1 flips the lowest bit that is set, and only zeros below it.
            *word &= *word - 1;
            Some(spot)
        })
    }

    /// Every cell moved one step, without wrapping round the board's edge.
    #[inline(always)]
    pub fn moved(self, way: Way) -> Self {
        match way {
            Way::Up => (self - Self::TOP_ROW).lowered(1),
            Way::Down => self.raised(1) - Self::TOP_ROW,
            Way::Left => self.lowered(Self::SIDE),
            Way::Right => self.raised(Self::SIDE),
        }
    }

    fn raised(self, bits: usize) -> Self {
        let carry = |i: usize| if i > 0 { self.0[i - 1] } else { 0 };
        Self(from_fn(|i| (self.0[i] << bits) | (carry(i) >> (64 - bits))))
    }

    fn lowered(self, bits: usize) -> Self {
        let carry = |i: usize| if i + 1 < WORDS { self.0[i + 1] } else { 0 };
        Self(from_fn(|i| (self.0[i] >> bits) | (carry(i) << (64 - bits))))
    }

    /// The cells next to at least one of the set.
    #[inline(always)]
    pub fn neighbours(self) -> Self {
        self.moved(Way::Up) | self.moved(Way::Down) | self.moved(Way::Left) | self.moved(Way::Right)
    }
}

impl<const WORDS: usize> BitOr for Bitboard<WORDS> {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl<const WORDS: usize> BitAnd for Bitboard<WORDS> {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl<const WORDS: usize> Sub for Bitboard<WORDS> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] & !other.0[i]))
    }
}

impl<const WORDS: usize> BitOrAssign for Bitboard<WORDS> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> BitAndAssign for Bitboard<WORDS> {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const WORDS: usize> SubAssign for Bitboard<WORDS> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

// Submissions leave out the rest of this file.

/// Draws the board, with `#` for a cell of the set.
impl<const WORDS: usize> fmt::Debug for Bitboard<WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in 0..Self::SIDE {
            writeln!(f)?;
            for col in 0..Self::SIDE {
                let is_in = self.meets(Self::cell(Position { row, col }));
                f.write_str(if is_in { "#" } else { "." })?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check_every_step<const WORDS: usize>(side: usize) {
        assert_eq!(Bitboard::<WORDS>::SIDE, side);
        let all = (0..side).flat_map(|row| (0..side).map(move |col| Position { row, col }));
        let board = (all.clone()).fold(Bitboard::EMPTY, |set, at| set | Bitboard::cell(at));
        for from in all.clone() {
            let reached = Bitboard::<WORDS>::cell(from).neighbours() & board;
            let mut reached: Vec<_> = reached.spots().map(Bitboard::<WORDS>::position).collect();
            reached.sort_by_key(|at| (at.row, at.col));
            let next_door =
                |to: &Position| from.row.abs_diff(to.row) + from.col.abs_diff(to.col) == 1;
            assert_eq!(reached, all.clone().filter(next_door).collect::<Vec<_>>());
        }
    }

    #[test]
    fn debug_draws_the_board() {
        let cross = Bitboard::<1>::cell(Position { row: 0, col: 1 }).neighbours();
        let picture = format!("\n#.#.....\n.#......{}", "\n........".repeat(6));
        assert_eq!(format!("{cross:?}"), picture);
    }

    #[test]
    #[should_panic(expected = "assertion failed")]
    fn a_cell_off_the_board_does_not_wrap() {
        Bitboard::<16>::cell(Position { row: 0, col: 33 });
    }

    #[test]
    fn steps_cross_words_but_not_edges() {
        check_every_step::<1>(8);
        check_every_step::<2>(11);
        check_every_step::<4>(16);
        check_every_step::<16>(32);
    }
}
