//! A sliding grid with walls anywhere.
//!
//! Between two steps of the goal, the empty node takes the shortest detour from behind it to in
//! front of it. So the search is over the goal's steps alone, each weighted by its detour.

use std::cell::Cell;

use common::{Failure, Point};
use pathfinding::directed::astar::astar;

use crate::detours::{Detours, Spot};
use crate::node::{self, ACCESS};
use crate::sliding::{Slide, SlidingGrid};

/// The work allowed, in nodes visited by detours. A step of the goal counts as `STEP_COST`.
const BUDGET: u64 = 1_200_000_000;
const STEP_COST: u64 = 100;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    goal: Spot,
    empty: Spot,
}

pub fn solve(grid: SlidingGrid) -> Result<Slide, Failure> {
    solve_within(grid, BUDGET)
}

fn solve_within(grid: SlidingGrid, budget: u64) -> Result<Slide, Failure> {
    let stride = grid.nodes.width() + 2;
    let spot = |point: Point| ((point.y + 1) * stride + point.x + 1) as Spot;
    let point = |spot: Spot| Point::new(spot as i64 % stride - 1, spot as i64 / stride - 1);
    let goal = node::goal(grid.nodes);
    if !grid.is_movable(goal) {
        return Err(Failure::NoSolution("the goal data fits in no other node".into()));
    }

    let spots = 0..(stride * (grid.nodes.height() + 2)) as usize;
    let open: Vec<bool> = spots.map(|spot| grid.is_movable(point(spot))).collect();
    let mut detours = Detours::new(&open, stride as usize);
    let start = State { goal: spot(goal), empty: spot(grid.empty) };
    let (mut steps, spent) = (0, Cell::new(false));
    let found = astar(
        &start,
        |&state| {
            let State { goal, empty } = state;
            let step = |ahead: Spot| {
                let detour = if state == start {
                    detours.walk(empty, ahead, goal)?
                } else {
                    // Stepping straight back only restores an earlier position.
                    (ahead != empty).then(|| detours.round(goal, empty, ahead))??
                };
                Some((State { goal: ahead, empty: goal }, detour + 1))
            };
            let ways = point(goal).neighbours().map(spot).into_iter().filter(|&way| open[way]);
            let successors: Vec<_> = ways.filter_map(step).collect();
            steps += 1;
            spent.set(detours.work() + steps * STEP_COST > budget);
            successors
        },
        // After its first step, no step of the goal costs less than 3.
        |state| 3 * point(state.goal).manhattan(ACCESS),
        |state| state.goal == spot(ACCESS) || spent.get(),
    );
    match found {
        Some((states, moves)) if states[states.len() - 1].goal == spot(ACCESS) => {
            let goal_path: Vec<_> = states[1..].iter().map(|state| point(state.goal)).collect();
            let steps = goal_path.len() as u64;
            let stages =
                format!("{steps} of the goal + {} getting in front of it = {moves}", moves - steps);
            Ok(Slide { moves, stages, goal_path })
        }
        Some(_) => Err(Failure::Limit(format!(
            "the empty node's detours round the goal visit more than {budget} nodes"
        ))),
        None => Err(Failure::NoSolution(
            "the empty node cannot get in front of the goal all the way to the access node".into(),
        )),
    }
}

#[cfg(test)]
mod tests {
    use common::{Input, Puzzle};

    use super::*;
    use crate::GridComputing;

    #[test]
    fn a_search_that_the_budget_cuts_short_is_a_limit() {
        let day = GridComputing::parse(&Input::new(GridComputing::EXAMPLE)).unwrap();
        let grid = SlidingGrid::classify(&day.nodes, &day.census).unwrap();
        assert!(matches!(solve_within(grid, STEP_COST), Err(Failure::Limit(_))));
        assert_eq!(solve(grid).unwrap().moves, 7);
    }
}
