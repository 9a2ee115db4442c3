//! Characters from a stream of bytes, with their line and column.
//!
//! The buffer has a fixed size and no line is ever held whole, so memory does
//! not grow with the input. Nothing is read until it is needed, so a script
//! can write one case and wait for its answer.

use crate::error::{Location, Result};
use std::io::{self, Read};
use std::str;

const BUFFER_BYTES: usize = 1 << 16;
const BYTE_ORDER_MARK: char = '\u{feff}';
const ZERO_WIDTH_SPACE: char = '\u{200b}';
/// Ctrl-Z, which `copy` and old editors put at the end of a file.
const DOS_END_MARK: char = '\u{1a}';

/// Whether `c` only spaces things out within a line, as the CR of a CRLF does.
pub fn is_blank(c: char) -> bool {
    let is_unseen = matches!(c, BYTE_ORDER_MARK | ZERO_WIDTH_SPACE | DOS_END_MARK);
    (c.is_whitespace() && c != '\n') || is_unseen
}

/// Reads as [`Read::read`] does, but tries again if a signal interrupts it.
pub fn read_some(input: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match input.read(buffer) {
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// Fills a buffer as [`read_some`] does.
type Source<'a> = &'a mut dyn FnMut(&mut [u8]) -> Result<usize>;

pub struct Reader<'a> {
    /// `None` after the end, since a terminal would wait for more if asked again.
    source: Option<Source<'a>>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// Where the next character is.
    pub at: Location,
}

impl<'a> Reader<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Reader {
            source: Some(source),
            buffer: vec![0; BUFFER_BYTES],
            start: 0,
            end: 0,
            at: Location { line: 1, column: 1 },
        }
    }

    /// The bytes that can be had without reading.
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Passes buffered ASCII bytes within a line.
    pub fn pass_ascii(&mut self, bytes: usize) {
        self.start += bytes;
        self.at.column += bytes as u64;
    }

    /// Passes the buffered bytes that end the line.
    pub fn pass_line(&mut self, bytes: usize) {
        self.start += bytes;
        self.at.line += 1;
        self.at.column = 1;
    }

    /// The next character, or `None` at the end of the input.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<char>> {
        match self.buffered().first() {
            Some(&byte) if byte.is_ascii() => Ok(Some(char::from(byte))),
            _ => self.gather(),
        }
    }

    /// Passes the character that [`Reader::peek`] gave.
    pub fn pass(&mut self, c: char) {
        if c == '\n' {
            return self.pass_line(1);
        }
        self.start += c.len_utf8();
        // Editors do not show the mark, so it takes no column.
        self.at.column += u64::from(c != BYTE_ORDER_MARK);
    }

    /// Passes characters while they are `skipped`, and peeks at the next.
    #[inline(always)]
    pub fn skip(&mut self, skipped: impl Fn(char) -> bool) -> Result<Option<char>> {
        loop {
            match self.peek()? {
                Some(c) if skipped(c) => self.pass(c),
                next => return Ok(next),
            }
        }
    }

    /// Passes blanks and blank lines, and peeks at the next character.
    pub fn skip_to_text(&mut self) -> Result<Option<char>> {
        self.skip(|c| c == '\n' || is_blank(c))
    }

    /// Takes one more byte at a time until they make a character.
    #[cold]
    fn gather(&mut self) -> Result<Option<char>> {
        for length in 1.. {
            if self.buffered().len() < length {
                self.refill()?;
            }
            match self.buffered().get(..length).map(str::from_utf8) {
                Some(Ok(text)) => return Ok(text.chars().next()),
                // The bytes are the start of a character.
                Some(Err(cause)) if cause.error_len().is_none() => {}
                None if length == 1 => return Ok(None),
                _ => break,
            }
        }
        let message = "found bytes that are not UTF-8; save the file as UTF-8, not UTF-16 or GBK";
        Err(self.at.refuse(message))
    }

    /// Adds at least one byte to the buffer, unless the input has ended.
    fn refill(&mut self) -> Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        self.end -= self.start;
        self.start = 0;
        if let Some(source) = &mut self.source {
            match source(&mut self.buffer[self.end..])? {
                0 => self.source = None,
                count => self.end += count,
            }
        }
        Ok(())
    }
}
