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
use std::ops::{BitAnd, BitOr, Sub};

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
        let (mut words, mut bit) = ([0; WORDS], 0);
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

    /// The one cell at `at`, if copies of the board are laid side by side.
    pub fn cell(at: Position) -> Self {
        let (row, col) = (at.row % Self::SIDE, at.col % Self::SIDE);
        Self::of(Spot((col * Self::SIDE + row) as u16))
    }

    pub fn position(spot: Spot) -> Position {
        let bit = usize::from(spot.0);
        let (row, col) = (bit % Self::SIDE, bit / Self::SIDE);
        Position { row, col }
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

    pub fn spots(mut self) -> impl Iterator<Item = Spot> {
        std::iter::from_fn(move || {
            let i = self.0.iter().position(|&word| word != 0)?;
            let bit = self.0[i].trailing_zeros() as usize;
            self.0[i] &= self.0[i] - 1;
            Some(Spot((64 * i + bit) as u16))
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
    fn steps_cross_words_but_not_edges() {
        check_every_step::<1>(8);
        check_every_step::<2>(11);
        check_every_step::<4>(16);
        check_every_step::<16>(32);
    }
}
