//! Makes a failing batch smaller, one step at a time, for as long as it fails.
//!
//! Bold steps come first, since a run that times out is dear and few fit the
//! budget. Every step leaves a batch in the judge's range.

use crate::grid::Size;
use crate::stress::edit::{clear, cut};
use crate::stress::subject::Subject;
use std::iter;
use std::ops::Range;

/// What running the program on a smaller batch showed.
pub enum Trial {
    FailsAlike,
    Differs,
    /// Nothing more may be tried.
    Stop,
}

enum Step {
    KeepOnly(usize),
    DropCases(Range<usize>),
    Edit(usize, Edit),
}

enum Edit {
    /// Removes these rows and these columns.
    Cut(Range<usize>, Range<usize>),
    /// Makes these cells, counted in reading order, plain.
    Clear(Range<usize>),
}

/// Shrinks `batch` until no single step helps, or until `trial` says to stop.
pub fn shrink<C: Subject>(batch: &mut Vec<C>, mut trial: impl FnMut(&[C]) -> Trial) {
    loop {
        let before = batch.clone();
        let (mut steps, mut next) = (steps_from(batch, 0), 0);
        while let Some(step) = steps.next() {
            next += 1;
            for smaller in apply(&step, batch) {
                match trial(&smaller) {
                    Trial::Differs => continue,
                    Trial::Stop => return,
                    Trial::FailsAlike => {}
                }
                // Another step now has this one's place. Those before it are likely to be
                // of no help still, so they wait for the next pass, unless cases have gone.
                next = if smaller.len() < batch.len() {
                    0
                } else {
                    next - 1
                };
                *batch = smaller;
                steps = steps_from(batch, next);
                break;
            }
        }
        if *batch == before {
            return;
        }
    }
}

/// The steps from number `first` on. A large case has tens of thousands, so they are made on demand.
fn steps_from<C: Subject>(batch: &[C], first: usize) -> Box<dyn Iterator<Item = Step>> {
    let count = batch.len();
    let alone = (0..count).filter(move |_| count > 1).map(Step::KeepOnly);
    // Later cases are dropped first: they are the larger, and the doubtful ones.
    let from_end = move |span: Range<usize>| Step::DropCases(count - span.end..count - span.start);
    let dropped = spans(count, count / 2).map(from_end);
    let sizes: Vec<Size> = batch.iter().map(|case| case.grid().size).collect();
    let least_side = *C::SIDES.start();
    let edited = sizes.into_iter().enumerate().flat_map(move |(case, size)| {
        edits(size, least_side).map(move |edit| Step::Edit(case, edit))
    });
    Box::new(alone.chain(dropped).chain(edited).skip(first))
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
fn apply<C: Subject>(step: &Step, batch: &[C]) -> Vec<Vec<C>> {
    let replacing =
        |span: Range<usize>, by: &[C]| [&batch[..span.start], by, &batch[span.end..]].concat();
    let (index, edit) = match step {
        Step::KeepOnly(index) => return vec![vec![batch[*index].clone()]],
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
