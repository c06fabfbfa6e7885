//! Part 2: finds out what kind of grid this is, and hands it to the method for that kind.

mod a_star;
mod classify;
mod general;
mod nearly_sliding;
mod sliding;
mod stuck;
#[cfg(test)]
mod tests;

use common::{Answer, Failure, Grid};

use crate::node::{self, ACCESS, Census, Move, Node};
use a_star::NoRoute;
pub use classify::as_sliding;
use sliding::Slide;
pub use sliding::SlidingGrid;

/// A shortest way to bring the goal data to the access node.
pub enum Solution {
    Slide(SlidingGrid, Slide),
    Moves(Vec<Move>),
}

impl Solution {
    pub fn answer(self) -> Answer {
        match self {
            Self::Slide(_, slide) => Answer::from(slide.moves).with_detail(slide.stages),
            Self::Moves(moves) => moves.len().into(),
        }
    }

    pub fn moves(self) -> Result<Vec<Move>, Failure> {
        match self {
            Self::Slide(grid, slide) => grid.moves(&slide),
            Self::Moves(moves) => Ok(moves),
        }
    }
}

pub fn solve(nodes: &Grid<Node>, census: &Census) -> Result<Solution, Failure> {
    let goal = node::goal(nodes);
    if nodes[goal].used == 0 {
        return Err(Failure::NoSolution(format!("the goal node x{}-y0 holds no data", goal.x)));
    }
    if goal == ACCESS {
        return Ok(Solution::Moves(Vec::new()));
    }
    let why_not_sliding = match as_sliding(nodes, census) {
        Ok(grid) => return grid.solve(sliding::BUDGET).map(|slide| Solution::Slide(grid, slide)),
        Err(reason) => reason,
    };
    let load = nodes[goal].used;
    if nodes.distances([goal], |_, to| load <= to.size)[ACCESS].is_none() {
        let reason = format!("every way home has a node too small for the goal's {load}T");
        return Err(Failure::NoSolution(reason));
    }
    let nearly = classify::nearly_sliding(nodes, census);
    let outcome = match nearly.map(|relaxed| nearly_sliding::solve(nodes, &relaxed)) {
        None | Some(Err(NoRoute::OverBudget)) => general::solve(nodes, census),
        Some(settled) => settled,
    };
    match outcome {
        Ok(moves) => Ok(Solution::Moves(moves)),
        Err(NoRoute::Exhausted) => Err(Failure::NoSolution(
            "no sequence of moves brings the goal data to the access node".into(),
        )),
        Err(NoRoute::OverBudget) => Err(limit(nodes, why_not_sliding)),
    }
}

fn limit(nodes: &Grid<Node>, why_not_sliding: &str) -> Failure {
    let mut reason = format!(
        "this is not a sliding grid ({why_not_sliding}), and searching the arrangements of its \
         data is past the budget"
    );
    if let Some(route) = nearly_sliding::route_round_odd_nodes(nodes) {
        reason += &format!("; {} moves are enough, but fewer may be", route.len());
    }
    Failure::Limit(reason)
}

/// The nodes whose data can never move, for pictures.
pub fn immovable(nodes: &Grid<Node>, census: &Census) -> Grid<bool> {
    match classify::heaviest_movable(nodes, census) {
        Ok(heaviest) => nodes.map(|node| node.used > heaviest),
        Err(_) => stuck::stuck(nodes),
    }
}
