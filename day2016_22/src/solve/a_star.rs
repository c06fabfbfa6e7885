//! A* that gives up at a budget.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;
use std::hash::Hash;

use indexmap::IndexMap;
use indexmap::map::Entry;
use rustc_hash::FxBuildHasher;

/// The bound for a state from which no solution is left.
pub const HOPELESS: u64 = u64::MAX / 2;

pub trait Problem {
    type State: Eq + Hash + Clone;
    type Step: Copy;

    fn is_solved(&self, state: &Self::State) -> bool;
    /// Each step that can be taken, with its cost.
    fn steps(&mut self, state: &Self::State) -> Vec<(Self::Step, u64)>;
    fn after(&self, state: &Self::State, step: Self::Step) -> Self::State;
    /// Never more than what it costs to finish.
    fn bound(&mut self, state: &Self::State) -> u64;
    /// Pays for a state that the search has made, and says whether the budget covered it.
    fn pay(&mut self, is_kept: bool) -> bool;
}

/// A cheapest route, or why there is none to give.
pub type Outcome<Route> = Result<Route, NoRoute>;

#[derive(Debug)]
pub enum NoRoute {
    /// There is no route.
    Exhausted,
    OverBudget,
}

/// Gives the steps of a cheapest route, each with its cost.
pub fn a_star<P: Problem>(problem: &mut P, start: P::State) -> Outcome<Vec<(P::Step, u64)>> {
    // Each state's lowest cost so far, with the index of the state before it and the step between.
    let mut best = IndexMap::with_hasher(FxBuildHasher);
    let first = Candidate { estimate: problem.bound(&start), cost: 0, index: 0 };
    let mut queue = BinaryHeap::from([first]);
    best.insert(start, (0, None));
    while let Some(Candidate { estimate: ..HOPELESS, cost, index }) = queue.pop() {
        let (state, &(lowest_cost, _)) = best.get_index(index).expect("it was inserted");
        if cost > lowest_cost {
            continue;
        }
        if problem.is_solved(state) {
            let mut route = Vec::new();
            let mut at = index;
            while let (cost, Some((before, step))) = best[at] {
                at = before as usize;
                route.push((step, cost - best[at].0));
            }
            route.reverse();
            return Ok(route);
        }
        let state = state.clone();
        for (step, step_cost) in problem.steps(&state) {
            let cost = cost + step_cost;
            let entry = best.entry(problem.after(&state, step));
            let is_kept = !matches!(&entry, Entry::Occupied(known) if known.get().0 <= cost);
            if !problem.pay(is_kept) {
                return Err(NoRoute::OverBudget);
            }
            if is_kept {
                let entry = entry.insert_entry((cost, Some((index as u32, step))));
                let estimate = cost + problem.bound(entry.key());
                queue.push(Candidate { estimate, cost, index: entry.index() });
            }
        }
    }
    Err(NoRoute::Exhausted)
}

#[derive(PartialEq, Eq)]
struct Candidate {
    estimate: u64,
    cost: u64,
    index: usize,
}

/// The lowest estimate comes first, and among equals the one that has got furthest.
impl Ord for Candidate {
    fn cmp(&self, other: &Self) -> Ordering {
        (Reverse(self.estimate), self.cost).cmp(&(Reverse(other.estimate), other.cost))
    }
}

impl PartialOrd for Candidate {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
