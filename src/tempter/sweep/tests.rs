//! The sweep alone, against the oracles.

use super::counts::{Counts, Slide, Window};
use super::*;
use crate::support::{every_maze, frontier, oracle, Case, Rng};
use crate::tempter::blocks::usable_part;
use crate::tempter::test_kit::{assert_has_walk, check_every_length, maze_of, ENDLESS};
use std::collections::BTreeSet;
use std::mem;

fn check(case: &Case, lengths: &BTreeSet<u32>) {
    check_every_length(case, lengths, |maze| {
        Some(Box::new(Sweep::new(usable_part(maze))))
    });
}

#[test]
#[ignore = "slow; the only exhaustive check of the sweep, which small mazes never reach"]
fn every_maze_up_to_3x4_agrees_with_brute_force() {
    for rows in 1..=3 {
        for case in (1..=4).flat_map(|cols| every_maze(rows, cols)) {
            check(&case, &oracle::walk_lengths(&case));
        }
    }
}

#[test]
fn larger_mazes_agree_with_brute_force() {
    let mut rng = Rng::new(10);
    for _ in 0..100 {
        for case in [
            rng.maze(5, 6, 10),
            rng.maze(7, 4, 10),
            rng.maze(7, 7, 33),
            rng.maze(2, 20, 5),
        ] {
            check(&case, &oracle::walk_lengths(&case));
        }
    }
}

#[test]
fn wide_and_long_mazes_agree_with_the_frontier_oracle() {
    let mut rng = Rng::new(11);
    for _ in 0..8 {
        for case in [rng.maze(8, 8, 8), rng.maze(12, 9, 22), rng.maze(32, 3, 4)] {
            let lengths = frontier::walk_lengths(&case);
            check(&case, &lengths);
            check(&case.transposed(), &lengths);
        }
    }
}

/// The far corners have the first and the last slots of a frontier.
#[test]
fn a_ring_round_the_largest_maze_has_two_lengths() {
    let mut ring = Case::new(32, &[b'.'; 32 * 32]);
    for row in &mut ring.rows[1..31] {
        row[1..31].fill(b'X');
    }
    ring.rows[0][5] = b'S';
    ring.rows[31][9] = b'D';
    check(&ring, &BTreeSet::from([45, 79]));
}

/// With the least limit that lets the sweep through, some checkpoints must be dropped.
#[test]
fn a_walk_is_found_in_the_least_memory() {
    let mut open = Case::new(7, &[b'.'; 7 * 12]).with_steps(61);
    open.rows[0][..2].copy_from_slice(b"SD");
    let maze = maze_of(&open);
    for max_states in 1.. {
        let mut sweep = Box::new(Sweep::new(usable_part(&maze)));
        sweep.builder.max_states = max_states;
        if sweep.run_until(ENDLESS) != Outcome::GaveUp {
            assert!(max_states > 100);
            return assert_has_walk(&maze, sweep);
        }
    }
}

#[test]
fn a_sweep_past_its_limit_gives_up_and_traces_no_walk() {
    let open = [&b"S"[..], &[b'.'; 79], b"D"].concat();
    let task = usable_part(&maze_of(&Case::new(9, &open).with_steps(60)));
    let mut sweep = Sweep::new(task);
    sweep.builder.max_states = 1;
    assert_eq!(sweep.run_until(ENDLESS), Outcome::GaveUp);

    let mut sweep = Box::new(Sweep::new(task));
    assert_eq!(sweep.run_until(ENDLESS), Outcome::Found);
    sweep.builder.max_states = 1;
    assert!(sweep.into_walk(&mut || {}).is_none());
}

#[test]
fn counts_slide_as_a_plain_set_would() {
    let mut rng = Rng::new(12);
    for needed in [0, 100, 255, 256, 400, 511] {
        let mut counts = Counts::LEAST;
        let mut model = BTreeSet::from([0]);
        for remaining in (0..511).rev() {
            let before = Window::new(needed, remaining + 1);
            let after = Window::new(needed, remaining);
            // Mostly both, which spreads the set over the whole window.
            let choices: &[u32] = match rng.between(0, 19) {
                0 => &[0],
                1 => &[1],
                _ => &[0, 1],
            };
            let old_counts = mem::replace(&mut counts, Counts::NONE);
            let old_model = mem::take(&mut model);
            for &added in choices {
                counts |= Slide::new(added, before, after).apply(old_counts);
                model.extend(old_model.iter().map(|count| count + added));
            }
            model.retain(|&count| count <= needed && count + remaining >= needed);
            assert!((0..=512).all(|count| counts.contains(count, after) == model.contains(&count)));
        }
    }
}
