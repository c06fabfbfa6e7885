//! The largest clique, by branch and bound.
//!
//! A clique grows a node at a time, from the candidates that are joined to all of it so far. The
//! candidates are coloured so that no two joined ones match. A clique holds at most one node of
//! each colour, so a branch with too few colours to beat the best is dropped.

use std::cmp::Reverse;

use super::Graph;

impl<Node, Edge> Graph<Node, Edge> {
    /// A largest set of nodes that each have an edge to all the others, in the order of their
    /// numbers. In a directed graph, that takes an edge each way.
    ///
    /// The search is exact, so a large, dense, random graph can take very long. It needs a bit of
    /// memory for each pair of nodes.
    ///
    /// ```
    /// let pairs = [("a", "b"), ("b", "c"), ("c", "d"), ("d", "b")];
    /// let friends: common::Graph = common::Graph::undirected().with_pairs(pairs);
    /// assert!(friends.largest_clique().into_iter().map(|one| friends.name(one)).eq(["b", "c", "d"]));
    /// ```
    pub fn largest_clique(&self) -> Vec<usize> {
        let count = self.nodes().len();
        let bits = vec![0; (count * count).div_ceil(64)];
        let mut search = Search { count, bits, clique: Vec::new(), best: Vec::new() };
        for from in self.nodes() {
            self.neighbours(from).for_each(|to| search.add_edge(from, to));
        }

        // Each clique is sought from its first node. A large one is likeliest among the nodes
        // with most edges, and finding it early cuts the other branches short.
        let rank = |node: usize| (Reverse(self.edges[node].len()), node);
        let mut firsts = Vec::from_iter(self.nodes());
        firsts.sort_unstable_by_key(|&node| rank(node));
        for first in firsts {
            let later = self.neighbours(first).filter(|&to| rank(to) > rank(first));
            let mut candidates = Vec::from_iter(later.filter(|&to| search.are_joined(first, to)));
            candidates.sort_unstable_by_key(|&node| rank(node));
            candidates.dedup();
            search.grow(first, &candidates);
        }
        search.best.sort_unstable();
        search.best
    }
}

struct Search {
    count: usize,
    /// Bit `from * count + to` is set for each edge.
    bits: Vec<u64>,
    clique: Vec<usize>,
    best: Vec<usize>,
}

// Each method is `#[inline]` so that only a day that seeks a clique compiles it.
impl Search {
    #[inline]
    fn add_edge(&mut self, from: usize, to: usize) {
        let bit = from * self.count + to;
        self.bits[bit / 64] |= 1 << (bit % 64);
    }

    #[inline]
    fn are_joined(&self, a: usize, b: usize) -> bool {
        let is_set = |bit: usize| self.bits[bit / 64] >> (bit % 64) & 1 == 1;
        is_set(a * self.count + b) && is_set(b * self.count + a)
    }

    /// Tries the clique with `node` added, and then with any of `candidates` too.
    #[inline]
    fn grow(&mut self, node: usize, candidates: &[usize]) {
        self.clique.push(node);
        if self.clique.len() > self.best.len() {
            self.best.clone_from(&self.clique);
        }
        if self.clique.len() + candidates.len() > self.best.len() {
            let mut coloured = self.colour(candidates);
            while let Some((next, colours)) = coloured.pop()
                && self.clique.len() + colours > self.best.len()
            {
                let others = coloured.iter().map(|&(other, _)| other);
                let joined = Vec::from_iter(others.filter(|&other| self.are_joined(next, other)));
                self.grow(next, &joined);
            }
        }
        self.clique.pop();
    }

    /// Each of `nodes` with its colour, counted from 1, in order of colour.
    #[inline]
    fn colour(&self, nodes: &[usize]) -> Vec<(usize, usize)> {
        let mut coloured = Vec::with_capacity(nodes.len());
        let mut left = nodes.to_vec();
        let mut colour = 0;
        while !left.is_empty() {
            colour += 1;
            let start = coloured.len();
            left.retain(|&node| {
                let clashes = coloured[start..].iter().any(|&(by, _)| self.are_joined(node, by));
                if !clashes {
                    coloured.push((node, colour));
                }
                clashes
            });
        }
        coloured
    }
}
