//! `generate`.

use crate::harness::{answers, checksum, gridjudge, shape_names};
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

/// The cases of `args` with `--size`, which must all have that size.
fn cases_of_size(args: &str, count: usize, (rows, cols): (usize, usize)) -> Vec<Case> {
    let args = format!("{args} --cases {count} --size {rows}x{cols}");
    let cases = Case::parse_all(&generate(&args));
    assert_eq!(cases.len(), count);
    for case in &cases {
        assert_eq!(
            (case.rows.len(), case.rows[0].len()),
            (rows, cols),
            "{args}"
        );
    }
    cases
}

#[test]
fn the_mix_keeps_a_fixed_size_and_stays_balanced() {
    for problem in ["tempter", "rescue"] {
        for size in [(1, 2), (2, 2), (7, 1), (6, 6), (8, 8), (3, 32), (32, 32)] {
            let cases = cases_of_size(&format!("{problem} --seed 1"), 200, size);
            assert_balanced(&cases, &format!("{problem} at {size:?}"));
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

#[test]
fn every_named_shape_is_valid_and_keeps_a_fixed_size() {
    for (problem, count) in [("tempter", 11), ("rescue", 12)] {
        let names = shape_names(problem);
        assert_eq!(names.len(), count);
        for name in names {
            let args = format!("{problem} --seed 1 --shape {name}");
            gridjudge(&["validate", problem], generate(&args)).success();
            for size in [(1, 2), (2, 1), (2, 2), (3, 1), (3, 4), (21, 32)] {
                assert_eq!(answers(&cases_of_size(&args, 20, size)).len(), 20);
            }
        }
    }
}

#[test]
fn a_blocked_shape_has_a_way_through_only_between_neighbours() {
    for (args, ends) in [
        ("tempter --shape walled-off-door", b"SD"),
        ("rescue --shape no-route", b"ar"),
    ] {
        let cases = Case::parse_all(&generate(&format!("{args} --seed 1 --cases 300")));
        for (case, answer) in cases.iter().zip(answers(&cases)) {
            let [one, other] = ends.map(|letter| case.find(letter)[0]);
            let is_blocked = ["NO", oracle::STAYS].contains(&answer.as_str());
            assert!(
                is_blocked || case.around(one).any(|at| at == other),
                "{case}"
            );
        }
    }
}

#[test]
fn the_extreme_shapes_are_extreme() {
    let cases = |args| Case::parse_all(&generate(&format!("{args} --seed 2 --cases 8")));
    let has_right_parity = |maze: &Case| (maze.steps.unwrap() + maze.manhattan()) % 2 == 0;
    for maze in cases("tempter --shape open-wrong-parity") {
        assert!(maze.find(b'.').len() == 34 && maze.steps == Some(35) && !has_right_parity(&maze));
    }
    for maze in cases("tempter --shape open-too-long") {
        assert!(maze.find(b'.').len() == 34 && maze.steps > Some(36) && has_right_parity(&maze));
    }
    for prison in cases("rescue --shape longest-route") {
        assert!(oracle::least_time(&prison) > Some(40_000));
    }
    for prison in cases("rescue --shape stairs") {
        assert!(oracle::least_time(&prison) > Some(52_000));
    }
    for prison in cases("rescue --shape all-guards") {
        assert_eq!(prison.find(b'x').len(), 200 * 200 - 2);
    }
    for prison in cases("rescue --shape crowd") {
        assert!(prison.find(b'r').len() > 10_000 && oracle::least_time(&prison).is_some());
    }
}

#[test]
fn stairs_have_a_route_at_every_size() {
    let time_at = |size| {
        let prisons = cases_of_size("rescue --seed 1 --shape stairs", 1, size);
        oracle::least_time(&prisons[0])
    };
    assert_eq!(time_at((7, 9)), Some(59));
    // The pattern repeats after six diagonals.
    for rows in 1..=7 {
        for cols in (1..=7).filter(|cols| rows * cols > 1) {
            assert!(time_at((rows, cols)).is_some(), "{rows}x{cols}");
        }
    }
}

/// The sums are of what version 0.1.0 prints.
#[test]
fn a_seed_fixes_the_bytes_of_every_mixed_shape() {
    assert_eq!(
        checksum(&generate("tempter --seed 3 --cases 200")),
        330_787_642
    );
    assert_eq!(
        checksum(&generate("rescue --seed 3 --cases 200")),
        1_340_718_878
    );
}

/// The sums are of what version 0.2.0 prints, or for `stairs` 0.11.0.
#[test]
fn a_seed_fixes_the_bytes_of_every_named_shape() {
    for (args, sum) in [
        ("tempter --shape shortest", 3_369_427_681),
        ("tempter --shape wrong-parity", 1_501_943_068),
        ("tempter --shape winding", 2_820_469_106),
        ("tempter --shape near-cover", 1_064_272_089),
        ("tempter --shape full-cover", 2_786_536_102),
        ("tempter --shape walled-off-door", 3_094_692_522),
        ("tempter --shape door-next-to-start", 971_931_593),
        ("tempter --shape open", 78_300_569),
        ("tempter --shape any-steps", 3_726_660_394),
        ("tempter --shape open-wrong-parity", 3_799_492_870),
        ("tempter --shape open-too-long", 3_828_523_932),
        ("rescue --shape scattered", 150_036_939),
        ("rescue --shape guarded-nearest", 1_293_338_370),
        ("rescue --shape detour", 839_475_701),
        ("rescue --shape no-route", 1_192_453_923),
        ("rescue --shape serpentine", 1_744_909_575),
        ("rescue --shape line", 3_865_176_528),
        ("rescue --shape largest", 2_214_503_949),
        ("rescue --shape no-friend", 3_251_499_221),
        ("rescue --shape longest-route", 37_084_182),
        ("rescue --shape stairs", 1_512_129_432),
        ("rescue --shape all-guards", 3_041_538_068),
        ("rescue --shape crowd", 3_057_257_010),
    ] {
        let any_size = generate(&format!("{args} --seed 3"));
        let fixed_size = generate(&format!("{args} --seed 3 --size 9x12"));
        assert_eq!(checksum(&(any_size + &fixed_size)), sum, "{args}");
    }
}
