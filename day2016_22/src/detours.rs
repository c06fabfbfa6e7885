//! A sliding grid with walls anywhere.
//!
//! Between two steps of the goal, the empty node takes the shortest detour from behind it to in
//! front of it. So the search is over the goal's steps alone, each weighted by its detour.

use std::cell::Cell;

use common::{Failure, Point};
use pathfinding::directed::astar::astar;

use crate::node::{self, ACCESS};
use crate::sliding::{Slide, SlidingGrid};

/// The work allowed, in nodes visited by detours. A step of the goal counts as `STEP_COST`.
const BUDGET: u64 = 1_600_000_000;
const STEP_COST: u64 = 100;

/// An index into a grid with a border of walls, which saves every bounds test.
type Spot = usize;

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

    let spots = (stride * (grid.nodes.height() + 2)) as usize;
    let mut floor = Floor {
        stride: stride as usize,
        marks: (0..spots).map(|spot| if grid.is_movable(point(spot)) { 0 } else { WALL }).collect(),
        stamp: 0,
        queues: Default::default(),
        corridors: vec![None; spots],
        work: 0,
    };
    let start = State { goal: spot(goal), empty: spot(grid.empty) };
    let spent = Cell::new(false);
    let found = astar(
        &start,
        |&state| {
            let steps = floor.steps(state, state == start);
            spent.set(floor.work > budget);
            steps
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

const WALL: u32 = u32::MAX;

/// Measures detours. Most are tiny and there are millions, so nothing is cleared between them.
struct Floor {
    stride: usize,
    /// `WALL`, or the stamp of the last search to get here.
    marks: Vec<u32>,
    stamp: u32,
    queues: [Vec<Spot>; 2],
    /// The detour round each spot that has only two ways out, once known.
    corridors: Vec<Option<u64>>,
    work: u64,
}

impl Floor {
    fn around(&self, spot: Spot) -> [Spot; 4] {
        [spot - 1, spot + self.stride, spot - self.stride, spot + 1]
    }

    /// Each step that the goal can take next, and its cost.
    fn steps(&mut self, State { goal, empty }: State, is_first: bool) -> Vec<(State, u64)> {
        self.work += STEP_COST;
        let ways = self.around(goal).map(|way| (self.marks[way] != WALL).then_some(way));
        let in_corridor = !is_first && ways.iter().flatten().count() == 2;
        // Stepping straight back only restores an earlier position.
        let onward = ways.into_iter().flatten().filter(|&ahead| is_first || ahead != empty);
        onward
            .filter_map(|ahead| {
                // All along a corridor, the detour is the same shortest loop.
                let known = self.corridors[empty].filter(|_| in_corridor);
                let detour = known.or_else(|| self.detour(empty, ahead, goal))?;
                if in_corridor {
                    self.corridors[goal] = Some(detour);
                }
                Some((State { goal: ahead, empty: goal }, detour + 1))
            })
            .collect()
    }

    fn detour(&mut self, from: Spot, to: Spot, goal: Spot) -> Option<u64> {
        self.marks[goal] = WALL;
        let length = if from == to { Some(0) } else { self.meet([from, to]) };
        self.marks[goal] = 0;
        length
    }

    /// BFS from both ends, so that a dead end costs its own size and not the grid's.
    fn meet(&mut self, ends: [Spot; 2]) -> Option<u64> {
        self.stamp += 2;
        let stamps = [self.stamp, self.stamp + 1];
        for side in 0..2 {
            self.marks[ends[side]] = stamps[side];
            self.queues[side].clear();
            self.queues[side].push(ends[side]);
        }
        let (mut done, mut side, mut length) = ([0, 0], 0, 0);
        loop {
            if self.queues[side].len() > 2 * self.queues[1 - side].len() {
                side = 1 - side;
            }
            let layer = done[side]..self.queues[side].len();
            if layer.is_empty() {
                return None;
            }
            (done[side], length) = (layer.end, length + 1);
            self.work += layer.len() as u64;
            for index in layer {
                for next in self.around(self.queues[side][index]) {
                    if self.marks[next] < self.stamp {
                        self.marks[next] = stamps[side];
                        self.queues[side].push(next);
                    } else if self.marks[next] == stamps[1 - side] {
                        return Some(length);
                    }
                }
            }
        }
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
