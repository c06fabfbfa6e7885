//! A* over where the empty node and a few tracked loads are.
//!
//! A tracked load moves only where it fits, and any other counts as being as light as it could be.
//! So every legal route is allowed, and each load that is tracked rules out more of the others.

use common::{Grid, Point};
use indexmap::IndexSet;

use crate::node::{self, ACCESS, Move, Node};
use crate::solve::a_star::{HOPELESS, Outcome, Problem, a_star};
use crate::solve::sliding::{SlidingGrid, fewest_moves_after_a_step};

/// The bytes of states that all the searches may keep. A state counts as its points and `OVERHEAD`.
const BUDGET: usize = 512 << 20;
const OVERHEAD: usize = 160;
const MAX_LIGHT_LOADS: usize = 32;

pub struct Tracking<'a> {
    nodes: &'a Grid<Node>,
    grid: &'a SlidingGrid,
    /// Where each tracked load started. The goal data is the first.
    origins: IndexSet<Point>,
    /// No load that is not tracked is lighter.
    usual_lightest: u64,
    /// How far round the walls each node is from where the goal data started.
    distances: Grid<Option<u32>>,
    bytes: usize,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct State {
    empty: Point,
    tracked: Vec<Point>,
}

impl<'a> Tracking<'a> {
    pub fn new(nodes: &'a Grid<Node>, grid: &'a SlidingGrid) -> Self {
        // A node may be too small for all but an odd light load, which then has to be tracked.
        let mut loads = nodes.cells().iter().map(|node| node.used).collect::<Vec<_>>();
        loads.sort_unstable();
        let usual_lightest = loads[1 + (loads.len() / 32).min(MAX_LIGHT_LOADS)];
        let mut origins = IndexSet::from([node::goal(nodes)]);
        origins.extend(nodes.positions(|node| (1..usual_lightest).contains(&node.used)));
        let distances = grid.movable.distances([origins[0]], |_, &is_movable| is_movable);
        Self { nodes, grid, origins, usual_lightest, distances, bytes: 0 }
    }

    /// Also tracks the loads that start at `origins`, and finds a shortest route on which all fit.
    pub fn search(&mut self, origins: Vec<Point>) -> Outcome<Vec<Move>> {
        self.origins.extend(origins);
        let start = State { empty: self.grid.empty, tracked: Vec::from_iter(self.origins.clone()) };
        a_star(self, start).map(|route| route.into_iter().map(|(step, _)| step).collect())
    }
}

impl Problem for Tracking<'_> {
    type State = State;
    type Step = Move;

    fn is_solved(&self, state: &State) -> bool {
        state.tracked[0] == ACCESS
    }

    fn steps(&mut self, state: &State) -> Vec<(Move, u64)> {
        let load_at = |at| match state.tracked.iter().position(|&place| place == at) {
            Some(index) => self.nodes[self.origins[index]].used,
            None => self.usual_lightest,
        };
        let to = state.empty;
        let can_move =
            |&from: &Point| self.grid.movable[from] && load_at(from) <= self.nodes[to].size;
        self.nodes.neighbours(to).filter(can_move).map(|from| (Move { from, to }, 1)).collect()
    }

    fn after(&self, state: &State, Move { from, to }: Move) -> State {
        let tracked = state.tracked.iter().map(|&at| if at == from { to } else { at }).collect();
        State { empty: from, tracked }
    }

    /// The empty node's walk in front of the goal, and then what is left if there are no walls.
    fn bound(&mut self, state: &State) -> u64 {
        let goal = state.tracked[0];
        let empty = state.empty;
        let by_way_of = |ahead: Point| {
            let is_goal_between = (goal - empty).signum() == ahead - goal;
            let walk = empty.manhattan(ahead) + 2 * u64::from(is_goal_between);
            let round_walls = self.distances[empty]?.abs_diff(self.distances[ahead]?);
            Some(walk.max(round_walls.into()) + 1 + fewest_moves_after_a_step(goal, ahead))
        };
        if goal == ACCESS {
            0
        } else {
            self.nodes.neighbours(goal).filter_map(by_way_of).min().unwrap_or(HOPELESS)
        }
    }

    fn pay(&mut self, is_kept: bool) -> bool {
        if is_kept {
            self.bytes += self.origins.len() * size_of::<Point>() + OVERHEAD;
        }
        self.bytes <= BUDGET
    }
}
