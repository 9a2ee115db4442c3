//! Rescue (HDU 1242, ZOJ 1649): the least time for any friend to reach the angel.

pub mod case;
pub mod search;
mod tile_wave;
