//! The plain method: try every pair, and search every place for the empty node and the goal.
//! `check` compares the tuned method with it, and `bench` shows what the tuning buys.

use common::{Failure, Frontier, Point, Result, ensure};
use itertools::Itertools;

use crate::GridComputing;
use crate::node::{self, ACCESS};
use crate::solve::{SlidingGrid, as_sliding};

/// A real grid has about 1,000 nodes, and the work of both parts grows with their square.
const MAX_NODES: usize = 2_000;

impl GridComputing {
    /// Part 1.
    pub fn plain_pairs(&self) -> Result<usize> {
        self.ensure_small()?;
        let pairs = self.nodes.cells().iter().permutations(2);
        Ok(pairs.filter(|pair| pair[0].used > 0 && pair[0].used <= pair[1].avail()).count())
    }

    /// Part 2. On a grid that slides, only the places of the empty node and the goal data matter.
    pub fn plain_slides(&self) -> Result<Option<usize>> {
        self.ensure_small()?;
        let SlidingGrid { movable, empty } =
            &as_sliding(&self.nodes, &self.census).map_err(|why| {
                Failure::Limit(format!("the plain method needs a sliding grid: {why}"))
            })?;
        let goal = node::goal(&self.nodes);
        if goal == *empty {
            // There is no goal data to bring.
            return Ok(None);
        }
        let slides = |&(empty, goal): &(Point, Point), _| {
            // As complex numbers, the four directions are the unit vectors -i, 1, i and -1.
            let neighbours = Point::DIRECTIONS.map(|direction| empty + direction);
            let sources = neighbours.into_iter().filter(|&from| movable.get(from) == Some(&true));
            // The neighbour's data fills the empty node, and leaves that neighbour empty.
            sources.map(move |from| (from, if from == goal { empty } else { goal }))
        };
        Ok(Frontier::new([(*empty, goal)]).steps_to(slides, |&(_, goal)| goal == ACCESS))
    }

    fn ensure_small(&self) -> Result<()> {
        ensure!(
            self.nodes.cells().len() <= MAX_NODES,
            Failure::Limit(format!("the plain method takes at most {MAX_NODES} nodes"))
        );
        Ok(())
    }
}
