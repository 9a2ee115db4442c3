//! `--explain`: every route is replayed, and every reason checked.

use crate::harness::{answers, checksum, gridjudge, samples_in};
use crate::support::route::{assert_is_walk, numbers_in, replay};
use crate::support::{input_of, oracle, Case, Rng};
use std::collections::BTreeSet;

/// The indented lines under each answer.
fn explanations(cases: &[Case]) -> Vec<Vec<String>> {
    let (mut verdicts, mut details) = (Vec::new(), Vec::<Vec<String>>::new());
    for line in gridjudge(&["--explain"], input_of(cases)).success().lines() {
        match line.strip_prefix("  ") {
            Some(detail) => details.last_mut().unwrap().push(detail.to_string()),
            None => {
                verdicts.push(line.to_string());
                details.push(Vec::new());
            }
        }
    }
    assert_eq!(verdicts, answers(cases));
    details
}

fn check_walk(maze: &Case, lines: &[String]) {
    assert_is_walk(maze, &lines[0]);
    assert_eq!(lines.len(), 1 + maze.rows.len());
    assert!(lines[1..].iter().all(|row| row.len() == lines[1].len()));
}

/// Gives the first words of the reason.
fn check_reason(maze: &Case, lines: &[String], lengths: &BTreeSet<u32>) -> String {
    let (steps, reason) = (maze.steps.unwrap(), &lines[0]);
    let (Some(&shortest), Some(&longest)) = (lengths.first(), lengths.last()) else {
        assert_eq!(lines, ["the door is walled off from the start"]);
        return reason.clone();
    };
    let numbers = numbers_in(reason);
    if shortest > steps {
        assert!(reason.starts_with("the door is further") && numbers == [shortest, steps]);
    } else if (shortest + steps) % 2 == 1 {
        let parity = ["even", "odd"][shortest as usize % 2];
        assert!(
            reason.starts_with("T has the wrong parity")
                && reason.contains(parity)
                && numbers == [steps]
        );
    } else if reason.starts_with("too few cells") {
        assert!(
            numbers[..2] == [steps, steps + 1] && (longest + 1..=steps).contains(&numbers[2]),
            "{maze}"
        );
    } else {
        assert!(reason.starts_with("no walk") && numbers == [steps]);
        assert!(
            steps as usize <= maze.find(b'.').len() + 1,
            "too few cells in {maze}"
        );
    }
    assert_eq!(
        numbers_in(&lines[1]),
        Vec::from_iter(lengths.clone()),
        "{maze}"
    );
    reason[..12].to_string()
}

#[test]
fn walks_replay_and_reasons_are_true() {
    let (mut rng, mut mazes) = (Rng::new(7), Vec::new());
    for _ in 0..6_000 {
        let (rows, cols) = (rng.between(2, 5), rng.between(1, 6));
        mazes.push(
            rng.maze(rows, cols, 20)
                .with_steps(rng.between(0, rows * cols) as u32),
        );
    }
    let mut reasons = BTreeSet::new();
    for (maze, lines) in mazes.iter().zip(explanations(&mazes)) {
        let lengths = oracle::walk_lengths(maze);
        if lengths.contains(&maze.steps.unwrap()) {
            check_walk(maze, &lines);
        } else {
            reasons.insert(check_reason(maze, &lines, &lengths));
        }
    }
    assert_eq!(reasons.len(), 5);
}

#[test]
fn walks_of_hard_and_large_mazes_replay() {
    let mut mazes = Vec::new();
    for sample in ["tests/cases", "tests/cases/narrow", "tests/cases/wide"]
        .map(samples_in)
        .iter()
        .flatten()
    {
        let answered = Case::parse_all(&sample.input)
            .into_iter()
            .zip(sample.output.lines());
        mazes.extend(
            answered
                .filter(|&(_, answer)| answer == "YES")
                .map(|(maze, _)| maze),
        );
    }
    assert!(mazes.len() > 40);
    for (maze, lines) in mazes.iter().zip(explanations(&mazes)) {
        check_walk(maze, &lines);
    }
}

#[test]
fn rescue_routes_replay_and_regions_are_whole() {
    let mut rng = Rng::new(8);
    let prisons = Vec::from_iter((0..4_000).map(|_| {
        let (rows, cols) = (rng.between(1, 20), rng.between(1, 40));
        rng.any_prison(rows, cols)
    }));
    for (prison, lines) in prisons.iter().zip(explanations(&prisons)) {
        let picture = Vec::from_iter(
            lines[2..]
                .iter()
                .map(|row| row.replace(' ', "").into_bytes()),
        );
        let picture = Case {
            rows: picture,
            steps: None,
        };
        let count = |marks: &[u8]| {
            marks
                .iter()
                .map(|&mark| picture.find(mark).len() as u32)
                .sum::<u32>()
        };
        if let Some(time) = oracle::least_time(prison) {
            let letters = replay(prison, &lines[0]);
            let (steps, guards) = (
                letters.len() as u32 - 1,
                letters.matches('x').count() as u32,
            );
            assert!(
                letters.starts_with('r') && letters.ends_with('a') && steps + guards == time,
                "{prison}"
            );
            assert_eq!(numbers_in(&lines[1]), [steps, guards, time]);
            assert_eq!((count(b"^v<>X"), count(b"X")), (steps - 1, guards));
        } else {
            let mut region = BTreeSet::new();
            let mut edge = prison.find(b'a');
            while let Some(at) = edge.pop() {
                edge.extend(prison.around(at).filter(|&next| region.insert(next)));
            }
            region.extend(prison.find(b'a'));
            assert_eq!(
                region,
                b"*Xa".iter().flat_map(|&mark| picture.find(mark)).collect()
            );
            assert_eq!(numbers_in(&lines[1]), [region.len() as u32]);
            assert_eq!(
                lines[0] == "there is no friend",
                prison.find(b'r').is_empty()
            );
        }
    }
}

#[test]
fn pinned_pictures() {
    let input = "3 4 11 S... .... ...D\n3 4 4 S.X. ..X. ...D\n2 3 a#r .x.\n2 4 ax#r .#.r\n";
    let expected = "\
YES
  route from 1,1: DDRRULURRDD
   S  7  8  9
   1  6  5 10
   2  3  4  D
NO
  the door is further than T: it takes at least 5 steps, and T is 4
  reachable in exactly 5 or 7 steps
5
  route from 1,3: DLLU
  4 steps + 1 guard = 5
  a # r
  ^ X <
Poor ANGEL has to stay in the prison all his life.
  walls cut off all 2 friends
  the angel's region has 3 cells
  a X # r
  * # . r
";
    assert_eq!(gridjudge(&["--explain"], input).success(), expected);
}

/// The sum is of what version 0.2.0 prints. Some of these mazes need the hard search.
#[test]
fn routes_in_the_judges_range_never_change() {
    let args = [
        "generate",
        "tempter",
        "--seed=1",
        "--shape=open",
        "--cases=2000",
    ];
    let mazes = gridjudge(&args, "").success();
    assert_eq!(
        checksum(&gridjudge(&["--explain"], mazes).success()),
        3_015_054_494
    );
}

#[test]
fn pictures_end_at_200_cells_a_side() {
    let last_line = |input| {
        gridjudge(&["--explain"], input)
            .success()
            .lines()
            .last()
            .map(String::from)
    };
    assert_eq!(
        last_line("1 200 a…r"),
        Some(format!("  a{}r", "<".repeat(198)))
    );
    assert_eq!(
        last_line("1 201 a…r").unwrap(),
        "  no picture: a side is longer than 200"
    );
}
