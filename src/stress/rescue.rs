//! What `stress` knows of Rescue.

use crate::cases::rescue::PrisonShape;
use crate::cases::shape::Sizes;
use crate::explain::rescue::explain;
use crate::grid::Grid;
use crate::rescue::case::{Answer, Cell, Prison, JUDGE_SIDES};
use crate::rescue::search::Search;
use crate::stress::stage::{Rounds, Stage, Strictness};
use crate::stress::testable::Testable;

const LONGEST_SIDE: usize = *JUDGE_SIDES.end();
const ANY_SIZE: Sizes = Sizes::UpTo(&[LONGEST_SIDE]);
const MAX_MODEST_SIDE: usize = 20;
const MODEST_SIZES: Sizes = Sizes::UpTo(&[4, 8, MAX_MODEST_SIDE]);

/// More guards than this share of the cells count as many.
const MANY_GUARDS_PERCENT: usize = 33;

const MANY_PRISONS: usize = 10;
/// Guards put cells into a queue again. Its overflow may do harm in only one direction.
const BOTH_WAYS: &[PrisonShape] = &[
    PrisonShape::LargestFrom(Cell::Angel),
    PrisonShape::LargestFrom(Cell::Friend),
];

/// Each makes some search's queue long: from the angel, from one friend, or from them all.
const LONG_QUEUES: &[PrisonShape] = &[
    PrisonShape::HallAround(Cell::Angel),
    PrisonShape::HallAround(Cell::Friend),
    PrisonShape::CrowdUpsideDown,
    PrisonShape::AllGuardsFrom(Cell::Angel),
    PrisonShape::AllGuardsFrom(Cell::Friend),
];

const ORDINARY_SHAPES: &[PrisonShape] = &[
    PrisonShape::Largest,
    PrisonShape::Scattered,
    PrisonShape::Detour,
    PrisonShape::NoRoute,
    PrisonShape::Line,
    PrisonShape::Serpentine,
];

const TINY: Stage<PrisonShape> = ordinary("tiny", Sizes::UpTo(&[4]));

const fn ordinary(name: &'static str, sizes: Sizes<'static>) -> Stage<PrisonShape> {
    Stage {
        accepts: |prison| friends(prison) == 1,
        over_limit_cause: "a search that visits cells many times, as a depth-first one does \
            (try Dijkstra's algorithm, with a priority queue, and mark a cell when it is pushed)",
        ..Stage::new(name, ORDINARY_SHAPES, sizes)
    }
}

const fn unusual(name: &'static str, shapes: &'static [PrisonShape]) -> Stage<PrisonShape> {
    Stage {
        strictness: Strictness::HduMayLackIt,
        rounds: Rounds::One,
        ..Stage::new(name, shapes, ANY_SIZE)
    }
}

const fn long_route(name: &'static str, shapes: &'static [PrisonShape]) -> Stage<PrisonShape> {
    Stage {
        over_limit_cause: "sweeping the whole prison once for each step of the route",
        is_typical: |prison| has_winding_route(prison, LONGEST_SIDE),
        ..unusual(name, shapes)
    }
}

/// A leak adds up over these prisons, and HDU's data may not have so many.
const fn several_largest(
    name: &'static str,
    shapes: &'static [PrisonShape],
    count: usize,
) -> Stage<PrisonShape> {
    Stage {
        strictness: Strictness::MemoryIsWarning,
        cases: count,
        cells: count * LONGEST_SIDE * LONGEST_SIDE,
        ..unusual(name, shapes)
    }
}

fn friends(prison: &Prison) -> usize {
    prison.grid.all(Cell::Friend).count()
}

/// Whether the route takes longer than a direct one can in a square with this `side`.
fn has_winding_route(prison: &Prison, side: usize) -> bool {
    // From corner to corner, with a guard on every cell.
    let max_direct_time = 4 * side;
    let answer = Search::default().solve(prison);
    matches!(answer, Answer::Time(time) if time as usize > max_direct_time)
}

fn has_many_guards(prison: &Prison) -> bool {
    prison.grid.all(Cell::Guard).count() > prison.grid.size.area() * MANY_GUARDS_PERCENT / 100
}

impl Testable for Prison {
    type Shape = PrisonShape;

    const STAGES: &'static [Stage<PrisonShape>] = &[
        TINY,
        ordinary("small", Sizes::UpTo(&[8])),
        ordinary("medium", Sizes::UpTo(&[MAX_MODEST_SIDE])),
        Stage {
            // A large serpentine is an extreme, and waits for its own stage.
            shapes: &[
                PrisonShape::Largest,
                PrisonShape::Scattered,
                PrisonShape::Line,
                PrisonShape::Detour,
                PrisonShape::NoRoute,
            ],
            ..ordinary("large", ANY_SIZE)
        },
        Stage {
            rounds: Rounds::Shared,
            is_typical: |prison| friends(prison) > 1,
            sizes: MODEST_SIZES,
            ..unusual(
                "several-friends",
                &[
                    PrisonShape::Scattered,
                    PrisonShape::GuardedNearest,
                    PrisonShape::Line,
                ],
            )
        },
        Stage {
            over_limit_cause: "a search for each friend: one from the angel serves them all",
            is_typical: |prison| friends(prison) > 1,
            ..unusual("crowd", &[PrisonShape::Crowd])
        },
        Stage {
            sizes: MODEST_SIZES,
            ..unusual("no-friend", &[PrisonShape::NoFriend])
        },
        long_route("longest-route", &[PrisonShape::LongestRoute]),
        long_route("stairs", &[PrisonShape::Stairs]),
        Stage {
            over_limit_cause: "putting the same guard into the queue many times",
            is_typical: has_many_guards,
            ..unusual("all-guards", &[PrisonShape::AllGuards])
        },
        Stage {
            over_limit_cause: "state that is not reset between cases, or memory that is not freed",
            // Only their number sets these prisons apart.
            is_typical: |_| false,
            ..several_largest("many-largest", BOTH_WAYS, MANY_PRISONS)
        },
        // Any earlier, it would also catch slow searches and leftover state, with worse hints.
        Stage {
            is_typical: Prison::is_large,
            ..several_largest("long-queue", LONG_QUEUES, LONG_QUEUES.len())
        },
        TINY.with_many_cases(),
    ];
    const KEPT: &'static [Cell] = &[Cell::Angel, Cell::Friend];
    const QUEUE_ADVICE: &'static str =
        "a queue that takes the same cells many times (mark a cell when it is pushed)";

    fn variants(&self, grid: Grid<Cell>) -> Vec<Prison> {
        vec![Prison { grid }]
    }

    fn is_large(&self) -> bool {
        self.grid.size.longer_side() > MAX_MODEST_SIDE || has_winding_route(self, MAX_MODEST_SIDE)
    }

    fn answer(&self) -> String {
        Search::default().solve(self).line().into()
    }

    fn is_answer(line: &str) -> bool {
        let is_time = line.parse().is_ok_and(|time: u64| time.to_string() == line);
        is_time || line == Answer::Stays.line()
    }

    fn possible_answers() -> String {
        format!("a time, such as `5`, or `{}`", Answer::Stays.line())
    }

    fn explanation(&self) -> String {
        explain(self).text
    }
}

#[test]
fn one_stage_has_a_route_that_takes_over_52_000() {
    let has_such_a_route = |stage: &&Stage<PrisonShape>| {
        let first = &stage.batch(&mut crate::rng::Rng(1), 0)[0];
        matches!(Search::default().solve(first), Answer::Time(52_001..))
    };
    let stages = Prison::STAGES.iter().filter(has_such_a_route);
    assert_eq!(Vec::from_iter(stages.map(|it| it.name)), ["stairs"]);
}

#[test]
fn long_queues_come_from_each_side_with_any_seed() {
    use crate::grid::Position;
    let stage = Prison::STAGES.iter().find(|it| it.name == "long-queue");
    let corner = Position::TOP_LEFT;
    let middle = Position { row: 100, col: 100 };
    let far_corner = Position { row: 199, col: 199 };
    let top_right = Position { row: 0, col: 199 };
    let places = |prison: &Prison, cell| Vec::from_iter(prison.grid.all(cell));
    for seed in 0..3 {
        let batch = stage.unwrap().batch(&mut crate::rng::Rng(seed), 0);
        assert_eq!(crate::stress::stage::cells(&batch), 5 * 40_000);
        for (index, angel, friend, guards) in [
            (0, middle, corner, 19_000..21_000),
            (1, corner, middle, 19_000..21_000),
            (3, corner, far_corner, 39_998..39_999),
            (4, far_corner, corner, 39_998..39_999),
        ] {
            let prison = &batch[index];
            assert_eq!(places(prison, Cell::Angel), [angel]);
            assert_eq!(places(prison, Cell::Friend), [friend]);
            assert_eq!(places(prison, Cell::Wall), []);
            assert!(guards.contains(&places(prison, Cell::Guard).len()));
        }
        let crowd = &batch[2];
        assert_eq!(places(crowd, Cell::Angel), [top_right]);
        assert!(friends(crowd) > 1_000);
    }
}
