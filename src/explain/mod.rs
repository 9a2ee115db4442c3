//! `--explain`: the route behind an answer, or the reason there is none.

pub mod rescue;
pub mod tempter;

use crate::error::Result;
use crate::grid::{Position, Size, Way};
use crate::judge::{dispatch, Job};

/// The longest side that is drawn.
const MAX_DRAWN_SIDE: usize = 200;

/// The most columns that are drawn with blanks between them.
const MAX_SPACED_COLS: usize = 32;

/// Prints the judge's line for each case, and the reason under it.
pub fn explain(job: Job) -> Result<()> {
    dispatch(
        job,
        |maze, on_wait| Ok(tempter::explain(maze, on_wait)?.text.into()),
        |prison| rescue::explain(prison).text.into(),
    )
}

/// All but the answer is indented, so that `grep -v '^ '` leaves the judge's output.
pub struct Explanation {
    pub text: String,
}

impl Explanation {
    fn of(answer: &str) -> Explanation {
        Explanation {
            text: answer.to_string(),
        }
    }

    fn say(&mut self, line: impl AsRef<str>) {
        self.text += "\n  ";
        self.text += line.as_ref();
    }

    /// Adds the line that scripts replay.
    fn say_route(&mut self, start: Position, ways: impl Iterator<Item = Way>) {
        let letters: String = ways.map(|way| ['U', 'D', 'L', 'R'][way as usize]).collect();
        let from = format!("{},{}", start.row + 1, start.col + 1);
        self.say(format!("route from {from}: {letters}"));
    }

    /// Adds a picture, with every cell's label as wide as the widest.
    fn draw(&mut self, size: Size, label: impl Fn(Position) -> String) {
        if size.longer_side() > MAX_DRAWN_SIDE {
            return self.say(format!(
                "no picture: a side is longer than {MAX_DRAWN_SIDE}"
            ));
        }
        let labels: Vec<String> = size.positions().map(label).collect();
        let width = labels.iter().map(String::len).max().unwrap_or(0);
        let gap = if size.cols <= MAX_SPACED_COLS {
            " "
        } else {
            ""
        };
        for row in labels.chunks(size.cols) {
            let padded: Vec<String> = row.iter().map(|label| format!("{label:>width$}")).collect();
            self.say(padded.join(gap));
        }
    }
}
