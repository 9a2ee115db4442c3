//! Making and checking input.

pub mod format;
pub mod generate;
pub mod rescue;
pub mod shape;
pub mod tempter;
pub mod validate;
