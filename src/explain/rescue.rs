//! The fastest friend's route, traced back through the times that the wave
//! passed each cell, or else the region that the wave filled.
//!
//! Time and memory: O(cells).

use crate::explain::Explanation;
use crate::grid::{positions_in, Grid, Kind, Position, Size, Way};
use crate::rescue::case::{Cell, Prison};
use crate::rescue::search::Search;
use crate::text::counted;

const UNREACHED: u32 = u32::MAX;

/// The least time between the angel and each cell that the wave passed.
struct Times {
    size: Size,
    cells: Vec<u32>,
}

impl Times {
    fn at(&self, at: Position) -> u32 {
        self.cells[self.size.index(at)]
    }

    /// The wave came to each cell from its earliest neighbour. Only the angel has none earlier.
    fn towards_angel(&self, from: Position) -> Option<Position> {
        let earliest = self.size.around(from).min_by_key(|&next| self.at(next));
        earliest.filter(|&next| self.at(next) < self.at(from))
    }
}

pub fn explain(prison: &Prison) -> Explanation {
    let grid = &prison.grid;
    let size = grid.size;
    let mut cells = vec![UNREACHED; size.area()];
    let answer = Search::default().watch(prison, |time, corner, passed| {
        for at in positions_in(passed, corner) {
            cells[size.index(at)] = time;
        }
    });
    let times = Times { size, cells };
    let mut explanation = Explanation::of(&answer.line());
    match grid.all(Cell::Friend).find(|&at| times.at(at) != UNREACHED) {
        Some(friend) => show_route(&mut explanation, grid, &times, friend),
        None => show_region(&mut explanation, grid, &times),
    }
    explanation
}

fn show_route(explanation: &mut Explanation, grid: &Grid<Cell>, times: &Times, friend: Position) {
    // A route can have millions of cells, so it is kept as a byte for each.
    let mut ways = Vec::new();
    let mut exits = vec![None::<Way>; grid.size.area()];
    let mut at = friend;
    while let Some(next) = times.towards_angel(at) {
        let way = at.way_to(next);
        ways.push(way);
        exits[grid.size.index(at)] = Some(way);
        at = next;
    }
    // Each guard adds one to the time.
    let time = times.at(friend) as usize;
    let steps = counted(ways.len(), "step");
    let guards = counted(time - ways.len(), "guard");
    explanation.say_route(friend, ways.into_iter());
    explanation.say(format!("{steps} + {guards} = {time}"));
    let arrow = |way| ['^', 'v', '<', '>'][way as usize];
    draw(explanation, grid, |at| {
        exits[grid.size.index(at)].map(arrow)
    });
}

fn show_region(explanation: &mut Explanation, grid: &Grid<Cell>, times: &Times) {
    explanation.say(match grid.all(Cell::Friend).count() {
        0 => "there is no friend".to_string(),
        1 => "walls cut off the only friend".to_string(),
        friends => format!("walls cut off all {friends} friends"),
    });
    let region = times
        .cells
        .iter()
        .filter(|&&time| time != UNREACHED)
        .count();
    explanation.say(format!(
        "the angel's region has {}",
        counted(region, "cell")
    ));
    draw(explanation, grid, |at| {
        (times.at(at) != UNREACHED).then_some('*')
    });
}

/// A road with a mark shows it. A guard with one stays recognisable, as a capital.
fn draw(explanation: &mut Explanation, grid: &Grid<Cell>, mark: impl Fn(Position) -> Option<char>) {
    let symbol = |at| match (grid.get(at), mark(at)) {
        (Cell::Road, Some(mark)) => mark,
        (Cell::Guard, Some(_)) => Cell::Guard.letter().to_ascii_uppercase(),
        (kind, _) => kind.letter(),
    };
    explanation.draw(grid.size, |at| symbol(at).to_string());
}
