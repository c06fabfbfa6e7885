//! The methods that a whole solve seldom gets to, against the tests' literal solver.

#[expect(dead_code, reason = "the integration tests use the rest")]
#[path = "../../tests/support/generate.rs"]
mod generate;
#[path = "../../tests/support/reference.rs"]
mod reference;

use common::{Input, Point, Puzzle};
use fastrand::Rng;

use super::a_star::Outcome;
use super::general::network::Network;
use super::general::sweep::sweep;
use super::*;
use crate::GridComputing;
use generate::Nodes;

fn to_nodes(nodes: &Nodes) -> Grid<Node> {
    nodes.map(|&(size, used)| Node { size, used })
}

/// Checks that the moves are legal and bring the goal data home, and counts them.
fn replay(nodes: &Nodes, moves: impl ExactSizeIterator<Item = Move>) -> usize {
    let count = moves.len();
    let mut state = reference::start(nodes);
    for Move { from, to } in moves {
        state = reference::after(&state, from, to).unwrap_or_else(|| panic!("{nodes:?}"));
    }
    assert_eq!(state.1, ACCESS, "{nodes:?}");
    count
}

fn length(nodes: &Nodes, outcome: Outcome<Vec<Move>>) -> Option<usize> {
    match outcome {
        Ok(moves) => Some(replay(nodes, moves.into_iter())),
        Err(NoRoute::Exhausted) => None,
        Err(NoRoute::OverBudget) => panic!("{nodes:?}"),
    }
}

/// Nodes that are at least half full or else empty, with data in the goal.
fn crowded(rng: &mut Rng, width: i64, height: i64) -> Nodes {
    Grid::from_fn(width, height, |at| {
        let size = rng.u64(4..10);
        let is_empty = at != Point::new(width - 1, 0) && rng.u8(..5) == 0;
        (size, if is_empty { 0 } else { rng.u64(size / 2..=size) })
    })
}

#[test]
fn the_sweep_is_exact() {
    let mut rng = Rng::with_seed(1);
    let mut solved = 0;
    for (width, height) in [(3, 3), (3, 3), (3, 2), (2, 3), (5, 1), (4, 2)].repeat(150) {
        let grid = crowded(&mut rng, width, height);
        let nodes = to_nodes(&grid);
        let loads = nodes.map(|node| node.used);
        let outcome = sweep(&mut Network::new(&nodes), loads.cells(), width as usize - 1);
        let to_points = |(from, to)| Move { from: nodes.point_at(from), to: nodes.point_at(to) };
        let found = length(&grid, outcome.map(|moves| moves.into_iter().map(to_points).collect()));
        assert_eq!(found, reference::fewest_moves(&grid), "{grid:?}");
        solved += usize::from(found.is_some() && nodes.cells().len() == 9);
    }
    assert!((30..270).contains(&solved), "{solved}");
}

#[test]
fn relaxing_and_replaying_is_exact() {
    let mut rng = Rng::with_seed(2);
    let mut solved = 0;
    let mut lengthened = 0;
    for (width, height) in [(3, 3), (4, 2), (2, 4), (3, 2), (4, 3), (2, 2)].repeat(350) {
        // Few weights keep the literal search small. The last kind makes dead ends.
        let kinds = [[(7, 5); 9].as_slice(), &[(7, 7), (5, 5)].repeat(2), &[(4, 4)]].concat();
        let mut grid = Grid::from_fn(width, height, |_| kinds[rng.usize(..kinds.len())]);
        grid[Point::new(rng.i64(0..width - 1), rng.i64(0..height))].1 = 0;
        let nodes = to_nodes(&grid);
        let relaxed = classify::nearly_sliding(&nodes, &Census::take(&nodes)).unwrap();
        let found = length(&grid, nearly_sliding::solve(&nodes, &relaxed));
        assert_eq!(found, reference::fewest_moves(&grid), "{grid:?}");
        let Some(found) = found else { continue };
        solved += 1;
        lengthened += usize::from(found as u64 > relaxed.solve(u64::MAX).unwrap().moves);
    }
    assert!(lengthened > 100 && solved < 1900, "{lengthened} of {solved}");
}

#[test]
fn a_route_round_the_odd_nodes_is_legal() {
    let mut rng = Rng::with_seed(3);
    let mut found = 0;
    for _ in 0..3000 {
        let (width, height) = (rng.i64(2..7), rng.i64(1..7));
        let grid = crowded(&mut rng, width, height);
        if let Some(route) = nearly_sliding::route_round_odd_nodes(&to_nodes(&grid)) {
            replay(&grid, route.into_iter());
            found += 1;
        }
    }
    assert!(found > 200, "{found}");
}

#[test]
fn a_slide_that_the_budget_cuts_short_is_a_limit() {
    let text = include_str!("../../tests/cases/wall-in-top-row.txt");
    let day = GridComputing::parse(&Input::new(text)).unwrap();
    let grid = as_sliding(&day.nodes, &day.census).unwrap();
    assert!(matches!(grid.solve(100), Err(Failure::Limit(_))));
    assert_eq!(grid.solve(sliding::BUDGET).unwrap().moves, 32);
}
