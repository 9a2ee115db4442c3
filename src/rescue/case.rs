//! A prison: its letters, its limits, its answer and its text form.

use crate::error::Result;
use crate::grid::{Grid, Kind, Size};
use crate::input::{read_grid, Header, Reader};
use std::borrow::Cow;
use std::fmt;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Cell {
    Angel,
    Friend,
    Guard,
    Wall,
    #[default]
    Road,
}

impl Kind for Cell {
    const ALL: &'static [Cell] = &[
        Cell::Angel,
        Cell::Friend,
        Cell::Guard,
        Cell::Wall,
        Cell::Road,
    ];
    const LETTERS: &'static str = "arx#.";
    const UNIQUE: &'static [Cell] = &[Cell::Angel];
    const MAX_SIDE: usize = 5_000;

    fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Prison {
    pub grid: Grid<Cell>,
}

impl Prison {
    /// Replaces this prison with the one that follows `header`.
    pub fn read(&mut self, reader: &mut Reader, header: &Header) -> Result<()> {
        match header.steps {
            Some(third) => Err(third
                .at
                .refuse("found a third number, expected a Rescue header, `N M`")),
            None => read_grid(reader, header, &mut self.grid),
        }
    }
}

pub enum Answer {
    Time(u32),
    Stays,
}

impl Answer {
    /// The judge's line.
    pub fn line(&self) -> Cow<'static, str> {
        match self {
            Answer::Time(time) => time.to_string().into(),
            Answer::Stays => "Poor ANGEL has to stay in the prison all his life.".into(),
        }
    }
}

// Submissions leave out the rest of this file.

/// The judge's range for rows and columns. Solving allows more, up to [`Kind::MAX_SIDE`].
pub const JUDGE_SIDES: RangeInclusive<usize> = 1..=200;

/// As the judge's input has it.
impl fmt::Display for Prison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Size { rows, cols } = self.grid.size;
        write!(f, "{rows} {cols}\n{}", self.grid)
    }
}
