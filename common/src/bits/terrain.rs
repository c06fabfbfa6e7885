use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::grid::BitGrid;
use super::horizontal::Horizontal;
use super::layout::{Block, Shape};
use super::vertical::Vertical;

/// A table grows with the height squared, so it is kept only up to 64 rows and 8 MiB.
const TABLE_BANDS: usize = 8;
const TABLE_BLOCKS: usize = 1 << 18;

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
pub struct Terrain {
    pub(super) shape: Shape,
    /// After how many steps the horizontal and the vertical obstacles repeat.
    pub(super) periods: [u32; 2],
    pub(super) kind: Kind,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    /// The open cells.
    Fixed(BitGrid),
    /// With the [`Vertical::table`], which saves a step four operations a block.
    Small(Horizontal, Vec<Block>),
    Large(Horizontal, Vertical),
}

impl Terrain {
    /// A terrain in which `open` is always open.
    pub fn fixed(open: BitGrid) -> Self {
        Self { shape: open.shape, periods: [1, 1], kind: Kind::Fixed(open) }
    }

    /// A terrain in which `open` is open wherever no obstacle of `drift` is.
    ///
    /// # Panics
    /// If the grids differ in size, or `drift.rows` is empty or goes past them.
    pub fn drifting(open: BitGrid, drift: Drift) -> Self {
        Self::drifting_on(Level::new(), open, drift)
    }

    pub(super) fn drifting_on(level: Level, open: BitGrid, drift: Drift) -> Self {
        let (shape, Drift { rows, up, right, down, left }) = (open.shape, drift);
        assert!([&up, &right, &down, &left].iter().all(|grid| grid.shape == shape), "sizes differ");
        assert!(!rows.is_empty() && rows.end <= shape.height, "no such rows: {rows:?}");

        let horizontal = Horizontal::new(&left, &right);
        let vertical = dispatch!(level, simd => Vertical::new(simd, open, &up, &down, &rows));
        let kind = if shape.bands <= TABLE_BANDS && rows.len() * shape.blocks() <= TABLE_BLOCKS {
            Kind::Small(horizontal, dispatch!(level, simd => vertical.table(simd)))
        } else {
            Kind::Large(horizontal, vertical)
        };
        Self { shape, periods: [shape.width as u32, rows.len() as u32], kind }
    }

    /// A number of steps after which the terrain is sure to repeat.
    pub fn period(&self) -> u64 {
        num_integer::lcm(self.periods[0].into(), self.periods[1].into())
    }

    /// The work of a step over this many strips, as measured on one machine.
    pub(super) fn step_cost(&self, strips: usize) -> u64 {
        let per_block = if matches!(self.kind, Kind::Large(..)) { 3 } else { 2 };
        let blocks = strips * self.shape.bands;
        // Beyond this many blocks, a step no longer runs from the nearer caches.
        let slowdown = if blocks > 8192 { 2 } else { 1 };
        (blocks * per_block * slowdown + 4) as u64
    }
}

/// How far a time is into each of a terrain's two periods.
#[derive(Clone, Copy)]
pub(super) struct Phase {
    pub horizontal: u32,
    pub vertical: u32,
}

impl Phase {
    pub fn at(time: u64, periods: [u32; 2]) -> Self {
        let [horizontal, vertical] = periods.map(|period| (time % u64::from(period)) as u32);
        Self { horizontal, vertical }
    }

    /// The phase a step later, without the cost of dividing.
    #[inline(always)]
    pub fn next(self, periods: [u32; 2]) -> Self {
        let next = |time: u32, period: u32| match time.wrapping_add(1) {
            later if later < period => later,
            _ => 0,
        };
        Self {
            horizontal: next(self.horizontal, periods[0]),
            vertical: next(self.vertical, periods[1]),
        }
    }
}
