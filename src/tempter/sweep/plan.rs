//! Lists the cells that a sweep passes, with all that it needs to know of each.
//!
//! A walk alternates in colour, so T fixes how many cells of either colour lie
//! between its ends. Counting just one colour halves the lengths to keep.

use crate::grid::{Bitboard, Position, Way};
use crate::tempter::sweep::counts::Window;
use crate::tempter::sweep::frontier::Junction;
use crate::tempter::task::{Task, MAX_WORDS};

type Board = Bitboard<MAX_WORDS>;

pub struct Plan {
    pub start: Position,
    /// The counted cells that a walk of T steps uses.
    pub needed: u32,
    /// Empty if the prunes alone rule out a walk.
    pub sites: Vec<Site>,
}

pub struct Site {
    pub at: Position,
    pub junction: Junction,
    pub is_counted: bool,
    /// The counts that can still lead to T, before this cell and after it.
    pub before: Window,
    pub after: Window,
}

impl Plan {
    pub fn new(task: Task<MAX_WORDS>) -> Plan {
        let (counted, needed) = rarer_colour(&task);
        let mut plan = Plan {
            start: Board::position(task.walker),
            needed,
            sites: Vec::new(),
        };
        let mut remaining = counted.len();
        if !task.parity_allows() || !task.area_allows() || remaining < needed {
            return plan;
        }
        let cells = task.cells();
        for at in along_longer_side(cells) {
            let cell = Board::cell(at);
            let is_counted = cell.meets(counted);
            let before = Window::new(needed, remaining);
            remaining -= u32::from(is_counted);
            plan.sites.push(Site {
                at,
                junction: Junction {
                    slot: Junction::slot_of(at),
                    is_end: cell.meets(task.ends()),
                    opens_down: cell.moved(Way::Down).meets(cells),
                    opens_right: cell.moved(Way::Right).meets(cells),
                },
                is_counted,
                before,
                after: Window::new(needed, remaining),
            });
        }
        plan
    }
}

/// The floor of the colour that runs out first, and how much of it a walk needs.
fn rarer_colour(task: &Task<MAX_WORDS>) -> (Board, u32) {
    let like_start = if Board::DARK.contains(task.walker) {
        task.floor & Board::DARK
    } else {
        task.floor - Board::DARK
    };
    let unlike_start = task.floor - like_start;
    // The cells between the ends begin with the colour that the start is not.
    let between = task.steps.saturating_sub(1);
    if like_start.len() < unlike_start.len() {
        (like_start, between / 2)
    } else {
        (unlike_start, between - between / 2)
    }
}

/// Either order takes a cell after those above it and to its left.
fn along_longer_side(cells: Board) -> Vec<Position> {
    // A board numbers its cells column after column.
    let by_columns: Vec<Position> = cells.spots().map(Board::position).collect();
    let extent = |line: fn(&Position) -> usize| {
        let lines = by_columns.iter().map(line);
        lines.clone().max().unwrap_or(0) - lines.min().unwrap_or(0)
    };
    if extent(|at| at.row) < extent(|at| at.col) {
        return by_columns;
    }
    let in_row = |row| by_columns.iter().copied().filter(move |at| at.row == row);
    (0..Board::SIDE).flat_map(in_row).collect()
}
