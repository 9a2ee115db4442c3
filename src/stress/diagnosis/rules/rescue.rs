//! The rules of Rescue.
//!
//! Until a rule needs more, a prison is square, and has one route, which walls keep off its edges.

use crate::rescue::case::Prison;
use crate::stress::diagnosis::rules::rule::{grid_of, Rule, Rules};

fn prison(picture: &str) -> Prison {
    let grid = grid_of(picture);
    Prison { grid }
}

impl Rules for Prison {
    fn rules() -> Vec<Rule<Prison>> {
        vec![
            Rule::new(
                "the friend is one step from the angel",
                "check the table of directions, the row and the column that it keeps \
                    for `a` and `r`, the bounds, and the marks of visited cells",
                vec![prison("####/#ar#/####/####")],
            ),
            Rule::new(
                "the angel's row and column are different numbers",
                "check that the row and the column that it keeps for `a` and `r` are not swapped",
                vec![prison("#####/##ar#/#####/#####/#####")],
            ),
            Rule::new(
                "the route takes two steps over a road",
                "check that each step onto a `.` adds 1, and that no step is diagonal",
                vec![
                    prison("#####/#a.r#/#####/#####/#####"),
                    prison("####/#a.#/##r#/####"),
                ],
            ),
            Rule::new(
                "the route goes round a wall",
                "check that it cannot step on a wall, which is `#`, \
                    and that it can lead away from its goal",
                vec![prison("#####/#a#r#/#...#/#####/#####")],
            ),
            Rule::new(
                "the route runs along the edges",
                "check the bounds on all four sides: a route may reach an edge but not \
                    cross it, and an index such as -1 must not wrap round to the other side",
                vec![
                    prison("a.r/###/###"),
                    prison("a#r/.#./..."),
                    prison("##r/a#./..."),
                ],
            ),
            Rule::not_square(
                "the prison is not square",
                vec![prison("a..r/####"), prison("a.../###./r...")],
            ),
            Rule::new(
                "there is no route",
                "check that a search that ends without reaching its goal prints \
                    the `Poor ANGEL` sentence, and not a time or its infinity",
                vec![prison("#####/#a#r#/#####"), prison("#####/a.#.r/#####")],
            ),
            Rule::new(
                "the only route passes guards",
                "check that a guard can be passed, and that the step onto each takes 2; \
                    in the input, a guard is a small `x`",
                vec![
                    prison("#####/#axr#/#####"),
                    prison("#######/a.xx.xr/#######"),
                ],
            ),
            Rule::new(
                "there are several routes, and no guards",
                "look for a depth-first search that never improves a cell's time, a stack \
                    or a max-heap that takes a slow route first, or a neighbour that is skipped",
                vec![
                    prison("a.../..../.r../...."),
                    prison("a.r/.#./..."),
                    prison(".a../.##./.r.."),
                ],
            ),
            Rule::new(
                "guards stand beside the route, but not on it",
                "check that a guard's extra time is added only to the step onto it, \
                    and not to the other neighbours",
                vec![prison("#x#/a.r/#x#"), prison("#####/xa.rx/#####")],
            ),
            Rule::new(
                "the quickest route goes round the guards",
                "look for a cell's time that is fixed before its quickest route is known; \
                    the usual cause is a plain breadth-first search, which keeps the first route",
                vec![prison("axxxr/....."), prison("ax/.r")],
            ),
            Rule::new(
                "the prison has only one row or one column",
                "check that the reading and the bounds work when N or M is 1",
                vec![prison("a.r")],
            ),
            // Without this rule, the next one's long row would blame a small array on the infinity.
            Rule::new(
                "a side of the prison has 20 cells",
                "look for a small array: N and M can each be 200",
                vec![prison("a..................r")],
            ),
            Rule::new(
                "the time is greater than the number of cells",
                "check that its infinity is large enough: a time can be nearly 2 * N * M, \
                    and so can the length of a queue that takes each guard twice",
                // The long row also catches an infinity such as N * M + 5.
                vec![prison("axxr"), prison("axxxxxxxxxxxxxxxxxxr")],
            ),
            Rule::new(
                "there are several friends",
                "check that it tries them all, since any may be the quickest, \
                    that it keeps the least time, and that each new search starts with no marks",
                vec![
                    prison("ra/r."),
                    prison("r#/#a/r."),
                    prison("rxxa/###./.r.."),
                ],
            ),
        ]
    }
}
