//! Part 1: viable pairs.

use common::Grid;
use fearless_simd::{Level, dispatch};

use crate::census::{Census, Empty};
use crate::node::Node;

/// The ordered pairs of different nodes where the first holds data that fits in the second.
pub fn viable(nodes: &Grid<Node>, census: &Census) -> u64 {
    if let Empty::One(empty) = census.empty {
        let (room, lightest) = (nodes[empty].size, census.lightest_load);
        let (takers, givers) = dispatch!(Level::new(), _ => {
            let (mut takers, mut givers) = (0, 0);
            for node in nodes.cells() {
                takers += u64::from(node.avail() >= lightest);
                givers += u64::from(node.used <= room);
            }
            (takers, givers)
        });
        // Where only the empty node has room for anything, every pair ends in it.
        if takers == u64::from(room >= lightest) {
            return givers - 1;
        }
    }
    let nodes = nodes.cells();
    let mut avails: Vec<u64> = nodes.iter().map(|node| node.avail()).collect();
    avails.sort_unstable();
    let partners = |node: &Node| {
        let with_room = avails.len() - avails.partition_point(|&avail| avail < node.used);
        with_room as u64 - u64::from(node.used <= node.avail())
    };
    nodes.iter().filter(|node| node.used > 0).map(partners).sum()
}
