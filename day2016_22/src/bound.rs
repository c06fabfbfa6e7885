//! What the rules allow at best, which keeps the full search small and admissible.

use common::{Grid, Point};

use crate::node::Node;

/// A move from one node to another. The access node is 0.
pub type Hop = (usize, usize);

/// The grid without its data. Nodes go by their index in reading order.
pub struct Network {
    neighbours: Vec<Vec<usize>>,
    sizes: Vec<u64>,
    /// The largest load that each node can ever take in.
    capacities: Vec<u64>,
}

/// The bound for a state from which the goal can never arrive.
pub const LOST: u32 = u32::MAX / 2;

/// Saves an allocation for each bound.
#[derive(Default)]
pub struct Scratch {
    costs: Vec<u32>,
    queues: [Vec<usize>; 3],
}

impl Network {
    pub fn new(nodes: &Grid<Node>) -> Self {
        let index = |point: Point| (point.y * nodes.width() + point.x) as usize;
        let stuck = stuck(nodes);
        Self {
            neighbours: nodes
                .points()
                .map(|at| nodes.neighbours(at).map(index).collect())
                .collect(),
            sizes: nodes.cells().iter().map(|node| node.size).collect(),
            capacities: nodes.points().map(|at| capacity(nodes[at], stuck[at])).collect(),
        }
    }

    /// Every legal move.
    pub fn moves(&self, loads: &[u64]) -> impl Iterator<Item = Hop> {
        let is_legal =
            |&(from, to): &Hop| (loads[from] > 0) & (loads[from] <= self.sizes[to] - loads[to]);
        let pairs = self.neighbours.iter().enumerate();
        pairs.flat_map(|(from, ways)| ways.iter().map(move |&to| (from, to))).filter(is_legal)
    }

    /// The heaviest load that could ever get from `node` to the access node, on a small grid.
    pub fn heaviest_from(&self, node: usize) -> u64 {
        let can_arrive = |&load: &u64| {
            let mut loads = vec![0; self.sizes.len()];
            loads[node] = load;
            load <= self.sizes[node] && self.bound(node, &loads, &mut Scratch::default()) != LOST
        };
        let candidates = self.capacities.iter().copied().chain([self.sizes[node]]);
        candidates.filter(can_arrive).max().unwrap_or(0)
    }

    /// A lower bound on the moves left: the goal's cheapest path through nodes that can ever hold
    /// it, at one move a node, and another to empty each node that has no room for it now.
    pub fn bound(
        &self,
        goal: usize,
        loads: &[u64],
        Scratch { costs, queues }: &mut Scratch,
    ) -> u32 {
        costs.clear();
        costs.resize(loads.len(), LOST);
        costs[goal] = 0;
        // Steps cost 1 or 2, so Dijkstra's queue is three buckets.
        queues.iter_mut().for_each(Vec::clear);
        queues[0].push(goal);
        let mut reached = 0;
        while reached < costs[0] && queues.iter().any(|queue| !queue.is_empty()) {
            while let Some(from) = queues[reached as usize % 3].pop() {
                for &to in &self.neighbours[from] {
                    let cost = reached + 1 + u32::from(loads[goal] > self.sizes[to] - loads[to]);
                    if cost < costs[to] && loads[goal] <= self.capacities[to] {
                        costs[to] = cost;
                        queues[cost as usize % 3].push(to);
                    }
                }
            }
            reached += 1;
        }
        costs[0]
    }
}

fn capacity(node: Node, is_stuck: bool) -> u64 {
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
