//! The sign of a program that reads a line end as a cell: it passes once those are taken out.
//!
//! ```text
//! 2 2 1        2 2 1SD        2 2 1        2 2 1SD..
//! SD           ..             SD..
//! ..
//! ```

use crate::cases::format::input_of;
use crate::stress::diagnosis::reruns::{Rerun, REPEATS};
use crate::stress::judged::JudgedRun;
use crate::stress::testable::Testable;

/// The line end in a case that follows this line.
#[derive(Clone, Copy, PartialEq)]
enum After {
    Header,
    InnerRow,
    LastRow,
}

/// Some line ends to take out of each case.
struct Removal {
    line_ends: &'static [After],
    in_words: &'static str,
}

/// A program may skip some line ends rightly, and then it needs those to stay.
const REMOVALS: [Removal; 4] = [
    Removal {
        line_ends: &[After::Header],
        in_words: "after each header",
    },
    Removal {
        line_ends: &[After::InnerRow],
        in_words: "between the rows",
    },
    Removal {
        line_ends: &[After::InnerRow, After::LastRow],
        in_words: "after each row",
    },
    Removal {
        line_ends: &[After::Header, After::InnerRow],
        in_words: "after each header and between the rows",
    },
];

/// Says which line ends must go for the program to pass both failures.
/// The `first` is a whole batch, since one small case can pass by luck.
pub fn misread_line_ends<C: Testable>(
    rerun: Rerun<C>,
    first: &JudgedRun<C>,
    smallest: &JudgedRun<C>,
) -> Option<&'static str> {
    let passes = |batch: &[C], input: &str| rerun(batch, input).is_some_and(|it| it.passed());
    let passes_after = |removal: &Removal, batch: &[C]| passes(batch, &removal.input_of(batch));
    let small = &smallest.batch;
    let removal = REMOVALS
        .iter()
        .find(|it| passes_after(it, small) && passes_after(it, &first.batch))?;
    // Neither luck nor a busy machine makes a program fail and pass by turns for long.
    for _ in 0..REPEATS {
        if passes(small, &input_of(small)) || !passes_after(removal, small) {
            return None;
        }
    }
    Some(removal.in_words)
}

impl Removal {
    fn input_of<C: Testable>(&self, batch: &[C]) -> String {
        let mut input = String::new();
        for case in batch {
            for (index, line) in case.to_string().lines().enumerate() {
                let line_end = match index {
                    0 => After::Header,
                    row if row < case.grid().size.rows => After::InnerRow,
                    _ => After::LastRow,
                };
                input += line;
                if !self.line_ends.contains(&line_end) {
                    input.push('\n');
                }
            }
        }
        input + C::TERMINATOR
    }
}
