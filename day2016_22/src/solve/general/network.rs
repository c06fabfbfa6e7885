//! The rules, and what they allow at best.

use common::{Grid, Point};

use crate::node::Node;
use crate::solve::a_star::HOPELESS;
use crate::solve::stuck::{capacity, stuck};

/// A move between two nodes, each by its [`Grid::index_of`]. The access node's is 0.
pub type IndexMove = (usize, usize);

/// The grid without its data.
pub struct Network {
    /// A node stands in for each neighbour that it lacks.
    neighbours: Vec<[u32; 4]>,
    sizes: Vec<u64>,
    capacities: Vec<u64>,
    /// Kept to save [`Network::bound`] allocating them for each state.
    costs: Vec<u64>,
    queues: [Vec<usize>; 3],
}

impl Network {
    pub fn new(nodes: &Grid<Node>) -> Self {
        let index = |at, to| nodes.index_of(if nodes.contains(to) { to } else { at }) as u32;
        let neighbours = |at: Point| at.neighbours().map(|to| index(at, to));
        let stuck = stuck(nodes);
        Self {
            neighbours: nodes.points().map(neighbours).collect(),
            sizes: nodes.cells().iter().map(|node| node.size).collect(),
            capacities: nodes.iter().map(|(at, &node)| capacity(node, stuck[at])).collect(),
            costs: vec![0; nodes.cells().len()],
            queues: Default::default(),
        }
    }

    /// Every legal move.
    pub fn moves(&self, loads: &[u64]) -> impl Iterator<Item = IndexMove> {
        let is_legal = |&(from, to): &IndexMove| {
            (from != to) & (loads[from] > 0) & (loads[from] <= self.sizes[to] - loads[to])
        };
        let pairs = self.neighbours.iter().enumerate();
        pairs.flat_map(|(from, ways)| ways.map(|to| (from, to as usize))).filter(is_legal)
    }

    /// The heaviest load that could ever get from `node` to the access node, on a small grid.
    pub fn heaviest_from(&mut self, node: usize) -> u64 {
        let candidates = [&self.capacities[..], &[self.sizes[node]]].concat();
        let can_arrive = |&load: &u64| {
            let mut loads = vec![0; self.sizes.len()];
            loads[node] = load;
            load <= self.sizes[node] && self.bound(node, &loads) != HOPELESS
        };
        candidates.into_iter().filter(can_arrive).max().unwrap_or(0)
    }

    /// A lower bound on the moves left: the goal's cheapest path through nodes that can ever hold
    /// it, at one move a node, and another to empty each node that has no room for it now.
    pub fn bound(&mut self, goal: usize, loads: &[u64]) -> u64 {
        let Self { neighbours, sizes, capacities, costs, queues } = self;
        costs.fill(HOPELESS);
        costs[goal] = 0;
        // Steps cost 1 or 2, so Dijkstra's queue is three buckets.
        queues.iter_mut().for_each(Vec::clear);
        queues[0].push(goal);
        let mut reached = 0;
        while reached < costs[0] && queues.iter().any(|queue| !queue.is_empty()) {
            while let Some(from) = queues[reached as usize % 3].pop() {
                for to in neighbours[from].map(|to| to as usize) {
                    let cost = reached + 1 + u64::from(loads[goal] > sizes[to] - loads[to]);
                    if cost < costs[to] && loads[goal] <= capacities[to] {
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
