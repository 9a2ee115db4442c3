//! The rows of a grid: each by the fast path if it is clean, or else by the slow one.

use crate::error::Result;
use crate::grid::{Grid, Kind, Position};
use crate::input::clean::clean_row;
use crate::input::pasted::{pasted_row, ENDS_INSIDE};
use crate::input::{is_blank, Header, KindCounts, Layout, Reader};
use crate::text::counted;

/// Reads the rows that follow `header` into `grid`.
pub fn read_grid<K: Kind>(reader: &mut Reader, header: &Header, grid: &mut Grid<K>) -> Result<()> {
    let size = header.size(K::MAX_SIDE)?;
    grid.reset(size);
    let mut counts = KindCounts::default();
    for row in 0..size.rows {
        if header.layout == Layout::OwnLines {
            if let Some(bytes) = clean_row(reader.buffered(), grid, row, &mut counts) {
                reader.pass_line(bytes);
                continue;
            }
        }
        find_row(reader, header, row)?;
        let cells = pasted_row(reader, header, row + 1, &mut counts)?;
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
    counts.finish::<K>(header.rows.at)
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
