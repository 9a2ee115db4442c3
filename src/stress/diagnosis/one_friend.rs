//! The sign of a Rescue program that searches from one friend only.

use crate::grid::Position;
use crate::rescue::case::{Cell, Prison};
use crate::stress::diagnosis::facts::{Diagnosable, Fact};
use crate::stress::judged::JudgedRun;
use crate::stress::testable::Testable;
use crate::stress::verdict::lines;

impl Diagnosable for Prison {
    fn own_fact(first: &JudgedRun<Self>, last: &JudgedRun<Self>) -> Option<Fact> {
        // One small case can fit by chance, and the first batch may show another fault.
        let fits = answers_for_one_friend(first) && answers_for_one_friend(last);
        fits.then_some(Fact::AnswersForOneFriend)
    }
}

/// Whether every answer is that for the first friend, or every answer that for the last.
/// Such a program takes the other friends for roads or for walls.
fn answers_for_one_friend(failure: &JudgedRun<Prison>) -> bool {
    let actual = lines(&failure.run.stdout);
    if actual == failure.expected {
        return false;
    }
    let fits = |choose: Choose, others| {
        let answer = |prison| with_one_friend(prison, choose, others).answer();
        actual == Vec::from_iter(failure.batch.iter().map(answer))
    };
    let fits_either = |others| fits(<[_]>::first, others) || fits(<[_]>::last, others);
    fits_either(Cell::Road) || fits_either(Cell::Wall)
}

type Choose = fn(&[Position]) -> Option<&Position>;

fn with_one_friend(prison: &Prison, choose: Choose, others: Cell) -> Prison {
    let in_reading_order = prison.grid.size.positions();
    let friends =
        Vec::from_iter(in_reading_order.filter(|&at| prison.grid.get(at) == Cell::Friend));
    let mut alone = prison.clone();
    for &at in &friends {
        alone.grid.set(at, others);
    }
    if let Some(&chosen) = choose(&friends) {
        alone.grid.set(chosen, Cell::Friend);
    }
    alone
}
