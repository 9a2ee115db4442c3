//! Tempter of the Bone (HDU 1010, ZOJ 2110): is there a walk of exactly T steps
//! from the start to the door that enters no cell twice?

pub mod blocks;
pub mod case;
pub mod matching;
pub mod search;
pub mod task;
