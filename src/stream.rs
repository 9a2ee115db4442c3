//! The read, solve, print loop.

use crate::error::{Error, Result};
use crate::input::{Header, Reader};
use std::cell::RefCell;
use std::fmt::Display;
use std::io::{BufWriter, Read, Write};

/// What a line of `0 0 0` does.
#[derive(PartialEq)]
pub enum Terminator {
    EndsBatch,
    EndsInput,
}

/// Prints each case's answer. `answer` reads the rows that follow a header and solves them.
pub fn answer_each<A: Display>(
    input: &mut dyn Read,
    output: &mut dyn Write,
    terminator: Terminator,
    mut answer: impl FnMut(&mut Reader, &Header) -> Result<A>,
) -> Result<()> {
    let output = RefCell::new(BufWriter::new(output));
    let flush = || output.borrow_mut().flush().map_err(Error::Write);
    // A read may wait on a script that is itself waiting for the answers so far.
    let mut source =
        |buffer: &mut [u8]| flush().and_then(|()| input.read(buffer).map_err(Error::Read));
    let mut reader = Reader::new(&mut source);
    let mut answer_all = || {
        while let Some(header) = Header::read(&mut reader)? {
            if !header.is_terminator() {
                let line = answer(&mut reader, &header)?;
                writeln!(output.borrow_mut(), "{line}").map_err(Error::Write)?;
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
