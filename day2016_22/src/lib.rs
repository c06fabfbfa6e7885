//! # Grid Computing
//!
//! Storage nodes form a grid, and a move takes all of a node's data to a neighbour with room for
//! it. Part 1 counts the pairs of nodes where one's data would fit in the other. Part 2 is the
//! fewest moves that bring the goal data (`G`) to the access node (`A`).
//!
//! Start with `plain.rs`. For part 1 it tries every pair. For part 2 it relies on real grids being
//! sliding puzzles: one node is empty, a few are too full ever to move, and all other data is
//! interchangeable. A BFS over the places of the empty node and the goal then finds this route:
//!
//! ```text
//! A.XXXXX_G    The empty node follows the Xs round the wall (#) to the goal.
//! ..X......    One move takes the goal a column to the left, and each further
//! ..X######    column takes five: four to get the empty node round it again,
//! ..XXXXX..    and one to step.
//! ```
//!
//! `part1` and `part2` are tuned, and take any grid. Part 1 counts the pairs without listing them.
//! Part 2 checks what kind of grid it has, and uses the first method that is exact:
//!
//! | The grid | Method | In `solve` |
//! |---|---|---|
//! | slides | that walk plus 5 a column, or A* where walls get in the way | `sliding` |
//! | would slide if every load fitted every node | slide it, then check the moves | `nearly_sliding` |
//! | anything else | A* over what every node holds | `general` |

mod listing;
mod node;
mod pairs;
mod plain;
mod render;
mod solve;

use common::picture::{Animation, Cell};
use common::{Answer, Grid, Input, Part, Puzzle, Result};

use node::{Census, Move, Node};
use render::Transfer;

/// A grid of storage nodes.
pub struct GridComputing {
    nodes: Grid<Node>,
    /// The empty node and the lightest load, which both parts need.
    census: Census,
}

impl GridComputing {
    /// The grid before any move, whether or not part 2 has a solution.
    pub fn picture(&self) -> Grid<Cell> {
        let no_moves = Vec::new();
        self.transfer(no_moves).frame(0).cells
    }

    /// The animation of `moves`.
    fn transfer(&self, moves: Vec<Move>) -> Transfer<'_> {
        let immovable = solve::immovable(&self.nodes, &self.census);
        Transfer { nodes: &self.nodes, immovable, moves }
    }
}

impl Puzzle for GridComputing {
    common::day!("Grid Computing");
    common::alternatives!(part1: [plain_pairs], part2: [plain_slides]);

    fn parse(input: &Input) -> Result<Self> {
        let nodes = listing::read(input)?;
        let census = Census::take(&nodes);
        Ok(Self { nodes, census })
    }

    fn part1(&self) -> u64 {
        pairs::viable(&self.nodes, &self.census)
    }

    fn part2(&self) -> Result<Answer> {
        Ok(solve::solve(&self.nodes, &self.census)?.answer())
    }

    fn summary(&self) -> Option<String> {
        Some(format!("{}x{} grid", self.nodes.width(), self.nodes.height()))
    }

    fn show(&self, part: Part) -> Result<Box<dyn Animation + '_>> {
        let moves = match part {
            Part::One => Vec::new(),
            Part::Two => solve::solve(&self.nodes, &self.census)?.moves()?,
        };
        Ok(Box::new(self.transfer(moves)))
    }
}
