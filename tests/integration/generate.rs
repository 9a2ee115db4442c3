//! `generate`.

use crate::harness::{answers, gridjudge};
use crate::support::{oracle, Case};

fn generate(args: &str) -> String {
    gridjudge(
        &Vec::from_iter(["generate"].into_iter().chain(args.split(' '))),
        "",
    )
    .success()
}

#[test]
fn a_seed_fixes_the_bytes() {
    assert_eq!(
        generate("tempter --seed 7 --cases 2 --size 2x4"),
        "2 4 5\n.DSX\n...X\n2 4 4\nDXS.\nX.XX\n0 0 0\n"
    );
    assert_eq!(
        generate("rescue --seed 7 --cases 2 --size 2x4"),
        "2 4\n#r.a\n..#.\n2 4\n.r.x\n.a.r\n"
    );
}

#[test]
fn without_a_seed_runs_differ_and_can_be_repeated() {
    let [first, second] = [(); 2].map(|()| gridjudge(&["generate", "tempter"], ""));
    assert_ne!(first.stdout, second.stdout);
    let seed = first.stderr.strip_prefix("seed: ").unwrap().trim_end();
    assert_eq!(generate(&format!("tempter --seed {seed}")), first.stdout);
}

fn assert_balanced(cases: &[Case], args: &str) {
    let is_negative = |answer: &&String| ["NO", oracle::STAYS].contains(&answer.as_str());
    let percent = 100 * answers(cases).iter().filter(is_negative).count() / cases.len();
    assert!(
        (10..=70).contains(&percent),
        "{percent}% negative for {args}"
    );
}

#[test]
fn default_output_is_valid_and_balanced() {
    for problem in ["tempter", "rescue"] {
        for seed in 0..30 {
            let args = format!("{problem} --seed {seed}");
            let input = generate(&args);
            gridjudge(&["validate", problem], &input).success();
            assert_balanced(&Case::parse_all(&input), &args);
        }
    }
}

#[test]
fn a_fixed_size_holds_for_every_shape() {
    for problem in ["tempter", "rescue"] {
        for (rows, cols) in [(1, 2), (2, 2), (7, 1), (6, 6), (8, 8), (3, 32), (32, 32)] {
            let args = format!("{problem} --seed 1 --cases 200 --size {rows}x{cols}");
            let cases = Case::parse_all(&generate(&args));
            assert_eq!(cases.len(), 200);
            assert!(cases
                .iter()
                .all(|case| (case.rows.len(), case.rows[0].len()) == (rows, cols)));
            assert_balanced(&cases, &args);
        }
    }
}

#[test]
fn the_promised_shapes_turn_up() {
    let mazes = Case::parse_all(&generate("tempter --seed 1 --cases 100"));
    let mazes = Vec::from_iter(mazes.iter().filter(|maze| maze.area() > 9));
    let some_small = |test: &dyn Fn(&Case, u32, Vec<u32>) -> bool| {
        let lengths = |maze| Vec::from_iter(oracle::walk_lengths(maze));
        mazes
            .iter()
            .any(|maze| maze.area() < 26 && test(maze, maze.steps.unwrap(), lengths(maze)))
    };
    assert!(some_small(
        &|_, steps, lengths| steps > 2 && lengths.first() == Some(&steps)
    ));
    assert!(some_small(&|maze, steps, lengths| lengths.contains(&steps)
        && maze.find(b'.').len() as u32 + 1 == steps));
    assert!(some_small(&|_, _, lengths| lengths.is_empty()));
    assert!(mazes
        .iter()
        .any(|maze| maze.find(b'.').len() > 30 && maze.steps > Some(28)));

    let prisons = Case::parse_all(&generate("rescue --seed 1 --cases 100"));
    assert!(prisons.iter().any(|prison| prison.area() == 200 * 200));
    assert!(prisons.iter().any(|prison| prison.rows.len() == 1));
    assert!(prisons.iter().any(|prison| prison.rows[0].len() == 1));
    assert!(prisons.iter().any(|prison| prison.find(b'r').is_empty()));
    assert!(prisons
        .iter()
        .any(|prison| oracle::least_time(prison) > Some(1_000)));
}
