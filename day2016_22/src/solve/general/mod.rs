//! Any grid, under the literal rules: A* over what every node holds.

pub(super) mod network;
pub(super) mod sweep;

use common::Grid;

use super::a_star::{NoRoute, Outcome, Problem, a_star};
use super::classify;
use crate::node::{self, Census, Move, Node};
use network::{IndexMove, Network};

/// The bytes of states that A* may keep. A state counts as its loads plus `OVERHEAD`.
const BUDGET: u64 = 768 << 20;
const OVERHEAD: u64 = 112;
/// It may make this many times more than it may keep, since most are repeats.
const MADE_PER_KEPT: u64 = 4;

pub fn solve(nodes: &Grid<Node>, census: &Census) -> Outcome<Vec<Move>> {
    // Giving interchangeable loads one weight merges the states that differ only in their order.
    let weight = classify::heaviest_movable(nodes, census).unwrap_or(0);
    let loads = nodes.map(|node| if node.used > 0 { node.used.max(weight) } else { 0 });
    let loads = loads.cells();
    let goal = nodes.index_of(node::goal(nodes));
    let mut network = Network::new(nodes);

    let is_small = loads.len() <= sweep::MAX_NODES;
    let bytes = if is_small { BUDGET / 16 } else { BUDGET };
    let max_kept = bytes / (size_of_val(loads) as u64 + OVERHEAD);
    let mut problem = Arrangements { network: &mut network, made: 0, kept: 0, max_kept };
    let moves = match a_star(&mut problem, State { goal, loads: loads.into() }) {
        Err(NoRoute::OverBudget) if is_small => sweep::sweep(&mut network, loads, goal)?,
        outcome => outcome?.into_iter().map(|(step, _)| step).collect(),
    };
    let to_points = |(from, to)| Move { from: nodes.point_at(from), to: nodes.point_at(to) };
    Ok(moves.into_iter().map(to_points).collect())
}

struct Arrangements<'a> {
    network: &'a mut Network,
    made: u64,
    kept: u64,
    max_kept: u64,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    goal: usize,
    loads: Box<[u64]>,
}

impl Problem for Arrangements<'_> {
    type State = State;
    type Step = IndexMove;

    fn is_solved(&self, state: &State) -> bool {
        state.goal == 0
    }

    fn steps(&mut self, state: &State) -> Vec<(IndexMove, u64)> {
        // On a large grid, listing the moves that the budget cannot pay for would take much memory.
        let enough = (self.max_kept + 1) * MADE_PER_KEPT;
        self.network.moves(&state.loads).take(enough as usize).map(|step| (step, 1)).collect()
    }

    fn after(&self, state: &State, (from, to): IndexMove) -> State {
        let mut loads = state.loads.clone();
        loads[to] += std::mem::take(&mut loads[from]);
        State { goal: if state.goal == from { to } else { state.goal }, loads }
    }

    fn bound(&mut self, state: &State) -> u64 {
        self.network.bound(state.goal, &state.loads)
    }

    fn pay(&mut self, is_kept: bool) -> bool {
        self.made += 1;
        self.kept += u64::from(is_kept);
        self.kept.max(self.made / MADE_PER_KEPT) <= self.max_kept
    }
}
