//! The sign of a program that reads a line end as a cell: it passes once those are taken out.
//!
//! ```text
//! 2 2 1        2 2 1SD        2 2 1        2 2 1SD..
//! SD           ..             SD..
//! ..
//! ```

use crate::stress::diagnosis::reruns::Rerun;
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
    for removal in REMOVALS {
        let passes = |batch: &[C]| {
            let input = removal.input_of(batch);
            rerun(batch, input).is_some_and(|it| it.passed())
        };
        if passes(&smallest.batch) && passes(&first.batch) {
            return Some(removal.in_words);
        }
    }
    None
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
