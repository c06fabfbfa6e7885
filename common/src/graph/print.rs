//! A graph as text, for `dbg!`.

use std::fmt::{self, Debug};

use super::Graph;

/// One line a node: its name, and where its edges lead. Values stand in brackets.
impl<Node: Debug, Edge: Debug> Debug for Graph<Node, Edge> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_directed { "directed graph" } else { "undirected graph" })?;
        for node in self.nodes() {
            write!(f, "\n{}", labelled(self.name(node), self.get(node)))?;
            for (index, (to, value)) in self.edges[node].iter().enumerate() {
                let gap = if index == 0 { " -> " } else { ", " };
                write!(f, "{gap}{}", labelled(self.name(*to), Some(value)))?;
            }
        }
        Ok(())
    }
}

/// A value with no size, such as `()`, says nothing and is left out.
fn labelled<T: Debug>(name: &str, value: Option<&T>) -> String {
    let name = name.escape_debug();
    match value {
        Some(value) if size_of::<T>() > 0 => format!("{name} ({value:?})"),
        _ => name.to_string(),
    }
}
