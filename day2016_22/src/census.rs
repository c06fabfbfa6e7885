//! What kind of grid this is, from the extremes of its loads and sizes.

use common::Grid;
use fearless_simd::{Level, dispatch};

use crate::node::Node;

#[derive(Clone, Copy)]
pub struct Census {
    pub empty_nodes: u64,
    /// The index and the size of the empty node, if there is just one.
    pub empty_index: u64,
    pub largest_empty: u64,
    pub lightest_load: u64,
    /// The most avail in a node that holds data.
    pub most_room: u64,
}

/// Chooses with a mask, since a branch would stop a loop from vectorising.
#[inline(always)]
fn only_if(condition: bool, value: u64) -> u64 {
    value & u64::from(condition).wrapping_neg()
}

impl Census {
    pub fn take(nodes: &Grid<Node>) -> Self {
        let mut census = Self {
            empty_nodes: 0,
            empty_index: 0,
            largest_empty: 0,
            lightest_load: !0,
            most_room: 0,
        };
        dispatch!(Level::new(), _ => {
            for (index, node) in nodes.cells().iter().enumerate() {
                let empty = node.used == 0;
                census.empty_nodes += u64::from(empty);
                census.empty_index |= only_if(empty, index as u64);
                census.largest_empty = census.largest_empty.max(only_if(empty, node.size));
                census.lightest_load = census.lightest_load.min(!only_if(!empty, !node.used));
                census.most_room = census.most_room.max(only_if(!empty, node.avail()));
            }
            census
        })
    }

    /// Checks that nodes are either interchangeable or walls, whatever moves are made. Gives the
    /// heaviest load that is not a wall's, or else the condition that fails.
    pub fn heaviest_movable(&self, nodes: &Grid<Node>) -> Result<u64, &'static str> {
        if self.empty_nodes == 0 {
            return Err("no node is empty");
        }
        let [heaviest, smallest, largest, below_walls, wall_room] = dispatch!(Level::new(), _ => {
            nodes.cells().iter().fold([0, !0, 0, !0, 0], #[inline(always)] |so_far, node| {
                let movable = node.used <= self.largest_empty;
                [
                    so_far[0].max(only_if(movable, node.used)),
                    so_far[1].min(!only_if(movable, !node.size)),
                    so_far[2].max(only_if(movable, node.size)),
                    so_far[3].min(!only_if(!movable, !node.used.wrapping_sub(1))),
                    so_far[4].max(only_if(!movable, node.avail())),
                ]
            })
        });
        if heaviest > smallest {
            Err("some loads fit only some nodes")
        } else if below_walls < largest {
            Err("a load that is too big for the empty node fits another node")
        } else if wall_room >= self.lightest_load || self.two_loads_fit(nodes, largest) {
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
