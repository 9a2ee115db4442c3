//! Sets of lengths, each kept as a count of cells of one colour.

use std::cmp::Ordering;
use std::ops::BitOrAssign;

/// The counts that can still end as exactly the one needed: a greater count
/// never falls, and a lesser one could not catch up on the cells that remain.
#[derive(Clone, Copy)]
pub struct Window {
    pub least: u32,
    pub most: u32,
}

impl Window {
    pub fn new(needed: u32, remaining: u32) -> Window {
        Window {
            least: needed.saturating_sub(remaining),
            most: needed,
        }
    }
}

/// Bit 0 stands for the least count of a [`Window`], so the bits slide with it.
///
/// A count exceeds that least by no more than the cells needed, nor than the cells to
/// spare. Together these are at most 511, the rarer colour, so 256 bits are enough.
#[derive(Clone, Copy, PartialEq)]
pub struct Counts {
    low: u128,
    high: u128,
}

impl Counts {
    pub const NONE: Counts = Counts { low: 0, high: 0 };
    pub const LEAST: Counts = Counts { low: 1, high: 0 };

    pub fn contains(self, count: u32, window: Window) -> bool {
        let Some(bit) = count.checked_sub(window.least) else {
            return false;
        };
        let word = if bit < u128::BITS {
            self.low
        } else {
            self.high
        };
        bit < 2 * u128::BITS && (word >> (bit % u128::BITS)) & 1 == 1
    }
}

impl BitOrAssign for Counts {
    fn bitor_assign(&mut self, other: Counts) {
        self.low |= other.low;
        self.high |= other.high;
    }
}

/// What passing a cell does to a set of counts.
#[derive(Clone, Copy)]
pub struct Slide {
    /// Whether the counts rise, stay or fall, compared with the window's least.
    gain: Ordering,
    inside: Counts,
}

impl Slide {
    /// `added` is 0 or 1.
    pub fn new(added: u32, before: Window, after: Window) -> Slide {
        let lowest = |bits: u32| 1_u128.checked_shl(bits).map_or(u128::MAX, |bit| bit - 1);
        let width = after.most - after.least + 1;
        Slide {
            gain: (before.least + added).cmp(&after.least),
            inside: Counts {
                low: lowest(width),
                high: lowest(width.saturating_sub(u128::BITS)),
            },
        }
    }

    pub fn apply(&self, Counts { low, high }: Counts) -> Counts {
        const TOP: u32 = u128::BITS - 1;
        let (low, high) = match self.gain {
            Ordering::Greater => (low << 1, (high << 1) | (low >> TOP)),
            Ordering::Equal => (low, high),
            Ordering::Less => ((low >> 1) | (high << TOP), high >> 1),
        };
        Counts {
            low: low & self.inside.low,
            high: high & self.inside.high,
        }
    }
}
