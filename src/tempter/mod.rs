//! Tempter of the Bone (HDU 1010, ZOJ 2110): is there a walk of exactly T steps
//! from the start to the door that enters no cell twice?
//!
//! Read [`search`] first, then the prunes in [`task`]. A maze goes from [`solve`] through
//! [`boards`] to that search, then if need be to [`hard`], and at last to [`sweep`].

pub mod blocks;
mod boards;
pub mod case;
mod hard;
mod matching;
pub mod search;
pub mod solve;
mod sweep;
pub mod task;

#[cfg(test)]
mod test_kit;
