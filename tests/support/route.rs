//! Checks the routes that `--explain` prints.

use super::{At, Case};
use std::collections::BTreeSet;

pub fn numbers_in(line: &str) -> Vec<u32> {
    line.split(|c: char| !c.is_ascii_digit())
        .filter_map(|word| word.parse().ok())
        .collect()
}

/// The letters along a route line, which must take legal steps and no cell twice.
pub fn replay(case: &Case, line: &str) -> String {
    let (from, ways) = line
        .strip_prefix("route from ")
        .unwrap()
        .split_once(": ")
        .unwrap();
    let from = numbers_in(from);
    let mut route: Vec<At> = vec![(from[0] as usize - 1, from[1] as usize - 1)];
    for way in ways.chars() {
        route.push(
            case.step(route[route.len() - 1], way)
                .expect("a legal step"),
        );
    }
    assert_eq!(BTreeSet::from_iter(&route).len(), route.len(), "{case}");
    route
        .iter()
        .map(|&at| char::from(case.letter(at)))
        .collect()
}

pub fn assert_is_walk(maze: &Case, line: &str) {
    let floor = ".".repeat(maze.steps.unwrap() as usize - 1);
    assert_eq!(replay(maze, line), format!("S{floor}D"), "{maze}");
}
