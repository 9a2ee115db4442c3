//! All the states at one place in a sweep, and the step to the next place.

use crate::tempter::method::Outcome;
use crate::tempter::sweep::counts::{Counts, Slide};
use crate::tempter::sweep::frontier::{CellUse, Frontier};
use crate::tempter::sweep::plan::Site;
use std::mem;

pub const STATE_BYTES: usize = mem::size_of::<State>();

#[derive(Clone, Copy)]
pub struct State {
    pub frontier: Frontier,
    pub counts: Counts,
}

pub struct Layer {
    /// The number of sites behind the frontier.
    pub passed: usize,
    /// No two have the same frontier.
    pub states: Vec<State>,
}

impl Layer {
    pub fn first() -> Layer {
        Layer {
            passed: 0,
            states: vec![State {
                frontier: Frontier::EMPTY,
                counts: Counts::LEAST,
            }],
        }
    }
}

/// Makes each layer from the last, merging equal frontiers through a hash table.
/// It is smaller than a `HashMap`, since the states lie packed in a list of their own.
pub struct Builder {
    pub max_states: usize,
    /// The memory that it leaves free for others.
    pub spare_bytes: usize,
    states: Vec<State>,
    /// Places in `states`, or [`EMPTY_SLOT`].
    table: Vec<u32>,
}

/// A list shorter than this is too small to be worth a large request for memory.
const FEW_ITEMS: usize = 2_000;

const EMPTY_SLOT: u32 = u32::MAX;

impl Builder {
    pub fn new(max_states: usize, spare_bytes: usize) -> Builder {
        Builder {
            max_states,
            spare_bytes,
            states: Vec::new(),
            table: Vec::new(),
        }
    }

    /// Takes `layer` past a site. If a walk of T steps ends there, the layer is left before it.
    pub fn pass(&mut self, layer: &mut Layer, site: &Site) -> Outcome {
        if self.make_room(layer.states.len()).is_none() {
            return Outcome::GaveUp;
        }
        let skipping = Slide::new(0, site.before, site.after);
        let using = Slide::new(site.is_counted.into(), site.before, site.after);
        let mut whole_walks = Counts::NONE;
        for state in &layer.states {
            state
                .frontier
                .pass(site.junction, |frontier, cell_use| match cell_use {
                    CellUse::Skipped => self.add(frontier, skipping.apply(state.counts)),
                    CellUse::Used if frontier == Frontier::EMPTY => {
                        whole_walks |= using.apply(state.counts)
                    }
                    CellUse::Used => self.add(frontier, using.apply(state.counts)),
                });
            if self.states.len() > self.max_states {
                return Outcome::GaveUp;
            }
        }
        if whole_walks.contains(site.after.most, site.after) {
            return Outcome::Found;
        }
        mem::swap(&mut layer.states, &mut self.states);
        layer.passed += 1;
        Outcome::Unfinished
    }

    /// A state has two successors at most.
    fn make_room(&mut self, states: usize) -> Option<()> {
        let most = (2 * states).min(self.max_states + 2);
        self.states.clear();
        reserve(&mut self.states, most, self.spare_bytes)?;
        self.table.clear();
        reserve(&mut self.table, 2 * most, self.spare_bytes)?;
        self.table.resize(2 * most, EMPTY_SLOT);
        Some(())
    }

    #[inline(always)]
    fn add(&mut self, frontier: Frontier, counts: Counts) {
        if counts == Counts::NONE {
            return;
        }
        let mut probe = hash(frontier, self.table.len());
        while self.table[probe] != EMPTY_SLOT {
            let state = &mut self.states[self.table[probe] as usize];
            if state.frontier == frontier {
                return state.counts |= counts;
            }
            probe = if probe == 0 { self.table.len() } else { probe } - 1;
        }
        self.table[probe] = self.states.len() as u32;
        self.states.push(State { frontier, counts });
    }
}

/// Makes room for exactly `more` items, since doubling could overshoot the limit on memory.
/// Fails unless `spare_bytes` could be had as well.
pub fn reserve<T>(list: &mut Vec<T>, more: usize, spare_bytes: usize) -> Option<()> {
    let needed = list.len() + more;
    if needed > list.capacity() {
        let spare = if needed < FEW_ITEMS {
            0
        } else {
            spare_bytes / mem::size_of::<T>()
        };
        list.try_reserve_exact(more + spare).ok()?;
        list.shrink_to(needed);
    }
    Some(())
}

/// A number below `bound`. Multiplying by 2^64 over the golden ratio mixes each bit into those above.
fn hash(Frontier(bits): Frontier, bound: usize) -> usize {
    let mix = |word: u64| word.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let folded = mix((bits >> 64) as u64) ^ bits as u64;
    let mixed = mix(folded ^ (folded >> 32));
    ((u128::from(mixed) * bound as u128) >> 64) as usize
}
