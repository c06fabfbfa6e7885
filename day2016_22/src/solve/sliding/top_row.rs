//! The published layout, which needs no search but for the empty node's first walk.
//!
//! With the top two rows clear, nothing beats going straight along the top. A step left costs at
//! least 5 after another, or 3 + 3 with a turn between. Starting downwards saves at most 2 on the
//! walk and costs 4 more.

use common::bits::{BitFrontier, BitGrid, Terrain};
use common::{Grid, Point};

use crate::node;

/// A longer walk is left to the search, since each move here steps the whole grid.
const LONGEST_WALK: u64 = 4096;

/// The moves that bring the empty node to the left of the goal, if the top two rows are clear.
pub fn walk(movable: &Grid<bool>, empty: Point) -> Option<u64> {
    if movable.cells().get(..2 * movable.width() as usize)?.contains(&false) {
        return None;
    }
    let goal = node::goal(movable);
    let mut open = BitGrid::from_grid(movable, |&is_movable| is_movable);
    open.set(goal, false);
    let terrain = Terrain::fixed(open);
    let mut frontier = BitFrontier::new(&terrain, [empty], 0);
    frontier.seek(&terrain, goal + Point::LEFT, LONGEST_WALK).then(|| frontier.time())
}
