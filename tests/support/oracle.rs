//! The slowest and plainest right answers.

use super::{At, Case};
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

pub const STAYS: &str = "Poor ANGEL has to stay in the prison all his life.";

/// The judge's line.
pub fn answer(case: &Case) -> String {
    match case.steps {
        Some(steps) => yes_or_no(walk_lengths(case).contains(&steps)).to_string(),
        None => least_time(case).map_or(STAYS.to_string(), |time| time.to_string()),
    }
}

pub fn yes_or_no(yes: bool) -> &'static str {
    if yes {
        "YES"
    } else {
        "NO"
    }
}

/// The length of every walk from `S` to `D`, found with no pruning at all.
pub fn walk_lengths(maze: &Case) -> BTreeSet<u32> {
    fn extend(maze: &Case, walk: &mut Vec<At>, lengths: &mut BTreeSet<u32>) {
        for next in maze.around(walk[walk.len() - 1]) {
            if maze.letter(next) == b'D' {
                lengths.insert(walk.len() as u32);
            } else if !walk.contains(&next) {
                walk.push(next);
                extend(maze, walk, lengths);
                walk.pop();
            }
        }
    }
    let mut lengths = BTreeSet::new();
    extend(maze, &mut maze.find(b'S'), &mut lengths);
    lengths
}

/// Dijkstra's method, from all the friends at once.
pub fn least_time(prison: &Case) -> Option<u32> {
    let mut heap: BinaryHeap<_> = prison
        .find(b'r')
        .into_iter()
        .map(|at| Reverse((0, at)))
        .collect();
    let mut settled = vec![vec![false; prison.rows[0].len()]; prison.rows.len()];
    while let Some(Reverse((time, at))) = heap.pop() {
        if prison.letter(at) == b'a' {
            return Some(time);
        }
        if !std::mem::replace(&mut settled[at.0][at.1], true) {
            let cost = |next| if prison.letter(next) == b'x' { 2 } else { 1 };
            heap.extend(
                prison
                    .around(at)
                    .map(|next| Reverse((time + cost(next), next))),
            );
        }
    }
    None
}
