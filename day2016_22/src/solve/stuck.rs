//! Data that can never move, or never to any purpose.

use common::{Grid, Point};

use crate::node::{self, Node};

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

/// The nodes that a lone empty node can pass through, given that loads never share a node.
///
/// The others are stuck or *dead ends*. Once a dead end's load has left, no other that can be beside
/// it fits, so the only move is to put that load back. Only the last move could gain by that.
pub fn passable(nodes: &Grid<Node>, stuck: &Grid<bool>) -> Grid<bool> {
    let can_be_refilled = |at: Point| {
        let fits = |from: Point| (1..=nodes[at].size).contains(&nodes[from].used);
        let may_move_last = at == node::goal(nodes) && at.x == 1;
        nodes[at].used == 0 || may_move_last || nodes.neighbours(at).any(fits)
    };
    // Any other is passable if a passable node's load fits it, so the roomiest are settled first.
    let room = |at: Point| if can_be_refilled(at) { u64::MAX } else { nodes[at].size };
    let mut order: Vec<Point> = stuck.positions(|is_stuck| !is_stuck).collect();
    order.sort_by_cached_key(|&at| room(at));
    let mut passable = stuck.map(|_| false);
    let mut lightest = u64::MAX;
    while let Some(at) = order.pop_if(|at| room(*at) >= lightest) {
        passable[at] = true;
        if nodes[at].used > 0 {
            lightest = lightest.min(nodes[at].used);
        }
    }
    passable
}
