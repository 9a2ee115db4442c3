//! The walk through a maze, or the first of the search's prunes that rules it out.

use crate::explain::Explanation;
use crate::grid::Kind;
use crate::tempter::blocks::drop_side_rooms;
use crate::tempter::case::{Answer, Cell, Maze, TooHard};
use crate::tempter::method::OnWait;
use crate::tempter::solve::{find_walk, solve};
use crate::tempter::task::{distance, Task, MAX_WORDS};
use crate::text::{counted, listed};

pub fn explain(maze: &Maze, on_wait: OnWait) -> Result<Explanation, TooHard> {
    let walk = find_walk(maze, on_wait)?;
    let answer = walk.as_ref().map_or(Answer::No, |_| Answer::Yes);
    let mut explanation = Explanation::of(&answer.line());
    let size = maze.grid.size;
    if let Some(walk) = walk {
        explanation.say_route(walk[0], walk.windows(2).map(|step| step[0].way_to(step[1])));
        explanation.draw(size, |at| {
            match (maze.grid.get(at), walk.iter().position(|&cell| cell == at)) {
                (Cell::Floor, Some(step)) => step.to_string(),
                (kind, _) => kind.letter().to_string(),
            }
        });
    } else if let Some(distance) = distance(maze) {
        explanation.say(reason(maze, distance));
        if maze.is_judge_sized() {
            explanation.say(workable_steps(maze.clone())?);
        }
    } else {
        explanation.say("the door is walled off from the start");
    }
    Ok(explanation)
}

/// Why a door that is `distance` steps away cannot be reached in T.
fn reason(maze: &Maze, distance: u32) -> String {
    let steps = maze.steps;
    let mut task = Task::<MAX_WORDS>::new(maze);
    let longest = drop_side_rooms(&mut task, &mut Vec::new());
    if distance > steps {
        let needed = counted(distance as usize, "step");
        format!("the door is further than T: it takes at least {needed}, and T is {steps}")
    } else if !task.parity_allows() {
        let parity = if distance % 2 == 0 { "even" } else { "odd" };
        format!(
            "T has the wrong parity: every walk to the door has {parity} length, and T is {steps}"
        )
    } else if longest < steps {
        let needed = u64::from(steps) + 1;
        let usable = longest + 1;
        format!("too few cells can be used: {steps} steps need {needed}, and a walk can use at most {usable}")
    } else {
        format!("no walk to the door has exactly {steps} steps")
    }
}

/// Lists every T that would make the answer `YES`. There must be one.
fn workable_steps(mut maze: Maze) -> Result<String, TooHard> {
    let mut workable = Vec::new();
    for steps in 1..maze.grid.size.area() as u32 {
        maze.steps = steps;
        if let Answer::Yes = solve(&maze, &mut || {})? {
            workable.push(steps);
        }
    }
    let last = counted(workable.pop().unwrap_or(0) as usize, "step");
    let mut counts: Vec<String> = workable.iter().map(u32::to_string).collect();
    counts.push(last);
    Ok(format!("reachable in exactly {}", listed(&counts, "or")))
}
