//! A grid of cells, cut into 8×8 tiles that hold one bitboard for each kind.
//!
//! Both searches work on sets of cells, so the reader sorts letters straight
//! into tiles, and solving never looks at cells one at a time.

use crate::bitboard::{Bitboard, Position};
use std::marker::PhantomData;

pub type Tile = Bitboard<1>;

/// The most kinds of cell that a problem may have.
pub const MAX_KINDS: usize = 5;

/// One tile's cells, by [`Kind::index`]. Cells past the grid's edge are of no kind.
pub type Layers = [Tile; MAX_KINDS];

/// What one problem's grids are made of. The default is the kind written as a dot.
pub trait Kind: Copy + Default + PartialEq + 'static {
    const ALL: &'static [Self];
    /// The kinds that a grid holds exactly once.
    const UNIQUE: &'static [Self];
    /// The longest side that can be solved.
    const MAX_SIDE: usize;

    /// Its place in [`Kind::ALL`].
    fn index(self) -> usize;
    fn letter(self) -> char;
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

/// How many tiles it takes to cover a line of cells.
pub fn tiles_along(cells: usize) -> usize {
    (cells + Tile::SIDE - 1) / Tile::SIDE
}

#[derive(Clone, Default, PartialEq)]
pub struct Grid<K> {
    pub size: Size,
    /// In reading order.
    pub tiles: Vec<Layers>,
    kind: PhantomData<K>,
}

impl<K: Kind> Grid<K> {
    /// Makes room for a new grid, reusing the memory. Every cell must then be set.
    pub fn reset(&mut self, size: Size) {
        self.size = size;
        self.tiles.clear();
        let count = tiles_along(size.rows) * tiles_along(size.cols);
        self.tiles.resize(count, [Tile::EMPTY; MAX_KINDS]);
    }

    pub fn tile_of(&self, at: Position) -> usize {
        at.row / Tile::SIDE * tiles_along(self.size.cols) + at.col / Tile::SIDE
    }

    pub fn holds(&self, at: Position, kind: K) -> bool {
        !(self.tiles[self.tile_of(at)][kind.index()] & Tile::cell(at)).is_empty()
    }

    pub fn set(&mut self, at: Position, kind: K) {
        let (tile, cell) = (self.tile_of(at), Tile::cell(at));
        let layers = &mut self.tiles[tile];
        *layers = layers.map(|layer| layer - cell);
        layers[kind.index()] = layers[kind.index()] | cell;
    }

    /// Where the cells of one kind are, in reading order.
    pub fn all(&self, kind: K) -> impl Iterator<Item = Position> + '_ {
        self.positions().filter(move |&at| self.holds(at, kind))
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let Size { rows, cols } = self.size;
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Position { row, col }))
    }
}
