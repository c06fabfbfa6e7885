//! What a search for the cheapest route knows so far.

use std::cmp::Ordering;
use std::ops::Range;

use super::costs::{self, Costs, HEADINGS};
use super::queue::Queue;
use super::state::GridState;
use crate::{Grid, Point};

/// The `from` of a start, which has no arrival before it.
pub(super) const NONE: u32 = u32::MAX;

/// A way to a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    /// The number of the settled arrival one move earlier.
    from: u32,
    /// The state's id.
    to: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Arrivals {
    width: i64,
    height: i64,
    costs: Costs,
    /// The arrivals that were the cheapest to their state when they were found.
    queue: Queue<Arrival>,
    /// Those that stayed so, in order of cost. They are numbered by their place here.
    settled: Vec<Arrival>,
    /// Those that matched the cheapest when they were found, each with its cost.
    ties: Vec<(Arrival, u64)>,
}

impl Arrivals {
    pub fn new(width: i64, height: i64) -> Self {
        let area = (width * height) as usize;
        let costs = Costs::new(area);
        // Room that is never written to costs nothing, and growing would.
        let settled = Vec::with_capacity(4 * area);
        Self { width, height, costs, queue: Queue::new(), settled, ties: Vec::new() }
    }

    /// Notes a way to `state`, unless it is outside the grid or a cheaper way is known.
    ///
    /// The bounds are checked on `grid`, and not on this search's copy of its size, so that the
    /// compiler can merge the check with the one that the caller's `moves` has just made.
    #[inline(always)]
    pub fn add<T>(&mut self, grid: &Grid<T>, state: impl GridState, cost: u64, from: u32) {
        let at = state.position();
        let heading = state.heading();
        if !grid.contains(at) {
            return;
        }
        let cell = grid.index_of(at);
        let arrival = Arrival { from, to: costs::id(cell, heading) };
        match self.costs.lower(cell, heading, cost) {
            Ordering::Less => self.queue.push(cost, arrival),
            Ordering::Equal => self.ties.push((arrival, cost)),
            Ordering::Greater => {}
        }
    }

    /// Settles the cheapest arrivals in the queue, and gives their cost and numbers. There are
    /// none if all have been beaten since they were found.
    pub fn settle_cheapest(&mut self) -> Option<(u64, Range<u32>)> {
        let (cost, arrivals) = self.queue.pop_all()?;
        let start = self.settled.len();
        let unbeaten = arrivals.iter().filter(|arrival| self.costs.get(arrival.to) == Some(cost));
        self.settled.extend(unbeaten.rev());
        Some((cost, start as u32..self.settled.len() as u32))
    }

    /// The state that a settled arrival leads to.
    #[inline]
    pub fn state<State: GridState>(&self, number: u32) -> State {
        let id = self.settled[number as usize].to;
        let width = self.width as u32;
        let cell = id / HEADINGS as u32;
        let position = Point::new((cell % width).into(), (cell / width).into());
        State::from_parts(position, id as usize % HEADINGS)
    }

    /// The arrivals from a start to `end`.
    pub fn route_to(&self, end: u32) -> Vec<u32> {
        let mut route = Vec::new();
        let mut number = end;
        while number != NONE {
            route.push(number);
            number = self.settled[number as usize].from;
        }
        route.reverse();
        route
    }

    /// The cells on every cheapest way to any of `ends`, in reading order.
    pub fn cells_leading_to(&self, ends: &[u32]) -> Vec<Point> {
        let unbeaten = self.ties.iter().filter(|(tie, cost)| self.costs.get(tie.to) == Some(*cost));
        let mut ties = Vec::from_iter(unbeaten.map(|(tie, _)| (tie.to, tie.from)));
        ties.sort_unstable();
        let mut seen = vec![false; self.settled.len()];
        let mut cells = Grid::filled(self.width, self.height, false);
        let mut pending = ends.to_vec();
        while let Some(number) = pending.pop() {
            if number == NONE || std::mem::replace(&mut seen[number as usize], true) {
                continue;
            }
            let Arrival { from, to: id } = self.settled[number as usize];
            cells.cells_mut()[id as usize / HEADINGS] = true;
            pending.push(from);
            let onward = &ties[ties.partition_point(|&(to, _)| to < id)..];
            pending.extend(onward.iter().take_while(|&&(to, _)| to == id).map(|&(_, from)| from));
        }
        cells.positions(|&is_on_a_way| is_on_a_way).collect()
    }
}
