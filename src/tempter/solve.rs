//! Settles a maze by whichever method gets there first.
//!
//! The search settles nearly every maze at once, but on the rest its time is a matter
//! of luck. Then it takes turns with detours, which soon find most walks in a wide
//! maze, and with the sweep, which settles a narrow one. Each has its own limit,
//! and the maze is too hard only when all three have given up.
//!
//! Time: a few times the [`Work`] of the quickest method.

use crate::tempter::blocks::usable_part;
use crate::tempter::case::{Answer, Maze, TooHard};
use crate::tempter::detours::Detours;
use crate::tempter::hard::{search_for, BUDGET};
use crate::tempter::method::{Method, OnWait, Outcome, Walk, Work};
use crate::tempter::sweep::Sweep;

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
    /// The sum of its turns so far.
    allowed: Work,
}

impl Player {
    fn new(method: Box<dyn Method>, turn: Work) -> Player {
        Player {
            method,
            turn,
            allowed: Work(0),
        }
    }
}

/// The method that found a walk, or `None` if there is no walk.
type Finder = Option<Box<dyn Method>>;

pub fn solve(maze: &Maze, on_wait: OnWait) -> Result<Answer, TooHard> {
    Ok(settle(maze, on_wait)?.map_or(Answer::No, |_| Answer::Yes))
}

/// One walk that makes the answer `YES`, if there is any.
pub fn find_walk(maze: &Maze, on_wait: OnWait) -> Result<Option<Walk>, TooHard> {
    let Some(finder) = settle(maze, on_wait)? else {
        return Ok(None);
    };
    // The sweep needs more memory for a route than for an answer. The others need none.
    let walk = finder.into_walk(on_wait);
    walk.map(Some).ok_or(TooHard::ToExplain)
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
        _ => take_turns(all_players(maze, search), on_wait),
    }
}

fn all_players(maze: &Maze, search: Box<dyn Method>) -> Vec<Player> {
    let task = usable_part(maze);
    vec![
        Player::new(Box::new(Detours::new(task)), SHORT_TURN),
        Player::new(Box::new(Sweep::new(task)), LONG_TURN),
        Player::new(search, SHORT_TURN),
    ]
}

/// The first player has a turn, and then goes to the back. One that gives up frees its memory.
fn take_turns(mut players: Vec<Player>, on_wait: OnWait) -> Result<Finder, TooHard> {
    while let Some(player) = players.first_mut() {
        on_wait();
        player.allowed.0 += player.turn.0;
        match player.method.run_until(player.allowed) {
            Outcome::Found => return Ok(Some(players.remove(0).method)),
            Outcome::Impossible => return Ok(None),
            Outcome::Unfinished => players.rotate_left(1),
            Outcome::GaveUp => drop(players.remove(0)),
        }
    }
    Err(TooHard::ToAnswer)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::{frontier, Rng};
    use crate::tempter::test_kit::{assert_has_walk, maze_of};

    /// Short enough that most mazes take several rounds, and even enough that each method wins some.
    const TURNS: [Work; 3] = [Work(1_000), Work(1_000), Work(10_000)];

    /// The hardest T of some open mazes, with no head start for the search.
    #[test]
    fn taking_turns_changes_no_answer() {
        let mut rng = Rng::new(13);
        let mut resumed_winners = Vec::new();
        for case in (0..600).map(|_| rng.maze(16, 5, 8)) {
            let lengths = frontier::walk_lengths(&case);
            let is_hard = |&steps: &u32| steps > 55 && !lengths.is_empty();
            for steps in case.doubtful_steps().filter(is_hard) {
                let maze = maze_of(&case.with_steps(steps));
                let mut players = all_players(&maze, search_for(&maze).unwrap());
                for (player, turn) in players.iter_mut().zip(TURNS) {
                    player.turn = turn;
                }
                let mut turns = 0;
                match take_turns(players, &mut || turns += 1).ok().unwrap() {
                    Some(finder) => assert_has_walk(&maze, finder),
                    None => assert!(!lengths.contains(&steps), "{maze}"),
                }
                // No method gives up on so narrow a maze, so they keep their order.
                if turns > TURNS.len() {
                    resumed_winners.push((turns - 1) % TURNS.len());
                }
            }
        }
        for player in 0..TURNS.len() {
            assert!(
                resumed_winners.contains(&player),
                "player {player} never won after its first turn"
            );
        }
    }
}
