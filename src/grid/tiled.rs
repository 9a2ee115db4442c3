//! A grid of cells, cut into 8×8 tiles that hold one bitboard for each kind.
//!
//! Both searches work on sets of cells, so the reader sorts letters straight
//! into tiles, and solving never looks at cells one at a time.

use crate::grid::{Bitboard, Position, Size};
use std::fmt::{self, Write};
use std::marker::PhantomData;

pub type Tile = Bitboard<1>;

/// The most kinds of cell that a problem may have.
pub const MAX_KINDS: usize = 5;

/// One tile's cells, by [`Kind::index`]. Cells past the grid's edge are of no kind.
pub type Layers = [Tile; MAX_KINDS];

/// What one problem's grids are made of. The default is the kind written as a dot.
pub trait Kind: Copy + Default + PartialEq + 'static {
    /// In the order of [`Kind::index`].
    const ALL: &'static [Self];
    /// Their letters, in the same order.
    const LETTERS: &'static str;
    /// The kinds that a grid holds exactly once.
    const UNIQUE: &'static [Self];
    /// The longest side that can be solved.
    const MAX_SIDE: usize;

    fn index(self) -> usize;

    fn letter(self) -> char {
        Self::LETTERS.as_bytes()[self.index()].into()
    }

    /// The kind that `c` is the letter of, in either case.
    fn from_letter(c: char) -> Option<Self> {
        let is_own = |kind: &Self| c.eq_ignore_ascii_case(&kind.letter());
        Self::ALL.iter().copied().find(is_own)
    }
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

    pub fn set(&mut self, at: Position, kind: K) {
        let tile = self.tile_of(at);
        let cell = cell_in_tile(at);
        let layers = &mut self.tiles[tile];
        *layers = layers.map(|layer| layer - cell);
        layers[kind.index()] |= cell;
    }

    /// Where the cells of one kind are, tile by tile.
    pub fn all(&self, kind: K) -> impl Iterator<Item = Position> + '_ {
        let across = tiles_along(self.size.cols);
        self.tiles
            .iter()
            .enumerate()
            .flat_map(move |(tile, layers)| {
                let corner = Position {
                    row: tile / across * Tile::SIDE,
                    col: tile % across * Tile::SIDE,
                };
                positions_in(layers[kind.index()], corner)
            })
    }
}

fn cell_in_tile(at: Position) -> Tile {
    Tile::cell(Position {
        row: at.row % Tile::SIDE,
        col: at.col % Tile::SIDE,
    })
}

/// Where `cells` are in the grid, if their tile has this top left `corner`.
pub fn positions_in(cells: Tile, corner: Position) -> impl Iterator<Item = Position> {
    cells.spots().map(Tile::position).map(move |at| Position {
        row: corner.row + at.row,
        col: corner.col + at.col,
    })
}

// Submissions leave out the rest of this file.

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
        let layers = &self.tiles[self.tile_of(at)];
        let cell = cell_in_tile(at);
        let kind = K::ALL.iter().find(|kind| layers[kind.index()].meets(cell));
        kind.copied().unwrap_or_default()
    }

    pub fn transposed(&self) -> Self {
        let (rows, cols) = (self.size.cols, self.size.rows);
        Grid::from_fn(Size { rows, cols }, |at| {
            let (row, col) = (at.col, at.row);
            self.get(Position { row, col })
        })
    }

    pub fn upside_down(&self) -> Self {
        Grid::from_fn(self.size, |at| {
            let row = self.size.rows - 1 - at.row;
            self.get(Position { row, ..at })
        })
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
