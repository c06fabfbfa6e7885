//! The rules taken literally, on the hash-set BFS.

use common::{Frontier, Point};
use itertools::Itertools;

use super::generate::Nodes;

/// Every node, and which one holds the goal data.
pub type State = (Nodes, Point);

pub fn viable_pairs(nodes: &Nodes) -> usize {
    let is_viable = |(_, used): (u64, u64), (size, held)| used > 0 && used <= size - held;
    nodes.cells().iter().permutations(2).filter(|pair| is_viable(*pair[0], *pair[1])).count()
}

pub fn start(nodes: &Nodes) -> State {
    (nodes.clone(), Point::new(nodes.width() - 1, 0))
}

/// The state after a move, if it is legal.
pub fn after((nodes, goal): &State, from: Point, to: Point) -> Option<State> {
    let (&(_, load), &(size, held)) = (nodes.get(from)?, nodes.get(to)?);
    (from.manhattan(to) == 1 && load > 0 && load <= size - held).then(|| {
        let mut nodes = nodes.clone();
        (nodes[from].1, nodes[to].1) = (0, held + load);
        (nodes, if *goal == from { to } else { *goal })
    })
}

pub fn fewest_moves(nodes: &Nodes) -> Option<usize> {
    let start = start(nodes);
    (nodes[start.1].1 > 0).then_some(())?;
    let successors = |state: &State, _| {
        let moves = nodes.points().flat_map(|from| from.neighbours().map(|to| (from, to)));
        moves.filter_map(|(from, to)| after(state, from, to)).collect_vec()
    };
    let mut frontier = Frontier::new([start]);
    frontier.find(successors, |&(_, goal)| goal == Point::ZERO).map(|_| frontier.steps())
}

/// For grids from `generate::sliding`, where a state is only the goal and the empty node.
pub fn fewest_slides(nodes: &Nodes) -> Option<usize> {
    let is_movable = |at: &Point| nodes[*at].0 < 500;
    let (empty, goal) = (nodes.points().find(|&at| nodes[at].1 == 0)?, start(nodes).1);
    (empty != goal).then_some(())?;
    let successors = |&(empty, goal): &(Point, Point), _| {
        let sources = nodes.neighbours(empty).filter(is_movable);
        sources.map(move |from| (from, if from == goal { empty } else { goal }))
    };
    let mut frontier = Frontier::new([(empty, goal)]);
    frontier.find(successors, |&(_, goal)| goal == Point::ZERO).map(|_| frontier.steps())
}
