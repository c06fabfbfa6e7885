//! A sliding grid with walls anywhere.
//!
//! Between two steps of the goal, the empty node takes the shortest detour from behind it to in
//! front of it. So the search is over the goal's steps alone, each weighted by its detour.

use common::{Failure, Grid, Point};

use super::landmarks::Landmarks;
use super::walks::Walks;
use crate::node::{self, ACCESS};
use crate::solve::a_star::{NoRoute, Problem, a_star};

/// The work allowed, in nodes visited by detours. A state's turn counts as `STATE_COST`.
pub const BUDGET: u64 = 1_250_000_000;
const STATE_COST: u64 = 100;

/// Each node that the goal data enters, and the moves that take it there from the one before.
pub fn goal_path(
    movable: &Grid<bool>,
    empty: Point,
    budget: u64,
) -> Result<Vec<(Point, u64)>, Failure> {
    let start = State { goal: node::goal(movable), empty };
    if !movable[start.goal] {
        return Err(Failure::NoSolution("the goal data fits in no other node".into()));
    }
    let walks = Walks::new(movable);
    let landmarks = Landmarks::new(movable);
    match a_star(&mut GoalSteps { movable, start, walks, landmarks, states: 0, budget }, start) {
        Ok(path) => Ok(path),
        Err(NoRoute::Exhausted) => Err(Failure::NoSolution(
            "the empty node cannot get in front of the goal all the way to the access node".into(),
        )),
        Err(NoRoute::OverBudget) => Err(Failure::Limit(format!(
            "the empty node's detours round the goal visit more than {budget} nodes"
        ))),
    }
}

/// What is left to do if there are no walls, once the goal has stepped from `behind` to `goal`.
/// Each step costs 3 round a corner, and 5 straight on.
pub fn fewest_moves_after_a_step(behind: Point, goal: Point) -> u64 {
    let (along, across) = if behind.y == goal.y { (goal.x, goal.y) } else { (goal.y, goal.x) };
    let straight_on = (along - across).max(across - along - 1).max(0);
    3 * goal.manhattan(ACCESS) + 2 * straight_on as u64
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    goal: Point,
    empty: Point,
}

struct GoalSteps<'a> {
    movable: &'a Grid<bool>,
    start: State,
    walks: Walks,
    landmarks: Landmarks,
    states: u64,
    budget: u64,
}

impl Problem for GoalSteps<'_> {
    type State = State;
    /// Where the goal steps to.
    type Step = Point;

    fn is_solved(&self, state: &State) -> bool {
        state.goal == ACCESS
    }

    fn steps(&mut self, &state: &State) -> Vec<(Point, u64)> {
        let State { goal, empty } = state;
        let movable = self.movable;
        self.states += 1;
        let mut steps = Vec::new();
        for ahead in movable.neighbours(goal).filter(|&ahead| movable[ahead]) {
            let detour = if state == self.start {
                self.walks.length(empty, ahead, goal)
            } else if ahead == empty {
                // Stepping straight back only restores an earlier position.
                None
            } else {
                self.landmarks.length(&mut self.walks, empty, ahead, goal)
            };
            steps.extend(detour.map(|moves| (ahead, moves + 1)));
        }
        steps
    }

    fn after(&self, state: &State, ahead: Point) -> State {
        State { goal: ahead, empty: state.goal }
    }

    fn bound(&mut self, state: &State) -> u64 {
        fewest_moves_after_a_step(state.empty, state.goal)
    }

    fn pay(&mut self, _: bool) -> bool {
        self.walks.visits() + self.states * STATE_COST <= self.budget
    }
}
