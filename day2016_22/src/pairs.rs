//! Part 1: viable pairs.

use common::Grid;
use fearless_simd::{Level, dispatch};

use crate::node::{Census, Empty, Node};

/// The ordered pairs of different nodes where the first holds data that fits in the second.
pub fn viable(nodes: &Grid<Node>, census: &Census) -> u64 {
    if let Some(pairs) = if_all_end_in_the_empty_node(nodes, census) {
        return pairs;
    }
    let mut avails: Vec<u64> = nodes.cells().iter().map(|node| node.avail()).collect();
    avails.sort_unstable();
    let partners = |node: &Node| {
        let with_room = avails.len() - avails.partition_point(|&avail| avail < node.used);
        with_room as u64 - u64::from(node.used <= node.avail())
    };
    nodes.cells().iter().filter(|node| node.used > 0).map(partners).sum()
}

/// Saves the sort where no other node has room for any load.
fn if_all_end_in_the_empty_node(nodes: &Grid<Node>, census: &Census) -> Option<u64> {
    let Empty::One(empty) = census.empty else { return None };
    let room = nodes[empty].size;
    let lightest = census.lightest_load;
    // Overflow checks would stop the loop from vectorising.
    let (with_room, fitting) = dispatch!(Level::new(), _ => {
        let mut with_room = 0_u64;
        let mut fitting = 0_u64;
        for node in nodes.cells() {
            with_room = with_room.wrapping_add(u64::from(node.avail() >= lightest));
            fitting = fitting.wrapping_add(u64::from(node.used <= room));
        }
        (with_room, fitting)
    });
    // Both counts take in the empty node itself.
    (with_room == u64::from(room >= lightest)).then_some(fitting - 1)
}
