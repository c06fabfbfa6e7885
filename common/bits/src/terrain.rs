use std::ops::Range;

use fearless_simd::Level;

use crate::grid::Cells;
use crate::horizontal::Horizontal;
use crate::layout::{Block, Shape};
use crate::vertical::Vertical;

/// A table grows with the height squared, so it is kept only up to 64 rows and 8 MiB.
const TABLE_BANDS: usize = 8;
const TABLE_BLOCKS: usize = 1 << 18;

/// Which cells are open at each time.
#[derive(Clone, Debug)]
pub struct Terrain {
    pub(crate) shape: Shape,
    /// After how many steps the horizontal and the vertical obstacles repeat.
    pub periods: [u32; 2],
    pub(crate) kind: Kind,
}

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    /// The open cells.
    Fixed(Cells),
    /// With the [`Vertical::table`], which saves a step four operations a block.
    Small(Horizontal, Vec<Block>),
    Large(Horizontal, Vertical),
}

impl Terrain {
    /// A terrain in which `open` is always open.
    pub fn fixed(open: Cells) -> Self {
        Self { shape: open.shape, periods: [1, 1], kind: Kind::Fixed(open) }
    }

    /// The same less the obstacles that move up, right, down and left. Those that move up or down
    /// wrap round in `rows`.
    pub fn drifting(level: Level, open: Cells, obstacles: [Cells; 4], rows: Range<usize>) -> Self {
        let shape = open.shape;
        let [up, right, down, left] = obstacles;
        assert!([&up, &right, &down, &left].iter().all(|grid| grid.shape == shape), "sizes differ");
        assert!(!rows.is_empty() && rows.end <= shape.height, "no such rows: {rows:?}");

        let horizontal = Horizontal::new(&left, &right);
        let vertical = Vertical::new(level, open, &up, &down, &rows);
        let kind = if shape.bands <= TABLE_BANDS && rows.len() * shape.blocks() <= TABLE_BLOCKS {
            Kind::Small(horizontal, vertical.table(level))
        } else {
            Kind::Large(horizontal, vertical)
        };
        Self { shape, periods: [shape.width as u32, rows.len() as u32], kind }
    }

    /// The work of a step over this many strips, as measured on one machine.
    pub(crate) fn step_cost(&self, strips: usize) -> u64 {
        let per_block = if matches!(self.kind, Kind::Large(..)) { 3 } else { 2 };
        let blocks = strips * self.shape.bands;
        // Beyond this many blocks, a step no longer runs from the nearer caches.
        let slowdown = if blocks > 8192 { 2 } else { 1 };
        (blocks * per_block * slowdown + 4) as u64
    }
}

/// How far a time is into each of a terrain's two periods.
#[derive(Clone, Copy)]
pub(crate) struct Phase {
    pub horizontal: u32,
    pub vertical: u32,
    periods: [u32; 2],
}

impl Phase {
    pub fn at(time: u64, periods: [u32; 2]) -> Self {
        let [horizontal, vertical] = periods.map(|period| (time % u64::from(period)) as u32);
        Self { horizontal, vertical, periods }
    }

    /// The phase a step later, without the cost of dividing.
    #[inline(always)]
    pub fn next(self) -> Self {
        let next = |time: u32, period: u32| match time.wrapping_add(1) {
            later if later < period => later,
            _ => 0,
        };
        Self {
            horizontal: next(self.horizontal, self.periods[0]),
            vertical: next(self.vertical, self.periods[1]),
            ..self
        }
    }
}
