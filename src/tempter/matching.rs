//! Asks whether the maze has room for enough steps, in any order.
//!
//! A walk of T steps is T links between neighbouring cells, with two links at
//! most on any cell and one on each end. If no such set of T links exists,
//! connected or not, neither does the walk. This sees what counting colours
//! cannot: a corner that is short of dark cells while another is short of light.
//!
//! Every link joins a dark cell to a light one, so the most links is a
//! bipartite matching. Start greedily, then add links along augmenting paths:
//!
//! ```text
//! before   D   l===d   L      D and L can each take another link, while l and
//!                             d are full. Swapping links and gaps along the path
//! after    D===l   d===L      leaves l and d as full as before, and gains one.
//! ```
//!
//! Time: O(cells) board operations for each path, and the greedy start leaves few to find.

use crate::grid::{Bitboard, Way};
use crate::tempter::task::Task;

/// `layers` is a list to work in.
pub fn links_allow<const WORDS: usize>(
    task: &Task<WORDS>,
    layers: &mut Vec<Bitboard<WORDS>>,
) -> bool {
    let mut links = Links {
        cells: task.cells(),
        from_dark: [Bitboard::EMPTY; 4],
        unsaturated: task.cells(),
        unlinked: task.floor,
    };
    for _ in links.link_greedily()..task.steps {
        match links.find_path(layers) {
            Some(end) => links.swap_path(layers, end),
            None => return false,
        }
    }
    true
}

struct Links<const WORDS: usize> {
    cells: Bitboard<WORDS>,
    /// For each way, the dark cells that have a link going that way.
    from_dark: [Bitboard<WORDS>; 4],
    /// The cells that can take another link.
    unsaturated: Bitboard<WORDS>,
    /// The cells that can take two.
    unlinked: Bitboard<WORDS>,
}

impl<const WORDS: usize> Links<WORDS> {
    /// Gives the number of links made.
    fn link_greedily(&mut self) -> u32 {
        let mut count = 0;
        for way in Way::ALL {
            let darks = self.unsaturated & self.unsaturated.moved(way.back()) & Bitboard::DARK;
            self.from_dark[way as usize] = darks;
            self.attach(darks | darks.moved(way));
            count += darks.len();
        }
        count
    }

    /// Notes one more link on each of `cells`.
    fn attach(&mut self, cells: Bitboard<WORDS>) {
        self.unsaturated -= cells - self.unlinked;
        self.unlinked -= cells;
    }

    /// Searches breadth-first from the unsaturated dark cells, over a gap, then a link, and so on.
    /// Gives the first unsaturated light cell, and leaves the earlier layers in `layers`.
    fn find_path(&self, layers: &mut Vec<Bitboard<WORDS>>) -> Option<Bitboard<WORDS>> {
        layers.clear();
        let mut darks = self.unsaturated & Bitboard::DARK;
        let mut unseen = self.cells - darks;
        while !darks.is_empty() {
            layers.push(darks);
            let lights = union(|way| self.over_gap(darks, way)) & unseen;
            if let Some(end) = (lights & self.unsaturated).first() {
                return Some(Bitboard::of(end));
            }
            layers.push(lights);
            darks = union(|way| self.over_link(lights, way)) & unseen;
            unseen -= lights | darks;
        }
        None
    }

    /// Goes back from `end` through the layers, making each gap a link and each link a gap.
    fn swap_path(&mut self, layers: &[Bitboard<WORDS>], end: Bitboard<WORDS>) {
        let mut cell = end;
        for &layer in layers.iter().rev() {
            if cell.meets(Bitboard::DARK) {
                let way = way_that(|way| self.over_link(layer, way).meets(cell));
                self.from_dark[way as usize] -= cell;
                cell = cell.moved(way);
            } else {
                let way = way_that(|way| self.over_gap(layer, way).meets(cell));
                cell = cell.moved(way.back());
                self.from_dark[way as usize] |= cell;
            }
        }
        self.attach(cell | end);
    }

    /// The cells that lie one `way` from `darks`, with no link between.
    fn over_gap(&self, darks: Bitboard<WORDS>, way: Way) -> Bitboard<WORDS> {
        (darks - self.from_dark[way as usize]).moved(way)
    }

    /// The dark cells whose link going `way` ends in `lights`.
    fn over_link(&self, lights: Bitboard<WORDS>, way: Way) -> Bitboard<WORDS> {
        lights.moved(way.back()) & self.from_dark[way as usize]
    }
}

#[inline(always)]
fn union<const WORDS: usize>(cells: impl Fn(Way) -> Bitboard<WORDS>) -> Bitboard<WORDS> {
    cells(Way::Up) | cells(Way::Down) | cells(Way::Left) | cells(Way::Right)
}

fn way_that(leads_back: impl Fn(Way) -> bool) -> Way {
    let way = Way::ALL.iter().copied().find(|&way| leads_back(way));
    way.expect("each layer is reached from the last")
}
