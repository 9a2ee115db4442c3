//! Settles a maze by the search or the sweep, whichever gets there first.
//!
//! The search wins on nearly every maze, but its time is a matter of luck. The sweep's
//! depends only on the maze's width. So once a maze proves hard they take turns, and
//! after each attempt of the search the sweep catches up with the work done so far.
//!
//! Time: a small multiple of that of the quicker one.

use crate::tempter::boards::search_maze;
use crate::tempter::case::{Answer, Maze, TooHard};
use crate::tempter::hard::{Work, BUDGET};
use crate::tempter::search::{Outcome, Walk};
use crate::tempter::sweep::{Progress, Sweep, MAX_STATES};
use std::ops::ControlFlow;

struct Limits {
    /// The work that the search does alone.
    head_start: Work,
    search_budget: Work,
    max_states: usize,
}

const LIMITS: Limits = Limits {
    // About a millisecond.
    head_start: Work(200_000),
    search_budget: BUDGET,
    max_states: MAX_STATES,
};

/// What shows that there is a walk.
enum Proof {
    Walk(Walk),
    /// It has yet to find out which walk.
    Sweep(Box<Sweep>),
}

pub fn solve(maze: &Maze) -> Result<Answer, TooHard> {
    let proof = prove(maze, &LIMITS)?;
    Ok(proof.map_or(Answer::No, |_| Answer::Yes))
}

/// One walk that makes the answer `YES`, if there is any.
pub fn find_walk(maze: &Maze) -> Result<Option<Walk>, TooHard> {
    Ok(prove(maze, &LIMITS)?.map(Proof::into_walk))
}

impl Proof {
    fn into_walk(self) -> Walk {
        match self {
            Proof::Walk(walk) => walk,
            Proof::Sweep(sweep) => sweep.into_walk(),
        }
    }
}

fn prove(maze: &Maze, limits: &Limits) -> Result<Option<Proof>, TooHard> {
    let new_sweep = || Box::new(Sweep::new(maze, limits.max_states));
    let mut sweep = None;
    let outcome = search_maze(maze, &mut |work| {
        // In the judge's range the search is always quick, and its routes are the released ones.
        if work < limits.head_start || maze.is_judge_sized() {
            return ControlFlow::Continue(());
        }
        let progress = sweep.get_or_insert_with(new_sweep).run_until(work);
        let is_settled = matches!(progress, Progress::Found | Progress::Impossible);
        if is_settled || work >= limits.search_budget {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    match outcome {
        Outcome::Found(walk) => Ok(Some(Proof::Walk(walk))),
        Outcome::Impossible => Ok(None),
        Outcome::CutShort => finish(sweep.unwrap_or_else(new_sweep)),
    }
}

/// Only memory limits the sweep, so it goes on when the search has stopped.
fn finish(mut sweep: Box<Sweep>) -> Result<Option<Proof>, TooHard> {
    match sweep.run_until(Work(u64::MAX)) {
        Progress::Found => Ok(Some(Proof::Sweep(sweep))),
        Progress::Impossible => Ok(None),
        Progress::TooWide | Progress::Unfinished => Err(TooHard),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Error;
    use crate::judge::dispatch;
    use crate::support::{frontier, Case, Rng};
    use crate::tempter::test_kit::{assert_is_walk, maze_of};

    /// The search gets one attempt.
    const EARLY: Limits = Limits {
        head_start: Work(0),
        search_budget: Work(0),
        max_states: MAX_STATES,
    };

    /// Gives the number of walks that the sweep found, among the hardest T of some open mazes.
    fn check_turns(limits: &Limits) -> usize {
        let mut rng = Rng::new(13);
        let mut swept = 0;
        for case in (0..600).map(|_| rng.maze(16, 5, 8)) {
            let lengths = frontier::walk_lengths(&case);
            for steps in case.doubtful_steps().filter(|&steps| steps > 55) {
                let maze = maze_of(&case.with_steps(steps));
                let proof = prove(&maze, limits).ok().expect("it is narrow");
                assert_eq!(proof.is_some(), lengths.contains(&steps), "{maze}");
                swept += usize::from(matches!(proof, Some(Proof::Sweep(_))));
                if let Some(proof) = proof {
                    assert_is_walk(&maze, &proof.into_walk());
                }
            }
        }
        swept
    }

    #[test]
    fn an_early_hand_over_changes_no_answer() {
        assert!(check_turns(&EARLY) > 0);
    }

    #[test]
    fn the_search_goes_on_when_the_sweep_is_out_of_memory() {
        let cramped = Limits {
            max_states: 2,
            search_budget: BUDGET,
            ..EARLY
        };
        assert_eq!(check_turns(&cramped), 0);
    }

    #[test]
    fn the_search_alone_handles_the_judges_range() {
        let no_sweep = Limits {
            max_states: 0,
            ..EARLY
        };
        for case in Case::parse_all(include_str!("../../tests/cases/climbed-6x6.in")) {
            assert!(matches!(prove(&maze_of(&case), &no_sweep), Ok(None)));
        }
    }

    #[test]
    fn a_maze_past_both_limits_is_refused_after_the_earlier_answers() {
        let limits = Limits {
            max_states: 10,
            ..EARLY
        };
        let input = format!(
            "1 2 1 SD\n{}",
            include_str!("../../tests/cases/climbed-8x8.in")
        );
        let mut output = Vec::new();
        let on_maze = |maze: &Maze| prove(maze, &limits).map(|_| Answer::Yes.line());
        let outcome = dispatch(&mut input.as_bytes(), &mut output, None, on_maze, |_| {
            "".into()
        });
        let Err(Error::Refused(refusal)) = outcome else {
            panic!("the maze was not refused");
        };
        assert_eq!(
            (refusal.at.line, refusal.at.column, &output[..]),
            (2, 1, &b"YES\n"[..])
        );
        assert_eq!(
            refusal.message,
            "this maze is too hard: the search used up its budget without an answer"
        );
    }
}
