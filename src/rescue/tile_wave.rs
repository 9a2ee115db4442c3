//! The wave inside one tile, and how it crosses to the next.

use crate::grid::{Bitboard, Kind, Layers, Tile, Way};
use crate::rescue::case::Cell;
use std::mem;

/// The shift from a tile's first row to its last, and from its first column to its last.
const ROW_SPAN: usize = Tile::SIDE - 1;
const COLUMN_SPAN: usize = ROW_SPAN * Tile::SIDE;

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
pub struct Patch {
    /// Open cells that the wave has yet to pass.
    pub dry: Tile,
    /// Guards that have yet to be fought.
    guards: Tile,
    pub friends: Tile,
    /// Where the wave is on even ticks, and on odd ones; only dry cells count. With
    /// two, a neighbour can spill the next tick's wave before this one has moved.
    waves: [Tile; 2],
    /// Where a spill would wake this tile: on any dry cell, or on none if it is awake.
    alarms: Tile,
}

/// What one tick does to the wave in a tile.
struct Flow {
    leaving: Tile,
    next: Tile,
}

impl Patch {
    /// A sleeping tile.
    pub fn new(layers: &Layers) -> Patch {
        let cells = |kind: Cell| layers[kind.index()];
        let dry = cells(Cell::Angel) | cells(Cell::Friend) | cells(Cell::Guard) | cells(Cell::Road);
        Patch {
            dry,
            guards: cells(Cell::Guard),
            friends: cells(Cell::Friend),
            waves: [cells(Cell::Angel), Tile::EMPTY],
            alarms: dry,
        }
    }

    pub fn has_wave(&self, tick: Tick) -> bool {
        self.waves[tick.parity()].meets(self.dry)
    }

    /// Moves the wave on by one tick, and gives the cells that it leaves.
    pub fn advance(&mut self, now: Tick) -> Tile {
        let wave = self.take_wave(now);
        let flow = self.flow(wave);
        self.receive(flow.next, now.next());
        flow.leaving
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
            let flow = self.flow(wave);
            watcher(now, flow.leaving);
            wave = flow.next & self.dry;
            now = now.next();
        }
        self.receive(wave, now);
        now
    }

    fn take_wave(&mut self, now: Tick) -> Tile {
        mem::replace(&mut self.waves[now.parity()], Tile::EMPTY) & self.dry
    }

    /// The wave stays on a guard for one tick, and leaves every other cell.
    fn flow(&mut self, wave: Tile) -> Flow {
        let fighting = wave & self.guards;
        let leaving = wave - fighting;
        self.guards -= fighting;
        self.dry -= leaving;
        Flow {
            leaving,
            next: leaving.neighbours() | fighting,
        }
    }

    /// Adds `cells` to the wave of a tick.
    pub fn receive(&mut self, cells: Tile, tick: Tick) {
        self.waves[tick.parity()] |= cells;
    }

    pub fn is_woken_by(&self, cells: Tile) -> bool {
        cells.meets(self.alarms)
    }

    pub fn wake(&mut self) {
        self.alarms = Tile::EMPTY;
    }

    pub fn sleep(&mut self) {
        self.alarms = self.dry;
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
