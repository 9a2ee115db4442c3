//! The rules of Tempter.
//!
//! Until a rule needs more, a maze is square, and walls keep the walk off its edges.
//! Spare floor, out of reach, gets it past a prune that compares T with the open cells.

use crate::stress::diagnosis::rules::rule::{grid_of, Rule, Rules};
use crate::tempter::case::Maze;

fn maze(picture: &str, steps: u32) -> Maze {
    let grid = grid_of(picture);
    Maze { grid, steps }
}

impl Rules for Maze {
    fn rules() -> Vec<Rule<Maze>> {
        vec![
            Rule::new(
                "the door is one step away, and T is 1",
                "check the table of directions, the row and the column that it keeps \
                    for `S` and `D`, the bounds, the marks of visited cells, \
                    and the parity prune (look for a missing `abs`, or a row in place of a column)",
                vec![maze("XXXX/XSDX/XXXX/....", 1)],
            ),
            Rule::new(
                "the start's row and column are different numbers",
                "check that the row and the column that it keeps for `S` and `D` are not swapped, \
                    there or in the distance that a prune uses",
                vec![maze("XXXXX/XXSDX/XXXXX/XXXXX/.....", 1)],
            ),
            Rule::new(
                "the walk takes a few steps over the floor",
                "check how it counts steps, and the prunes for parity and distance",
                vec![
                    maze("XXXXX/XS.DX/XXXXX/XXXXX/.....", 2),
                    maze("XXXXX/XS..X/XXXDX/XXXXX/.....", 3),
                ],
            ),
            Rule::new(
                "the walk runs along an edge",
                "check the bounds on all four sides: \
                    a walk may use the first and last rows and columns, but none beyond them",
                vec![maze("S.D/XXX/...", 2), maze("XSXX/X.XX/X.X./XDX.", 3)],
            ),
            Rule::not_square(
                "the maze is not square",
                vec![maze("S..D/XXXX/....", 3), maze("S.../XXXD/..XX", 4)],
            ),
            Rule::new(
                "walls block every way to the door",
                "check that a walk cannot step on a wall, which is a capital `X`, \
                    or diagonally past one",
                vec![
                    maze("XXXXX/XSXDX/XXXXX/.....", 2),
                    maze("XXXX/XSXX/XXDX/XXXX/....", 1),
                ],
            ),
            Rule::new(
                "the door can be reached, but not on step T",
                "check that arriving before T, or after it, does not count, \
                    and that a walk cannot step back and forth to use up time",
                vec![
                    maze("XXXX/XSDX/XXXX/....", 3),
                    maze("XXXX/XSDX/XXXX/....", 2),
                    maze("XXXXX/XSXDX/X...X/XXXXX", 2),
                ],
            ),
            Rule::new(
                "a walk of T steps would have to enter a cell twice",
                "check that each cell of the walk is marked as visited, and stays so \
                    until the search goes back",
                vec![
                    maze("XXXXX/XS.DX/XX.XX/XXXXX/.....", 4),
                    maze(".XXX./XXSXX/XD..X/XX..X/.XXX.", 6),
                ],
            ),
            Rule::new(
                "a walk of T steps would have to step on the start again",
                "check that the start is marked as visited",
                vec![maze("XXXXX/X.SDX/XXXXX/.....", 3)],
            ),
            Rule::new(
                "a walk of T steps would have to pass through the door and come back",
                "check that a walk ends when it reaches the door, even before step T",
                vec![maze("XXXXX/XSD.X/XXXXX/.....", 3)],
            ),
            Rule::new(
                "a walk would have to leave the maze",
                "check the bounds on all four sides, and that an index past an edge \
                    does not wrap round to the other side",
                vec![
                    maze("SXD/XXX/...", 4),
                    maze("SXXD/.XX./XXXX/....", 3),
                    maze("XXS/DXX/XXX/...", 1),
                ],
            ),
            Rule::new(
                "the walk uses every open cell",
                "check the prune that compares T with the open cells: \
                    T steps need only T + 1 cells, and S and D are two of them",
                vec![maze("S.D/XXX", 2)],
            ),
            Rule::new(
                "the walk must be longer than the shortest path",
                "check that each cell, the door too, is unmarked after the recursive call; \
                    then look for a breadth-first search, a search that stops if it reaches the \
                    door too early, a success that is overwritten, or a prune that is too strict",
                vec![maze("XXXX/XSDX/X..X/XXXX/....", 3)],
            ),
            Rule::new(
                "the search must go back and try another way",
                "check that it then undoes all that it changed: \
                    a cell must be unmarked, so that a later walk can use it; \
                    a dead end must not be remembered, since it depends on the walk so far",
                vec![maze("S.../..../...D", 9), maze("..../.S../..../D...", 13)],
            ),
        ]
    }
}
