//! An oracle for mazes too big for brute force: up to 127 cells, and about 10 columns.
//!
//! It sweeps the cells in reading order, and keeps every way in which pieces of
//! a walk can cross the frontier between the cells done and those to do.

use super::Case;
use std::collections::{BTreeSet, HashMap};

/// A label for each column's downward crossing, then for the rightward one.
/// The two ends of a piece share a label.
type Frontier = Vec<u8>;

const NONE: u8 = 0;
/// A piece whose other end is `S` or `D`.
const ANCHORED: u8 = 1;
const FRESH: u8 = 99;

/// The length of every walk from `S` to `D`.
pub fn walk_lengths(maze: &Case) -> BTreeSet<u32> {
    let cols = maze.rows[0].len();
    // Bit n of a value says that the pieces can have n steps in all.
    let mut frontiers = HashMap::from([(vec![NONE; cols + 1], 1_u128)]);
    let mut finished = 0;
    for at in (0..maze.area()).map(|index| (index / cols, index % cols)) {
        let is_end = b"SD".contains(&maze.letter(at));
        let can_go = |way| maze.letter(at) != b'X' && maze.step(at, way).is_some();
        let exits =
            [(at.1, can_go('D')), (cols, can_go('R'))].map(|(slot, open)| open.then_some(slot));
        let exits: Vec<usize> = exits.into_iter().flatten().collect();
        let mut next = HashMap::new();
        let mut keep =
            |frontier, lengths| *next.entry(relabelled(frontier)).or_insert(0) |= lengths;
        for (mut frontier, lengths) in frontiers {
            let mut arriving = vec![
                frontier[at.1],
                frontier[cols],
                if is_end { ANCHORED } else { NONE },
            ];
            arriving.retain(|&label| label != NONE);
            (frontier[at.1], frontier[cols]) = (NONE, NONE);
            let leaving = |slots: &[usize], label| {
                let mut frontier = frontier.clone();
                slots.iter().for_each(|&slot| frontier[slot] = label);
                frontier
            };
            match arriving[..] {
                [] if exits.len() == 2 => {
                    keep(leaving(&exits, FRESH), lengths << 2);
                    keep(frontier, lengths);
                }
                [] => keep(frontier, lengths),
                [label] => exits
                    .iter()
                    .for_each(|&slot| keep(leaving(&[slot], label), lengths << 1)),
                [ANCHORED, ANCHORED] if frontier.iter().all(|&label| label == NONE) => {
                    finished |= lengths
                }
                [one, other] if one != other => {
                    let joined = |&label: &u8| {
                        if label == one.max(other) {
                            one.min(other)
                        } else {
                            label
                        }
                    };
                    keep(frontier.iter().map(joined).collect(), lengths);
                }
                // A loop, a fork, or a finished walk with pieces left over.
                _ => {}
            }
        }
        frontiers = next;
    }
    (0..128)
        .filter(|steps| (finished >> steps) & 1 == 1)
        .collect()
}

/// Numbers the pieces from the left, so that equal frontiers meet.
fn relabelled(mut frontier: Frontier) -> Frontier {
    let mut seen = vec![NONE, ANCHORED];
    for label in &mut frontier {
        if !seen.contains(label) {
            seen.push(*label);
        }
        *label = seen.iter().position(|known| known == label).unwrap() as u8;
    }
    frontier
}
