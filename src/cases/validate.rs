//! `validate`: the problem setter's check, which forgives nothing.

use crate::cases::format::Format;
use crate::error::{Error, Result};
use crate::grid::Kind;
use crate::input::{read_some, unknown_character, KindCounts, Reader};
use crate::judge::Problem;
use crate::rescue::case::Prison;
use crate::tempter::case::Maze;
use crate::text::counted;
use std::io::Read;
use std::ops::RangeInclusive;

pub fn validate(problem: Problem, input: &mut dyn Read) -> Result<()> {
    let mut source = |buffer: &mut [u8]| read_some(input, buffer).map_err(Error::Read);
    let reader = &mut Reader::new(&mut source);
    match problem {
        Problem::Tempter => whole_input::<Maze>(reader),
        Problem::Rescue => whole_input::<Prison>(reader),
    }
}

fn whole_input<C: Format>(reader: &mut Reader) -> Result<()> {
    case::<C>(reader)?;
    let terminator = format!("the terminator, `{}`", C::TERMINATOR.trim_end());
    while reader.peek()? != C::TERMINATOR.chars().next() {
        if reader.peek()?.is_none() {
            return unexpected(reader, &terminator);
        }
        case::<C>(reader)?;
    }
    for c in C::TERMINATOR.chars() {
        let expected = if c == '\n' { LINE_END } else { &terminator };
        exactly(reader, c, expected)?;
    }
    match reader.peek()? {
        Some(_) => unexpected(reader, "nothing after the terminator"),
        None => Ok(()),
    }
}

const LINE_END: &str = "a line feed";

fn case<C: Format>(reader: &mut Reader) -> Result<()> {
    let header = reader.at;
    let rows = number(reader, "N", C::SIDES)?;
    exactly(reader, ' ', "one space and M")?;
    let cols = number(reader, "M", C::SIDES)?;
    if let Some(steps) = C::STEPS {
        exactly(reader, ' ', "one space and T")?;
        number(reader, "T", steps)?;
    }
    exactly(reader, '\n', LINE_END)?;
    let mut counts = KindCounts::default();
    let row_end = format!("{LINE_END} after {}", counted(cols, "cell"));
    for row in 1..=rows {
        for col in 1..=cols {
            let Some(c) = reader.peek()?.filter(|c| !c.is_whitespace()) else {
                return unexpected(
                    reader,
                    &format!("cell {col} of {cols} in row {row} of {rows}"),
                );
            };
            let kind = C::Cell::from_letter(c).filter(|kind| kind.letter() == c);
            counts.add(
                kind.ok_or_else(|| unknown_character::<C::Cell>(reader.at, c))?,
                reader.at,
            )?;
            reader.pass(c);
        }
        exactly(reader, '\n', &row_end)?;
    }
    counts.finish::<C::Cell>(header)
}

fn number(reader: &mut Reader, name: &str, range: RangeInclusive<usize>) -> Result<usize> {
    let at = reader.at;
    let expected = format!("{name} from {} to {}", range.start(), range.end());
    let mut digits = String::new();
    while let Some(c) = reader
        .peek()?
        .filter(|c| c.is_ascii_digit() && digits.len() < 20)
    {
        digits.push(c);
        reader.pass(c);
    }
    match digits.parse() {
        _ if digits.is_empty() => unexpected(reader, &expected),
        _ if digits.len() > 1 && digits.starts_with('0') => Err(at.refuse(format!(
            "found `{digits}`, expected {name} without a leading zero"
        ))),
        Ok(value) if range.contains(&value) => Ok(value),
        _ => Err(at.refuse(format!("found `{digits}`, expected {expected}"))),
    }
}

fn exactly(reader: &mut Reader, c: char, expected: &str) -> Result<()> {
    if reader.peek()? != Some(c) {
        return unexpected(reader, expected);
    }
    reader.pass(c);
    Ok(())
}

/// Refuses whatever comes next.
fn unexpected<T>(reader: &mut Reader, expected: &str) -> Result<T> {
    let found = match reader.peek()? {
        None => "the end of the input".to_string(),
        Some('\n') if reader.at.column == 1 => "a blank line".to_string(),
        Some('\n') => "the end of the line".to_string(),
        Some('\r') => "a carriage return (CRLF line endings?)".to_string(),
        Some('\u{feff}') => "a byte order mark".to_string(),
        Some(' ') => "a space".to_string(),
        Some(c) => format!("`{}`", c.escape_debug()),
    };
    Err(reader
        .at
        .refuse(format!("found {found}, expected {expected}")))
}
