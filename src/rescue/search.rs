//! A wave spreads from the angel, one step a tick, until it touches a friend.
//!
//! ```text
//! a x . r      0 2 3 4      A route costs the same in both directions, so one
//! . # . .      1 # 4 .      wave serves every friend. A guard holds the wave
//! . . . .      2 3 4 .      for one more tick, so no heap is needed.
//! ```
//!
//! The wave moves a whole 8×8 [`Tile`] at a time. A tile sleeps until the wave
//! flows into it, and again when the wave has left. A cell keeps its tile awake
//! for two ticks at most, so time and memory are O(cells).

use crate::grid::{tiles_along, Bitboard, Kind, Layers, Position, Tile, MAX_KINDS};
use crate::rescue::case::{Answer, Cell, Prison};
use std::mem;

/// The state of one tile.
#[derive(Clone, Copy)]
struct Patch {
    /// Open cells that the wave has yet to pass.
    dry: Tile,
    /// Guards that have yet to be fought.
    guards: Tile,
    friends: Tile,
    /// Where the wave is on even ticks, and on odd ones. Only its dry cells count.
    wave: [Tile; 2],
    /// The cells where the wave would wake this tile: all the dry ones, or none if it is awake.
    alarms: Tile,
}

impl Patch {
    fn new(layers: &Layers) -> Patch {
        let cells = |kind: Cell| layers[kind.index()];
        let dry = cells(Cell::Angel) | cells(Cell::Friend) | cells(Cell::Guard) | cells(Cell::Road);
        Patch {
            dry,
            guards: cells(Cell::Guard),
            friends: cells(Cell::Friend),
            wave: [cells(Cell::Angel), Tile::EMPTY],
            alarms: dry,
        }
    }
}

/// Working memory, kept between cases only to spare allocations.
#[derive(Default)]
pub struct Search {
    /// The tiles in reading order, inside a border of empty ones.
    patches: Vec<Patch>,
    /// The indices of the patches that the wave is in.
    awake: Vec<usize>,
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
        self.lay_out(prison, stride);
        let (patches, awake) = (&mut self.patches[..], &mut self.awake);
        let mut time = 0;
        while !awake.is_empty() {
            let now = time as usize % 2;
            let next = 1 - now;
            // Backwards, so that tiles can join and leave at the end of the list.
            for place in (0..awake.len()).rev() {
                let index = awake[place];
                let patch = &mut patches[index];
                let here = mem::replace(&mut patch.wave[now], Tile::EMPTY) & patch.dry;
                let fighting = here & patch.guards;
                let leaving = here - fighting;
                let [row, col] = [index / stride - 1, index % stride].map(|tile| tile * Tile::SIDE);
                watcher(time, Position { row, col }, leaving);
                if !(here & patch.friends).is_empty() {
                    return Answer::Time(time);
                }
                patch.guards = patch.guards - fighting;
                patch.dry = patch.dry - leaving;
                patch.wave[next] = patch.wave[next] | leaving.neighbours() | fighting;
                if (patch.wave[next] & patch.dry).is_empty() {
                    patch.alarms = patch.dry;
                    awake.swap_remove(place);
                }
                let mut spill = |index: usize, bits: u64| {
                    let (patch, cells) = (&mut patches[index], Bitboard([bits]));
                    patch.wave[next] = patch.wave[next] | cells;
                    if !(cells & patch.alarms).is_empty() {
                        patch.alarms = Tile::EMPTY;
                        awake.push(index);
                    }
                };
                // A step over a tile's edge lands on the opposite edge of the next tile.
                let ([bits], [top_row]) = (leaving.0, Tile::TOP_ROW.0);
                spill(index - stride, (bits & top_row) << 7);
                spill(index + stride, (bits >> 7) & top_row);
                spill(index - 1, bits << 56);
                spill(index + 1, bits >> 56);
            }
            time += 1;
        }
        Answer::Stays
    }

    /// Sets up the patches, `stride` to a row, with only the angel's awake.
    fn lay_out(&mut self, prison: &Prison, stride: usize) {
        let count = (tiles_along(prison.grid.size.rows) + 2) * stride;
        let border = Patch::new(&[Tile::EMPTY; MAX_KINDS]);
        self.patches.clear();
        self.patches.resize(count, border);
        self.awake.clear();
        for (band, tiles) in prison.grid.tiles.chunks(stride - 1).enumerate() {
            for (index, layers) in ((band + 1) * stride..).zip(tiles) {
                self.patches[index] = Patch::new(layers);
                if !layers[Cell::Angel.index()].is_empty() {
                    self.patches[index].alarms = Tile::EMPTY;
                    self.awake.push(index);
                }
            }
        }
    }
}
