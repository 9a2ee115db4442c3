//! The one reader of both problems: bytes to characters, then headers and rows.

mod clean;
mod header;
mod pasted;
mod reader;
mod rows;
mod tally;

pub use crate::input::header::{Header, Layout};
pub use crate::input::pasted::stray;
pub use crate::input::reader::{is_blank, read_some, Reader};
pub use crate::input::rows::read_grid;
pub use crate::input::tally::Tally;

#[cfg(test)]
mod tests;
