//! Makes a failing batch smaller, one step at a time, for as long as it fails: delta debugging.
//!
//! Large steps come first, since few runs that time out fit the budget.
//! Every step leaves a batch in the judge's range.

use crate::grid::Size;
use crate::stress::diagnosis::edit::{clear, cut};
use crate::stress::testable::Testable;
use std::iter;
use std::ops::Range;

/// While it takes more cases than this to fail, the fault is not in their cells.
const MAX_EDITED_CASES: usize = 3;

/// What running the program on a smaller batch showed.
pub enum Decision {
    /// It fails too, so shrinking goes on from there.
    Keep,
    Reject,
    /// Nothing more may be tried.
    Stop,
}

enum Step {
    DropCases(Range<usize>),
    Edit(usize, Edit),
}

enum Edit {
    /// Removes these rows and these columns.
    Cut(Range<usize>, Range<usize>),
    /// Makes these cells, counted in reading order, plain.
    Clear(Range<usize>),
}

/// Offers `rerun` ever smaller batches, until no single step helps or it says to stop.
/// Gives `true` in the first case.
pub fn shrink<C: Testable>(mut batch: Vec<C>, mut rerun: impl FnMut(&[C]) -> Decision) -> bool {
    loop {
        let before = batch.clone();
        let mut place = 0;
        let mut steps = steps_from(&batch, place);
        'steps: while let Some(step) = steps.next() {
            for smaller in apply(&step, &batch) {
                match rerun(&smaller) {
                    Decision::Reject => continue,
                    Decision::Stop => return false,
                    Decision::Keep => {}
                }
                // Another step now has this one's place. Those before it are likely to be
                // of no help still, so they wait for the next pass, unless cases have gone.
                if smaller.len() < batch.len() {
                    place = 0;
                }
                batch = smaller;
                steps = steps_from(&batch, place);
                continue 'steps;
            }
            place += 1;
        }
        if batch == before {
            return true;
        }
    }
}

/// The steps from number `first` on. A large case has tens of thousands, so they are made on demand.
fn steps_from<C: Testable>(batch: &[C], first: usize) -> Box<dyn Iterator<Item = Step>> {
    let count = batch.len();
    // Most faults show within the first few cases, so keep one, then two, four and so on.
    let kept = iter::successors(Some(1), |kept| Some(kept * 2));
    let tails = kept
        .take_while(move |&kept| kept < count)
        .map(move |kept| kept..count);
    let dropped = tails.chain(spans(count, count / 2)).map(Step::DropCases);
    let editable = if count <= MAX_EDITED_CASES {
        batch
    } else {
        &[]
    };
    let sizes: Vec<Size> = editable.iter().map(|case| case.grid().size).collect();
    let least_side = *C::SIDES.start();
    let edited = sizes.into_iter().enumerate().flat_map(move |(case, size)| {
        edits(size, least_side).map(move |edit| Step::Edit(case, edit))
    });
    Box::new(dropped.chain(edited).skip(first))
}

fn edits(size: Size, least_side: usize) -> impl Iterator<Item = Edit> {
    let spare = |side: usize| side - least_side;
    let rows = spans(size.rows, spare(size.rows)).map(|rows| Edit::Cut(rows, 0..0));
    let cols = spans(size.cols, spare(size.cols)).map(|cols| Edit::Cut(0..0, cols));
    iter::once(Edit::Cut(0..spare(size.rows), 0..spare(size.cols)))
        .chain(rows.chain(cols))
        .chain(spans(size.area(), size.area()).map(Edit::Clear))
        // This leaves the grid as it is, for the variants that change something else.
        .chain([Edit::Clear(0..0)])
}

/// Cuts `0..total` into pieces of `longest`, then of half that, and so on down to 1.
fn spans(total: usize, longest: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths = iter::successors(Some(longest), |length| Some(length / 2));
    let pieces = move |length| {
        let starts = (0..total).step_by(length);
        starts.map(move |start| start..total.min(start + length))
    };
    lengths.take_while(|&length| length > 0).flat_map(pieces)
}

/// The batches that one step leads to.
fn apply<C: Testable>(step: &Step, batch: &[C]) -> Vec<Vec<C>> {
    let replacing =
        |span: Range<usize>, by: &[C]| [&batch[..span.start], by, &batch[span.end..]].concat();
    let (index, edit) = match step {
        Step::DropCases(span) => return vec![replacing(span.clone(), &[])],
        Step::Edit(index, edit) => (*index, edit),
    };
    let case = &batch[index];
    let grid = match edit {
        Edit::Cut(rows, cols) => cut(case.grid(), rows, cols, C::KEPT),
        Edit::Clear(cells) => clear(case.grid(), cells, C::KEPT),
    };
    let variants = grid.into_iter().flat_map(|grid| case.variants(grid));
    let changed = variants.filter(|variant| variant != case);
    changed
        .map(|variant| replacing(index..index + 1, &[variant]))
        .collect()
}
