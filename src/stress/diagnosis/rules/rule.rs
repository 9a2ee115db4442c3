//! A rule of a problem, and the cases that test it.

use crate::grid::{Grid, Kind, Position, Size};
use crate::stress::testable::Testable;

pub struct Rule<C> {
    /// Ends the sentence "it fails this case, where ...".
    pub situation: &'static str,
    /// What to look for.
    pub advice: &'static str,
    pub explains: Explains,
    examples: Vec<C>,
}

/// Which failures on a rule's cases get its advice.
#[derive(PartialEq)]
pub enum Explains {
    WrongAnswers,
    AnyFailure,
}

pub trait Rules: Testable {
    /// Simplest first. The first is one step, in each direction. The second is the same, but
    /// further from the centre: a program that swaps a row and a column can pass the first by luck.
    fn rules() -> Vec<Rule<Self>>;
}

impl<C: Rules> Rule<C> {
    pub fn new(situation: &'static str, advice: &'static str, examples: Vec<C>) -> Self {
        Rule {
            situation,
            advice,
            explains: Explains::WrongAnswers,
            examples,
        }
    }

    /// With N and M swapped, a program loses its place in the input, and then anything can happen.
    pub fn not_square(situation: &'static str, examples: Vec<C>) -> Self {
        let advice = "check that N counts the rows and M the columns, \
            in reading the header, in the loops and in the bounds";
        Rule {
            explains: Explains::AnyFailure,
            ..Rule::new(situation, advice, examples)
        }
    }

    /// Each example in all its turns and mirror images, since a search may be right in only some.
    pub fn cases(&self) -> Vec<C> {
        const QUARTER_TURNS: usize = 4;
        let mut cases = Vec::new();
        for example in &self.examples {
            let mut grid = example.grid().clone();
            for _ in 0..QUARTER_TURNS {
                // These two mirror images, one after the other, make a quarter turn.
                for mirror in [Grid::transposed, Grid::upside_down] {
                    let case = example.variants(grid.clone()).pop().expect("it has some");
                    if !cases.contains(&case) {
                        cases.push(case);
                    }
                    grid = mirror(&grid);
                }
            }
        }
        cases
    }
}

/// `picture` has a `/` between the rows.
pub fn grid_of<K: Kind>(picture: &str) -> Grid<K> {
    let rows = Vec::from_iter(picture.split('/').map(str::as_bytes));
    let size = Size {
        rows: rows.len(),
        cols: rows[0].len(),
    };
    let kind_at = |at: Position| K::from_letter(rows[at.row][at.col].into());
    Grid::from_fn(size, |at| {
        kind_at(at).expect("the rules use only the problem's letters")
    })
}

#[test]
fn every_case_is_legal_and_comes_in_all_its_forms() {
    use crate::cases::{format::input_of, validate::validate};
    use crate::{judge::Problem, rescue::case::Prison, tempter::case::Maze};
    fn check<C: Rules>(problem: Problem) {
        for rule in C::rules() {
            let input = input_of(&rule.cases());
            assert!(validate(problem, &mut input.as_bytes()).is_ok(), "{input}");
        }
    }
    check::<Maze>(Problem::Tempter);
    check::<Prison>(Problem::Rescue);

    let forms = |picture| {
        let grid = grid_of(picture);
        let rule = Rule::new("", "", vec![Prison { grid }]);
        Vec::from_iter(rule.cases().iter().map(|it| it.grid.to_string()))
    };
    assert_eq!(forms("ar"), ["ar\n", "a\nr\n", "r\na\n", "ra\n"]);
    assert_eq!(forms("ar./#..").len(), 8);
}
