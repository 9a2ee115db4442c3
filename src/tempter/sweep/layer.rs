//! All the states at one place in a sweep, and the step to the next place.

use crate::tempter::method::Outcome;
use crate::tempter::sweep::counts::{Counts, Slide};
use crate::tempter::sweep::frontier::{CellUse, Frontier};
use crate::tempter::sweep::plan::Site;
use std::collections::TryReserveError;
use std::mem;

pub const STATE_BYTES: usize = mem::size_of::<State>();

#[derive(Clone, Copy)]
pub struct State {
    pub frontier: Frontier,
    pub counts: Counts,
}

impl State {
    pub const FIRST: State = State {
        frontier: Frontier::EMPTY,
        counts: Counts::LEAST,
    };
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
            states: vec![State::FIRST],
        }
    }
}

/// Makes each layer from the last, merging equal frontiers through a hash table.
/// It is smaller than a `HashMap`, since the states lie packed in a list of their own.
pub struct Builder {
    pub max_states: usize,
    states: Vec<State>,
    /// Places in `states`, or [`EMPTY_SLOT`].
    table: Vec<u32>,
}

/// A state has this many successors at most.
const MAX_SUCCESSORS: usize = 2;

/// A full list of states grows by its length divided by this. Doubling would waste memory.
const GROWTH_DIVISOR: usize = 8;
const MIN_GROWTH: usize = 256;

const EMPTY_SLOT: u32 = u32::MAX;

impl Builder {
    pub fn new(max_states: usize) -> Builder {
        Builder {
            max_states,
            states: Vec::new(),
            table: Vec::new(),
        }
    }

    /// Takes `layer` past a site. If a walk of T steps ends there, the layer is left before it.
    pub fn pass(&mut self, layer: &mut Layer, site: &Site) -> Outcome {
        if self.clear(layer.states.len()).is_err() {
            return Outcome::GaveUp;
        }
        let skipping = Slide::new(0, site.before, site.after);
        let using = Slide::new(site.is_counted.into(), site.before, site.after);
        let mut whole_walks = Counts::NONE;
        for state in &layer.states {
            if self.make_room().is_err() {
                return Outcome::GaveUp;
            }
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

    /// Empties the table, and sizes it so that the successors of `states` fill half at most.
    fn clear(&mut self, states: usize) -> Result<(), TryReserveError> {
        let slots = 2 * (MAX_SUCCESSORS * states).min(self.max_states + MAX_SUCCESSORS);
        self.states.clear();
        self.table.clear();
        self.table.try_reserve_exact(slots)?;
        self.table.resize(slots, EMPTY_SLOT);
        Ok(())
    }

    /// Makes room for the successors of one more state.
    fn make_room(&mut self) -> Result<(), TryReserveError> {
        let count = self.states.len();
        if count + MAX_SUCCESSORS <= self.states.capacity() {
            return Ok(());
        }
        let more = (count / GROWTH_DIVISOR)
            .max(MIN_GROWTH)
            .min(self.max_states - count);
        self.states.try_reserve_exact(more + MAX_SUCCESSORS)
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

/// A number below `bound`. Multiplying by 2^64 over the golden ratio mixes each bit into those above.
fn hash(Frontier(bits): Frontier, bound: usize) -> usize {
    let mix = |word: u64| word.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let folded = mix((bits >> 64) as u64) ^ bits as u64;
    let mixed = mix(folded ^ (folded >> 32));
    ((u128::from(mixed) * bound as u128) >> 64) as usize
}
