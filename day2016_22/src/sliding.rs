//! Part 2 on a grid that is a sliding puzzle.

use common::bits::{BitFrontier, BitGrid, Terrain};
use common::{Failure, Frontier, Grid, Point};

use crate::census::{Census, Empty};
use crate::goal_path;
use crate::node::{self, Move, Node};

/// The shortcut follows a walk for at most this many moves, since each one steps the whole grid.
const LONGEST_WALK: u64 = 4096;

/// A grid where every move swaps the one empty node with a movable neighbour.
#[derive(Clone, Copy)]
pub struct SlidingGrid<'a> {
    pub nodes: &'a Grid<Node>,
    pub empty: Point,
    heaviest_movable: u64,
}

/// An optimal solution, as the way that the goal data goes.
pub struct Slide {
    pub moves: u64,
    pub stages: String,
    /// Each node that the goal data enters, ending with the access node.
    pub goal_path: Vec<Point>,
}

impl<'a> SlidingGrid<'a> {
    /// Gives the condition that fails if this is not a sliding grid.
    pub fn classify(nodes: &'a Grid<Node>, census: &Census) -> Result<Self, &'static str> {
        match census.empty {
            Empty::None => Err("no node is empty"),
            Empty::Several => Err("several nodes are empty"),
            Empty::One(empty) => {
                Ok(Self { nodes, empty, heaviest_movable: census.heaviest_movable(nodes)? })
            }
        }
    }

    pub fn is_movable(self, point: Point) -> bool {
        self.nodes.get(point).is_some_and(|node| node.used <= self.heaviest_movable)
    }

    pub fn solve(self) -> Result<Slide, Failure> {
        self.shortcut().map_or_else(|| goal_path::solve(self), Ok)
    }

    /// With the top two rows clear, nothing beats going straight along the top. A step left costs
    /// at least 5 after another, or 3 + 3 with a turn between. Starting downwards saves at most 2
    /// on the walk and costs 4 more.
    fn shortcut(self) -> Option<Slide> {
        let (goal, heaviest) = (node::goal(self.nodes), self.heaviest_movable);
        let top_rows = self.nodes.cells().get(..2 * self.nodes.width() as usize)?;
        if top_rows.iter().any(|node| node.used > heaviest) {
            return None;
        }
        let mut open = BitGrid::from_grid(self.nodes, |node| node.used <= heaviest);
        open.set(goal, false);
        let terrain = Terrain::fixed(open);
        let mut frontier = BitFrontier::new(&terrain, [self.empty], 0);
        // If the walk is not found, the general method settles why.
        frontier.seek(&terrain, goal + Point::LEFT, LONGEST_WALK).then(|| {
            let (walk, columns) = (frontier.time(), goal.x as u64 - 1);
            let moves = walk + 1 + 5 * columns;
            let stages = format!("{walk} + 1 + 5 x {columns} = {moves}");
            Slide {
                moves,
                stages,
                goal_path: (0..goal.x).rev().map(|x| Point::new(x, 0)).collect(),
            }
        })
    }

    /// Writes a slide out: before each step of the goal, the empty node walks in front of it.
    pub fn moves(self, slide: &Slide) -> Vec<Move> {
        let (mut empty, mut goal) = (self.empty, node::goal(self.nodes));
        let mut moves = Vec::new();
        for &ahead in &slide.goal_path {
            let mut walk = Frontier::new([empty]).keeping_paths();
            let is_open = |&point: &Point| point != goal && self.is_movable(point);
            walk.find(|at, _| at.neighbours().into_iter().filter(is_open), |&at| at == ahead);
            let mut path = walk.path_to(&ahead).expect("the solver measured this walk");
            path.push(goal);
            moves.extend(path.windows(2).map(|pair| Move { from: pair[1], to: pair[0] }));
            (empty, goal) = (goal, ahead);
        }
        moves
    }
}
