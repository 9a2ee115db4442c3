//! The read, solve, print loop.

use crate::error::{Error, Result};
use crate::input::{read_some, Header, Reader};
use std::borrow::Cow;
use std::cell::RefCell;
use std::io::{self, BufWriter, Read, Write};

/// As many as the judge's largest prison has. A grid with more may not fit in memory,
/// and the run then aborts with no last flush.
const MAX_CELLS_WITHOUT_FLUSH: u64 = 40_000;

/// What a line of `0 0 0` does.
#[derive(PartialEq)]
pub enum Terminator {
    EndsBatch,
    EndsInput,
}

/// What is printed for a case. Most answers are fixed texts, which need no formatting.
pub type Reply = Cow<'static, str>;

/// Sends out the earlier answers, for a case that takes long.
pub type Flush<'a> = &'a dyn Fn() -> Result<()>;

/// Prints each case's answer. `answer` reads the rows that follow a header and solves them.
pub fn answer_each(
    input: &mut dyn Read,
    output: &mut dyn Write,
    terminator: Terminator,
    mut answer: impl FnMut(&mut Reader, &Header, Flush) -> Result<Reply>,
) -> Result<()> {
    let output = RefCell::new(BufWriter::new(output));
    let flush = || output.borrow_mut().flush().map_err(Error::Write);
    // A read may wait on a script that is itself waiting for the answers so far.
    let mut source =
        |buffer: &mut [u8]| flush().and_then(|()| read_some(input, buffer).map_err(Error::Read));
    let mut reader = Reader::new(&mut source);
    let mut answer_all = || {
        while let Some(header) = Header::read(&mut reader)? {
            let cells = u64::from(header.rows.value) * u64::from(header.cols.value);
            if cells > MAX_CELLS_WITHOUT_FLUSH {
                flush()?;
            }
            if !header.is_terminator() {
                let reply = answer(&mut reader, &header, &flush)?;
                write_line(&mut *output.borrow_mut(), &reply).map_err(Error::Write)?;
            } else if terminator == Terminator::EndsInput {
                break;
            }
        }
        Ok(())
    };
    let outcome = answer_all();
    // Earlier answers go out before any refusal.
    flush().and(outcome)
}

fn write_line(output: &mut impl Write, line: &str) -> io::Result<()> {
    output.write_all(line.as_bytes())?;
    output.write_all(b"\n")
}
