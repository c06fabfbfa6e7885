//! What a search for the cheapest route knows so far.

use super::queue::Queue;
use super::state::GridState;
use crate::{Grid, Point};

/// The id of no arrival: where a start comes from, and the best way to a state not yet reached.
pub(super) const NONE: u32 = 0;

/// A way to a state that was the cheapest known when it was found.
#[derive(Clone, Copy, Debug, Default)]
struct Arrival {
    /// Lowered when a cheaper arrival replaces this one, so that it no longer matches the queue.
    cost: u64,
    x: u32,
    y: u32,
    heading: u8,
    /// The arrival one move earlier.
    from: u32,
}

/// Every arrival, by id. A state has only an id of its own, which keeps the unreached ones small.
#[derive(Clone, Debug)]
pub(super) struct Arrivals {
    /// Each state's best arrival, in a grid for each heading.
    best: Vec<Grid<u32>>,
    all: Vec<Arrival>,
    /// An arrival, and one more that leads to the same state at the same cost.
    ties: Vec<(u32, u32)>,
    /// The arrivals not moved on from yet. It numbers them as `all` does.
    queue: Queue,
}

impl Arrivals {
    pub fn new(width: i64, height: i64, headings: usize) -> Self {
        let best = (0..headings).map(|_| Grid::filled(width, height, NONE)).collect();
        let area = (width * height) as usize;
        let mut all = Vec::with_capacity(area);
        all.push(Arrival { cost: u64::MAX, ..Arrival::default() });
        Self { best, all, ties: Vec::new(), queue: Queue::with_capacity(area) }
    }

    /// Notes a way to `state`, unless it is outside the grid or a cheaper way is known.
    #[inline(always)]
    pub fn add(&mut self, state: impl GridState, cost: u64, from: u32) {
        let (position, heading) = (state.position(), state.heading());
        let Some(best) = self.best[heading].get_mut(position) else { return };
        let known = &mut self.all[*best as usize];
        if cost < known.cost {
            if *best != NONE {
                known.cost = cost;
            }
            *best = self.queue.push(cost);
            let (x, y) = (position.x as u32, position.y as u32);
            self.all.push(Arrival { cost, x, y, heading: heading as u8, from });
        } else if cost == known.cost {
            self.ties.push((*best, from));
        }
    }

    /// The cost and id of the cheapest arrival that has been neither taken nor replaced.
    #[inline]
    pub fn take_cheapest(&mut self) -> Option<(u64, u32)> {
        loop {
            let (cost, id) = self.queue.pop()?;
            if self.all[id as usize].cost == cost {
                return Some((cost, id));
            }
        }
    }

    #[inline]
    pub fn state<State: GridState>(&self, id: u32) -> State {
        let Arrival { x, y, heading, .. } = self.all[id as usize];
        State::from_parts(Point::new(x.into(), y.into()), heading.into())
    }

    /// The arrivals from a start to `end`.
    pub fn route_to(&self, end: u32) -> Vec<u32> {
        let (mut route, mut id) = (Vec::new(), end);
        while id != NONE {
            route.push(id);
            id = self.all[id as usize].from;
        }
        route.reverse();
        route
    }

    /// The cells on every cheapest way to any of `ends`, in reading order.
    pub fn cells_leading_to(&self, ends: &[u32]) -> Vec<Point> {
        let mut ties = self.ties.clone();
        ties.sort_unstable();
        let mut seen = vec![false; self.all.len()];
        let (mut pending, mut cells) = (ends.to_vec(), Vec::new());
        while let Some(id) = pending.pop() {
            if id == NONE || seen[id as usize] {
                continue;
            }
            seen[id as usize] = true;
            cells.push(self.state(id));
            pending.push(self.all[id as usize].from);
            let onward = &ties[ties.partition_point(|&(to, _)| to < id)..];
            pending.extend(onward.iter().take_while(|&&(to, _)| to == id).map(|&(_, from)| from));
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}
