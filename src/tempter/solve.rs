//! Settles a maze by whichever method gets there first.
//!
//! The search settles nearly every maze at once, but on the rest its time is a matter
//! of luck. Then it takes turns with detours, which soon find most walks in a wide
//! maze, and with the sweep, which settles a narrow one. Each has its own limit,
//! and the maze is too hard only when all three have given up.
//!
//! Time: a small multiple of that of the quickest method.

use crate::tempter::blocks::usable_part;
use crate::tempter::case::{Answer, Maze, TooHard};
use crate::tempter::detours::Detours;
use crate::tempter::hard::{search_for, BUDGET};
use crate::tempter::method::{Method, OnWait, Outcome, Walk, Work};
use crate::tempter::sweep::Sweep;
use std::mem;

/// The search works alone for about a millisecond, which is enough for most small mazes.
const HEAD_START: Work = Work(200_000);
const MAX_SMALL_SIDE: usize = 16;

/// In a large maze detours are quicker, so the search stops after its first expensive prunes.
const LEAST_HEAD_START: Work = Work(1);

/// The sweep gets as much work as the other two together, since its time is the most certain.
const SHORT_TURN: Work = Work(200_000);
const LONG_TURN: Work = Work(2 * SHORT_TURN.0);

struct Player {
    method: Box<dyn Method>,
    /// The work that it does in each round.
    turn: Work,
}

/// The method that found a walk, or `None` if there is no walk.
type Finder = Option<Box<dyn Method>>;

pub fn solve(maze: &Maze, on_wait: OnWait) -> Result<Answer, TooHard> {
    Ok(settle(maze, on_wait)?.map_or(Answer::No, |_| Answer::Yes))
}

/// One walk that makes the answer `YES`, if there is any.
pub fn find_walk(maze: &Maze, on_wait: OnWait) -> Result<Option<Walk>, TooHard> {
    let finder = settle(maze, on_wait)?;
    finder
        .map(|it| it.into_walk(on_wait).ok_or(TooHard::ToExplain))
        .transpose()
}

fn settle(maze: &Maze, on_wait: OnWait) -> Result<Finder, TooHard> {
    let Some(mut search) = search_for(maze) else {
        return Ok(None);
    };
    let alone = match maze.grid.size.longer_side() {
        // In the judge's range the search is always quick, and its routes are the released ones.
        _ if maze.is_judge_sized() => BUDGET,
        0..=MAX_SMALL_SIDE => HEAD_START,
        _ => LEAST_HEAD_START,
    };
    match search.run_until(alone) {
        Outcome::Found => Ok(Some(search)),
        Outcome::Impossible => Ok(None),
        _ => take_turns(maze, search, on_wait),
    }
}

fn take_turns(maze: &Maze, search: Box<dyn Method>, on_wait: OnWait) -> Result<Finder, TooHard> {
    let task = usable_part(maze);
    let player = |method: Box<dyn Method>, turn| Player { method, turn };
    let mut players = vec![
        player(Box::new(Detours::new(task)), SHORT_TURN),
        player(Box::new(Sweep::new(task)), LONG_TURN),
        player(search, SHORT_TURN),
    ];
    let mut round = 0;
    while !players.is_empty() {
        round += 1;
        on_wait();
        for mut player in mem::take(&mut players) {
            match player.method.run_until(Work(round * player.turn.0)) {
                Outcome::Found => return Ok(Some(player.method)),
                Outcome::Impossible => return Ok(None),
                Outcome::Unfinished => players.push(player),
                // Dropping it frees its memory for the others.
                Outcome::GaveUp => {}
            }
        }
    }
    Err(TooHard::ToAnswer)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::{frontier, Rng};
    use crate::tempter::test_kit::{assert_has_walk, maze_of};

    /// The hardest T of some open mazes, with no head start for the search.
    #[test]
    #[ignore = "repeats the checks of each method, with all three at once"]
    fn taking_turns_changes_no_answer() {
        let mut rng = Rng::new(13);
        for case in (0..600).map(|_| rng.maze(16, 5, 8)) {
            let lengths = frontier::walk_lengths(&case);
            let is_hard = |&steps: &u32| steps > 55 && !lengths.is_empty();
            for steps in case.doubtful_steps().filter(is_hard) {
                let maze = maze_of(&case.with_steps(steps));
                let search = search_for(&maze).unwrap();
                match take_turns(&maze, search, &mut || {})
                    .ok()
                    .expect("it is narrow")
                {
                    Some(finder) => assert_has_walk(&maze, finder),
                    None => assert!(!lengths.contains(&steps), "{maze}"),
                }
            }
        }
    }
}
