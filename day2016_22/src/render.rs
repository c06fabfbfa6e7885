//! Pictures of the grid as its data moves.

use common::Grid;
use common::picture::{Animation, Cell, Frame, Role};

use crate::node::{self, ACCESS, Move, Node};

/// A grid and the moves to make on it.
pub struct Transfer<'a> {
    pub nodes: &'a Grid<Node>,
    pub immovable: Grid<bool>,
    pub moves: Vec<Move>,
}

impl Animation for Transfer<'_> {
    fn frame_count(&self) -> usize {
        self.moves.len() + 1
    }

    fn frame(&self, step: usize) -> Frame {
        const EMPTY: Cell = Cell::new('_', Role::Mover);
        const TRAIL: Cell = Cell::new('X', Role::Trail);
        let mut cells = Grid::from_fn(self.nodes.width(), self.nodes.height(), |point| {
            match (self.nodes[point].used, self.immovable[point]) {
                (0, _) => EMPTY,
                (_, true) => Cell::new('#', Role::Wall),
                (_, false) => Cell::new('.', Role::Ground),
            }
        });
        let mut goal = node::goal(self.nodes);
        for &Move { from, to } in &self.moves[..step] {
            if cells[to] == EMPTY {
                cells[to] = TRAIL;
            }
            cells[from] = EMPTY;
            if goal == from {
                goal = to;
            }
        }
        for (point, cell) in
            [(ACCESS, Cell::new('A', Role::Target)), (goal, Cell::new('G', Role::Prize))]
        {
            if cells[point] != EMPTY {
                cells[point] = cell;
            }
        }
        let mut frame = Frame::new(cells, format!("move {step} of {}", self.moves.len()));
        // With several empty nodes, the one that matters is the one just emptied.
        if let Some(latest) = self.moves[..step].last() {
            frame.focus = latest.from;
        }
        frame
    }

    fn moves(&self) -> Option<Vec<String>> {
        Some(self.moves.iter().map(|Move { from, to }| format!("{from} -> {to}")).collect())
    }

    fn legend(&self) -> &str {
        "A access  G goal  _ empty  . movable  # immovable  X trail"
    }
}
