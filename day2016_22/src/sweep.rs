//! Grids of up to nine nodes that A* finds hard: BFS with one bit for every state there can be.
//!
//! A state is a number in base 9, with a digit for each original load that says which node holds
//! it. The goal's digit is the lowest.

use crate::bound::{Hop, Network};
use crate::search::Stop;

pub const MAX_NODES: usize = 9;
const BASE: u32 = MAX_NODES as u32;

/// In states.
const BUDGET: usize = 80_000_000;

pub fn sweep(network: &Network, loads: &[u64], goal: usize) -> Result<Vec<Hop>, Stop> {
    let others = (0..loads.len()).filter(|&node| node != goal && loads[node] > 0);
    let origins: Vec<usize> = [goal].into_iter().chain(others).collect();
    let heaviest_goal = (0..loads.len()).map(|node| network.heaviest_from(node)).collect();
    let rules =
        Rules { network, loads: origins.iter().map(|&node| loads[node]).collect(), heaviest_goal };
    let start = origins.iter().rev().fold(0, |state, &node| state * BASE + node as u32);

    let mut seen = vec![0_u64; BASE.pow(origins.len() as u32).div_ceil(64) as usize];
    let mut is_new = |state: u32| {
        let (word, bit) = (&mut seen[state as usize / 64], 1 << (state % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    };
    is_new(start);
    let (mut layers, mut layer, mut visited) = (Vec::new(), vec![start], 0);
    let mut end = loop {
        if let Some(&end) = layer.iter().find(|&state| state % BASE == 0) {
            break end;
        }
        visited += layer.len();
        match layer.len() {
            0 => return Err(Stop::Exhausted),
            _ if visited > BUDGET => return Err(Stop::OverBudget),
            _ => {}
        }
        let mut next = Vec::new();
        for &state in &layer {
            rules.successors(state, |_, after| next.extend(is_new(after).then_some(after)));
        }
        layers.push(std::mem::replace(&mut layer, next));
    };

    // Merges cannot be undone, so a predecessor is found by trying the layer before again.
    let mut hops = Vec::new();
    for layer in layers.iter().rev() {
        for &state in layer {
            let mut found = None;
            rules.successors(state, |hop, after| found = found.or((after == end).then_some(hop)));
            if let Some(hop) = found {
                hops.push(hop);
                end = state;
                break;
            }
        }
    }
    hops.reverse();
    Ok(hops)
}

struct Rules<'a> {
    network: &'a Network,
    /// What each digit weighs.
    loads: Vec<u64>,
    /// For each node, the heaviest load that could still get from it to the access node.
    heaviest_goal: Vec<u64>,
}

impl Rules<'_> {
    fn successors(&self, state: u32, mut visit: impl FnMut(Hop, u32)) {
        // For each node: what it holds, and the sum of the place values of those loads.
        let (mut held, mut places) = ([0; MAX_NODES], [0; MAX_NODES]);
        let (mut digits, mut place) = (state, 1);
        for load in &self.loads {
            let node = (digits % BASE) as usize;
            held[node] += load;
            places[node] += place;
            (digits, place) = (digits / BASE, place * BASE);
        }
        self.network.moves(&held).for_each(|(from, to)| {
            let after = state - places[from] * from as u32 + places[from] * to as u32;
            let strands_goal =
                to == (after % BASE) as usize && held[from] + held[to] > self.heaviest_goal[to];
            if !strands_goal {
                visit((from, to), after);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use common::{Grid, Point};

    use super::*;
    use crate::node::Node;
    use crate::search::a_star;

    #[test]
    fn it_agrees_with_a_star_and_its_moves_are_legal() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut solved = 0;
        for (width, height) in [(3, 2), (2, 3), (5, 1), (4, 2)].repeat(250) {
            let mut nodes = Grid::from_fn(width, height, |_| {
                let size = rng.u64(5..12);
                Node { size, used: rng.u64(0..=size) }
            });
            let goal = width as usize - 1;
            nodes[Point::new(width - 1, 0)].used = rng.u64(1..=5);
            let network = Network::new(&nodes);
            let mut loads = nodes.map(|node| node.used).cells().to_vec();
            let expected = a_star(&network, &loads, goal, u64::MAX);
            let hops = sweep(&network, &loads, goal);
            assert_eq!(hops.as_ref().map(Vec::len), expected.as_ref().map(Vec::len), "{nodes:?}");
            let Ok(hops) = hops else { continue };
            let end = hops.into_iter().fold(goal, |goal, (from, to)| {
                assert!(network.moves(&loads).any(|legal| legal == (from, to)));
                loads[to] += std::mem::take(&mut loads[from]);
                if goal == from { to } else { goal }
            });
            assert_eq!(end, 0);
            solved += 1;
        }
        assert!((100..900).contains(&solved));
    }
}
