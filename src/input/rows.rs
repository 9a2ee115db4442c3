//! The rows of a grid.
//!
//! A row that is not clean is read again a character at a time, which forgives
//! what pasting does to text and names what it cannot forgive.

use crate::error::{Error, Location, Result};
use crate::grid::{Grid, Kind, Position};
use crate::input::clean::clean_row;
use crate::input::{is_blank, Header, Layout, Reader, Tally};
use crate::text::counted;

const ELLIPSIS: char = '\u{2026}';
const ENDS_INSIDE: &str = "the input ends inside the maze";

/// Where counting stops in a row that is too long, since it may never end.
const COUNT_LIMIT: usize = 10_000;

/// Reads the rows that follow `header` into `grid`.
pub fn read_grid<K: Kind>(reader: &mut Reader, header: &Header, grid: &mut Grid<K>) -> Result<()> {
    let size = header.size(K::MAX_SIDE)?;
    grid.reset(size);
    let mut tally = Tally::default();
    for row in 0..size.rows {
        if header.layout == Layout::OwnLines {
            if let Some(bytes) = clean_row(reader.buffered(), grid, row, &mut tally) {
                reader.pass_line(bytes);
                continue;
            }
        }
        find_row(reader, header, row)?;
        let cells = pasted_row(reader, header, row, &mut tally)?;
        for (col, kind) in cells.into_iter().enumerate() {
            grid.set(Position { row, col }, kind);
        }
    }
    // A whole file pasted as one line goes on with its next header.
    if header.layout == Layout::HeaderLine
        && !matches!(reader.skip(is_blank)?, None | Some('\n' | '0'..='9'))
    {
        let expected = counted(size.rows, "row");
        let message = format!("found more text on the header's line, expected only {expected}");
        return Err(reader.at.refuse(message));
    }
    tally.finish::<K>(header.rows.at)
}

/// Moves to the first cell of a row.
fn find_row(reader: &mut Reader, header: &Header, row: usize) -> Result<()> {
    let next = match header.layout {
        Layout::OwnLines => reader.skip_to_text()?,
        Layout::HeaderLine => reader.skip(is_blank)?,
    };
    let found = match next {
        None => ENDS_INSIDE,
        Some('\n') => "the rows start on the header's line, but it ends",
        Some('0'..='9') => "found a number",
        Some(_) => return Ok(()),
    };
    let message = format!("{found}, expected row {} of {}", row + 1, header.rows.value);
    Err(reader.at.refuse(message))
}

/// The cells of a row in any of the forms that people paste.
fn pasted_row<K: Kind>(
    reader: &mut Reader,
    header: &Header,
    row: usize,
    tally: &mut Tally,
) -> Result<Vec<K>> {
    let (row, cols) = (row + 1, header.cols.value as usize);
    let mut cells = Vec::with_capacity(cols);
    // Where the dots of an ellipsis end, and where the row grew too long.
    let (mut stretch, mut excess) = (None, None);
    let next = loop {
        let (at, next) = (reader.at, reader.peek()?);
        let Some(c) = next.filter(|&c| c != '\n' && cells.len() <= COUNT_LIMIT) else {
            break next;
        };
        if let Some(kind) = K::from_letter(c) {
            tally.add(kind, at)?;
            cells.push(kind);
        } else if c == ELLIPSIS {
            if stretch.is_some_and(|end| end != cells.len()) {
                return Err(at.refuse(format!(
                    "row {row} is ambiguous: it has two separate runs of `{ELLIPSIS}`, \
                     and each may stand for any number of dots; type the dots out"
                )));
            }
            // No blog engine replaces a single dot.
            cells.extend([K::default(); 2]);
            stretch = Some(cells.len());
        } else if c.is_ascii_digit() && (cells.len() == cols || stretch.is_some()) {
            return Err(at.refuse(format!(
                "found a header glued to row {row}, expected a line break; \
                 does a file lack its final newline?"
            )));
        } else if !is_blank(c) {
            return Err(stray::<K>(at, c));
        } else if header.layout == Layout::HeaderLine {
            break next;
        }
        if cells.len() > cols {
            excess.get_or_insert(at);
        }
        reader.pass(c);
    };
    if let (Some(end), None) = (stretch, excess) {
        cells.splice(end..end, vec![K::default(); cols - cells.len()]);
    }
    if cells.len() != cols {
        let inexact = stretch.is_some() || cells.len() > COUNT_LIMIT;
        let least = if inexact { "at least " } else { "" };
        let count = counted(cells.len(), "cell");
        let mut message = format!("row {row} has {least}{count}, expected {cols}");
        if next.is_none() && excess.is_none() {
            message = format!("{ENDS_INSIDE}: {message}");
        }
        return Err(excess.unwrap_or(reader.at).refuse(message));
    }
    if next == Some('\n') && header.layout == Layout::OwnLines {
        reader.pass('\n');
    }
    Ok(cells)
}

/// Refuses a character that is none of the problem's letters.
pub fn stray<K: Kind>(at: Location, c: char) -> Error {
    let mut found = format!("`{}`", c.escape_debug());
    if !c.is_ascii() {
        // It may look just like a letter that is allowed.
        found += &format!(" (U+{:04X})", u32::from(c));
    }
    at.refuse(format!("found {found}, expected one of `{}`", K::LETTERS))
}
