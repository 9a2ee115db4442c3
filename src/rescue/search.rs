//! A breadth-first search from the angel, one unit of time (a *tick*) after another, until
//! it reaches a friend. The *wave* is the breadth-first layer: the cells that it is on now.
//!
//! ```text
//! a x . r      0 2 3 4      A route costs the same in both directions, so one
//! . # . .      1 # 4 .      wave serves every friend. A guard holds the wave
//! . . . .      2 3 4 .      for one more tick, so no heap is needed.
//! ```
//!
//! The wave moves a whole 8×8 [`Tile`] at a time. A tile sleeps until the wave
//! flows into it, and again when the wave has left. A cell keeps its tile awake
//! for two ticks at most. [`TileWave`] has what happens inside a tile.
//!
//! Corridors are the worst case, since a whole tile is moved for the sake of one cell.
//!
//! Time and memory: O(cells).

use crate::grid::{tiles_along, Position, Tile, Way, MAX_KINDS};
use crate::rescue::case::{Answer, Prison};
use crate::rescue::tile_wave::{over_edge, Tick, TileWave, RIM};

/// Working memory, kept between cases only to avoid allocations.
#[derive(Default)]
pub struct Search {
    tiles: Vec<TileWave>,
    awake: Vec<usize>,
}

impl Search {
    pub fn solve(&mut self, prison: &Prison) -> Answer {
        self.watch(prison, |_, _, _| {})
    }

    /// Solves, and shows `watcher` each time, with the top left corner of a
    /// tile and those of its cells whose least time from the angel that is.
    pub fn watch(&mut self, prison: &Prison, watcher: impl FnMut(u32, Position, Tile)) -> Answer {
        self.set_up(prison).spread(watcher)
    }

    /// Sets up the tiles, with only the angel's awake.
    fn set_up(&mut self, prison: &Prison) -> Wave<'_> {
        let across = tiles_along(prison.grid.size.cols);
        let down = tiles_along(prison.grid.size.rows);
        let stride = across + 1;
        let border = TileWave::new(&[Tile::EMPTY; MAX_KINDS]);
        self.tiles.clear();
        self.tiles.resize((down + 2) * stride, border);
        self.awake.clear();
        for (tile_row, in_row) in prison.grid.tiles.chunks(across).enumerate() {
            let first = (tile_row + 1) * stride;
            for (index, layers) in (first..).zip(in_row) {
                let tile = &mut self.tiles[index];
                *tile = TileWave::new(layers);
                if tile.has_wave(Tick(0)) {
                    tile.wake();
                    self.awake.push(index);
                }
            }
        }
        Wave {
            tiles: &mut self.tiles,
            stride,
            awake: &mut self.awake,
        }
    }
}

struct Wave<'a> {
    /// The tiles in reading order, inside a border of empty ones.
    tiles: &'a mut [TileWave],
    /// The tiles in one row, with the one that borders it.
    stride: usize,
    /// The indices of the tiles that the wave is in.
    awake: &'a mut Vec<usize>,
}

impl Wave<'_> {
    fn spread(mut self, mut watcher: impl FnMut(u32, Position, Tile)) -> Answer {
        let mut now = Tick(0);
        while !self.awake.is_empty() {
            if let [only] = self.awake[..] {
                now = self.run_alone(only, now, &mut watcher);
            }
            // Backwards, so that tiles can join and leave at the end of the list.
            for place in (0..self.awake.len()).rev() {
                let index = self.awake[place];
                let corner = self.corner(index);
                let tile = &mut self.tiles[index];
                let leaving = tile.advance(now);
                watcher(now.0, corner, leaving);
                if leaving.meets(tile.friends) {
                    return Answer::Time(now.0);
                }
                if !tile.has_wave(now.next()) {
                    tile.sleep();
                    self.awake.swap_remove(place);
                }
                if leaving.meets(RIM) {
                    self.cross_edges(index, leaving, now.next());
                }
            }
            now = now.next();
        }
        Answer::Stays
    }

    /// In a corridor one tile has the whole wave. No other need be looked at
    /// until the wave is on a friend, or next to an unvisited cell of another tile.
    fn run_alone(
        &mut self,
        index: usize,
        now: Tick,
        mut watcher: impl FnMut(u32, Position, Tile),
    ) -> Tick {
        let mut stops = self.tiles[index].friends;
        for way in Way::ALL {
            let beyond = self.tiles[self.beside(index, way)].unvisited;
            stops |= over_edge(beyond, way.back());
        }
        let corner = self.corner(index);
        self.tiles[index]
            .advance_until(stops, now, |tick, leaving| watcher(tick.0, corner, leaving))
    }

    /// Lets the wave over each edge of a tile, which may wake the tile beyond.
    #[inline(always)]
    fn cross_edges(&mut self, index: usize, leaving: Tile, tick: Tick) {
        for way in Way::ALL {
            let cells = over_edge(leaving, way);
            let beyond = self.beside(index, way);
            let tile = &mut self.tiles[beyond];
            tile.receive(cells, tick);
            if tile.is_woken_by(cells) {
                tile.wake();
                self.awake.push(beyond);
            }
        }
    }

    fn beside(&self, index: usize, way: Way) -> usize {
        match way {
            Way::Up => index - self.stride,
            Way::Down => index + self.stride,
            Way::Left => index - 1,
            Way::Right => index + 1,
        }
    }

    fn corner(&self, index: usize) -> Position {
        Position {
            row: (index / self.stride - 1) * Tile::SIDE,
            col: index % self.stride * Tile::SIDE,
        }
    }
}
