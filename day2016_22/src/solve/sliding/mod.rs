//! A grid that is a sliding puzzle.

mod landmarks;
mod search;
mod top_row;
mod walks;

use common::{Failure, Grid, Point};

use crate::node::{self, Move};
use walks::Walks;

pub use search::{BUDGET, fewest_moves_after_a_step};

/// The longest solution that is written out move by move.
const MAX_MOVES: u64 = 1_000_000;

/// A grid where every move swaps the one empty node with a movable neighbour.
pub struct SlidingGrid {
    /// The empty node counts as movable. The others are walls.
    pub movable: Grid<bool>,
    pub empty: Point,
}

/// An optimal solution, as the way that the goal data goes.
pub struct Slide {
    pub moves: u64,
    pub stages: String,
    /// Each node that the goal data enters, and the moves that take it there from the one before.
    goal_path: Vec<(Point, u64)>,
}

impl SlidingGrid {
    pub fn solve(&self, budget: u64) -> Result<Slide, Failure> {
        let goal = node::goal(&self.movable);
        if let Some(walk) = top_row::walk(&self.movable, self.empty) {
            let columns = goal.x as u64 - 1;
            let moves = walk + 1 + 5 * columns;
            let stages = format!("{walk} + 1 + 5 x {columns} = {moves}");
            let mut goal_path = vec![(goal + Point::LEFT, walk + 1)];
            goal_path.extend((0..goal.x - 1).rev().map(|x| (Point::new(x, 0), 5)));
            return Ok(Slide { moves, stages, goal_path });
        }
        let goal_path = search::goal_path(&self.movable, self.empty, budget)?;
        let moves = goal_path.iter().map(|&(_, moves)| moves).sum();
        let steps = goal_path.len() as u64;
        let stages =
            format!("{steps} of the goal + {} getting in front of it = {moves}", moves - steps);
        Ok(Slide { moves, stages, goal_path })
    }

    /// Writes a slide out: before each step of the goal, the empty node walks in front of it.
    pub fn moves(&self, slide: &Slide) -> Result<Vec<Move>, Failure> {
        if slide.moves > MAX_MOVES {
            return Err(Failure::Limit(format!("the solution is longer than {MAX_MOVES} moves")));
        }
        let mut empty = self.empty;
        let mut goal = node::goal(&self.movable);
        let mut walks = Walks::new(&self.movable);
        let mut moves = Vec::new();
        for &(ahead, count) in &slide.goal_path {
            let mut path = walks.path(empty, ahead, goal, count as u32 - 1);
            path.push(goal);
            moves.extend(path.windows(2).map(|pair| Move { from: pair[1], to: pair[0] }));
            (empty, goal) = (goal, ahead);
        }
        Ok(moves)
    }
}
