//! The one reader of both problems: bytes to characters, then headers and rows.

mod clean;
mod counts;
mod header;
mod pasted;
mod reader;
mod rows;

pub use crate::input::counts::KindCounts;
pub use crate::input::header::{Header, Layout};
pub use crate::input::pasted::unknown_character;
pub use crate::input::reader::{is_blank, read_some, Reader};
pub use crate::input::rows::read_grid;

#[cfg(test)]
mod tests;
