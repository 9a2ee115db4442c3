//! The numbers that open a case or end a batch.

use crate::error::{Location, Result};
use crate::grid::Size;
use crate::input::{is_blank, Reader};

const EXPECTED: &str = "expected a header, `N M T` or `N M`";

/// How much of a word is read, since it may never end.
const WORD_LIMIT: usize = 20;
const CUT_SHORT: &str = "...";

#[derive(Clone, Copy)]
pub struct Number {
    pub value: u32,
    pub at: Location,
}

/// Where the rows of a case stand.
#[derive(PartialEq)]
pub enum Layout {
    OwnLines,
    HeaderLine,
}

pub struct Header {
    pub rows: Number,
    pub cols: Number,
    pub steps: Option<Number>,
    pub layout: Layout,
}

impl Header {
    /// The next header, or `None` at the end of the input.
    #[inline(always)]
    pub fn read(reader: &mut Reader) -> Result<Option<Header>> {
        if reader.skip_to_text()?.is_none() {
            return Ok(None);
        }
        let rows = number(reader, EXPECTED)?;
        if matches!(reader.skip(is_blank)?, None | Some('\n')) {
            let message = format!(
                "found one number on the line, {EXPECTED}; \
                 a case count belongs to another judge's format"
            );
            return Err(rows.at.refuse(message));
        }
        let cols = number(reader, "expected the number of columns")?;
        let mut ends_batch = rows.value == 0 && is_lone_zero(cols, reader);
        let mut steps = None;
        let layout = loop {
            match reader.skip(is_blank)? {
                None => break Layout::OwnLines,
                Some('\n') => {
                    reader.pass('\n');
                    break Layout::OwnLines;
                }
                Some('0'..='9' | '-' | '+') if steps.is_none() => {
                    let third = number(reader, "expected T, from 0 to 4294967295")?;
                    ends_batch &= is_lone_zero(third, reader);
                    steps = Some(third);
                }
                // The next header follows `0 0 0` on its line.
                Some('0'..='9') if ends_batch => break Layout::OwnLines,
                Some('0'..='9') => {
                    return Err(reader.at.refuse(format!(
                        "found a fourth number, {EXPECTED}; are two headers glued together \
                         because a file lacks its final newline?"
                    )));
                }
                Some(_) => break Layout::HeaderLine,
            }
        };
        Ok(Some(Header {
            rows,
            cols,
            steps,
            layout,
        }))
    }

    /// Whether this is `0 0 0` or `0 0`.
    pub fn is_terminator(&self) -> bool {
        let steps = self.steps.map_or(0, |steps| steps.value);
        (self.rows.value, self.cols.value, steps) == (0, 0, 0) && self.layout == Layout::OwnLines
    }

    /// The size of the grid, if each side is from 1 to `max_side`.
    #[inline(always)]
    pub fn size(&self, max_side: usize) -> Result<Size> {
        let side = |Number { value, at }, name| match value as usize {
            side if (1..=max_side).contains(&side) => Ok(side),
            _ => Err(at.refuse(format!("found {value} {name}, expected 1 to {max_side}"))),
        };
        Ok(Size {
            rows: side(self.rows, "rows")?,
            cols: side(self.cols, "columns")?,
        })
    }
}

/// Whether the number just read is `0`, and not `00`, where two headers may be glued.
fn is_lone_zero(number: Number, reader: &Reader) -> bool {
    number.value == 0 && reader.at.column == number.at.column + 1
}

/// Reads a word that must be a number.
#[inline(always)]
fn number(reader: &mut Reader, expected: &str) -> Result<Number> {
    let at = reader.at;
    let mut value = 0;
    // Nine digits cannot overflow.
    for (digits, &byte) in reader.buffered().iter().take(9).enumerate() {
        match byte {
            b'0'..=b'9' => value = value * 10 + u32::from(byte - b'0'),
            b' ' | b'\r' | b'\n' => {
                reader.pass_ascii(digits);
                return Ok(Number { value, at });
            }
            _ => break,
        }
    }
    pasted_number(reader, expected)
}

/// The same for any word, wherever the buffer ends.
#[cold]
fn pasted_number(reader: &mut Reader, expected: &str) -> Result<Number> {
    let at = reader.at;
    let word = word(reader)?;
    if let Ok(value) = word.parse() {
        return Ok(Number { value, at });
    }
    let what = describe(&word);
    Err(at.refuse(format!("found {what}`{}`, {expected}", word.escape_debug())))
}

/// What is wrong with a word that is no `u32`, if it is a number at all.
fn describe(word: &str) -> &'static str {
    // This type holds any digits up to the word limit.
    match word.trim_end_matches(CUT_SHORT).parse::<i128>() {
        Ok(value) if value > i128::from(u32::MAX) => "the huge number ",
        Ok(value) if value < 0 => "the negative number ",
        _ => "",
    }
}

fn word(reader: &mut Reader) -> Result<String> {
    let mut word = String::new();
    while let Some(c) = reader.peek()?.filter(|&c| c != '\n' && !is_blank(c)) {
        if word.len() >= WORD_LIMIT {
            return Ok(word + CUT_SHORT);
        }
        word.push(c);
        reader.pass(c);
    }
    Ok(word)
}
