//! What kind of grid this is, from the extremes of its loads and sizes.
//!
//! The passes have no branches, so that they vectorise.

use common::{Grid, Point};
use fearless_simd::{Level, dispatch};

use crate::node::Node;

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

#[inline(always)]
fn only_if(condition: bool, value: u64) -> u64 {
    value & u64::from(condition).wrapping_neg()
}

impl Census {
    pub fn take(nodes: &Grid<Node>) -> Self {
        let (count, index, below_lightest) = dispatch!(Level::new(), _ => {
            let (mut count, mut index, mut below_lightest) = (0_u64, 0, u64::MAX);
            for (i, node) in nodes.cells().iter().enumerate() {
                count += u64::from(node.used == 0);
                index |= only_if(node.used == 0, i as u64);
                // An empty node wraps round to the top, out of the way.
                below_lightest = below_lightest.min(node.used.wrapping_sub(1));
            }
            (count, index as i64, below_lightest)
        });
        let empty = match count {
            0 => Empty::None,
            1 => Empty::One(Point::new(index % nodes.width(), index / nodes.width())),
            _ => Empty::Several,
        };
        Self { empty, lightest_load: below_lightest.saturating_add(1) }
    }

    /// Checks that each node is either interchangeable or a wall, whatever moves are made. Gives
    /// the heaviest load that is not a wall's, or else the condition that fails.
    pub fn heaviest_movable(&self, nodes: &Grid<Node>) -> Result<u64, &'static str> {
        let empty_sizes = nodes.cells().iter().filter(|node| node.used == 0).map(|node| node.size);
        let room = match self.empty {
            Empty::One(point) => nodes[point].size,
            _ => empty_sizes.max().ok_or("no node is empty")?,
        };
        let (heaviest, smallest, largest, below_walls, wall_avail) = dispatch!(Level::new(), _ => {
            let (mut heaviest, mut smallest, mut largest) = (0, u64::MAX, 0);
            let (mut below_walls, mut wall_avail) = (u64::MAX, 0);
            for node in nodes.cells() {
                let is_wall = node.used > room;
                heaviest = heaviest.max(only_if(!is_wall, node.used));
                smallest = smallest.min(node.size | only_if(is_wall, u64::MAX));
                largest = largest.max(only_if(!is_wall, node.size));
                let below = node.used.wrapping_sub(1);
                below_walls = below_walls.min(below | only_if(!is_wall, u64::MAX));
                wall_avail = wall_avail.max(only_if(is_wall, node.avail()));
            }
            (heaviest, smallest, largest, below_walls, wall_avail)
        });
        if heaviest > smallest {
            Err("some loads fit only some nodes")
        } else if below_walls < largest {
            Err("a load that is too big for the empty node fits another node")
        } else if wall_avail >= self.lightest_load || self.two_loads_fit(nodes, largest) {
            Err("two loads can share a node")
        } else {
            Ok(heaviest)
        }
    }

    fn two_loads_fit(&self, nodes: &Grid<Node>, size: u64) -> bool {
        let Some(room) = size.checked_sub(self.lightest_load) else { return false };
        let fits = |node: &&Node| (1..=room).contains(&node.used);
        // The lightest load is among those that fit, and cannot join itself.
        room >= self.lightest_load && nodes.cells().iter().filter(fits).count() > 1
    }
}
