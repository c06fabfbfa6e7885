//! Part 1: viable pairs.

use common::Grid;
use fearless_simd::{Level, dispatch};

use crate::census::Census;
use crate::node::Node;

/// The ordered pairs of different nodes where the first holds data that fits in the second.
pub fn viable(nodes: &Grid<Node>, census: &Census) -> u64 {
    let nodes = nodes.cells();
    if census.empty_nodes == 1 && census.lightest_load > census.most_room {
        // Only the empty node has room for anything.
        let fits = |node: &&Node| node.used <= census.largest_empty;
        return dispatch!(Level::new(), _ => nodes.iter().filter(fits).count()) as u64 - 1;
    }
    let mut avails: Vec<u64> = nodes.iter().map(|node| node.avail()).collect();
    avails.sort_unstable();
    let partners = |node: &Node| {
        let with_room = avails.len() - avails.partition_point(|&avail| avail < node.used);
        with_room as u64 - u64::from(node.used <= node.avail())
    };
    nodes.iter().filter(|node| node.used > 0).map(partners).sum()
}
