//! A maze: its letters, its limits, its answer and its text form.

use crate::error::{Error, Location, Result};
use crate::grid::{Grid, Kind, Size};
use crate::input::{read_grid, Header, Reader};
use std::borrow::Cow;
use std::fmt;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Cell {
    Start,
    Door,
    Wall,
    #[default]
    Floor,
}

impl Kind for Cell {
    const ALL: &'static [Cell] = &[Cell::Start, Cell::Door, Cell::Wall, Cell::Floor];
    const LETTERS: &'static str = "SDX.";
    const UNIQUE: &'static [Cell] = &[Cell::Start, Cell::Door];
    const MAX_SIDE: usize = 32;

    fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Maze {
    pub grid: Grid<Cell>,
    /// The statement's T.
    pub steps: u32,
}

impl Maze {
    /// Replaces this maze with the one that follows `header`.
    pub fn read(&mut self, reader: &mut Reader, header: &Header) -> Result<()> {
        let message = "the header lacks T: found two numbers, expected `N M T`";
        let steps = header.steps.ok_or_else(|| header.rows.at.refuse(message))?;
        self.steps = steps.value;
        read_grid(reader, header, &mut self.grid)
    }
}

pub enum Answer {
    Yes,
    No,
}

impl Answer {
    /// The judge's line.
    pub fn line(&self) -> Cow<'static, str> {
        match self {
            Answer::Yes => "YES".into(),
            Answer::No => "NO".into(),
        }
    }
}

pub enum TooHard {
    ToAnswer,
    ToExplain,
}

impl TooHard {
    pub fn refusal(self, at: Location) -> Error {
        at.refuse(match self {
            TooHard::ToAnswer => "this maze is too hard for both the time and the memory allowed",
            TooHard::ToExplain => "the answer is YES, but there is too little memory for its route",
        })
    }
}

// Submissions leave out the rest of this file.

/// The judge's range for rows and columns. Solving allows more, up to [`Kind::MAX_SIDE`].
pub const JUDGE_SIDES: RangeInclusive<usize> = 2..=6;
/// The judge's range for T.
pub const JUDGE_STEPS: RangeInclusive<usize> = 1..=49;

impl Maze {
    /// Whether no side is longer than the judge allows.
    pub fn is_judge_sized(&self) -> bool {
        self.grid.size.longer_side() <= *JUDGE_SIDES.end()
    }
}

/// As the judge's input has it.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Size { rows, cols } = self.grid.size;
        write!(f, "{rows} {cols} {}\n{}", self.steps, self.grid)
    }
}
