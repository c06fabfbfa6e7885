//! Part 2 under the literal rules: A* over what every node holds.

use std::cell::{Cell, RefCell};

use common::{Failure, Grid, Point};
use pathfinding::directed::astar::astar;

use crate::bound::{Hop, LOST, Network, Scratch};
use crate::census::Census;
use crate::node::{self, Move, Node};
use crate::sweep;

/// The bytes of states that A* may keep. A state counts as its loads plus `OVERHEAD`.
const BUDGET: u64 = 768 << 20;
const OVERHEAD: u64 = 112;
/// It may make this many times more than it may keep, since most are repeats.
const MADE_PER_KEPT: u64 = 4;

#[derive(Debug, PartialEq, Eq)]
pub enum Stop {
    Exhausted,
    OverBudget,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    goal: usize,
    loads: Box<[u64]>,
}

/// `why_not_sliding` explains a limit.
pub fn solve(
    nodes: &Grid<Node>,
    census: &Census,
    why_not_sliding: &str,
) -> Result<Vec<Move>, Failure> {
    // Giving interchangeable loads one weight merges the states that differ only in their order.
    let weight = census.heaviest_movable(nodes).unwrap_or(0);
    let loads = nodes.map(|node| if node.used > 0 { node.used.max(weight) } else { 0 });
    let (network, loads, goal) = (Network::new(nodes), loads.cells(), node::goal(nodes).x as usize);

    let is_small = loads.len() <= sweep::MAX_NODES;
    let hops = match a_star(&network, loads, goal, if is_small { BUDGET / 16 } else { BUDGET }) {
        Err(Stop::OverBudget) if is_small => sweep::sweep(&network, loads, goal),
        outcome => outcome,
    };
    let point =
        |index: usize| Point::new(index as i64 % nodes.width(), index as i64 / nodes.width());
    match hops {
        Ok(hops) => {
            Ok(hops.iter().map(|&(from, to)| Move { from: point(from), to: point(to) }).collect())
        }
        Err(Stop::Exhausted) => Err(Failure::NoSolution(
            "no sequence of moves brings the goal data to the access node".into(),
        )),
        Err(Stop::OverBudget) => Err(Failure::Limit(format!(
            "this is not a sliding grid ({why_not_sliding}), and searching the arrangements of \
             its data is past the budget"
        ))),
    }
}

pub fn a_star(
    network: &Network,
    loads: &[u64],
    goal: usize,
    budget: u64,
) -> Result<Vec<Hop>, Stop> {
    let bytes = size_of_val(loads) as u64 + OVERHEAD;
    let (kept, made) = (&Cell::new(0), &Cell::new(0));
    let is_spent = || kept.get().max(made.get() / MADE_PER_KEPT) > budget;
    let scratch = RefCell::<Scratch>::default();
    let bound = |state: &State| network.bound(state.goal, &state.loads, &mut scratch.borrow_mut());
    let found = astar(
        &State { goal, loads: loads.into() },
        |state| {
            let is_alive = bound(state) != LOST;
            let moves: Vec<Hop> = network.moves(&state.loads).take_while(|_| is_alive).collect();
            let state = state.clone();
            // Lazy, since on a large grid even one state's successors are past the budget.
            moves.into_iter().take_while(|_| !is_spent()).map(move |(from, to)| {
                made.set(made.get() + bytes);
                (state.after(from, to), 1)
            })
        },
        // This is asked only of the states that are kept.
        |state| {
            kept.set(kept.get() + bytes);
            bound(state)
        },
        |state| state.goal == 0 || is_spent(),
    );
    let gainer = |before: &State, after: &State| {
        before.loads.iter().zip(&after.loads).take_while(|(old, new)| new <= old).count()
    };
    let hop = |pair: &[State]| (gainer(&pair[1], &pair[0]), gainer(&pair[0], &pair[1]));
    match found {
        _ if is_spent() => Err(Stop::OverBudget),
        Some((states, _)) => Ok(states.windows(2).map(hop).collect()),
        None => Err(Stop::Exhausted),
    }
}

impl State {
    fn after(&self, from: usize, to: usize) -> Self {
        let mut loads = self.loads.clone();
        loads[to] += std::mem::take(&mut loads[from]);
        Self { goal: if self.goal == from { to } else { self.goal }, loads }
    }
}
