//! The fastest friend's route, traced back through the times that the wave
//! passed each cell, or else the region that the wave filled.

use crate::bitboard::Position;
use crate::error::counted;
use crate::explain::{way_of, Explanation};
use crate::grid::{Grid, Kind, Tile};
use crate::rescue::case::{Answer, Cell, Prison};
use crate::rescue::search::Search;

const UNREACHED: u32 = u32::MAX;

pub fn explain(prison: &Prison) -> Explanation {
    let (grid, size) = (&prison.grid, prison.grid.size);
    let mut times = vec![UNREACHED; size.area()];
    let answer = Search::default().watch(prison, |time, corner, cells| {
        for offset in cells.spots().map(Tile::position) {
            let (row, col) = (corner.row + offset.row, corner.col + offset.col);
            times[size.index(Position { row, col })] = time;
        }
    });
    let time_at = |at| times[size.index(at)];
    let mut explanation = Explanation::of(&answer);
    // What to draw over each cell that the route, or the angel's region, takes in.
    let mut marks = vec![None; size.area()];
    if let Answer::Time(_) = answer {
        let route = route(grid, time_at);
        let guards = route.iter().filter(|&&at| grid.get(at) == Cell::Guard);
        let (steps, guards) = (
            counted(route.len() - 1, "step"),
            counted(guards.count(), "guard"),
        );
        explanation.say_route(&route);
        explanation.say(format!("{steps} + {guards} = {answer}"));
        for step in route.windows(2) {
            marks[size.index(step[0])] = Some(b"^v<>"[way_of(step) as usize]);
        }
    } else {
        explanation.say(match grid.all(Cell::Friend).count() {
            0 => "there is no friend".to_string(),
            1 => "walls cut off the only friend".to_string(),
            friends => format!("walls cut off all {friends} friends"),
        });
        marks = times
            .iter()
            .map(|&time| (time != UNREACHED).then_some(b'*'))
            .collect();
        let region = counted(marks.iter().flatten().count(), "cell");
        explanation.say(format!("the angel's region has {region}"));
    }
    explanation.draw(size, |at| {
        match (grid.get(at), marks[size.index(at)]) {
            (Cell::Road, Some(mark)) => char::from(mark),
            (Cell::Guard, Some(_)) => Cell::Guard.letter().to_ascii_uppercase(),
            (kind, _) => kind.letter(),
        }
        .to_string()
    });
    explanation
}

/// From the friend that the wave touched to the angel. The wave came to each
/// cell from its earliest neighbour, and only the angel has none earlier than itself.
fn route(grid: &Grid<Cell>, time_at: impl Fn(Position) -> u32) -> Vec<Position> {
    let friend = grid.all(Cell::Friend).min_by_key(|&at| time_at(at));
    let earlier = |&at: &Position| {
        let earliest = grid.size.around(at).min_by_key(|&next| time_at(next));
        earliest.filter(|&next| time_at(next) < time_at(at))
    };
    std::iter::successors(friend, earlier).collect()
}
