//! `Names` and `Graph` against plain lists.

use common::{Graph, Names};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// Names that are nearly alike, on both sides of the length that fits in a number.
fn names() -> impl Strategy<Value = &'static str> {
    select(&["", "\0", "a", "\0a", "a\0", "é", "1234567", "01234567", "11234567", "a long name"])
}

/// `names` without repeats, in the order in which they are met.
fn distinct<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut met = Vec::new();
    for name in names {
        if !met.contains(&name) {
            met.push(name);
        }
    }
    met
}

fn empty<Node, Edge>(is_directed: bool) -> Graph<Node, Edge> {
    if is_directed { Graph::directed() } else { Graph::undirected() }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn names_match_a_list(met in vec(names(), 0..12), other in names()) {
        let mut names = Names::default();
        let list = distinct(met.clone());
        for name in met {
            let id = names.id(name);
            prop_assert_eq!(list[id], name);
        }
        prop_assert_eq!(names.get(other), list.iter().position(|&name| name == other));
        prop_assert_eq!(Vec::from_iter(names.iter()), list);
    }

    #[test]
    fn a_graph_matches_its_lists(
        is_directed: bool,
        edges in vec((names(), names(), 0..9u8), 0..15),
        values in vec((names(), 0..9u8), 0..6),
    ) {
        let mut graph = empty(is_directed);
        let mut arrows = Vec::new();
        for &(from, to, value) in &edges {
            graph.add_edge(from, to, value);
            arrows.push((from, to, value));
            if !is_directed && from != to {
                arrows.push((to, from, value));
            }
        }
        for &(name, value) in &values {
            let node = graph.add_node(name, value);
            prop_assert_eq!((graph.name(node), graph[node]), (name, value));
        }
        let ends = edges.iter().flat_map(|&(from, to, _)| [from, to]);
        let names = distinct(ends.chain(values.iter().map(|&(name, _)| name)));
        prop_assert_eq!(graph.nodes(), 0..names.len());

        let number = |name| graph.node(name).unwrap();
        let reversed = graph.reversed();
        for (node, &name) in names.iter().enumerate() {
            prop_assert_eq!((number(name), reversed.name(node)), (node, name));
            let value = values.iter().rfind(|value| value.0 == name).map(|(_, value)| value);
            prop_assert_eq!((graph.get(node), reversed.get(node)), (value, value));

            let out = arrows.iter().filter(|arrow| arrow.0 == name);
            let out = Vec::from_iter(out.map(|&(_, to, value)| (number(to), value)));
            prop_assert!(graph.edges(node).eq(out.clone()));
            prop_assert!(graph.neighbours(node).eq(out.iter().map(|&(to, _)| to)));
            for to in graph.nodes() {
                let first = out.iter().find(|edge| edge.0 == to).map(|(_, value)| value);
                prop_assert_eq!((graph.edge(node, to), reversed.edge(to, node)), (first, first));
            }
            let arriving = arrows.iter().filter(|arrow| arrow.1 == name).count();
            prop_assert_eq!(reversed.edges(node).len(), arriving);
        }
    }

    #[test]
    fn the_largest_clique_matches_trying_every_set(
        is_directed: bool,
        pairs in vec((names(), names()), 0..120),
    ) {
        let graph: Graph = empty(is_directed).with_pairs(pairs);
        let is_clique = |nodes: &Vec<usize>| {
            nodes.iter().all(|&a| nodes.iter().all(|&b| a == b || graph.edge(a, b).is_some()))
        };
        let members = |set: u32| Vec::from_iter(graph.nodes().filter(|node| set >> node & 1 == 1));
        let cliques = (0..1 << graph.nodes().len()).map(members).filter(is_clique);
        let found = graph.largest_clique();
        prop_assert!(is_clique(&found) && found.is_sorted_by(|a, b| a < b));
        prop_assert_eq!(Some(found.len()), cliques.map(|clique| clique.len()).max());
    }
}

/// Without the bound from colouring, the search would try each of the 2^50 largest cliques.
#[test]
fn many_equal_cliques_are_not_each_tried() {
    let mut graph: Graph = Graph::undirected();
    for a in 0..100 {
        for b in 0..a / 2 * 2 {
            graph.add_edge(&a.to_string(), &b.to_string(), ());
        }
    }
    assert_eq!(graph.largest_clique().len(), 50);
}

#[test]
fn a_missing_node_is_named() {
    let error = Graph::<()>::directed().node("YOU").unwrap_err();
    assert_eq!(error.to_string(), r#"the input has nothing called "YOU""#);
}

#[test]
#[should_panic(expected = r#"an edge names the node "b", but it was never given a value"#)]
fn a_missing_value_is_named() {
    let _: u8 = Graph::directed().with_pairs([("a", "b")])[1];
}
