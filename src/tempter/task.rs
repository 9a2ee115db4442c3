//! The state of a search, and the cheap prunes, each with the reason why it never loses a walk.
//!
//! Time: a few board operations for each prune, breadth-first layer or round of dead ends.

use crate::grid::{Bitboard, Kind, Spot, Way};
use crate::tempter::case::{Cell, Maze};
use std::iter;
use std::ops::BitOr;

/// The words of the board that holds any maze.
pub const MAX_WORDS: usize = 16;
pub const MAX_CELLS: usize = 64 * MAX_WORDS;

/// What is left to do: walk to the door over `floor` in exactly `steps` steps.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Task<const WORDS: usize> {
    pub walker: Spot,
    pub door: Spot,
    /// The cells that may still be entered, which leaves out both ends.
    pub floor: Bitboard<WORDS>,
    pub steps: u32,
}

impl<const WORDS: usize> Task<WORDS> {
    /// The whole of a maze, which must fit the board.
    pub fn new(maze: &Maze) -> Self {
        let cells = |kind: Cell| match &maze.grid.tiles[..] {
            // A tile is a board of one word already.
            [layers] if WORDS == 1 => Bitboard([layers[kind.index()].0[0]; WORDS]),
            _ => maze
                .grid
                .all(kind)
                .map(Bitboard::cell)
                .fold(Bitboard::EMPTY, BitOr::bitor),
        };
        let only = |kind| cells(kind).first().expect("the reader saw one");
        Task {
            walker: only(Cell::Start),
            door: only(Cell::Door),
            floor: cells(Cell::Floor),
            steps: maze.steps,
        }
    }

    pub fn ends(&self) -> Bitboard<WORDS> {
        Bitboard::of(self.walker) | Bitboard::of(self.door)
    }

    /// The floor and both ends.
    pub fn cells(&self) -> Bitboard<WORDS> {
        self.floor | self.ends()
    }

    /// The same walk, from its other end.
    pub fn reversed(self) -> Self {
        Task {
            walker: self.door,
            door: self.walker,
            ..self
        }
    }

    /// The floor next to a cell.
    pub fn exits(&self, spot: Spot) -> Bitboard<WORDS> {
        Bitboard::of(spot).neighbours() & self.floor
    }

    /// The cells that the walker can step to.
    pub fn moves(&self) -> Bitboard<WORDS> {
        self.exits(self.walker)
    }

    pub fn after_step_to(mut self, next: Spot) -> Self {
        self.walker = next;
        self.floor -= Bitboard::of(next);
        self.steps -= 1;
        self
    }

    pub fn is_one_step_from_done(&self) -> bool {
        self.steps == 1 && self.ends().neighbours().contains(self.door)
    }

    /// Every step changes the cell's chessboard colour, so all walks between
    /// two cells have lengths of the same parity.
    pub fn parity_allows(&self) -> bool {
        let dark = Bitboard::<WORDS>::DARK;
        (dark.contains(self.walker) == dark.contains(self.door)) == (self.steps % 2 == 0)
    }

    /// Every step but the last uses up a cell of floor.
    pub fn area_allows(&self) -> bool {
        (1..=self.floor.len() + 1).contains(&self.steps)
    }

    /// Drops the cells that no walk can use, and says whether a walk may remain.
    pub fn survives_cheap_prunes(&mut self) -> bool {
        self.drop_far_cells();
        self.drop_dead_ends();
        !self.moves().is_empty() && self.colour_bound() >= self.steps
    }

    /// Breadth-first layers, each with those before it: the door, then the cells
    /// within one step of it, two, and so on while they grow.
    pub fn bfs_layers(&self) -> impl Iterator<Item = Bitboard<WORDS>> {
        let floor = self.floor;
        iter::successors(Some(Bitboard::of(self.door)), move |&near| {
            Some(near | (near.neighbours() & floor)).filter(|&wider| wider != near)
        })
    }

    /// After its next step a walk has `steps - 1` left, so it never enters a
    /// cell that is further than that from the door, or cut off from it.
    pub fn drop_far_cells(&mut self) {
        let near = self.bfs_layers().take(self.steps as usize).last();
        self.floor &= near.unwrap_or(Bitboard::EMPTY);
    }

    /// A walk enters a cell from one neighbour and leaves it by another, so a
    /// cell with fewer than two is of no use. Dropping it may expose the next.
    pub fn drop_dead_ends(&mut self) {
        loop {
            let cells = self.cells();
            let up = cells.moved(Way::Up);
            let down = cells.moved(Way::Down);
            let left = cells.moved(Way::Left);
            let right = cells.moved(Way::Right);
            let straights = (up & down) | (left & right);
            let bends = (up | down) & (left | right);
            let passable = self.floor & (straights | bends);
            if passable == self.floor {
                return;
            }
            self.floor = passable;
        }
    }

    /// No walk is longer than this. Its cells alternate in chessboard colour,
    /// so it must end when either colour runs out.
    pub fn colour_bound(&self) -> u32 {
        let dark = Bitboard::DARK;
        let darks = (self.floor & dark).len();
        let lights = (self.floor - dark).len();
        match (dark.contains(self.walker), dark.contains(self.door)) {
            (true, true) => 2 * lights.min(darks + 1),
            (false, false) => 2 * darks.min(lights + 1),
            _ => 2 * darks.min(lights) + 1,
        }
    }
}

// Submissions leave out the rest of this file.

impl<const WORDS: usize> Task<WORDS> {
    /// The cells of a shortest walk, unless walls separate its ends.
    pub fn shortest_walk(&self) -> Option<Vec<Spot>> {
        let layers = Vec::from_iter(self.bfs_layers());
        let mut walk = vec![self.walker];
        let mut here = self.walker;
        while here != self.door {
            let around = Bitboard::of(here).neighbours();
            // Each layer holds the one before, so a binary search finds the nearest.
            let nearest = layers.partition_point(|layer| !layer.meets(around));
            here = (*layers.get(nearest)? & around).first()?;
            walk.push(here);
        }
        Some(walk)
    }
}

/// The fewest steps from the start to the door, unless walls separate them.
pub fn distance(maze: &Maze) -> Option<u32> {
    let task = Task::<MAX_WORDS>::new(maze);
    let first_steps = Bitboard::of(task.walker).neighbours();
    let nearest = task.bfs_layers().position(|near| near.meets(first_steps))?;
    Some(nearest as u32 + 1)
}
