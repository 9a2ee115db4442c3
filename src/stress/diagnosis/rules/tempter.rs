//! The rules of Tempter.
//!
//! Until a rule needs more, a maze is square, and walls keep the walk off its edges.
//! Spare floor, out of reach, gets it past a prune that compares T with the open cells.

use crate::stress::diagnosis::rules::rule::{grid_of, Rule, Rules, CHECK_N_AND_M};
use crate::tempter::case::Maze;

fn maze(picture: &str, steps: u32) -> Maze {
    let grid = grid_of(picture);
    Maze { grid, steps }
}

impl Rules for Maze {
    fn rules() -> Vec<Rule<Maze>> {
        vec![
            Rule {
                situation: "the door is one step away, and T is 1",
                advice: "check the table of directions, the bounds, the marks of visited cells, \
                    and the parity prune (look for a missing `abs`, or a row in place of a column)",
                examples: vec![maze("XXXX/XSDX/XXXX/....", 1)],
            },
            Rule {
                situation: "the walk takes a few steps over the floor",
                advice: "check how it counts steps, and the prunes for parity and distance",
                examples: vec![
                    maze("XXXXX/XS.DX/XXXXX/XXXXX/.....", 2),
                    maze("XXXXX/XS..X/XXXDX/XXXXX/.....", 3),
                ],
            },
            Rule {
                situation: "the walk runs along an edge",
                advice: "check the bounds on all four sides: \
                    a walk may use the first and last rows and columns, but none beyond them",
                examples: vec![maze("S.D/XXX/...", 2), maze("XSXX/X.XX/X.X./XDX.", 3)],
            },
            Rule {
                situation: "the maze is not square",
                advice: CHECK_N_AND_M,
                examples: vec![maze("S..D/XXXX/....", 3), maze("S.../XXXD/..XX", 4)],
            },
            Rule {
                situation: "walls block every way to the door",
                advice: "check that a walk cannot step on a wall, which is a capital `X`, \
                    or diagonally past one",
                examples: vec![
                    maze("XXXXX/XSXDX/XXXXX/.....", 2),
                    maze("XXXX/XSXX/XXDX/XXXX/....", 1),
                ],
            },
            Rule {
                situation: "the door can be reached, but not on step T",
                advice: "check that arriving before T, or after it, does not count, \
                    and that a walk cannot step back and forth to use up time",
                examples: vec![
                    maze("XXXX/XSDX/XXXX/....", 3),
                    maze("XXXX/XSDX/XXXX/....", 2),
                    maze("XXXXX/XSXDX/X...X/XXXXX", 2),
                ],
            },
            Rule {
                situation: "a walk of T steps would have to enter a cell twice",
                advice: "check that each cell of the walk is marked as visited, and stays so \
                    until the search goes back",
                examples: vec![
                    maze("XXXXX/XS.DX/XX.XX/XXXXX/.....", 4),
                    maze(".XXX./XXSXX/XD..X/XX..X/.XXX.", 6),
                ],
            },
            Rule {
                situation: "a walk of T steps would have to step on the start again",
                advice: "check that the start is marked as visited",
                examples: vec![maze("XXXXX/X.SDX/XXXXX/.....", 3)],
            },
            Rule {
                situation: "a walk of T steps would have to pass through the door and come back",
                advice: "check that a walk ends when it reaches the door, even before step T",
                examples: vec![maze("XXXXX/XSD.X/XXXXX/.....", 3)],
            },
            Rule {
                situation: "a walk would have to leave the maze",
                advice: "check the bounds on all four sides, and that an index past an edge \
                    does not wrap round to the other side",
                examples: vec![
                    maze("SXD/XXX/...", 4),
                    maze("SXXD/.XX./XXXX/....", 3),
                    maze("XXS/DXX/XXX/...", 1),
                ],
            },
            Rule {
                situation: "the walk uses every open cell",
                advice: "check the prune that compares T with the open cells: \
                    T steps need only T + 1 cells, and S and D are two of them",
                examples: vec![maze("S.D/XXX", 2)],
            },
            Rule {
                situation: "the walk must be longer than the shortest path",
                advice: "look for a breadth-first search, a search that stops if it reaches the \
                    door too early, a door or cell that stays marked, a success that is \
                    overwritten, or a prune that is too strict",
                examples: vec![maze("XXXX/XSDX/X..X/XXXX/....", 3)],
            },
            Rule {
                situation: "the search must go back and try another way",
                advice: "check that it then undoes all that it changed: \
                    a cell must be unmarked, so that a later walk can use it",
                examples: vec![maze("S.../..../...D", 9), maze("..../.S../..../D...", 13)],
            },
        ]
    }
}
