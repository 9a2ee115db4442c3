//! The usual accepted solutions, written for speed. They trust their input.

use std::collections::VecDeque;
use std::io::{self, BufWriter, Read, Write};

/// Cells are kept row after row, inside a border of walls.
struct Grid {
    cells: Vec<u8>,
    stride: usize,
}

impl Grid {
    fn around(&self, at: usize) -> [usize; 4] {
        [at + 1, at + self.stride, at - 1, at - self.stride]
    }

    fn find(&self, letter: u8) -> usize {
        self.cells.iter().position(|&cell| cell == letter).unwrap()
    }
}

/// Answers the clean cases on stdin.
pub fn solve() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut output = BufWriter::new(io::stdout().lock());
    let (mut lines, mut queue) = (input.lines(), VecDeque::new());
    let mut grid = Grid {
        cells: Vec::new(),
        stride: 0,
    };
    while let Some(header) = lines.next() {
        let mut numbers = header.split(' ').map(|number| number.parse().unwrap());
        let (rows, cols): (usize, usize) = (numbers.next().unwrap(), numbers.next().unwrap());
        grid.stride = cols + 1;
        grid.cells.clear();
        grid.cells.resize((rows + 2) * grid.stride, b'#');
        for (row, line) in lines.by_ref().take(rows).enumerate() {
            grid.cells[(row + 1) * grid.stride..][..cols].copy_from_slice(line.as_bytes());
        }
        match numbers.next() {
            Some(steps) if tempter(&mut grid, steps) => writeln!(output, "YES"),
            Some(_) => writeln!(output, "NO"),
            None => match rescue(&mut grid, &mut queue) {
                Some(time) => writeln!(output, "{time}"),
                None => writeln!(output, "{}", crate::support::oracle::STAYS),
            },
        }
        .unwrap();
    }
}

/// How far a cell is from the door, down and to the right.
#[derive(Clone, Copy)]
struct Offset(isize, isize);

/// Backtracking, pruned by the count of open cells, parity and Manhattan distance.
fn tempter(grid: &mut Grid, steps: usize) -> bool {
    let (start, door) = (grid.find(b'S'), grid.find(b'D'));
    let [from, to, stride] = [start, door, grid.stride].map(|index| index as isize);
    let offset = Offset(from / stride - to / stride, from % stride - to % stride);
    let floor = grid.cells.iter().filter(|&&cell| cell == b'.').count();
    steps <= floor + 1
        && (offset.0 + offset.1 + steps as isize) % 2 == 0
        && walk(grid, start, offset, steps as isize)
}

fn walk(grid: &mut Grid, at: usize, offset: Offset, left: isize) -> bool {
    let distance = offset.0.abs() + offset.1.abs();
    if distance == 0 || distance > left {
        return distance == left;
    }
    for (next, (down, right)) in grid
        .around(at)
        .into_iter()
        .zip([(0, 1), (1, 0), (0, -1), (-1, 0)])
    {
        let was = grid.cells[next];
        if was == b'.' || was == b'D' {
            grid.cells[next] = b'X';
            if walk(
                grid,
                next,
                Offset(offset.0 + down, offset.1 + right),
                left - 1,
            ) {
                return true;
            }
            grid.cells[next] = was;
        }
    }
    false
}

struct Visit {
    at: usize,
    time: u32,
    letter: u8,
}

/// Breadth-first from the angel, with each guard sent round the queue once more.
fn rescue(grid: &mut Grid, queue: &mut VecDeque<Visit>) -> Option<u32> {
    let angel = grid.find(b'a');
    grid.cells[angel] = b'#';
    queue.clear();
    queue.push_back(Visit {
        at: angel,
        time: 0,
        letter: b'a',
    });
    while let Some(Visit { at, time, letter }) = queue.pop_front() {
        let time = time + 1;
        if letter == b'x' {
            queue.push_back(Visit {
                at,
                time,
                letter: b'.',
            });
            continue;
        }
        for at in grid.around(at) {
            match grid.cells[at] {
                b'#' => continue,
                b'r' => return Some(time),
                letter => queue.push_back(Visit { at, time, letter }),
            }
            grid.cells[at] = b'#';
        }
    }
    None
}
