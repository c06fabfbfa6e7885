//! What a search for the cheapest route knows so far.

use super::queue::Queue;
use super::state::GridState;
use crate::Point;

/// The id of no arrival: where a start comes from, and the best way to a state not yet reached.
pub(super) const NONE: u32 = 0;

/// Room for any state's headings, as a power of two.
const HEADINGS: usize = 16;

/// A way to a state that was the cheapest known when it was found.
#[derive(Clone, Copy, Debug, Default)]
struct Arrival {
    /// Lowered when a cheaper arrival replaces this one, so that it no longer matches the queue.
    cost: u64,
    /// The cell's index, times [`HEADINGS`], plus the heading.
    state: u32,
    /// The arrival one move earlier.
    from: u32,
}

/// Every arrival, by id. A state has only an id of its own, which keeps the unreached ones small.
#[derive(Clone, Debug)]
pub(super) struct Arrivals {
    width: i64,
    height: i64,
    /// Each state's best arrival, by heading and then cell. A heading's are made on first use.
    best: [Vec<u32>; HEADINGS],
    all: Vec<Arrival>,
    /// An arrival, and one more that leads to the same state at the same cost.
    ties: Vec<(u32, u32)>,
    /// The arrivals not moved on from yet. It numbers them as `all` does.
    queue: Queue,
}

impl Arrivals {
    pub fn new(width: i64, height: i64) -> Self {
        let area = (width * height) as usize;
        assert!(u32::try_from(area * HEADINGS).is_ok(), "{area} cells are too many to search");
        // Room that is never written to costs nothing, and growing would.
        let (mut all, queue) = (Vec::with_capacity(2 * area), Queue::with_capacity(2 * area));
        all.push(Arrival { cost: u64::MAX, ..Arrival::default() });
        Self { width, height, best: Default::default(), all, ties: Vec::new(), queue }
    }

    /// Notes a way to `state`, unless it is outside the grid or a cheaper way is known.
    #[inline(always)]
    pub fn add(&mut self, state: impl GridState, cost: u64, from: u32) {
        let (Point { x, y }, heading) = (state.position(), state.heading());
        if x as u64 >= self.width as u64 || y as u64 >= self.height as u64 {
            return;
        }
        let cell = y.wrapping_mul(self.width).wrapping_add(x) as usize;
        if cell >= self.best[heading].len() {
            self.make_heading(heading);
        }
        let best = &mut self.best[heading][cell];
        let known = &mut self.all[*best as usize];
        if cost < known.cost {
            if *best != NONE {
                known.cost = cost;
            }
            *best = self.queue.push(cost);
            self.all.push(Arrival { cost, state: (cell * HEADINGS + heading) as u32, from });
        } else if cost == known.cost {
            self.ties.push((*best, from));
        }
    }

    #[cold]
    fn make_heading(&mut self, heading: usize) {
        self.best[heading] = vec![NONE; (self.width * self.height) as usize];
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
        let (state, width) = (self.all[id as usize].state as usize, self.width as u32);
        let cell = (state / HEADINGS) as u32;
        State::from_parts(
            Point::new((cell % width).into(), (cell / width).into()),
            state % HEADINGS,
        )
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
