//! Recovers the walk that a sweep has shown to exist.
//!
//! Going backwards, each state needs the layer before it, and there is no room to
//! keep them all. So sweep halfway there and save that layer, then half of the rest,
//! and so on. Each saved layer, or checkpoint, serves again for the cells after it.
//!
//! Time: O(log rows) sweeps while the saved layers fit, and more when some must go.

use crate::grid::{Position, Way};
use crate::tempter::method::{OnWait, Outcome, Walk};
use crate::tempter::sweep::frontier::{CellUse, Frontier};
use crate::tempter::sweep::layer::{Builder, Layer, State};
use crate::tempter::sweep::plan::{Plan, Site};

/// What the walk looks like behind some frontier.
#[derive(Clone, Copy)]
struct Goal {
    frontier: Frontier,
    count: u32,
}

/// The walk that the site after `layer` completes. `None` if there is too little memory.
pub fn trace(plan: &Plan, builder: Builder, layer: Layer, on_wait: OnWait) -> Option<Walk> {
    let last = layer.passed;
    let mut tracer = Tracer {
        sites: &plan.sites,
        layer,
        checkpoints: Checkpoints {
            room: builder.max_states,
            states: Vec::new(),
            saved: Vec::new(),
        },
        builder,
    };
    let mut goal = Goal {
        frontier: Frontier::EMPTY,
        count: plan.needed,
    };
    let mut links = Vec::new();
    // A walk has fewer links than cells.
    links.try_reserve_exact(last).ok()?;
    for (index, site) in plan.sites[..=last].iter().enumerate().rev() {
        for (way, slot) in [
            (Way::Down, site.junction.slot),
            (Way::Right, site.junction.slot + 1),
        ] {
            if goal.frontier.is_crossed(slot) {
                links.push([site.at, site.at.step(way)]);
            }
        }
        goal = goal_before(tracer.layer_before(index, goal, on_wait)?, site, goal);
    }
    // Its layers may hold all the memory that there is.
    drop(tracer);
    Some(follow(links, plan.start))
}

struct Tracer<'a> {
    sites: &'a [Site],
    builder: Builder,
    layer: Layer,
    checkpoints: Checkpoints,
}

impl Tracer<'_> {
    /// The states before a site, or at least those that lead to `goal` after it.
    fn layer_before(&mut self, index: usize, goal: Goal, on_wait: OnWait) -> Option<&Layer> {
        self.checkpoints.restore(&mut self.layer, index)?;
        while self.layer.passed < index {
            self.drop_useless_states(index, goal);
            let halfway = (self.layer.passed + index + 1) / 2;
            for site in &self.sites[self.layer.passed..halfway] {
                on_wait();
                // These states are among the first sweep's, so only a lack of memory can stop them.
                if self.builder.pass(&mut self.layer, site) != Outcome::Unfinished {
                    return None;
                }
            }
            self.drop_useless_states(index, goal);
            self.checkpoints.save(&self.layer)?;
        }
        Some(&self.layer)
    }

    /// Only a cell can change whether its own slots are crossed. So a state is of no use
    /// if it differs from the goal in a slot that no cell up to `index` has.
    fn drop_useless_states(&mut self, index: usize, goal: Goal) {
        let between = self.sites[self.layer.passed..=index].iter();
        let changeable = between.fold(Frontier::EMPTY, |slots, site| {
            slots.crossed_at(site.junction)
        });
        let states = &mut self.layer.states;
        states.retain(|state| state.frontier.is_crossed_like(goal.frontier, changeable));
    }
}

/// Saved layers in the order of the sweep. They share one list, so that they
/// leave no holes in memory as they come and go.
struct Checkpoints {
    /// The most states in all, which is enough for any one layer.
    room: usize,
    states: Vec<State>,
    saved: Vec<Checkpoint>,
}

struct Checkpoint {
    passed: usize,
    states: usize,
}

impl Checkpoints {
    /// Makes room by dropping the earliest layers, which are needed last.
    fn save(&mut self, layer: &Layer) -> Option<()> {
        while self.states.len() + layer.states.len() > self.room {
            let earliest = self.saved.remove(0);
            self.states.drain(..earliest.states);
        }
        self.saved.try_reserve(1).ok()?;
        self.saved.push(Checkpoint {
            passed: layer.passed,
            states: layer.states.len(),
        });
        append(&mut self.states, &layer.states)
    }

    /// Makes `layer` the latest that has passed at most `sites`, and drops those after it.
    fn restore(&mut self, layer: &mut Layer, sites: usize) -> Option<()> {
        while let Some(latest) = self.saved.last() {
            let start = self.states.len() - latest.states;
            if latest.passed <= sites {
                layer.passed = latest.passed;
                layer.states.clear();
                return append(&mut layer.states, &self.states[start..]);
            }
            self.states.truncate(start);
            self.saved.pop();
        }
        layer.passed = 0;
        layer.states.clear();
        append(&mut layer.states, &[State::FIRST])
    }
}

fn append(states: &mut Vec<State>, more: &[State]) -> Option<()> {
    // Doubling could overshoot the limit on memory.
    states.try_reserve_exact(more.len()).ok()?;
    states.extend(more);
    Some(())
}

/// A state of `layer` that becomes `goal` at `site`.
fn goal_before(layer: &Layer, site: &Site, goal: Goal) -> Goal {
    let mut found = None;
    for state in &layer.states {
        state.frontier.pass(site.junction, |frontier, cell_use| {
            let added = u32::from(site.is_counted && cell_use == CellUse::Used);
            let count = goal.count.checked_sub(added);
            let leads_to_goal = |&count: &u32| {
                frontier == goal.frontier && state.counts.contains(count, site.before)
            };
            if let Some(count) = count.filter(leads_to_goal) {
                let frontier = state.frontier;
                found = Some(Goal { frontier, count });
            }
        });
    }
    found.expect("the sweep made the goal from some state")
}

/// Puts the steps of a walk in order.
fn follow(mut links: Vec<[Position; 2]>, start: Position) -> Walk {
    let mut walk = vec![start];
    let mut here = start;
    while let Some(place) = links.iter().position(|link| link.contains(&here)) {
        let [one, other] = links.swap_remove(place);
        here = if one == here { other } else { one };
        walk.push(here);
    }
    walk
}
