//! `cargo bench`: the real binary beside textbook solvers, then on the hardest known mazes.
//!
//! Times are of whole processes, with a file as stdin.

#[path = "../support/mod.rs"]
mod support;
mod textbook;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, iter};
use support::{input_of, Case, Rng};

const RUNS: usize = 7;
const AS_TEXTBOOK: &str = "--as-textbook-solver";

struct Workload {
    name: &'static str,
    count: usize,
    make: fn(&mut Rng) -> Case,
}

const WORKLOADS: [Workload; 5] = [
    Workload {
        name: "tempter-mixed",
        count: 200_000,
        make: mixed_maze,
    },
    Workload {
        name: "tempter-tight",
        count: 1_000,
        make: tight_maze,
    },
    Workload {
        name: "rescue-large",
        count: 500,
        make: large_prison,
    },
    Workload {
        name: "rescue-small",
        count: 200_000,
        make: small_prison,
    },
    Workload {
        name: "rescue-serpentine",
        count: 500,
        make: serpentine,
    },
];

const HARDEST: [(&str, &str); 4] = [
    ("climbed-6x6", include_str!("../cases/climbed-6x6.in")),
    ("climbed-8x8", include_str!("../cases/climbed-8x8.in")),
    (
        "slowest-10x10",
        include_str!("../cases/narrow/slowest-10x10.in"),
    ),
    ("to-32x32", include_str!("../cases/to-32x32.in")),
];

/// Any size, density and T in the judge's range.
fn mixed_maze(rng: &mut Rng) -> Case {
    let (rows, cols, walls) = (rng.between(2, 6), rng.between(2, 6), rng.between(0, 40));
    rng.maze(rows, cols, walls)
        .with_steps(rng.between(1, 49) as u32)
}

/// A nearly open 6×6 maze, with a T of the right parity that needs nearly every cell.
fn tight_maze(rng: &mut Rng) -> Case {
    let maze = rng.maze(6, 6, 6);
    let steps = (maze.find(b'.').len() + 1 - rng.between(0, 3)) as u32;
    maze.with_steps(steps - (steps + maze.manhattan()) % 2)
}

/// 200×200, crossed from corner to corner.
fn large_prison(rng: &mut Rng) -> Case {
    let (walls, guards) = (rng.between(0, 25), rng.between(0, 30));
    let mut prison = rng.prison(200, 200, walls, guards, b"");
    prison.rows[0][..6].copy_from_slice(b"a.....");
    prison.rows[199][194..].copy_from_slice(b".....r");
    prison
}

fn small_prison(rng: &mut Rng) -> Case {
    let (rows, cols, friends) = (rng.between(2, 12), rng.between(2, 12), rng.between(1, 3));
    rng.prison(rows, cols, 25, 15, &b"arrr"[..=friends])
}

/// One corridor through 200×200: the worst case for a search that moves whole tiles.
fn serpentine(rng: &mut Rng) -> Case {
    let mut prison = rng.prison(200, 200, 0, 0, b"");
    for row in (1..200).step_by(2) {
        prison.rows[row].fill(b'#');
        prison.rows[row][if row % 4 == 1 { 199 } else { 0 }] = b'.';
    }
    (prison.rows[0][0], prison.rows[199][0]) = (b'a', b'r');
    prison
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// The least milliseconds that each solver takes in `runs` runs, made by turns.
/// Their answers must agree.
fn race<const N: usize>(cases: &[Case], runs: usize, mut solvers: [Command; N]) -> [f64; N] {
    let (input, output) = (scratch("bench.in"), scratch("bench.out"));
    fs::write(&input, input_of(cases)).unwrap();
    let (mut least, mut agreed) = ([f64::MAX; N], None);
    for turn in 0..runs * N {
        let solver = &mut solvers[turn % N];
        solver
            .stdin(File::open(&input).unwrap())
            .stdout(File::create(&output).unwrap());
        let started = Instant::now();
        assert!(solver.status().unwrap().success());
        least[turn % N] = least[turn % N].min(started.elapsed().as_secs_f64() * 1e3);
        let answers = fs::read(&output).unwrap();
        assert!(
            *agreed.get_or_insert(answers.clone()) == answers,
            "the answers differ"
        );
    }
    least
}

fn main() {
    if env::args().any(|arg| arg == AS_TEXTBOOK) {
        return textbook::solve();
    }
    let gridjudge = || Command::new(env!("CARGO_BIN_EXE_gridjudge"));
    println!("workload             cases  textbook ms  gridjudge ms  speed-up");
    for Workload { name, count, make } in WORKLOADS {
        let mut rng = Rng::new(1);
        let cases: Vec<Case> = iter::repeat_with(|| make(&mut rng)).take(count).collect();
        let mut textbook = Command::new(env::current_exe().unwrap());
        textbook.arg(AS_TEXTBOOK);
        let [theirs, ours] = race(&cases, RUNS, [textbook, gridjudge()]);
        println!(
            "{name:17} {count:8} {theirs:12.1} {ours:13.1} {:8.1}x",
            theirs / ours
        );
    }

    println!("\nhardest mazes        cases   slowest ms");
    for (name, input) in HARDEST {
        let mazes = Case::parse_all(input);
        let slowest = mazes
            .chunks(1)
            .map(|maze| race(maze, 1, [gridjudge()])[0])
            .fold(0.0, f64::max);
        println!("{name:17} {:8} {slowest:12.1}", mazes.len());
    }
}
