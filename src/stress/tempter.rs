//! What `stress` knows of Tempter.

use crate::cases::shape::Sizes;
use crate::cases::tempter::MazeShape;
use crate::explain::tempter::explain;
use crate::grid::{Grid, Size};
use crate::stress::stage::{Rounds, Stage, Strictness};
use crate::stress::testable::Testable;
use crate::tempter::case::{Answer, Cell, Maze, JUDGE_SIDES};
use crate::tempter::solve::solve;

const IN_BUDGET: &str = "no maze in the judge's range comes near the budget";

const LONGEST_SIDE: usize = *JUDGE_SIDES.end();
const ANY_SIZE: Sizes = Sizes::UpTo(&[LONGEST_SIDE]);
const LARGEST: Sizes = Sizes::Fixed(Size {
    rows: LONGEST_SIDE,
    cols: LONGEST_SIDE,
});

/// Even a search with no prunes is quick on this much floor.
const MAX_ORDINARY_FLOOR: usize = 24;

const ORDINARY_SHAPES: &[MazeShape] = &[
    MazeShape::Shortest,
    MazeShape::WrongParity,
    MazeShape::Winding,
    MazeShape::NearCover,
    MazeShape::FullCover,
    MazeShape::WalledOffDoor,
    MazeShape::DoorNextToStart,
    MazeShape::AnySteps,
];

const TOO_LONG_SHAPES: &[MazeShape] = &[MazeShape::OpenTooLong, MazeShape::OneStepTooLong];

const TINY: Stage<MazeShape> = ordinary("tiny", Sizes::UpTo(&[3]));

const fn ordinary(name: &'static str, sizes: Sizes<'static>) -> Stage<MazeShape> {
    Stage {
        accepts: |maze| !is_open(maze),
        ..Stage::new(name, ORDINARY_SHAPES, sizes)
    }
}

fn is_open(maze: &Maze) -> bool {
    maze.grid.all(Cell::Floor).count() > MAX_ORDINARY_FLOOR
}

impl Testable for Maze {
    type Shape = MazeShape;

    const STAGES: &'static [Stage<MazeShape>] = &[
        TINY,
        ordinary("small", Sizes::UpTo(&[4])),
        ordinary("medium", ANY_SIZE),
        ordinary("large", LARGEST),
        Stage {
            rounds: Rounds::One,
            over_limit_cause: "a missing parity prune: if T and the Manhattan distance \
                 from S to D differ by an odd number, the answer is NO",
            ..Stage::new("open-wrong-parity", &[MazeShape::OpenWrongParity], LARGEST)
        },
        Stage {
            rounds: Rounds::One,
            // Any order of steps soon finds one walk, but listing them all takes seconds.
            cases: 100,
            over_limit_cause: "a search that goes on after it has found a walk",
            ..Stage::new("many-walks", &[MazeShape::ManyWalks], LARGEST)
        },
        Stage {
            strictness: Strictness::OverLimitIsWarning,
            over_limit_cause:
                "a search that is slow on open mazes where T needs nearly every cell: \
                 prune cells that are cut off from the door",
            // These are slow even with the usual prunes.
            cases: 5,
            is_typical: is_open,
            ..Stage::new("open", &[MazeShape::Open], LARGEST)
        },
        Stage {
            strictness: Strictness::OverLimitIsWarning,
            over_limit_cause:
                "a search that runs even when T equals or exceeds the number of open \
                 cells, with S and D: T steps need T + 1 cells, so answer NO at once",
            rounds: Rounds::One,
            is_typical: is_open,
            ..Stage::new("open-too-long", TOO_LONG_SHAPES, LARGEST)
        },
        TINY.with_many_cases(),
    ];
    const KEPT: &'static [Cell] = &[Cell::Start, Cell::Door];
    /// Marking a cell when it is pushed is no cure here: another walk may need that cell.
    const QUEUE_ADVICE: &'static str = "a queue that takes the same cells many times";

    /// A smaller maze often shows the same bug only with a smaller T.
    fn variants(&self, grid: Grid<Cell>) -> Vec<Maze> {
        let with_steps = |steps| Maze {
            grid: grid.clone(),
            steps,
        };
        (1..=self.steps).map(with_steps).collect()
    }

    /// No maze in the judge's range is.
    fn is_large(&self) -> bool {
        false
    }

    fn answer(&self) -> String {
        solve(self, &mut || {}).ok().expect(IN_BUDGET).line().into()
    }

    fn is_answer(line: &str) -> bool {
        line == Answer::Yes.line() || line == Answer::No.line()
    }

    fn possible_answers() -> String {
        format!("`{}` or `{}`", Answer::Yes.line(), Answer::No.line())
    }

    fn explanation(&self) -> String {
        explain(self, &mut || {}).ok().expect(IN_BUDGET).text
    }
}
