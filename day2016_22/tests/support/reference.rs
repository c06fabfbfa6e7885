//! The rules taken literally, on the generator's own numbers and so without the day's parser.

use common::{Frontier, Point};
use itertools::Itertools;

use super::generate::Nodes;

/// Every node, and which one holds the goal data.
pub type State = (Nodes, Point);

pub fn start(nodes: &Nodes) -> State {
    (nodes.clone(), Point::new(nodes.width() - 1, 0))
}

/// The state after a move, if it is legal.
pub fn after((nodes, goal): &State, from: Point, to: Point) -> Option<State> {
    let &(_, load) = nodes.get(from)?;
    let &(size, held) = nodes.get(to)?;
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
    Frontier::new([start]).steps_to(successors, |&(_, goal)| goal == Point::ZERO)
}
