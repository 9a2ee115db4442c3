//! The wave inside one tile, and how it crosses to the next.

use crate::grid::{Bitboard, Kind, Layers, Tile, Way};
use crate::rescue::case::Cell;
use std::mem;

/// The shift from a tile's first row to its last, and from its first column to its last.
const ROW_SPAN: usize = Tile::SIDE - 1;
const COLUMN_SPAN: usize = ROW_SPAN * Tile::SIDE;

/// The cells on a tile's four edges. Only from these can the wave reach another tile.
pub const RIM: Tile = Bitboard([0xff81_8181_8181_81ff]);

/// The time since the wave left the angel.
#[derive(Clone, Copy)]
pub struct Tick(pub u32);

impl Tick {
    pub fn next(self) -> Tick {
        Tick(self.0 + 1)
    }

    fn parity(self) -> usize {
        self.0 as usize % 2
    }
}

/// The state of one tile, in a cache line of its own.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct TileWave {
    /// Open cells that the wave has yet to pass.
    pub unvisited: Tile,
    /// Guards that have yet to be fought.
    guards: Tile,
    pub friends: Tile,
    /// Where the wave is on even ticks, and on odd ones; only unvisited cells count. With
    /// two, a neighbour can pass on the next tick's wave before this one has moved.
    waves: [Tile; 2],
    /// The cells where an arriving wave wakes this tile: all the unvisited, or none if it is awake.
    wake_mask: Tile,
}

/// What one tick does to the wave in a tile.
struct Advance {
    leaving: Tile,
    next: Tile,
}

impl TileWave {
    /// A sleeping tile.
    pub fn new(layers: &Layers) -> TileWave {
        let cells = |kind: Cell| layers[kind.index()];
        let unvisited =
            cells(Cell::Angel) | cells(Cell::Friend) | cells(Cell::Guard) | cells(Cell::Road);
        TileWave {
            unvisited,
            guards: cells(Cell::Guard),
            friends: cells(Cell::Friend),
            waves: [cells(Cell::Angel), Tile::EMPTY],
            wake_mask: unvisited,
        }
    }

    pub fn has_wave(&self, tick: Tick) -> bool {
        self.waves[tick.parity()].meets(self.unvisited)
    }

    /// Moves the wave on by one tick, and gives the cells that it leaves.
    pub fn advance(&mut self, now: Tick) -> Tile {
        let wave = self.take_wave(now);
        let step = self.step(wave);
        self.receive(step.next, now.next());
        step.leaving
    }

    /// Advances for as long as the wave lasts and is on none of the `stops`, and gives
    /// the tick that it got to. The wave stays in a register all the while.
    pub fn advance_until(
        &mut self,
        stops: Tile,
        mut now: Tick,
        mut watcher: impl FnMut(Tick, Tile),
    ) -> Tick {
        let mut wave = self.take_wave(now);
        while !wave.is_empty() && !wave.meets(stops) {
            let step = self.step(wave);
            watcher(now, step.leaving);
            wave = step.next & self.unvisited;
            now = now.next();
        }
        self.receive(wave, now);
        now
    }

    fn take_wave(&mut self, now: Tick) -> Tile {
        mem::replace(&mut self.waves[now.parity()], Tile::EMPTY) & self.unvisited
    }

    /// The wave stays on a guard for one tick, and leaves every other cell.
    fn step(&mut self, wave: Tile) -> Advance {
        let fighting = wave & self.guards;
        let leaving = wave - fighting;
        self.guards -= fighting;
        self.unvisited -= leaving;
        Advance {
            leaving,
            next: leaving.neighbours() | fighting,
        }
    }

    /// Adds `cells` to the wave of a tick.
    pub fn receive(&mut self, cells: Tile, tick: Tick) {
        self.waves[tick.parity()] |= cells;
    }

    pub fn is_woken_by(&self, cells: Tile) -> bool {
        cells.meets(self.wake_mask)
    }

    pub fn wake(&mut self) {
        self.wake_mask = Tile::EMPTY;
    }

    pub fn sleep(&mut self) {
        self.wake_mask = self.unvisited;
    }
}

/// Where `cells` land in the next tile after one step over an edge: on its opposite edge.
pub fn over_edge(cells: Tile, way: Way) -> Tile {
    let bits = cells.0[0];
    let top_row = Tile::TOP_ROW.0[0];
    Bitboard([match way {
        Way::Up => (bits & top_row) << ROW_SPAN,
        Way::Down => (bits >> ROW_SPAN) & top_row,
        Way::Left => bits << COLUMN_SPAN,
        Way::Right => bits >> COLUMN_SPAN,
    }])
}
