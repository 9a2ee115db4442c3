//! The signs of the two commonest bugs in Rescue.

use crate::cases::format::input_of;
use crate::grid::{Grid, Position, Size};
use crate::rescue::case::{Cell, Prison};
use crate::rng::Rng;
use crate::stress::diagnosis::facts::{Diagnosable, Fact};
use crate::stress::diagnosis::reruns::Rerun;
use crate::stress::judged::JudgedRun;
use crate::stress::rescue::SMALL;
use crate::stress::testable::Testable;
use crate::stress::verdict::lines;

impl Diagnosable for Prison {
    fn own_fact(
        first: &JudgedRun<Self>,
        last: &JudgedRun<Self>,
        rerun: Rerun<Self>,
    ) -> Option<Fact> {
        // One small case can fit by chance, and the first batch may show another fault.
        if answers_for_one_friend(first) && answers_for_one_friend(last) {
            return Some(Fact::AnswersForOneFriend);
        }
        takes_a_slower_route(last, rerun).then_some(Fact::SlowerRoute)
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
    let mut alone = replaced(prison, Cell::Friend, others);
    if let Some(&chosen) = choose(&friends) {
        alone.grid.set(chosen, Cell::Friend);
    }
    alone
}

/// Whether a time is too long, though the program finds the fewest steps and counts guards rightly.
fn takes_a_slower_route(failure: &JudgedRun<Prison>, rerun: Rerun<Prison>) -> bool {
    let time = |lines: &[String]| lines.concat().parse::<u32>().ok();
    let times = time(&lines(&failure.run.stdout)).zip(time(&failure.expected));
    let is_too_long =
        failure.batch.len() == 1 && times.is_some_and(|(theirs, least)| theirs > least);
    if !is_too_long {
        return false;
    }
    // In tiny prisons even a depth-first search often finds the fewest steps.
    let others = SMALL.batch(&mut Rng(0), 0);
    let prisons = failure.batch.iter().chain(&others);
    let unguarded = prisons.map(|it| replaced(it, Cell::Guard, Cell::Road));
    let batch = Vec::from_iter(unguarded.chain([guarded_corridor()]));
    rerun(&batch, input_of(&batch)).is_some_and(|it| it.passed())
}

fn guarded_corridor() -> Prison {
    use Cell::{Angel, Friend, Guard, Road};
    let cells = [Angel, Guard, Guard, Road, Guard, Friend];
    let size = Size {
        rows: 1,
        cols: cells.len(),
    };
    let grid = Grid::from_fn(size, |at| cells[at.col]);
    Prison { grid }
}

fn replaced(prison: &Prison, old: Cell, new: Cell) -> Prison {
    let mut changed = prison.clone();
    for at in prison.grid.all(old) {
        changed.grid.set(at, new);
    }
    changed
}
