//! The plain method: try every pair, and search every place for the empty node and the goal.
//! `check` compares the tuned method with it, and `bench` shows what the tuning buys.

use common::{Failure, Frontier, Point, Result, bail, ensure};

use crate::GridComputing;
use crate::node::{self, ACCESS};
use crate::solve::as_sliding;

/// A real grid has about 1,000 nodes, and the work of both parts grows with their square.
const MAX_NODES: usize = 2_000;

/// Where the empty node and the goal data are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Places {
    empty: Point,
    goal: Point,
}

impl Places {
    /// The neighbour's data fills the empty node, and leaves that neighbour empty.
    fn after_move_from(self, neighbour: Point) -> Self {
        let goal = if neighbour == self.goal { self.empty } else { self.goal };
        Self { empty: neighbour, goal }
    }
}

impl GridComputing {
    /// Part 1.
    pub fn plain_pairs(&self) -> Result<usize> {
        self.ensure_small()?;
        let mut viable = 0;
        for (from, source) in self.nodes.iter() {
            for (to, target) in self.nodes.iter() {
                if from != to && source.used > 0 && source.used <= target.avail() {
                    viable += 1;
                }
            }
        }
        Ok(viable)
    }

    /// Part 2. On a grid that slides, only the places of the empty node and the goal data matter.
    pub fn plain_slides(&self) -> Result<Option<usize>> {
        self.ensure_small()?;
        let grid = match as_sliding(&self.nodes, &self.census) {
            Ok(grid) => grid,
            Err(why) => {
                bail!(Failure::Limit(format!("the plain method needs a sliding grid: {why}")))
            }
        };
        let start = Places { empty: grid.empty, goal: node::goal(&self.nodes) };
        if start.goal == start.empty {
            // There is no goal data to bring.
            return Ok(None);
        }
        let slides = |&places: &Places, _step| {
            // As complex numbers, the four directions are the unit vectors -i, 1, i and -1.
            let neighbours = Point::DIRECTIONS.map(|direction| places.empty + direction);
            let sources =
                neighbours.into_iter().filter(|&from| grid.movable.get(from) == Some(&true));
            sources.map(move |from| places.after_move_from(from))
        };
        Ok(Frontier::new([start]).steps_to(slides, |places| places.goal == ACCESS))
    }

    fn ensure_small(&self) -> Result<()> {
        ensure!(
            self.nodes.cells().len() <= MAX_NODES,
            Failure::Limit(format!("the plain method takes at most {MAX_NODES} nodes"))
        );
        Ok(())
    }
}
