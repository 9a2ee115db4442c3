//! Grids a cell at a time, for drawing and making them. Solving needs none of
//! this, which keeps it out of the submissions.

use crate::bitboard::{Position, Way};
use crate::grid::{Grid, Kind, Size, Tile};
use std::cmp::Ordering;
use std::fmt::{self, Write};

impl Position {
    /// The number of steps to `other` if there were no walls.
    pub fn manhattan(self, other: Position) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The way of the step to a neighbour.
    pub fn way_to(self, next: Position) -> Way {
        match (next.row.cmp(&self.row), next.col.cmp(&self.col)) {
            (Ordering::Less, _) => Way::Up,
            (Ordering::Greater, _) => Way::Down,
            (_, Ordering::Less) => Way::Left,
            _ => Way::Right,
        }
    }
}

impl Size {
    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Position { row, col }))
    }

    /// The place of `at` in reading order.
    pub fn index(self, at: Position) -> usize {
        at.row * self.cols + at.col
    }

    /// The positions that are one step from `at`, inside the grid.
    pub fn around(self, at: Position) -> impl Iterator<Item = Position> {
        let Position { row, col } = at;
        let step = move |way| match way {
            Way::Up => Position {
                row: row.wrapping_sub(1),
                col,
            },
            Way::Down => Position { row: row + 1, col },
            Way::Left => Position {
                row,
                col: col.wrapping_sub(1),
            },
            Way::Right => Position { row, col: col + 1 },
        };
        let inside = move |to: &Position| to.row < self.rows && to.col < self.cols;
        Way::ALL.into_iter().map(step).filter(inside)
    }
}

impl<K: Kind> Grid<K> {
    /// Calls `kind_at` for each position, in reading order.
    pub fn from_fn(size: Size, mut kind_at: impl FnMut(Position) -> K) -> Self {
        let mut grid = Grid::default();
        grid.reset(size);
        for at in size.positions() {
            grid.set(at, kind_at(at));
        }
        grid
    }

    pub fn get(&self, at: Position) -> K {
        let (layers, cell) = (&self.tiles[self.tile_of(at)], Tile::cell(at));
        let kind = K::ALL
            .iter()
            .find(|kind| !(layers[kind.index()] & cell).is_empty());
        kind.copied().unwrap_or_default()
    }
}

/// The rows, as the judge's input has them.
impl<K: Kind> fmt::Display for Grid<K> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for at in self.size.positions() {
            f.write_char(self.get(at).letter())?;
            if at.col + 1 == self.size.cols {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}
