//! Tempter of the Bone (HDU 1010, ZOJ 2110): is there a walk of exactly T steps
//! from the start to the door that enters no cell twice?
//!
//! Read [`search`] first, then the prunes in [`task`]. [`hard`] helps the search with
//! harder mazes, and in [`solve`] it takes turns with [`detours`] and [`sweep`].

pub mod blocks;
pub mod case;
mod detours;
mod hard;
mod matching;
pub mod method;
mod search;
pub mod solve;
mod sweep;
pub mod task;

#[cfg(test)]
mod test_kit;
