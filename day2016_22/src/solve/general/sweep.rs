//! Grids of up to nine nodes that A* finds hard: BFS with one bit for every state there can be.
//!
//! A state is a number in base 9, with a digit for each original load that says which node holds
//! it. The goal's digit is the lowest.

use super::network::{IndexMove, Network};
use crate::solve::a_star::{NoRoute, Outcome};

pub const MAX_NODES: usize = 9;
const BASE: u32 = MAX_NODES as u32;

/// In states.
const BUDGET: usize = 80_000_000;

pub fn sweep(network: &mut Network, loads: &[u64], goal: usize) -> Outcome<Vec<IndexMove>> {
    let others = (0..loads.len()).filter(|&node| node != goal && loads[node] > 0);
    let origins: Vec<usize> = [goal].into_iter().chain(others).collect();
    let heaviest_goal = (0..loads.len()).map(|node| network.heaviest_from(node)).collect();
    let rules =
        Rules { network, loads: origins.iter().map(|&node| loads[node]).collect(), heaviest_goal };
    let start = origins.iter().rev().fold(0, |state, &node| state * BASE + node as u32);

    let mut seen = vec![0_u64; BASE.pow(origins.len() as u32).div_ceil(64) as usize];
    let mut is_new = |state: u32| {
        let word = &mut seen[state as usize / 64];
        let bit = 1 << (state % 64);
        std::mem::replace(word, *word | bit) & bit == 0
    };
    is_new(start);
    let mut layers = Vec::new();
    let mut layer = vec![start];
    let mut visited = 0;
    while !layer.is_empty() {
        if let Some(&end) = layer.iter().find(|&state| state % BASE == 0) {
            return Ok(rules.route(&layers, end));
        }
        visited += layer.len();
        if visited > BUDGET {
            return Err(NoRoute::OverBudget);
        }
        let mut next = Vec::new();
        for &state in &layer {
            rules.successors(state, |_, after| next.extend(is_new(after).then_some(after)));
        }
        layers.push(std::mem::replace(&mut layer, next));
    }
    Err(NoRoute::Exhausted)
}

struct Rules<'a> {
    network: &'a Network,
    /// What each digit weighs.
    loads: Vec<u64>,
    /// For each node, the heaviest load that could still get from it to the access node.
    heaviest_goal: Vec<u64>,
}

impl Rules<'_> {
    /// Merges cannot be undone, so a predecessor is found by trying the layer before again.
    fn route(&self, layers: &[Vec<u32>], mut end: u32) -> Vec<IndexMove> {
        let mut moves = Vec::new();
        for layer in layers.iter().rev() {
            for &state in layer {
                let mut found = None;
                self.successors(state, |step, after| {
                    if after == end {
                        found = Some(step);
                    }
                });
                if let Some(step) = found {
                    moves.push(step);
                    end = state;
                    break;
                }
            }
        }
        moves.reverse();
        moves
    }

    fn successors(&self, state: u32, mut visit: impl FnMut(IndexMove, u32)) {
        // For each node: what it holds, and the sum of the place values of those loads.
        let mut held = [0; MAX_NODES];
        let mut places = [0; MAX_NODES];
        let mut digits = state;
        let mut place = 1;
        for load in &self.loads {
            let node = (digits % BASE) as usize;
            held[node] += load;
            places[node] += place;
            digits /= BASE;
            place *= BASE;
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
