//! `cargo bench`: the real binary beside textbook solvers, then on the hardest known mazes.
//!
//! Times are of whole processes, with a file as stdin.

#[path = "../support/mod.rs"]
mod support;
mod textbook;
mod workloads;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, iter};
use support::{input_of, Case, Rng};
use workloads::{
    labyrinth, large_prison, mixed_maze, near_cover, serpentine, serpentine_from_the_middle,
    small_prison, tight_maze,
};

const RUNS: usize = 25;
const AS_TEXTBOOK: &str = "--as-textbook-solver";

struct Workload {
    name: &'static str,
    count: usize,
    make: fn(&mut Rng) -> Case,
}

const fn workload(name: &'static str, count: usize, make: fn(&mut Rng) -> Case) -> Workload {
    Workload { name, count, make }
}

const WORKLOADS: [Workload; 7] = [
    workload("tempter-mixed", 200_000, mixed_maze),
    workload("tempter-tight", 1_000, tight_maze),
    workload("rescue-large", 500, large_prison),
    workload("rescue-small", 200_000, small_prison),
    workload("rescue-serpentine", 500, serpentine),
    workload("rescue-middle", 500, serpentine_from_the_middle),
    workload("rescue-labyrinth", 500, labyrinth),
];

const HARDEST: [(&str, &str); 5] = [
    ("climbed-6x6", include_str!("../cases/climbed-6x6.in")),
    ("climbed-8x8", include_str!("../cases/climbed-8x8.in")),
    (
        "slowest-10x10",
        include_str!("../cases/narrow/slowest-10x10.in"),
    ),
    ("narrow", include_str!("../cases/narrow/stalling.in")),
    ("to-32x32", include_str!("../cases/to-32x32.in")),
];

const SAMPLED_MAZES: usize = 10_000;

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// The least milliseconds that each solver takes in `runs` runs, made by turns.
/// Their answers must agree.
fn race<const N: usize>(cases: &[Case], runs: usize, mut solvers: [Command; N]) -> [f64; N] {
    let input = scratch("bench.in");
    let output = scratch("bench.out");
    fs::write(&input, input_of(cases)).unwrap();
    let mut least = [f64::MAX; N];
    let mut agreed = None;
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

    println!("\nhardest mazes        cases    median ms    slowest ms");
    for (name, input) in HARDEST {
        time_each(name, &Case::parse_all(input));
    }
    let mut rng = Rng::new(1);
    let sample = Vec::from_iter((0..SAMPLED_MAZES).map(|_| near_cover(&mut rng, 10)));
    time_each("near-cover-10x10", &sample);
}

fn gridjudge() -> Command {
    Command::new(env!("CARGO_BIN_EXE_gridjudge"))
}

/// Gives each maze a process of its own.
fn time_each(name: &str, mazes: &[Case]) {
    let mut times = Vec::new();
    for maze in mazes.chunks(1) {
        times.extend(race(maze, 1, [gridjudge()]));
    }
    times.sort_by(f64::total_cmp);
    let median = times[times.len() / 2];
    let slowest = times[times.len() - 1];
    println!("{name:17} {:8} {median:12.1} {slowest:13.1}", mazes.len());
}
