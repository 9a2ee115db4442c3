//! The cases that the benchmark makes.

use crate::support::{At, Case, Rng};
use std::collections::{btree_map::Entry, BTreeMap, VecDeque};

/// Any size, density and T in the judge's range.
pub fn mixed_maze(rng: &mut Rng) -> Case {
    let (rows, cols, walls) = (rng.between(2, 6), rng.between(2, 6), rng.between(0, 40));
    rng.maze(rows, cols, walls)
        .with_steps(rng.between(1, 49) as u32)
}

pub fn tight_maze(rng: &mut Rng) -> Case {
    near_cover(rng, 6)
}

/// A nearly open maze, with a T of the right parity that needs nearly every cell.
pub fn near_cover(rng: &mut Rng, side: usize) -> Case {
    let maze = rng.maze(side, side, 6);
    let steps = (maze.find(b'.').len() + 1 - rng.between(0, side - 3)) as u32;
    maze.with_steps(steps - (steps + maze.manhattan()) % 2)
}

/// 32×32, with any T of the right parity between the distance and the cells in reach.
pub fn wide_maze(rng: &mut Rng, walls: usize) -> Case {
    loop {
        let maze = rng.maze(32, 32, walls);
        let mut distances = BTreeMap::new();
        let mut queue = VecDeque::from([(maze.find(b'S')[0], 0)]);
        while let Some((at, distance)) = queue.pop_front() {
            if let Entry::Vacant(unseen) = distances.entry(at) {
                unseen.insert(distance);
                queue.extend(maze.around(at).map(|next| (next, distance + 1)));
            }
        }
        if let Some(distance) = distances.get(&maze.find(b'D')[0]) {
            let extra = 2 * rng.between(0, (distances.len() - 1 - distance) / 2);
            return maze.with_steps((distance + extra) as u32);
        }
    }
}

/// 200×200, crossed from corner to corner.
pub fn large_prison(rng: &mut Rng) -> Case {
    let (walls, guards) = (rng.between(0, 25), rng.between(0, 30));
    let mut prison = rng.prison(200, 200, walls, guards, b"");
    prison.rows[0][..6].copy_from_slice(b"a.....");
    prison.rows[199][194..].copy_from_slice(b".....r");
    prison
}

pub fn small_prison(rng: &mut Rng) -> Case {
    let (rows, cols, friends) = (rng.between(2, 12), rng.between(2, 12), rng.between(1, 3));
    rng.prison(rows, cols, 25, 15, &b"arrr"[..=friends])
}

/// One corridor through 200×200: the worst case for a search that moves whole tiles.
pub fn serpentine(rng: &mut Rng) -> Case {
    let mut prison = rng.prison(200, 200, 0, 0, b"");
    for row in (1..200).step_by(2) {
        prison.rows[row].fill(b'#');
        prison.rows[row][if row % 4 == 1 { 199 } else { 0 }] = b'.';
    }
    (prison.rows[0][0], prison.rows[199][0]) = (b'a', b'r');
    prison
}

/// The wave runs both ways at once, so it is never in one tile alone.
pub fn serpentine_from_the_middle(rng: &mut Rng) -> Case {
    let mut prison = serpentine(rng);
    prison.rows[0][0] = b'r';
    prison.rows[100][100] = b'a';
    prison
}

/// 199×199 with no loops, dug by a random depth-first walk between every other cell.
pub fn labyrinth(rng: &mut Rng) -> Case {
    const SIDE: usize = 199;
    let mut prison = Case::new(SIDE, &[b'#'; SIDE * SIDE]);
    let mut trail: Vec<At> = vec![(0, 0)];
    prison.rows[0][0] = b'a';
    while let Some(&(row, col)) = trail.last() {
        let around = [
            (row + 2, col),
            (row, col + 2),
            (row.wrapping_sub(2), col),
            (row, col.wrapping_sub(2)),
        ];
        let is_undug = |&(row, col): &At| row < SIDE && col < SIDE && prison.rows[row][col] == b'#';
        let undug = Vec::from_iter(around.into_iter().filter(is_undug));
        if undug.is_empty() {
            trail.pop();
            continue;
        }
        let next = undug[rng.between(0, undug.len() - 1)];
        prison.rows[(row + next.0) / 2][(col + next.1) / 2] = b'.';
        prison.rows[next.0][next.1] = b'.';
        trail.push(next);
    }
    prison.rows[SIDE - 1][SIDE - 1] = b'r';
    prison
}
