mod clique;
mod print;

use std::ops::{Index, IndexMut, Range};

use anyhow::Result;

use crate::{Names, ParseError};

/// Named nodes and the edges between them. A node may hold a `Node`, and each edge holds an `Edge`.
///
/// Nodes are numbered from 0 as their names are met, so nothing is hashed once the graph is built.
/// A method that takes a number panics if no node has it. A node's edges stay in the order in
/// which they were added, and one that is added twice is there twice.
///
/// [`Graph::neighbours`] suits [`Frontier`](crate::Frontier), and `pathfinding`'s orderings and
/// components. [`Graph::edges`] suits its searches with costs.
///
/// ```
/// use common::{Frontier, Graph, Input};
///
/// let input = Input::new("hall-attic\ncellar-hall");
/// let doors = input.parse_lines(&input, |line| input.scan(line, "{}-{}"))?;
/// let house: Graph = Graph::undirected().with_pairs(doors);
/// let steps = Frontier::new([house.node("attic")?]).distances(|&room, _| house.neighbours(room));
/// assert_eq!(steps[&house.node("cellar")?], 2);
/// assert!(house.nodes().map(|room| house.name(room)).eq(["hall", "attic", "cellar"]));
/// # anyhow::Ok(())
/// ```
#[derive(Clone)]
pub struct Graph<Node = (), Edge = ()> {
    is_directed: bool,
    names: Names,
    values: Vec<Option<Node>>,
    /// For each node, where its edges lead and what they hold.
    edges: Vec<Vec<(usize, Edge)>>,
}

impl<Node, Edge> Graph<Node, Edge> {
    /// An empty graph, whose edges will lead one way.
    pub fn directed() -> Self {
        Self { is_directed: true, names: Names::default(), values: Vec::new(), edges: Vec::new() }
    }

    /// An empty graph, whose edges will lead both ways.
    pub fn undirected() -> Self {
        Self { is_directed: false, ..Self::directed() }
    }

    /// Gives the node `name` its value, in place of any that it had, and makes the node if it is
    /// new. `graph[node]` is that value.
    ///
    /// ```
    /// let mut tanks: common::Graph<u32> = common::Graph::directed().with_pairs([("roof", "yard")]);
    /// let roof = tanks.add_node("roof", 70);
    /// tanks[roof] += 5;
    /// assert_eq!((tanks[roof], tanks.get(tanks.node("yard")?)), (75, None));
    /// # anyhow::Ok(())
    /// ```
    pub fn add_node(&mut self, name: &str, value: Node) -> usize {
        let node = self.number(name);
        self.values[node] = Some(value);
        node
    }

    /// Adds an edge that holds `value`, and makes either node if it is new.
    ///
    /// ```
    /// let mut roads: common::Graph<(), u32> = common::Graph::undirected();
    /// roads.add_edge("mill", "ford", 4);
    /// roads.add_edge("inn", "ford", 3);
    /// let (mill, inn) = (roads.node("mill")?, roads.node("inn")?);
    /// let route = pathfinding::prelude::dijkstra(&mill, |&at| roads.edges(at), |&at| at == inn);
    /// assert_eq!(route.unwrap().1, 7);
    /// assert_eq!((roads.edge(inn, roads.node("ford")?), roads.edge(inn, mill)), (Some(&3), None));
    /// # anyhow::Ok(())
    /// ```
    pub fn add_edge(&mut self, from: &str, to: &str, value: Edge)
    where
        Edge: Clone,
    {
        let (from, to) = (self.number(from), self.number(to));
        self.join(from, to, value);
    }

    fn join(&mut self, from: usize, to: usize, value: Edge)
    where
        Edge: Clone,
    {
        if !self.is_directed && from != to {
            self.edges[to].push((from, value.clone()));
        }
        self.edges[from].push((to, value));
    }

    fn number(&mut self, name: &str) -> usize {
        let node = self.names.id(name);
        if node == self.edges.len() {
            self.values.push(None);
            self.edges.push(Vec::new());
        }
        node
    }

    /// Every node's number.
    pub fn nodes(&self) -> Range<usize> {
        0..self.edges.len()
    }

    /// The number of the node called `name`, or an error that says that the input has none.
    pub fn node(&self, name: &str) -> Result<usize> {
        let missing = || ParseError::new(format_args!("the input has nothing called {name:?}"));
        Ok(self.names.get(name).ok_or_else(missing)?)
    }

    /// What `node` is called.
    pub fn name(&self, node: usize) -> &str {
        self.names.name(node)
    }

    /// The value of `node`, or `None` if only edges have named it.
    pub fn get(&self, node: usize) -> Option<&Node> {
        self.values[node].as_ref()
    }

    /// Where each edge from `node` leads.
    pub fn neighbours(
        &self,
        node: usize,
    ) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone {
        self.edges[node].iter().map(|&(to, _)| to)
    }

    /// Where each edge from `node` leads, and what it holds.
    pub fn edges(
        &self,
        node: usize,
    ) -> impl DoubleEndedIterator<Item = (usize, Edge)> + ExactSizeIterator + Clone
    where
        Edge: Clone,
    {
        self.edges[node].iter().cloned()
    }

    /// What the first edge from `from` to `to` holds, if there is one. It looks through the edges
    /// of `from`.
    pub fn edge(&self, from: usize, to: usize) -> Option<&Edge> {
        self.edges[from].iter().find(|&&(end, _)| end == to).map(|(_, value)| value)
    }

    /// The same nodes, with the same numbers, and every edge turned round.
    ///
    /// ```
    /// let rivers: common::Graph = common::Graph::directed().with_pairs([("a", "sea"), ("b", "sea")]);
    /// let sources = Vec::from_iter(rivers.reversed().neighbours(rivers.node("sea")?));
    /// assert_eq!(sources, [rivers.node("a")?, rivers.node("b")?]);
    /// # anyhow::Ok(())
    /// ```
    #[must_use]
    pub fn reversed(&self) -> Self
    where
        Node: Clone,
        Edge: Clone,
    {
        let mut edges = vec![Vec::new(); self.edges.len()];
        for from in self.nodes() {
            for (to, value) in self.edges(from) {
                edges[to].push((from, value));
            }
        }
        let names = self.names.clone();
        let values = self.values.clone();
        Self { is_directed: self.is_directed, names, values, edges }
    }
}

impl<Node> Graph<Node> {
    /// This graph with an edge for each pair of names, from the first to the second.
    #[must_use]
    pub fn with_pairs<'a>(mut self, pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let pairs: Vec<_> =
            pairs.into_iter().map(|(from, to)| (self.number(from), self.number(to))).collect();
        // Counted first, so that each node's list is allocated once.
        let mut counts = vec![0; self.edges.len()];
        for &(from, to) in &pairs {
            counts[from] += 1;
            if !self.is_directed {
                counts[to] += 1;
            }
        }
        self.edges.iter_mut().zip(counts).for_each(|(edges, count)| edges.reserve(count));
        for (from, to) in pairs {
            self.join(from, to, ());
        }
        self
    }
}

/// A node's value. It panics, with the node's name, where [`Graph::get`] gives `None`.
impl<Node, Edge> Index<usize> for Graph<Node, Edge> {
    type Output = Node;
    #[track_caller]
    fn index(&self, node: usize) -> &Node {
        let Some(value) = &self.values[node] else { no_value(self.names.name(node)) };
        value
    }
}

impl<Node, Edge> IndexMut<usize> for Graph<Node, Edge> {
    #[track_caller]
    fn index_mut(&mut self, node: usize) -> &mut Node {
        let Some(value) = &mut self.values[node] else { no_value(self.names.name(node)) };
        value
    }
}

#[cold]
#[track_caller]
fn no_value(name: &str) -> ! {
    panic!("an edge names the node {name:?}, but it was never given a value")
}
