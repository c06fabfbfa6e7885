//! Reads `df -h` output in any layout, and says what is wrong with it.

mod fixed_columns;
mod line;

use anyhow::{Result, bail};
use common::{Failure, Grid, Input, ParseError, Point};

use crate::node::Node;
use line::Entry;

const MAX_NODES: usize = 1_000_000;

pub fn read(input: &Input) -> Result<Grid<Node>> {
    match fixed_columns::read(input) {
        Some(nodes) => Ok(nodes),
        None => read_any_layout(input),
    }
}

fn read_any_layout(input: &Input) -> Result<Grid<Node>> {
    let lines = input.lines().map(str::trim).filter(|text| line::is_data(text));
    let lines: Vec<&str> = lines.take(MAX_NODES + 1).collect();
    if lines.is_empty() {
        bail!(ParseError::new(
            "no node line found: expected lines like /dev/grid/node-x0-y0 10T 8T 2T 80%"
        ));
    }
    if lines.len() > MAX_NODES {
        bail!(Failure::Limit(format!("the grid has more than {MAX_NODES} nodes")));
    }
    let entries: Result<Vec<_>> = lines.into_iter().map(|text| line::entry(input, text)).collect();
    arrange(input, &entries?)
}

fn arrange(input: &Input, entries: &[Entry]) -> Result<Grid<Node>> {
    let extent = |axis: fn(&Entry) -> i64| entries.iter().map(axis).max().unwrap_or(0) + 1;
    let (width, height) = (extent(|entry| entry.position.x), extent(|entry| entry.position.y));
    let name = |Point { x, y }| format!("node-x{x}-y{y}");
    // If any node is missing, one of this many is. So a far-off coordinate allocates nothing.
    let mut slots: Vec<Option<&Entry>> = vec![None; entries.len() + 1];
    for entry in entries {
        let Point { x, y } = entry.position;
        let index =
            usize::try_from(y.saturating_mul(width).saturating_add(x)).unwrap_or(usize::MAX);
        if let Some(first) = slots.get_mut(index).and_then(|slot| slot.replace(entry)) {
            let line = input.line_of(first.line).unwrap_or_default();
            let node = name(entry.position);
            let message = format!("expected each node once, but {node} is already on line {line}");
            return Err(input.error(entry.line, message));
        }
    }
    let nodes: Vec<Node> = slots.iter().map_while(|slot| slot.map(|entry| entry.node)).collect();
    let missing = Point::new(nodes.len() as i64 % width, nodes.len() as i64 / width);
    if missing.y < height {
        let node = name(missing);
        bail!(ParseError::new(format!("{node} is missing from a {width}x{height} grid")));
    }
    Ok(Grid::from_cells(width, nodes))
}
