//! Asks whether the maze has room for enough steps, in any order.
//!
//! A walk of T steps is T links between neighbouring cells, with two links at
//! most on any cell and one on each end. If no such set of T links exists,
//! connected or not, neither does the walk. This sees what counting colours
//! cannot: a corner that is short of dark cells while another is short of light.
//!
//! Every link joins a dark cell to a light one, so the most links is a
//! bipartite matching: start greedily, then add links along augmenting paths.
//! Each path takes O(cells), and the greedy start leaves few to find.

use crate::grid::{Bitboard, Way};
use crate::tempter::task::Task;

pub fn links_allow<const WORDS: usize>(task: &Task<WORDS>) -> bool {
    let cells = task.floor | task.ends();
    let mut links = Links {
        from_dark: [Bitboard::EMPTY; 4],
        wanting: cells,
        wanting_two: task.floor,
    };
    let mut count = 0;
    for way in Way::ALL {
        let darks = links.wanting & links.wanting.moved(way.back()) & Bitboard::DARK;
        links.from_dark[way as usize] = darks;
        links.attach(darks | darks.moved(way));
        count += darks.len();
    }
    (count..task.steps).all(|_| {
        let darks = links.wanting & Bitboard::DARK;
        let added = links.augment(darks, cells - darks);
        added.map(|dark| links.attach(dark)).is_some()
    })
}

struct Links<const WORDS: usize> {
    /// For each way, the dark cells that have a link going that way.
    from_dark: [Bitboard<WORDS>; 4],
    /// The cells that can take another link.
    wanting: Bitboard<WORDS>,
    wanting_two: Bitboard<WORDS>,
}

impl<const WORDS: usize> Links<WORDS> {
    /// Notes one more link on each of `cells`.
    fn attach(&mut self, cells: Bitboard<WORDS>) {
        self.wanting -= cells - self.wanting_two;
        self.wanting_two -= cells;
    }

    /// Finds a new link for one of `darks`, and gives that cell. If all their light
    /// neighbours are full, a rival that is linked to one must first find another.
    fn augment(
        &mut self,
        darks: Bitboard<WORDS>,
        unseen: Bitboard<WORDS>,
    ) -> Option<Bitboard<WORDS>> {
        let unlinked = |way: Way| (darks - self.from_dark[way as usize]).moved(way) & unseen;
        let offers = Way::ALL.map(unlinked);
        let lights = offers[0] | offers[1] | offers[2] | offers[3];
        let light = match (lights & self.wanting).spots().next() {
            Some(spot) => {
                self.attach(Bitboard::of(spot));
                Bitboard::of(spot)
            }
            None if lights.is_empty() => return None,
            None => {
                let linked =
                    |way: Way| lights.moved(way.back()) & self.from_dark[way as usize] & unseen;
                let holders = Way::ALL.map(linked);
                let rivals = holders[0] | holders[1] | holders[2] | holders[3];
                let rival = self.augment(rivals, unseen - lights - rivals)?;
                let way = way_with(&holders, rival)?;
                self.from_dark[way as usize] -= rival;
                rival.moved(way)
            }
        };
        let way = way_with(&offers, light)?;
        let dark = light.moved(way.back());
        self.from_dark[way as usize] |= dark;
        Some(dark)
    }
}

/// The first way whose set holds `cell`.
fn way_with<const WORDS: usize>(sets: &[Bitboard<WORDS>; 4], cell: Bitboard<WORDS>) -> Option<Way> {
    let holds = |&way: &Way| !(sets[way as usize] & cell).is_empty();
    Way::ALL.iter().copied().find(holds)
}
