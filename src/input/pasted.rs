//! The slow path: reads a row a character at a time, which forgives what
//! pasting does to text and names what it cannot forgive.

use crate::error::{Error, Location, Result};
use crate::grid::Kind;
use crate::input::{is_blank, Header, KindCounts, Layout, Reader};
use crate::text::counted;

pub const ENDS_INSIDE: &str = "the input ends inside the maze";

const ELLIPSIS: char = '\u{2026}';

/// No blog engine puts an ellipsis for a single dot.
const LEAST_DOTS: usize = 2;

/// Where counting stops in a row that is too long, since it may never end.
const COUNT_LIMIT: usize = 10_000;

/// The cells of the row with this `number`, counted from 1.
pub fn pasted_row<K: Kind>(
    reader: &mut Reader,
    header: &Header,
    number: usize,
    counts: &mut KindCounts,
) -> Result<Vec<K>> {
    let cols = header.cols.value as usize;
    let mut row = Row {
        number,
        cols,
        cells: Vec::with_capacity(cols),
        ellipsis_end: None,
    };
    let ends_row = |c| c == '\n' || (is_blank(c) && header.layout == Layout::HeaderLine);
    let mut first_excess = None;
    while let Some(c) = reader.peek()? {
        if ends_row(c) || row.cells.len() > COUNT_LIMIT {
            break;
        }
        row.add(c, reader.at, counts)?;
        if row.cells.len() > row.cols {
            first_excess.get_or_insert(reader.at);
        }
        reader.pass(c);
    }
    if let Some(at) = first_excess {
        return Err(at.refuse(row.wrong_length()));
    }
    row.stretch_ellipsis();
    match reader.peek()? {
        None if row.is_short() => {
            let message = format!("{ENDS_INSIDE}: {}", row.wrong_length());
            return Err(reader.at.refuse(message));
        }
        _ if row.is_short() => return Err(reader.at.refuse(row.wrong_length())),
        Some('\n') if header.layout == Layout::OwnLines => reader.pass('\n'),
        _ => {}
    }
    Ok(row.cells)
}

struct Row<K> {
    number: usize,
    cols: usize,
    cells: Vec<K>,
    /// The place in `cells` after the dots of an ellipsis, where more may belong.
    ellipsis_end: Option<usize>,
}

impl<K: Kind> Row<K> {
    fn add(&mut self, c: char, at: Location, counts: &mut KindCounts) -> Result<()> {
        let may_be_whole = self.cells.len() == self.cols || self.ellipsis_end.is_some();
        if let Some(kind) = K::from_letter(c) {
            counts.add(kind, at)?;
            self.cells.push(kind);
        } else if c == ELLIPSIS {
            self.add_ellipsis(at)?;
        } else if c.is_ascii_digit() && may_be_whole {
            return Err(at.refuse(format!(
                "found a header glued to row {}, expected a line break; \
                 does a file lack its final newline?",
                self.number
            )));
        } else if !is_blank(c) {
            return Err(unknown_character::<K>(at, c));
        }
        Ok(())
    }

    fn add_ellipsis(&mut self, at: Location) -> Result<()> {
        if matches!(self.ellipsis_end, Some(end) if end != self.cells.len()) {
            return Err(at.refuse(format!(
                "row {} is ambiguous: it has two separate runs of `{ELLIPSIS}`, \
                 and each may stand for any number of dots; type the dots out",
                self.number
            )));
        }
        self.cells.extend([K::default(); LEAST_DOTS]);
        self.ellipsis_end = Some(self.cells.len());
        Ok(())
    }

    /// Gives an ellipsis as many more dots as the row lacks.
    fn stretch_ellipsis(&mut self) {
        if let Some(end) = self.ellipsis_end {
            let dots = vec![K::default(); self.cols - self.cells.len()];
            self.cells.splice(end..end, dots);
        }
    }

    fn is_short(&self) -> bool {
        self.cells.len() < self.cols
    }

    fn wrong_length(&self) -> String {
        let inexact = self.ellipsis_end.is_some() || self.cells.len() > COUNT_LIMIT;
        let least = if inexact { "at least " } else { "" };
        let count = counted(self.cells.len(), "cell");
        format!(
            "row {} has {least}{count}, expected {}",
            self.number, self.cols
        )
    }
}

/// Refuses a character that is none of the problem's letters.
pub fn unknown_character<K: Kind>(at: Location, c: char) -> Error {
    let mut found = format!("`{}`", c.escape_debug());
    if !c.is_ascii() {
        // It may look just like a letter that is allowed.
        found += &format!(" (U+{:04X})", u32::from(c));
    }
    at.refuse(format!("found {found}, expected one of `{}`", K::LETTERS))
}
