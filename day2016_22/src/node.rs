//! The puzzle's nouns.

use common::{Grid, Point};

/// Where the goal data has to end.
pub const ACCESS: Point = Point::ZERO;

/// Where the goal data starts.
pub fn goal(nodes: &Grid<Node>) -> Point {
    Point::new(nodes.width() - 1, 0)
}

/// In terabytes, with `used` at most `size`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub size: u64,
    pub used: u64,
}

impl Node {
    #[inline(always)]
    pub fn avail(self) -> u64 {
        // It cannot wrap, and a check would stop loops from vectorising.
        self.size.wrapping_sub(self.used)
    }
}

/// All the data in one node going to a neighbour.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub from: Point,
    pub to: Point,
}
