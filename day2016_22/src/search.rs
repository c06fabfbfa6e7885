//! Part 2 under the literal rules: A* over what every node holds.

use std::cell::{Cell, RefCell};

use common::{Failure, Grid, Point};
use pathfinding::directed::astar::astar;

use crate::census::Census;
use crate::node::{self, ACCESS, Move, Node};

/// The bytes of states that may be kept, and that may be made in all. Keeping or making a state
/// costs its loads plus `OVERHEAD`.
const KEPT_BUDGET: usize = 800 << 20;
const MADE_BUDGET: u64 = 5 << 30;
const OVERHEAD: usize = 112;

/// Nodes go by their index in reading order.
#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    goal: usize,
    loads: Box<[u64]>,
}

struct Network {
    neighbours: Vec<Vec<usize>>,
    sizes: Vec<u64>,
    /// The largest load that each node can ever take in.
    capacities: Vec<u64>,
}

/// `why_not_sliding` explains a limit.
pub fn solve(
    nodes: &Grid<Node>,
    census: &Census,
    why_not_sliding: &str,
) -> Result<Vec<Move>, Failure> {
    let index = |point: Point| (point.y * nodes.width() + point.x) as usize;
    let stuck = stuck(nodes);
    let network = Network {
        neighbours: nodes.points().map(|at| nodes.neighbours(at).map(index).collect()).collect(),
        sizes: nodes.cells().iter().map(|node| node.size).collect(),
        capacities: nodes.points().map(|at| capacity(nodes[at], stuck[at])).collect(),
    };
    // Giving interchangeable loads one weight merges the states that differ only in their order.
    let weight = census.heaviest_movable(nodes).unwrap_or(0);
    let loads =
        nodes.cells().iter().map(|node| if node.used > 0 { node.used.max(weight) } else { 0 });
    let start = State { goal: index(node::goal(nodes)), loads: loads.collect() };

    let cost = size_of_val(&*start.loads) + OVERHEAD;
    let (kept, made) = (Cell::new(0), Cell::new(0));
    let spent = || kept.get() > KEPT_BUDGET || made.get() > MADE_BUDGET;
    let scratch = RefCell::default();
    let estimate = |state: &State| network.estimate(state, &mut scratch.borrow_mut());
    let found = astar(
        &start,
        |state| {
            let moves = if estimate(state) == LOST { Vec::new() } else { network.moves(state) };
            let state = state.clone();
            // Lazy, since on a large grid even one state's successors are past the budget.
            let moves = moves.into_iter().take_while(|_| !spent());
            moves
                .map(move |(from, to)| (state.after(from, to), 1))
                .inspect(|_| made.update(|made| made + cost as u64))
        },
        |state| {
            kept.update(|kept| kept + cost);
            estimate(state)
        },
        |state| spent() || state.goal == index(ACCESS),
    );
    match found {
        _ if spent() => Err(Failure::Limit(format!(
            "this is not a sliding grid ({why_not_sliding}), and searching every arrangement of \
             its data is past the budget"
        ))),
        Some((states, _)) => {
            let point = |index: usize| {
                Point::new(index as i64 % nodes.width(), index as i64 / nodes.width())
            };
            let changed = |pair: &[State], to_less: bool| {
                let loads = pair[0].loads.iter().zip(&pair[1].loads);
                point(loads.take_while(|(old, new)| old == new || (new < old) != to_less).count())
            };
            Ok(states
                .windows(2)
                .map(|pair| Move { from: changed(pair, true), to: changed(pair, false) })
                .collect())
        }
        None => Err(Failure::NoSolution(
            "no sequence of moves brings the goal data to the access node".into(),
        )),
    }
}

impl State {
    fn after(&self, from: usize, to: usize) -> Self {
        let mut loads = self.loads.clone();
        loads[to] += std::mem::take(&mut loads[from]);
        Self { goal: if self.goal == from { to } else { self.goal }, loads }
    }
}

/// The estimate for a state from which the goal can never arrive.
const LOST: u32 = u32::MAX / 2;

#[derive(Default)]
struct Scratch {
    costs: Vec<u32>,
    queues: [Vec<usize>; 3],
}

impl Network {
    fn moves(&self, State { loads, .. }: &State) -> Vec<(usize, usize)> {
        let sources = (0..loads.len()).filter(|&from| loads[from] > 0);
        let pairs =
            sources.flat_map(|from| self.neighbours[from].iter().map(move |&to| (from, to)));
        pairs.filter(|&(from, to)| loads[from] <= self.sizes[to] - loads[to]).collect()
    }

    /// A lower bound on the moves left: the goal's cheapest path through nodes that can ever hold
    /// it, at one move a node, and another to empty each node that has no room for it now.
    fn estimate(
        &self,
        State { goal, loads }: &State,
        Scratch { costs, queues }: &mut Scratch,
    ) -> u32 {
        costs.clear();
        costs.resize(loads.len(), LOST);
        costs[*goal] = 0;
        // Steps cost 1 or 2, so Dijkstra's queue is three buckets.
        queues.iter_mut().for_each(Vec::clear);
        queues[0].push(*goal);
        let mut reached = 0;
        while reached < costs[0] && queues.iter().any(|queue| !queue.is_empty()) {
            while let Some(from) = queues[reached as usize % 3].pop() {
                for &to in &self.neighbours[from] {
                    let cost = reached + 1 + u32::from(loads[*goal] > self.sizes[to] - loads[to]);
                    if cost < costs[to] && loads[*goal] <= self.capacities[to] {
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
