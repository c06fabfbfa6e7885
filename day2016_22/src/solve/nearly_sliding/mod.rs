//! A grid that would slide if every movable load fitted every movable node.
//!
//! Pretending that they do *relaxes* the rules: every legal route is still allowed, so none is
//! shorter than the relaxed optimum. If a route of that length is legal, it is the answer.
//!
//! 1. Slide the relaxed grid, and replay its moves. Mostly they miss the few odd nodes.
//! 2. Slide again with the odd nodes as walls. That is always legal, and often no longer.
//! 3. Stop pretending for the loads that did not fit, search again, and so on until all fit.

mod tracking;

use common::{Failure, Grid, Point};

use super::a_star::{NoRoute, Outcome};
use super::sliding::{self, SlidingGrid};
use crate::node::{self, ACCESS, Move, Node};
use tracking::Tracking;

/// For each slide. Other searches may follow, so it is not a sliding grid's whole budget.
const SLIDE_BUDGET: u64 = sliding::BUDGET / 8;

pub fn solve(nodes: &Grid<Node>, relaxed: &SlidingGrid) -> Outcome<Vec<Move>> {
    let mut moves = slide(relaxed)?;
    let safe_route = route_round_odd_nodes(nodes);
    let mut tracking = Tracking::new(nodes, relaxed);
    loop {
        let misfits = misfits(nodes, &moves);
        if misfits.is_empty() {
            return Ok(moves);
        }
        if let Some(route) = safe_route.as_ref().filter(|route| route.len() == moves.len()) {
            return Ok(route.clone());
        }
        moves = tracking.search(misfits)?;
    }
}

fn slide(grid: &SlidingGrid) -> Outcome<Vec<Move>> {
    let moves = grid.solve(SLIDE_BUDGET).and_then(|slide| grid.moves(&slide));
    moves.map_err(|failure| match failure {
        Failure::NoSolution(_) => NoRoute::Exhausted,
        _ => NoRoute::OverBudget,
    })
}

/// Replays moves into the empty node, and gives where each load that did not fit started.
fn misfits(nodes: &Grid<Node>, moves: &[Move]) -> Vec<Point> {
    let mut origins = Grid::from_fn(nodes.width(), nodes.height(), |at| at);
    let mut misfits = Vec::new();
    for &Move { from, to } in moves {
        if nodes[origins[from]].used > nodes[to].size {
            misfits.push(origins[from]);
        }
        origins.swap(from, to);
    }
    misfits
}

/// A legal route on any grid, if one is easy to find. It need not be a shortest one.
///
/// It uses one empty node, and only nodes whose loads all fit one another.
pub fn route_round_odd_nodes(nodes: &Grid<Node>) -> Option<Vec<Move>> {
    let goal = node::goal(nodes);
    let weight = usual_weight(nodes)?;
    let movable = nodes.map(|node| (node.used..=node.size).contains(&weight));
    let empties = nodes.positions(|node| node.used == 0).filter(|&at| movable[at]);
    let empty = empties.min_by_key(|at| at.manhattan(goal))?;
    let mut loads = nodes.map(|node| node.used);
    let mut route = Vec::new();
    for step in slide(&SlidingGrid { movable, empty }).ok()? {
        // Where the slide passes through another empty node, there is nothing to move.
        if loads[step.from] > 0 {
            route.push(step);
        }
        loads.swap(step.from, step.to);
    }
    Some(route)
}

/// The weight that lies between load and size for the most nodes, the goal and access among them.
fn usual_weight(nodes: &Grid<Node>) -> Option<u64> {
    let (mut loads, mut sizes): (Vec<_>, Vec<_>) =
        nodes.cells().iter().map(|node| (node.used, node.size)).unzip();
    loads.sort_unstable();
    sizes.sort_unstable();
    let goal = nodes[node::goal(nodes)];
    let access = nodes[ACCESS];
    let allowed = goal.used.max(access.used)..=goal.size.min(access.size);
    let suited = |&weight: &u64| {
        loads.partition_point(|&load| load <= weight) - sizes.partition_point(|&size| size < weight)
    };
    loads
        .chunk_by(u64::eq)
        .map(|equal| equal[0])
        .filter(|load| allowed.contains(load))
        .max_by_key(suited)
}
