//! Data that can never move.

use common::{Grid, Point};

use crate::node::Node;

/// The largest load that a node can ever take in.
pub fn capacity(node: Node, is_stuck: bool) -> u64 {
    if is_stuck { node.avail() } else { node.size }
}

/// The nodes whose data can be shown never to leave: it fits no neighbour, even once every
/// neighbour that is not stuck itself has been emptied.
pub fn stuck(nodes: &Grid<Node>) -> Grid<bool> {
    let mut stuck = nodes.map(|node| node.used > 0);
    let mut doubtful: Vec<Point> = nodes.points().collect();
    while let Some(at) = doubtful.pop() {
        let fits = |to: Point| nodes[at].used <= capacity(nodes[to], stuck[to]);
        if stuck[at] && nodes.neighbours(at).any(fits) {
            stuck[at] = false;
            doubtful.extend(nodes.neighbours(at));
        }
    }
    stuck
}
