//! A wave spreads from the angel, one step a tick, until it touches a friend.
//!
//! ```text
//! a x . r      0 2 3 4      A route costs the same in both directions, so one
//! . # . .      1 # 4 .      wave serves every friend. A guard holds the wave
//! . . . .      2 3 4 .      for one more tick, so no heap is needed.
//! ```
//!
//! The wave moves a whole 8×8 [`Tile`] at a time, and only the tiles that it is
//! in are visited. A cell keeps its tile in the wave for two ticks at most, so
//! time and memory are O(cells).

use crate::bitboard::{Bitboard, Position};
use crate::grid::{tiles_along, Kind, Layers, Tile, MAX_KINDS};
use crate::rescue::case::{Answer, Cell, Prison};
use std::mem;

/// A wave in this many tiles or fewer is most likely following a corridor.
const NARROW_WAVE: usize = 2;

/// The state of one tile.
#[derive(Clone, Copy)]
struct Patch {
    /// Open cells that the wave has yet to pass.
    dry: Tile,
    /// Guards that have yet to be fought.
    guards: Tile,
    friends: Tile,
    /// Where the wave is on even ticks, and on odd ones.
    wave: [Tile; 2],
}

impl Patch {
    fn new(layers: &Layers) -> Patch {
        let cells = |kind: Cell| layers[kind.index()];
        Patch {
            dry: cells(Cell::Angel) | cells(Cell::Friend) | cells(Cell::Guard) | cells(Cell::Road),
            guards: cells(Cell::Guard),
            friends: cells(Cell::Friend),
            wave: [cells(Cell::Angel), Tile::EMPTY],
        }
    }
}

/// Working memory, kept between cases only to spare allocations.
#[derive(Default)]
pub struct Search {
    /// The tiles in reading order, inside a border of empty ones.
    patches: Vec<Patch>,
    /// Room to list the patches that the wave is in: on this tick, and on the next.
    lists: Vec<usize>,
}

impl Search {
    pub fn solve(&mut self, prison: &Prison) -> Answer {
        self.watch(prison, |_, _, _| {})
    }

    /// Solves, and shows `watcher` each time, with the top left corner of a
    /// tile and those of its cells whose least time from the angel that is.
    pub fn watch(
        &mut self,
        prison: &Prison,
        mut watcher: impl FnMut(u32, Position, Tile),
    ) -> Answer {
        let stride = tiles_along(prison.grid.size.cols) + 1;
        let angel = self.lay_out(prison, stride);
        let patches = &mut self.patches[..];
        let (mut now, mut next) = self.lists.split_at_mut(patches.len());
        now[0] = angel;
        let (mut time, mut active) = (0, 1);
        while active > 0 {
            let (phase, narrow) = (time as usize % 2, active <= NARROW_WAVE);
            for &index in &now[..mem::take(&mut active)] {
                let patch = &mut patches[index];
                let here = mem::replace(&mut patch.wave[phase], Tile::EMPTY) & patch.dry;
                let fighting = here & patch.guards;
                let leaving = here - fighting;
                let (row, col) = (index / stride - 1, index % stride);
                watcher(
                    time,
                    Position {
                        row: row * Tile::SIDE,
                        col: col * Tile::SIDE,
                    },
                    leaving,
                );
                if !(here & patch.friends).is_empty() {
                    return Answer::Time(time);
                }
                patch.guards = patch.guards - fighting;
                patch.dry = patch.dry - leaving;
                let mut flow = |index: usize, cells: Tile| {
                    let patch = &mut patches[index];
                    let wet = cells & patch.dry;
                    // In a corridor this branch is easy to predict. In a wide wave it is
                    // not, and doing the stores for nothing costs less than a wrong guess.
                    if narrow && wet.is_empty() {
                        return;
                    }
                    let wave = &mut patch.wave[1 - phase];
                    next[active] = index;
                    active += usize::from(wave.is_empty() & !wet.is_empty());
                    *wave = *wave | wet;
                };
                // A step over a tile's edge lands on the opposite edge of the next tile.
                let ([bits], [top_row]) = (leaving.0, Tile::TOP_ROW.0);
                flow(index - stride, Bitboard([(bits & top_row) << 7]));
                flow(index + stride, Bitboard([(bits >> 7) & top_row]));
                flow(index - 1, Bitboard([bits << 56]));
                flow(index + 1, Bitboard([bits >> 56]));
                flow(index, leaving.neighbours() | fighting);
            }
            mem::swap(&mut now, &mut next);
            time += 1;
        }
        Answer::Stays
    }

    /// Sets up the patches, `stride` to a row, and gives the angel's.
    fn lay_out(&mut self, prison: &Prison, stride: usize) -> usize {
        let count = (tiles_along(prison.grid.size.rows) + 2) * stride;
        self.patches.clear();
        self.patches
            .resize(count, Patch::new(&[Tile::EMPTY; MAX_KINDS]));
        self.lists.resize(self.lists.len().max(2 * count), 0);
        let mut angel = 0;
        for (band, tiles) in prison.grid.tiles.chunks(stride - 1).enumerate() {
            for (index, layers) in ((band + 1) * stride..).zip(tiles) {
                self.patches[index] = Patch::new(layers);
                if !layers[Cell::Angel.index()].is_empty() {
                    angel = index;
                }
            }
        }
        angel
    }
}
