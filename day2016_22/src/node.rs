//! The puzzle's nouns.

use common::{Grid, Point};
use fearless_simd::{Level, dispatch};

/// Where the goal data has to end.
pub const ACCESS: Point = Point::ZERO;

/// Where the goal data starts.
pub fn goal<T>(nodes: &Grid<T>) -> Point {
    Point::new(nodes.width() - 1, 0)
}

/// In terabytes, with `used` at most `size`. The data in a node is its *load*.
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

/// What both parts need to know first.
pub struct Census {
    pub empty: Empty,
    /// Among the nodes that hold data.
    pub lightest_load: u64,
}

#[derive(Clone, Copy)]
pub enum Empty {
    None,
    One(Point),
    Several,
}

impl Census {
    pub fn take(nodes: &Grid<Node>) -> Self {
        // With no branch and no overflow check, the loop vectorises.
        let (count, index, below_lightest) = dispatch!(Level::new(), _ => {
            let mut count = 0_u64;
            let mut index = 0;
            let mut below_lightest = u64::MAX;
            for (i, node) in (0..nodes.cells().len()).zip(nodes.cells()) {
                count = count.wrapping_add(u64::from(node.used == 0));
                index |= if node.used == 0 { i } else { 0 };
                // An empty node wraps round to the top, out of the way.
                below_lightest = below_lightest.min(node.used.wrapping_sub(1));
            }
            (count, index, below_lightest)
        });
        let empty = match count {
            0 => Empty::None,
            1 => Empty::One(nodes.point_at(index)),
            _ => Empty::Several,
        };
        Self { empty, lightest_load: below_lightest.saturating_add(1) }
    }
}
