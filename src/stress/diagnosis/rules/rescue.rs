//! The rules of Rescue.
//!
//! Until a rule needs more, a prison is square, and has one route, which walls keep off its edges.

use crate::rescue::case::Prison;
use crate::stress::diagnosis::rules::rule::{grid_of, Rule, Rules, CHECK_N_AND_M};

fn prison(picture: &str) -> Prison {
    let grid = grid_of(picture);
    Prison { grid }
}

impl Rules for Prison {
    fn rules() -> Vec<Rule<Prison>> {
        vec![
            Rule {
                situation: "the friend is one step from the angel",
                advice: "check the table of directions, the bounds, and the marks of visited cells",
                examples: vec![prison("####/#ar#/####/####")],
            },
            Rule {
                situation: "the route takes two steps over a road",
                advice: "check that each step onto a `.` adds 1, and that no step is diagonal",
                examples: vec![
                    prison("#####/#a.r#/#####/#####/#####"),
                    prison("####/#a.#/##r#/####"),
                ],
            },
            Rule {
                situation: "the route goes round a wall",
                advice: "check that it cannot step on a wall, which is `#`, \
                    and that it can lead away from its goal",
                examples: vec![prison("#####/#a#r#/#...#/#####/#####")],
            },
            Rule {
                situation: "the route runs along the edges",
                advice: "check the bounds on all four sides: a route may reach an edge but not \
                    cross it, and an index such as -1 must not wrap round to the other side",
                examples: vec![
                    prison("a.r/###/###"),
                    prison("a#r/.#./..."),
                    prison("##r/a#./..."),
                ],
            },
            Rule {
                situation: "the prison is not square",
                advice: CHECK_N_AND_M,
                examples: vec![prison("a..r/####"), prison("a.../###./r...")],
            },
            Rule {
                situation: "there is no route",
                advice: "check that a search that ends without reaching its goal prints \
                    the `Poor ANGEL` sentence, and not a time or its infinity",
                examples: vec![prison("#####/#a#r#/#####"), prison("#####/a.#.r/#####")],
            },
            Rule {
                situation: "the only route passes guards",
                advice: "check that a guard can be passed, and that the step onto each takes 2; \
                    in the input, a guard is a small `x`",
                examples: vec![
                    prison("#####/#axr#/#####"),
                    prison("#######/a.xx.xr/#######"),
                ],
            },
            Rule {
                situation: "there are several routes, and no guards",
                advice: "look for a depth-first search that never improves a cell's time, a stack \
                    or a max-heap that takes a slow route first, or a neighbour that is skipped",
                examples: vec![
                    prison("a.../..../.r../...."),
                    prison("a.r/.#./..."),
                    prison(".a../.##./.r.."),
                ],
            },
            Rule {
                situation: "guards stand beside the route, but not on it",
                advice: "check that a guard's extra time is added only to the step onto it, \
                    and not to the other neighbours",
                examples: vec![prison("#x#/a.r/#x#"), prison("#####/xa.rx/#####")],
            },
            Rule {
                situation: "the quickest route goes round the guards",
                advice: "the usual cause is a plain breadth-first search, \
                    which keeps the first route, not the quickest",
                examples: vec![prison("axxxr/....."), prison("ax/.r")],
            },
            Rule {
                situation: "the prison has only one row or one column",
                advice: "check that the reading and the bounds work when N or M is 1",
                examples: vec![prison("a.r")],
            },
            Rule {
                situation: "the time is greater than the number of cells",
                advice: "check that its infinity is large enough: a time can be nearly 2 * N * M",
                examples: vec![prison("axxr")],
            },
            Rule {
                situation: "there are several friends",
                advice: "check that it tries them all, since any may be the quickest, \
                    that it keeps the least time, and that each new search starts with no marks",
                examples: vec![
                    prison("ra/r."),
                    prison("r#/#a/r."),
                    prison("rxxa/###./.r.."),
                ],
            },
        ]
    }
}
