use std::marker::PhantomData;

use super::arrivals::{Arrivals, NONE};
use super::state::GridState;
use crate::{Grid, Point};

impl<T> Grid<T> {
    /// The cheapest ways from any of `starts` to a goal, or `None` if there is no way.
    ///
    /// A state is a point, or a point and a heading: see [`GridState`]. `moves` lists the states
    /// that follow one, each with the cost of going there. States outside the grid are dropped.
    /// A route ends at the first goal that it meets.
    ///
    /// A cost is a `u64`. Read a grid of digit costs as a `Grid<u64>`, or widen each cell with
    /// `u64::from`.
    ///
    /// ```
    /// # use common::{Grid, Input, Point};
    /// let risk: Grid<u64> = Grid::parse_digits(&Input::new("191\n111"))?;
    /// let moves = |at| risk.neighbours(at).map(|to| (to, risk[to]));
    /// let best = risk.cheapest([Point::ZERO], moves, |at| at == Point::new(2, 0)).unwrap();
    /// assert_eq!(best.cost(), 4);
    /// # anyhow::Ok(())
    /// ```
    #[inline]
    pub fn cheapest<State: GridState, Moves: IntoIterator<Item = (State, u64)>>(
        &self,
        starts: impl IntoIterator<Item = State>,
        mut moves: impl FnMut(State) -> Moves,
        mut is_goal: impl FnMut(State) -> bool,
    ) -> Option<Cheapest<State>> {
        let mut arrivals = Arrivals::new(self.width(), self.height());
        for start in starts {
            arrivals.add(self, start, 0, NONE);
        }
        let mut lowest = u64::MAX;
        let mut goals = Vec::new();
        // Dijkstra's algorithm, carried on through every state that is as cheap as the first goal.
        while let Some((cost, settled)) = arrivals.settle_cheapest()
            && cost <= lowest
        {
            for from in settled {
                let state = arrivals.state(from);
                if is_goal(state) {
                    lowest = cost;
                    goals.push(from);
                } else {
                    let moves = moves(state).into_iter();
                    moves.for_each(|(to, price)| arrivals.add(self, to, cost + price, from));
                }
            }
        }
        (!goals.is_empty()).then_some(Cheapest {
            cost: lowest,
            goals,
            arrivals,
            state: PhantomData,
        })
    }
}

/// The cheapest routes that [`Grid::cheapest`] found.
///
/// ```
/// # use common::{Grid, Point};
/// // A step costs 1, and a turn 1000.
/// let moves = |(at, heading): (Point, Point)| {
///     let [left, right] = [heading.turn_left(), heading.turn_right()];
///     [((at + heading, heading), 1), ((at, left), 1000), ((at, right), 1000)]
/// };
/// let starts = [(Point::ZERO, Point::RIGHT), (Point::ZERO, Point::DOWN)];
/// let end = Point::new(2, 2);
/// let best = Grid::filled(3, 3, '.').cheapest(starts, moves, |(at, _)| at == end).unwrap();
/// assert_eq!(best.cost(), 1004);
/// assert_eq!(best.route().len(), 6);
/// // Either way round the edge will do, but the middle takes a second turn.
/// assert_eq!(best.cells().len(), 8);
/// ```
#[derive(Clone, Debug)]
pub struct Cheapest<State> {
    cost: u64,
    goals: Vec<u32>,
    arrivals: Arrivals,
    state: PhantomData<State>,
}

impl<State: GridState> Cheapest<State> {
    /// What each of the routes costs.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// The states of one route, from its start to its goal, both included.
    pub fn route(&self) -> Vec<State> {
        self.arrivals
            .route_to(self.goals[0])
            .into_iter()
            .map(|id| self.arrivals.state(id))
            .collect()
    }

    /// The position of every state on any of the routes, each once and in reading order.
    pub fn cells(&self) -> Vec<Point> {
        self.arrivals.cells_leading_to(&self.goals)
    }
}
