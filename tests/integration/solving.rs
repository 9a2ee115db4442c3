//! The answers, against known ones and the oracles.
//!
//! The hardest mazes in `tests/cases/` came from hill climbing: changing a maze a little at a
//! time, and keeping what slowed a search. That was other pruned searches for `hard-*`, and this
//! one for `worst-*`. Those in `narrow/` stall the search, and those in `wide/` the sweep too.
//! The answers come from frontier dynamic programs, for `to-32x32` from plain backtracking, and
//! for `wide/` from walks that are replayed. The answer to the maze in `refused/` is not known.

use crate::harness::{answers, gridjudge, samples_in, Sample};
use crate::support::{every_grid, every_maze, frontier, oracle, Case, Rng};
use std::collections::BTreeSet;

fn check_alone_and_joined(folder: &str) {
    let (mut inputs, mut outputs) = (String::new(), String::new());
    for Sample {
        name,
        input,
        output,
    } in samples_in(folder)
    {
        assert_eq!(gridjudge(&[], &input).success(), output, "{name}");
        inputs += &input;
        outputs += &output;
    }
    assert_eq!(gridjudge(&[], inputs).success(), outputs);
}

#[test]
fn samples() {
    check_alone_and_joined("samples");
}

#[test]
fn hard_mazes() {
    check_alone_and_joined("tests/cases");
}

#[test]
#[cfg_attr(target_os = "linux", ignore = "repeats a test of the limits")]
fn narrow_mazes_that_stall_the_search() {
    check_alone_and_joined("tests/cases/narrow");
}

#[test]
#[cfg_attr(target_os = "linux", ignore = "repeats a test of the limits")]
fn wide_mazes_that_stall_the_search() {
    check_alone_and_joined("tests/cases/wide");
}

#[test]
#[ignore = "repeats the narrow mazes"]
fn narrow_mazes_may_lie_either_way() {
    let mazes = Case::parse_all(include_str!("../cases/narrow/stalling.in"));
    let turned = Vec::from_iter(mazes.iter().map(Case::transposed));
    let expected = Vec::from_iter(include_str!("../cases/narrow/stalling.out").lines());
    check_answers(&turned, &expected);
}

/// Tries each maze with every T from 0 to one more than could work.
fn check_mazes(mazes: impl Iterator<Item = Case>) {
    check_mazes_by(oracle::walk_lengths, mazes);
}

fn check_mazes_by(walk_lengths: fn(&Case) -> BTreeSet<u32>, mazes: impl Iterator<Item = Case>) {
    let mut mazes = mazes.peekable();
    while mazes.peek().is_some() {
        let (mut cases, mut expected) = (Vec::new(), Vec::new());
        for maze in mazes.by_ref().take(10_000) {
            let lengths = walk_lengths(&maze);
            for steps in 0..=maze.area() as u32 {
                cases.push(maze.with_steps(steps));
                expected.push(oracle::yes_or_no(lengths.contains(&steps)));
            }
        }
        check_answers(&cases, &expected);
    }
}

fn check_answers(cases: &[Case], expected: &[impl AsRef<str>]) {
    for ((case, actual), expected) in cases.iter().zip(answers(cases)).zip(expected) {
        assert_eq!(actual, expected.as_ref(), "{case}");
    }
}

#[test]
fn every_maze_up_to_3x4() {
    assert_eq!(every_maze(3, 4).count(), 12 * 11 * 1024);
    check_mazes((1..=3).flat_map(|rows| (1..=4).flat_map(move |cols| every_maze(rows, cols))));
}

#[test]
#[ignore = "repeats the mazes above, turned"]
fn every_maze_up_to_4x3() {
    check_mazes((1..=3).flat_map(|cols| every_maze(4, cols)));
}

#[test]
#[ignore = "takes about a minute"]
fn slowest_every_maze_of_4x4() {
    check_mazes(every_maze(4, 4));
}

#[test]
fn random_mazes_up_to_6x6() {
    check_random_mazes(1_000);
}

#[test]
#[ignore = "repeats the test above with more mazes"]
fn more_random_mazes_up_to_6x6() {
    check_random_mazes(2_000);
}

fn check_random_mazes(count: usize) {
    let mut rng = Rng::new(3);
    check_mazes((0..count).map(|_| {
        let (rows, cols, walls) = (rng.between(3, 6), rng.between(4, 6), rng.between(10, 35));
        rng.maze(rows, cols, walls)
    }));
}

#[test]
fn random_mazes_up_to_9x9() {
    let mut rng = Rng::new(9);
    for maze in (0..300).map(|_| rng.maze(4, 5, 10)) {
        assert_eq!(frontier::walk_lengths(&maze), oracle::walk_lengths(&maze));
    }
    let mazes = (0..150).map(|_| {
        let (rows, cols, walls) = (rng.between(6, 9), rng.between(6, 9), rng.between(5, 20));
        rng.maze(rows, cols, walls)
    });
    check_mazes_by(frontier::walk_lengths, mazes);
}

#[test]
fn the_answers_kept_for_the_worst_mazes_are_right() {
    let worst = samples_in("tests/cases")
        .into_iter()
        .filter(|it| it.name.starts_with("worst"));
    for sample in worst {
        let answer = |maze: &Case| {
            oracle::yes_or_no(frontier::walk_lengths(maze).contains(&maze.steps.unwrap()))
        };
        assert!(Case::parse_all(&sample.input)
            .iter()
            .map(answer)
            .eq(sample.output.lines()));
    }
}

#[test]
fn mazes_in_any_part_of_a_larger_board() {
    let mut rng = Rng::new(4);
    let (mut cases, mut expected) = (Vec::new(), Vec::new());
    for turn in 0..2_000 {
        let side = [8, 9, 11, 12, 16, 17, 32][turn % 7];
        let mut board = Case::new(side, &vec![b'X'; side * side]);
        // Half of them touch the far edges.
        let [top, left] = [(); 2].map(|()| rng.between(0, 2 * (side - 5)).min(side - 5));
        let maze = rng.maze(5, 5, 15);
        for (row, cells) in maze.rows.iter().enumerate() {
            board.rows[top + row][left..left + 5].copy_from_slice(cells);
        }
        let lengths = oracle::walk_lengths(&maze);
        for steps in maze.doubtful_steps() {
            cases.push(board.with_steps(steps));
            expected.push(oracle::yes_or_no(lengths.contains(&steps)));
        }
    }
    let yeses = expected.iter().filter(|&&answer| answer == "YES").count();
    assert!((20..=90).contains(&(100 * yeses / cases.len())));
    check_answers(&cases, &expected);
}

fn check_prisons(prisons: &[Case]) {
    check_answers(prisons, &Vec::from_iter(prisons.iter().map(oracle::answer)));
}

#[test]
fn every_prison_up_to_3x3() {
    assert_eq!(every_grid(3, 3, b"a", b".#xr").count(), 9 * 65_536);
    for (rows, cols) in (0..9).map(|size| (size / 3 + 1, size % 3 + 1)) {
        check_prisons(&every_grid(rows, cols, b"a", b".#xr").collect::<Vec<_>>());
    }
}

#[test]
fn random_prisons_on_both_sides_of_tile_edges() {
    const SIDES: [usize; 17] = [
        1, 2, 7, 8, 9, 15, 16, 17, 23, 25, 63, 64, 65, 128, 129, 199, 200,
    ];
    let (mut rng, mut prisons) = (Rng::new(5), Vec::new());
    for rows in SIDES {
        for cols in SIDES {
            let count = if rows * cols < 1_000 { 100 } else { 5 };
            prisons.extend((0..count).map(|_| rng.any_prison(rows, cols)));
        }
    }
    check_prisons(&prisons);
}

#[test]
fn turning_mirroring_and_swapping_ends_change_no_answer() {
    let (mut rng, mut cases) = (Rng::new(6), Vec::new());
    for _ in 0..500 {
        let (rows, cols) = (rng.between(2, 9), rng.between(2, 9));
        let maze = rng.maze(rows, cols, 15);
        cases.push(maze.with_steps(maze.manhattan() + 2 * rng.between(0, rows * cols / 2) as u32));
        cases.push(rng.any_prison(3 * rows, 3 * cols));
    }
    let expected = answers(&cases);
    // Transposing and mirroring by turns passes through all eight symmetries.
    for turn in 0..8 {
        for case in &mut cases {
            match turn % 2 {
                0 => *case = case.transposed(),
                _ => case.rows.reverse(),
            }
        }
        assert_eq!(answers(&cases), expected);
    }
    for letter in cases.iter_mut().flat_map(|case| &mut case.rows).flatten() {
        *letter = match *letter {
            b'S' => b'D',
            b'D' => b'S',
            other => other,
        };
    }
    assert_eq!(answers(&cases), expected);
}
