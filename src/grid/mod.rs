//! Cells, sets of cells, and grids of them.

mod bitboard;
mod geometry;
mod tiled;

pub use crate::grid::bitboard::{Bitboard, Spot};
pub use crate::grid::geometry::{Position, Size, Way};
pub use crate::grid::tiled::{positions_in, tiles_along, Grid, Kind, Layers, Tile, MAX_KINDS};
