use std::ops::Range;

use bit_kernel::Level;

use super::BitGrid;

/// Obstacles that move one cell a step and wrap round, as they stand at time 0.
#[derive(Clone, Debug)]
pub struct Drift {
    /// The rows that `up` and `down` lie in and wrap round in. `left` and `right` wrap round the
    /// whole width.
    pub rows: Range<usize>,
    /// The obstacles that move up.
    pub up: BitGrid,
    /// The obstacles that move right.
    pub right: BitGrid,
    /// The obstacles that move down.
    pub down: BitGrid,
    /// The obstacles that move left.
    pub left: BitGrid,
}

/// Which cells are open at each time. For any other change with time, give the frontier a new
/// fixed terrain at each step.
#[derive(Clone, Debug)]
pub struct Terrain(pub(super) bit_kernel::Terrain);

impl Terrain {
    /// A terrain in which `open` is always open.
    pub fn fixed(open: BitGrid) -> Self {
        Self(bit_kernel::Terrain::fixed(open.0))
    }

    /// A terrain in which `open` is open wherever no obstacle of `drift` is.
    ///
    /// # Panics
    /// If the grids differ in size, or `drift.rows` is empty or goes past them.
    pub fn drifting(open: BitGrid, drift: Drift) -> Self {
        let Drift { rows, up, right, down, left } = drift;
        let obstacles = [up.0, right.0, down.0, left.0];
        Self(bit_kernel::Terrain::drifting(Level::new(), open.0, obstacles, rows))
    }

    /// A number of steps after which the terrain is sure to repeat.
    pub fn period(&self) -> u64 {
        let [horizontal, vertical] = self.0.periods;
        crate::lcm(horizontal.into(), vertical.into())
    }
}
