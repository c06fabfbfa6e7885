//! # Grid Computing
//!
//! Storage nodes form a grid, and a move takes all of a node's data to a neighbour with room for
//! it. Part 1 counts the pairs of nodes where one's data would fit in the other. Part 2 is the
//! fewest moves that bring the goal data (`G`) to the access node (`A`).
//!
//! Published grids are sliding puzzles in disguise: one node is empty, a few are too full ever to
//! move, and all other data is interchangeable.
//!
//! ```text
//! A.XXXXX_G    The empty node walks round the wall (X) to the goal.
//! ..X......    One move takes the goal a column to the left, and each further
//! ..X######    column takes five: four to get the empty node round it again,
//! ..XXXXX..    and one to step.
//! ```
//!
//! None of that is promised, so it is checked, and the first method that is exact is used:
//!
//! | The grid | Method | Module |
//! |---|---|---|
//! | slides, with no wall in its top two rows | that walk, plus 5 a column | `sliding` |
//! | slides | A* over where the goal and the empty node are | `goal_path`, `detours` |
//! | anything else | A* over what every node holds | `search`, `sweep` |

mod bound;
mod census;
mod detours;
mod goal_path;
mod listing;
mod node;
mod pairs;
mod render;
mod search;
mod served;
mod sliding;
mod sweep;

use anyhow::Result;
use common::picture::{Animation, Cell};
use common::{Answer, Failure, Grid, Input, Part, Puzzle};

use census::Census;
use node::{ACCESS, Move, Node};
use render::Transfer;
use sliding::{Slide, SlidingGrid};

/// The longest solution that is written out move by move.
const MAX_MOVES: u64 = 1_000_000;

/// A grid of storage nodes.
pub struct GridComputing {
    nodes: Grid<Node>,
    census: Census,
}

enum Solution<'a> {
    Slide(SlidingGrid<'a>, Slide),
    Moves(Vec<Move>),
}

impl GridComputing {
    /// The grid before any move, whether or not part 2 has a solution.
    pub fn picture(&self) -> Grid<Cell> {
        self.transfer(Vec::new()).frame(0).cells
    }

    fn solve(&self) -> Result<Solution<'_>, Failure> {
        let goal = node::goal(&self.nodes);
        if self.nodes[goal].used == 0 {
            return Err(Failure::NoSolution(format!("the goal node x{}-y0 holds no data", goal.x)));
        }
        if goal == ACCESS {
            return Ok(Solution::Moves(Vec::new()));
        }
        match SlidingGrid::classify(&self.nodes, &self.census) {
            Ok(grid) => grid.solve().map(|slide| Solution::Slide(grid, slide)),
            Err(why_not) => search::solve(&self.nodes, &self.census, why_not).map(Solution::Moves),
        }
    }

    fn transfer(&self, moves: Vec<Move>) -> Transfer<'_> {
        let immovable = match self.census.heaviest_movable(&self.nodes) {
            Ok(heaviest) => self.nodes.map(|node| node.used > heaviest),
            Err(_) => bound::stuck(&self.nodes),
        };
        Transfer { nodes: &self.nodes, immovable, moves }
    }
}

impl Puzzle for GridComputing {
    const YEAR: u16 = 2016;
    const DAY: u8 = 22;
    const TITLE: &str = "Grid Computing";
    const EXAMPLE: &str = include_str!("../example.txt");
    const EXAMPLES: &str = include_str!("../examples.toml");

    fn parse(input: &Input) -> Result<Self> {
        let nodes = served::read(input).map_or_else(|| listing::read(input), Ok)?;
        Ok(Self { census: Census::take(&nodes), nodes })
    }

    fn part1(&self) -> Result<Answer> {
        Ok(pairs::viable(&self.nodes, &self.census).into())
    }

    fn part2(&self) -> Result<Answer> {
        Ok(match self.solve()? {
            Solution::Slide(_, slide) => Answer::from(slide.moves).with_detail(slide.stages),
            Solution::Moves(moves) => moves.len().into(),
        })
    }

    fn summary(&self) -> Option<String> {
        Some(format!("{}x{} grid", self.nodes.width(), self.nodes.height()))
    }

    fn show(&self, part: Part) -> Result<Box<dyn Animation + '_>> {
        // Part 1 moves nothing, so it is one picture.
        let moves = match (part == Part::Two).then(|| self.solve()).transpose()? {
            None => Vec::new(),
            Some(Solution::Moves(moves)) => moves,
            Some(Solution::Slide(grid, slide)) if slide.moves <= MAX_MOVES => grid.moves(&slide),
            Some(Solution::Slide(..)) => {
                Err(Failure::Limit(format!("the solution is longer than {MAX_MOVES} moves")))?
            }
        };
        Ok(Box::new(self.transfer(moves)))
    }
}
