//! Cases as plain text, for the unit tests, the integration tests and the
//! benchmark. Nothing here shares code with the product.

// Each of the three uses only a part of this.
#![allow(dead_code)]

pub mod frontier;
pub mod oracle;
pub mod route;

use std::fmt;

/// A row and a column.
pub type At = (usize, usize);

#[derive(Clone)]
pub struct Case {
    pub rows: Vec<Vec<u8>>,
    /// T, which only Tempter has.
    pub steps: Option<u32>,
}

impl Case {
    pub fn new(cols: usize, cells: &[u8]) -> Case {
        let rows = cells.chunks(cols).map(<[u8]>::to_vec).collect();
        Case { rows, steps: None }
    }

    /// The cases of a clean input.
    pub fn parse_all(input: &str) -> Vec<Case> {
        let (mut lines, mut cases) = (input.lines(), Vec::new());
        while let Some(header) = lines.next() {
            let numbers: Vec<u32> = header.split(' ').map(|n| n.parse().unwrap()).collect();
            let rows = lines
                .by_ref()
                .take(numbers[0] as usize)
                .map(Vec::from)
                .collect();
            cases.push(Case {
                rows,
                steps: numbers.get(2).copied(),
            });
        }
        cases.retain(|case| !case.rows.is_empty());
        cases
    }

    pub fn with_steps(&self, steps: u32) -> Case {
        Case {
            rows: self.rows.clone(),
            steps: Some(steps),
        }
    }

    pub fn area(&self) -> usize {
        self.rows.len() * self.rows[0].len()
    }

    pub fn letter(&self, (row, col): At) -> u8 {
        self.rows[row][col]
    }

    pub fn find(&self, letter: u8) -> Vec<At> {
        let cols = self.rows[0].len();
        let all = (0..self.area()).map(|index| (index / cols, index % cols));
        all.filter(|&at| self.letter(at) == letter).collect()
    }

    /// Where a step `U`, `D`, `L` or `R` leads, unless off the grid or into a wall.
    pub fn step(&self, (row, col): At, way: char) -> Option<At> {
        let (row, col) = match way {
            'U' => (row.checked_sub(1)?, col),
            'D' => (row + 1, col),
            'L' => (row, col.checked_sub(1)?),
            'R' => (row, col + 1),
            _ => panic!("no such way: {way}"),
        };
        (!b"X#".contains(self.rows.get(row)?.get(col)?)).then_some((row, col))
    }

    pub fn around(&self, at: At) -> impl Iterator<Item = At> + '_ {
        "UDLR".chars().filter_map(move |way| self.step(at, way))
    }

    pub fn manhattan(&self) -> u32 {
        let (start, door) = (self.find(b'S')[0], self.find(b'D')[0]);
        (start.0.abs_diff(door.0) + start.1.abs_diff(door.1)) as u32
    }

    /// Each T that distance, parity and the count of open cells all allow.
    pub fn doubtful_steps(&self) -> impl Iterator<Item = u32> {
        (self.manhattan()..=self.find(b'.').len() as u32 + 1).step_by(2)
    }

    pub fn transposed(&self) -> Case {
        let column = |col| self.rows.iter().map(|row: &Vec<u8>| row[col]).collect();
        Case {
            rows: (0..self.rows[0].len()).map(column).collect(),
            steps: self.steps,
        }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let steps = self
            .steps
            .map_or(String::new(), |steps| format!(" {steps}"));
        writeln!(f, "{} {}{steps}", self.rows.len(), self.rows[0].len())?;
        (self.rows.iter()).try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row)))
    }
}

pub fn input_of(cases: &[Case]) -> String {
    cases.iter().map(Case::to_string).collect()
}

/// Every grid with one of each of `marks`, and any of `fillers` elsewhere.
pub fn every_grid(
    rows: usize,
    cols: usize,
    marks: &'static [u8],
    fillers: &'static [u8],
) -> impl Iterator<Item = Case> {
    let free = (rows * cols).saturating_sub(marks.len());
    let count = fillers.len().pow(free as u32) * (free + 1..=free + marks.len()).product::<usize>();
    (0..count)
        .filter(move |_| rows * cols >= marks.len())
        .map(move |mut number| {
            let mut digit = |base: usize| {
                let digit = number % base;
                number /= base;
                digit
            };
            let mut cells: Vec<u8> = (0..free).map(|_| fillers[digit(fillers.len())]).collect();
            marks
                .iter()
                .for_each(|&mark| cells.insert(digit(cells.len() + 1), mark));
            Case::new(cols, &cells)
        })
}

pub fn every_maze(rows: usize, cols: usize) -> impl Iterator<Item = Case> {
    every_grid(rows, cols, b"SD", b".X")
}

/// The high bits of a 64-bit linear congruential generator.
pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64) -> Rng {
        Rng(seed.wrapping_mul(0x2545_f491_4f6c_dd1d))
    }

    pub fn between(&mut self, low: usize, high: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        low + (((self.0 >> 32) * (high - low + 1) as u64) >> 32) as usize
    }

    /// `walls` is a percentage. The maze has no T yet.
    pub fn maze(&mut self, rows: usize, cols: usize, walls: usize) -> Case {
        self.scatter(rows, cols, &[(b'X', walls)], b"SD")
    }

    /// `people` is the angel and the friends, such as `arr`.
    pub fn prison(
        &mut self,
        rows: usize,
        cols: usize,
        walls: usize,
        guards: usize,
        people: &[u8],
    ) -> Case {
        self.scatter(rows, cols, &[(b'#', walls), (b'x', guards)], people)
    }

    /// A prison of any density, with up to three friends.
    pub fn any_prison(&mut self, rows: usize, cols: usize) -> Case {
        let (walls, guards) = (self.between(0, 40), self.between(0, 60));
        let people = self.between(1, 4.min(rows * cols));
        self.prison(rows, cols, walls, guards, &b"arrr"[..people])
    }

    fn scatter(&mut self, rows: usize, cols: usize, shares: &[(u8, usize)], marks: &[u8]) -> Case {
        let mut bag: Vec<u8> = shares
            .iter()
            .flat_map(|&(letter, share)| vec![letter; share])
            .collect();
        bag.resize(100, b'.');
        let mut cells: Vec<u8> = (marks.len()..rows * cols)
            .map(|_| bag[self.between(0, 99)])
            .collect();
        marks
            .iter()
            .for_each(|&mark| cells.insert(self.between(0, cells.len()), mark));
        Case::new(cols, &cells)
    }
}
