//! Ways to make a grid smaller or plainer, that keep its people.

use crate::grid::{Grid, Kind, Position, Size};
use std::ops::Range;

/// The grid without some rows and columns. If that takes the last of a `kept`
/// kind, it moves to the nearest cell that is free. `None` if there is no such cell.
pub fn cut<K: Kind>(
    grid: &Grid<K>,
    rows: &Range<usize>,
    cols: &Range<usize>,
    kept: &[K],
) -> Option<Grid<K>> {
    let skip = |index: usize, gap: &Range<usize>| {
        if index < gap.start {
            index
        } else {
            index + gap.len()
        }
    };
    let origin = |at: Position| Position {
        row: skip(at.row, rows),
        col: skip(at.col, cols),
    };
    let size = Size {
        rows: grid.size.rows - rows.len(),
        cols: grid.size.cols - cols.len(),
    };
    let mut smaller = Grid::from_fn(size, |at| grid.get(origin(at)));
    for &kind in kept {
        let is_gone = smaller.all(kind).next().is_none();
        if let Some(lost) = grid.all(kind).next().filter(|_| is_gone) {
            let free = size
                .positions()
                .filter(|&at| !kept.contains(&smaller.get(at)));
            smaller.set(free.min_by_key(|&at| origin(at).manhattan(lost))?, kind);
        }
    }
    Some(smaller)
}

/// The grid with some cells made plain, though never the last of a `kept` kind.
/// `None` if these are cells that were plain already.
pub fn clear<K: Kind>(grid: &Grid<K>, cells: &Range<usize>, kept: &[K]) -> Option<Grid<K>> {
    let mut plainer = grid.clone();
    for at in grid.size.positions().take(cells.end).skip(cells.start) {
        let kind = grid.get(at);
        if !kept.contains(&kind) || plainer.all(kind).nth(1).is_some() {
            plainer.set(at, K::default());
        }
    }
    (plainer != *grid || cells.is_empty()).then_some(plainer)
}
