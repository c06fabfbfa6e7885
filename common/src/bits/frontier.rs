use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::grid::BitGrid;
use super::kernel::Steps;
use super::layout::{COLUMNS, Shape};
use super::terrain::Terrain;
use crate::Point;

/// Every cell that one can be in at some time. See the [module](super) for an example.
#[derive(Clone, Debug)]
pub struct BitFrontier {
    cells: BitGrid,
    time: u64,
    work: u64,
    /// The strips that the frontier has ever touched.
    active: Range<usize>,
}

impl BitFrontier {
    /// A frontier that holds `starts` at `time`.
    ///
    /// # Panics
    /// If a start is outside the terrain.
    pub fn new(terrain: &Terrain, starts: impl IntoIterator<Item = Point>, time: u64) -> Self {
        let mut cells = BitGrid::empty(terrain.shape);
        let (mut first, mut last) = (usize::MAX, 0);
        for start in starts {
            cells.set(start, true);
            let strip = start.x as usize / COLUMNS;
            (first, last) = (first.min(strip), last.max(strip));
        }
        Self { cells, time, work: 0, active: first.min(last)..last + 1 }
    }

    /// The cells that can be reached at [`BitFrontier::time`].
    pub fn cells(&self) -> &BitGrid {
        &self.cells
    }

    /// The starting time plus the steps taken.
    pub fn time(&self) -> u64 {
        self.time
    }

    /// The work done so far, for budgets. It is the same on every machine, and a unit takes about
    /// a nanosecond on a recent one.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Steps until the time is `until`.
    ///
    /// # Panics
    /// If the terrain has another size than the one that the frontier was made for.
    pub fn advance(&mut self, terrain: &Terrain, until: u64) {
        self.run_on(Level::new(), terrain, None, until);
    }

    /// Like [`BitFrontier::advance`], but stops as soon as the frontier holds `goal`, and says
    /// whether it does.
    pub fn seek(&mut self, terrain: &Terrain, goal: Point, until: u64) -> bool {
        self.run_on(Level::new(), terrain, Some(goal), until);
        self.cells.contains(goal)
    }

    pub(super) fn run_on(
        &mut self,
        level: Level,
        terrain: &Terrain,
        goal: Option<Point>,
        until: u64,
    ) {
        assert_eq!(self.cells.shape, terrain.shape, "the terrain has another size");
        let goal = goal.and_then(|goal| terrain.shape.address(goal));
        while self.time < until && !goal.is_some_and(|goal| goal.is_set(&self.cells.blocks)) {
            self.widen();
            let (strips, times) = (self.active.clone(), self.time..until);
            let steps = Steps { terrain, cells: &mut self.cells.blocks, strips, goal, times };
            let time = dispatch!(level, simd => steps.take(simd));
            self.work += (time - self.time) * terrain.step_cost(self.active.len());
            self.time = time;
        }
    }

    /// Makes room for one more step on either side.
    fn widen(&mut self) {
        let Range { start, end } = self.active;
        let Shape { strips, bands, .. } = self.cells.shape;
        let touches = |strip: usize, column: usize| {
            self.cells.blocks[strip * bands..][..bands].iter().any(|block| block.0[column] != 0)
        };
        self.active.start -= usize::from(start > 0 && touches(start, 0));
        self.active.end += usize::from(end < strips && touches(end - 1, COLUMNS - 1));
    }
}
