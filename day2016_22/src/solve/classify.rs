//! The conditions under which a grid slides, or nearly does.

use common::Grid;
use fearless_simd::{Level, dispatch};

use super::sliding::SlidingGrid;
use super::stuck::{passable, stuck};
use crate::node::{Census, Empty, Node};

/// The grid as a sliding puzzle, or the condition that fails.
pub fn as_sliding(nodes: &Grid<Node>, census: &Census) -> Result<SlidingGrid, &'static str> {
    match census.empty {
        Empty::None => Err("no node is empty"),
        Empty::Several => Err("several nodes are empty"),
        Empty::One(empty) => {
            let heaviest = heaviest_movable(nodes, census)?;
            Ok(SlidingGrid { movable: nodes.map(|node| node.used <= heaviest), empty })
        }
    }
}

/// If one node is empty and no two loads can ever share a node, every legal move is a move of this
/// sliding puzzle. But not each of its moves is legal, since a load may not fit.
pub fn nearly_sliding(nodes: &Grid<Node>, census: &Census) -> Option<SlidingGrid> {
    let Empty::One(empty) = census.empty else { return None };
    let stuck = stuck(nodes);
    let movable_loads = nodes.points().filter(|&at| !stuck[at] && at != empty);
    let mut loads: Vec<u64> = movable_loads.map(|at| nodes[at].used).collect();
    loads.sort_unstable();
    let can_hold_two = |node: &Node, is_stuck| match loads[..] {
        [lightest, ..] if is_stuck => lightest <= node.avail(),
        [lightest, second, ..] => lightest.checked_add(second).is_some_and(|sum| sum <= node.size),
        _ => false,
    };
    let can_merge = nodes.iter().any(|(at, node)| can_hold_two(node, stuck[at]));
    (!can_merge).then(|| SlidingGrid { movable: passable(nodes, &stuck), empty })
}

/// Checks that each node is either interchangeable or a wall, whatever moves are made. Gives the
/// heaviest load that is not a wall's, or else the condition that fails.
pub fn heaviest_movable(nodes: &Grid<Node>, census: &Census) -> Result<u64, &'static str> {
    let empty_sizes = nodes.cells().iter().filter(|node| node.used == 0).map(|node| node.size);
    let room = match census.empty {
        Empty::One(point) => nodes[point].size,
        _ => empty_sizes.max().ok_or("no node is empty")?,
    };
    let found = dispatch!(Level::new(), _ => Extremes::of(nodes.cells(), room));
    let lightest = census.lightest_load;
    // The lightest load is among those that fit beside it, and cannot join itself.
    let beside_lightest = found.largest_size.saturating_sub(lightest);
    let fitting = nodes.cells().iter().filter(|node| (1..=beside_lightest).contains(&node.used));
    if found.heaviest_load > found.smallest_size {
        Err("some loads fit only some nodes")
    } else if found.below_wall_loads < found.largest_size {
        Err("a load that is too big for the empty node fits another node")
    } else if found.wall_avail >= lightest || beside_lightest >= lightest && fitting.count() > 1 {
        Err("two loads can share a node")
    } else {
        Ok(found.heaviest_load)
    }
}

/// The first three are among the movable nodes.
struct Extremes {
    heaviest_load: u64,
    smallest_size: u64,
    largest_size: u64,
    /// One less than the lightest wall's load, so that `u64::MAX` can mean that there is none.
    below_wall_loads: u64,
    /// The most that any wall has free.
    wall_avail: u64,
}

impl Extremes {
    /// A node is a wall if its load is over `room`. Masks in place of branches let this vectorise.
    #[inline(always)]
    fn of(nodes: &[Node], room: u64) -> Self {
        let mut heaviest_load = 0;
        let mut smallest_size = u64::MAX;
        let mut largest_size = 0;
        let mut below_wall_loads = u64::MAX;
        let mut wall_avail = 0;
        for node in nodes {
            let wall = u64::from(node.used > room).wrapping_neg();
            heaviest_load = heaviest_load.max(node.used & !wall);
            smallest_size = smallest_size.min(node.size | wall);
            largest_size = largest_size.max(node.size & !wall);
            below_wall_loads = below_wall_loads.min(node.used.wrapping_sub(1) | !wall);
            wall_avail = wall_avail.max(node.avail() & wall);
        }
        Self { heaviest_load, smallest_size, largest_size, below_wall_loads, wall_avail }
    }
}
