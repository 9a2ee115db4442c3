//! Positions, sizes and the four ways to step.

/// Counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub row: usize,
    pub col: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub fn longer_side(self) -> usize {
        self.rows.max(self.cols)
    }
}

#[derive(Clone, Copy)]
pub enum Way {
    Up,
    Down,
    Left,
    Right,
}

impl Way {
    pub const ALL: [Way; 4] = [Way::Up, Way::Down, Way::Left, Way::Right];

    pub fn back(self) -> Way {
        [Way::Down, Way::Up, Way::Right, Way::Left][self as usize]
    }
}

// Submissions leave out the rest of this file.

impl Position {
    pub const TOP_LEFT: Position = Position { row: 0, col: 0 };

    /// The number of steps to `other` if there were no walls.
    pub fn manhattan(self, other: Position) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// A step off the top or the left wraps to a huge number, which is outside any grid.
    pub fn step(mut self, way: Way) -> Position {
        match way {
            Way::Up => self.row = self.row.wrapping_sub(1),
            Way::Down => self.row += 1,
            Way::Left => self.col = self.col.wrapping_sub(1),
            Way::Right => self.col += 1,
        }
        self
    }

    /// The way of the step to a neighbour.
    pub fn way_to(self, next: Position) -> Way {
        let way = Way::ALL.into_iter().find(|&way| self.step(way) == next);
        way.expect("they are neighbours")
    }
}

impl Size {
    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Position { row, col }))
    }

    /// The place of `at` in reading order.
    pub fn index(self, at: Position) -> usize {
        at.row * self.cols + at.col
    }

    /// Where `at` lands when the grid is turned half round.
    pub fn opposite(self, at: Position) -> Position {
        Position {
            row: self.rows - 1 - at.row,
            col: self.cols - 1 - at.col,
        }
    }

    /// The positions that are one step from `at`, inside the grid.
    pub fn around(self, at: Position) -> impl Iterator<Item = Position> {
        let inside = move |to: &Position| to.row < self.rows && to.col < self.cols;
        Way::ALL
            .into_iter()
            .map(move |way| at.step(way))
            .filter(inside)
    }
}
