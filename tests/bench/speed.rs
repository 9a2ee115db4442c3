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
use std::time::{Duration, Instant};
use std::{env, iter, thread};
use support::route::assert_is_walk;
use support::{input_of, Case, Rng};
use workloads::{
    labyrinth, large_prison, mixed_maze, near_cover, serpentine, serpentine_from_the_middle,
    small_prison, tight_maze, wide_maze,
};

const RUNS: usize = 25;
const AS_TEXTBOOK: &str = "--as-textbook-solver";

struct Workload {
    name: &'static str,
    count: usize,
    make: fn(&mut Rng) -> Case,
}

fn workload(name: &'static str, count: usize, make: fn(&mut Rng) -> Case) -> Workload {
    Workload { name, count, make }
}

fn all_workloads() -> [Workload; 7] {
    [
        workload("tempter-mixed", 200_000, mixed_maze),
        workload("tempter-tight", 1_000, tight_maze),
        workload("rescue-large", 500, large_prison),
        workload("rescue-small", 200_000, small_prison),
        workload("rescue-serpentine", 500, serpentine),
        workload("rescue-middle", 500, serpentine_from_the_middle),
        workload("rescue-labyrinth", 500, labyrinth),
    ]
}

const HARDEST: [(&str, &str); 5] = [
    ("worst-6x6", include_str!("../cases/worst-6x6.in")),
    ("worst-8x8", include_str!("../cases/worst-8x8.in")),
    (
        "slowest-10x10",
        include_str!("../cases/narrow/slowest-10x10.in"),
    ),
    ("narrow", include_str!("../cases/narrow/stalling.in")),
    ("wide", include_str!("../cases/wide/stalling.in")),
];

const SMALL_SAMPLE: usize = 10_000;
const WIDE_SAMPLE: usize = 300;

/// A random wide maze may take many seconds, so it is stopped after this.
const PATIENCE: Duration = Duration::from_secs(1);

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// The least milliseconds that each solver takes in [`RUNS`] runs, made by turns.
/// Their answers must agree.
fn race<const N: usize>(cases: &[Case], mut solvers: [Command; N]) -> [f64; N] {
    let input = scratch("bench.in");
    let output = scratch("bench.out");
    fs::write(&input, input_of(cases)).unwrap();
    let mut least = [f64::MAX; N];
    let mut agreed = None;
    for turn in 0..RUNS * N {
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
    for Workload { name, count, make } in all_workloads() {
        let mut rng = Rng::new(1);
        let cases: Vec<Case> = iter::repeat_with(|| make(&mut rng)).take(count).collect();
        let mut textbook = Command::new(env::current_exe().unwrap());
        textbook.arg(AS_TEXTBOOK);
        let [theirs, ours] = race(&cases, [textbook, gridjudge()]);
        println!(
            "{name:17} {count:8} {theirs:12.1} {ours:13.1} {:8.1}x",
            theirs / ours
        );
    }

    println!("\nwith --explain       cases    median ms    slowest ms  over 1 s");
    for (name, input) in HARDEST {
        time_each(name, &Case::parse_all(input), Duration::MAX);
    }
    let mut rng = Rng::new(1);
    let sample = Vec::from_iter((0..SMALL_SAMPLE).map(|_| near_cover(&mut rng, 10)));
    time_each("near-cover-10x10", &sample, Duration::MAX);
    for walls in [5, 20, 30] {
        let sample = Vec::from_iter((0..WIDE_SAMPLE).map(|_| wide_maze(&mut rng, walls)));
        time_each(&format!("32x32-walls-{walls}"), &sample, PATIENCE);
    }
}

fn gridjudge() -> Command {
    Command::new(env!("CARGO_BIN_EXE_gridjudge"))
}

fn time_each(name: &str, mazes: &[Case], limit: Duration) {
    let mut times = Vec::from_iter(mazes.iter().map(|maze| time_one(maze, limit)));
    times.sort();
    let shown = |time: Duration| match time.as_secs_f64() * 1e3 {
        _ if time >= limit => "stopped".to_string(),
        milliseconds => format!("{milliseconds:.1}"),
    };
    let median = shown(times[times.len() / 2]);
    let slowest = shown(times[times.len() - 1]);
    let slow = times.iter().filter(|&&time| time >= PATIENCE).count();
    let percent = 100.0 * slow as f64 / times.len() as f64;
    println!(
        "{name:17} {:8} {median:>12} {slowest:>13} {percent:8.1}%",
        mazes.len()
    );
}

/// Gives a maze a process of its own for at most `limit`, and replays its route.
fn time_one(maze: &Case, limit: Duration) -> Duration {
    let input = scratch("bench.in");
    let output = scratch("bench.out");
    fs::write(&input, maze.to_string()).unwrap();
    let mut solver = gridjudge();
    solver
        .arg("--explain")
        .arg(&input)
        .stdout(File::create(&output).unwrap());
    let started = Instant::now();
    let mut child = solver.spawn().unwrap();
    while child.try_wait().unwrap().is_none() && started.elapsed() < limit {
        thread::sleep(Duration::from_micros(50));
    }
    let time = started.elapsed();
    let _ = child.kill();
    let status = child.wait().unwrap();
    if time < limit {
        assert!(status.success(), "{maze}");
        if let Some(route) = fs::read_to_string(output).unwrap().strip_prefix("YES\n  ") {
            assert_is_walk(maze, route.lines().next().unwrap());
        }
    }
    time
}
