//! A solution for `stress` to test: `suspect PROBLEM BUG`. It is right unless BUG names a mistake.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

/// Cells start at row 1 and column 1, inside a border of zeros.
type Grid = Vec<[u8; 202]>;
type At = (usize, usize);

fn main() {
    let args: Vec<String> = env::args().collect();
    let (is_tempter, bug) = (args[1] == "tempter", args[2].as_str());
    misbehave(bug, &args);
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let mut grid: Grid = vec![[0; 202]; 202];
    while let Some(rows @ 1..) = words.next().map(number) {
        let cols = number(words.next().unwrap());
        let steps = is_tempter.then(|| number(words.next().unwrap()));
        if bug != "stale-grid" {
            grid.fill([0; 202]);
        }
        for (row, word) in words.by_ref().take(rows).enumerate() {
            let width = if bug == "small-array" { 199 } else { 200 };
            grid[row + 1][1..=width][..cols].copy_from_slice(word.as_bytes());
        }
        let find = |letter| {
            let all = (1..=rows).flat_map(|row| (1..=cols).map(move |col| (row, col)));
            Vec::from_iter(all.filter(|&(row, col)| grid[row][col] == letter))
        };
        let answer = match steps {
            Some(steps) => {
                let found = walk(
                    &mut grid[..8].to_vec(),
                    find(b'S')[0],
                    find(b'D')[0],
                    steps,
                    bug,
                );
                Some(if found { "YES" } else { "NO" }.to_string())
            }
            None => rescue(grid.clone(), find(b'r'), bug).map(|time| time.to_string()),
        };
        match (answer, bug) {
            (Some(answer), "crlf") => print!("{answer} \r\n"),
            (Some(answer), _) => println!("{answer}"),
            (None, "silent-when-stuck") => {}
            (None, "crash") => process::abort(),
            (None, _) => println!("Poor ANGEL has to stay in the prison all his life."),
        }
    }
    if bug == "extra-line" {
        println!("0");
    }
}

fn number(word: &str) -> usize {
    word.parse().unwrap()
}

/// The mistakes that need no input.
fn misbehave(bug: &str, args: &[String]) {
    match bug {
        "endless-loop" => {
            fs::write(&args[3], process::id().to_string()).unwrap();
            loop {
                thread::sleep(Duration::from_secs(1));
            }
        }
        "flood" => loop {
            let _ = io::stdout().write_all(&b"y\n".repeat(999));
        },
        "not-utf8" => io::stdout().write_all(b"\xff\x1b[2J").unwrap(),
        "never-reads" => process::exit(0),
        "leaves-child" => {
            let mut child = Command::new(&args[0]);
            let spawned = child
                .args([&args[1], "linger"])
                .stdin(Stdio::null())
                .spawn();
            process::exit(i32::from(spawned.is_err()));
        }
        "linger" => {
            thread::sleep(Duration::from_secs(5));
            process::exit(0);
        }
        _ => {}
    }
}

fn around((row, col): At) -> [At; 4] {
    [
        (row + 1, col),
        (row, col + 1),
        (row - 1, col),
        (row, col - 1),
    ]
}

fn walk(grid: &mut Grid, at: At, door: At, left: usize, bug: &str) -> bool {
    let distance = at.0.abs_diff(door.0) + at.1.abs_diff(door.1);
    if distance > left || (left - distance) % 2 == 1 {
        return false;
    }
    if at == door && (left == 0 || bug != "through-door") {
        return left == 0 || bug == "arrives-early";
    }
    around(at)
        .into_iter()
        .any(|(row, col)| match grid[row][col] {
            b'D' => walk(grid, (row, col), door, left - 1, bug),
            b'.' => {
                grid[row][col] = b'X';
                let found = walk(grid, (row, col), door, left - 1, bug);
                if bug != "no-undo" {
                    grid[row][col] = b'.';
                }
                found
            }
            _ => false,
        })
}

fn rescue(mut grid: Grid, mut friends: Vec<At>, bug: &str) -> Option<usize> {
    assert!(bug != "needs-friend" || !friends.is_empty());
    if bug == "one-friend" {
        friends.truncate(1);
    }
    let mut queue = VecDeque::from_iter(friends.into_iter().map(|at| (at, 0, b'r')));
    while let Some((at, time, letter)) = queue.pop_front() {
        match letter {
            b'a' => return Some(time),
            b'x' if bug != "plain-bfs" => queue.push_back((at, time + 1, b'.')),
            _ => {
                for (row, col) in around(at) {
                    if b".xra".contains(&grid[row][col]) {
                        queue.push_back((
                            (row, col),
                            time + 1 + usize::from(letter == b'x'),
                            grid[row][col],
                        ));
                        grid[row][col] = b'#';
                    }
                }
            }
        }
    }
    None
}
