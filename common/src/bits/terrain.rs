use std::ops::Range;

use fearless_simd::Level;

use super::grid::{BitGrid, LANES, Shape};
use super::vertical::{Table, Vertical};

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
    /// After how many steps the sideways and the vertical obstacles repeat.
    pub(super) periods: [usize; 2],
    pub(super) left: Belt,
    pub(super) right: Belt,
    pub(super) vertical: Vertical,
}

impl Terrain {
    /// A terrain in which `open` is always open.
    pub fn fixed(open: BitGrid) -> Self {
        let BitGrid { shape, blocks } = open;
        let span = shape.columns * LANES;
        let still = Belt { words: vec![0; span + 1], stride: 0, span };
        let vertical = Vertical::Table(Table { shape, grids: blocks });
        Self { shape, periods: [1, 1], left: still.clone(), right: still, vertical }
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

        let periods = [shape.width, rows.len()];
        let [left, right] = [left, right].map(Belt::new);
        Self { shape, periods, left, right, vertical: Vertical::new(level, open, up, down, rows) }
    }

    /// A number of steps after which the terrain is sure to repeat.
    pub fn period(&self) -> u64 {
        num_integer::lcm(self.periods[0] as u64, self.periods[1] as u64)
    }

    /// The work of a step over this many columns of blocks, as measured on one machine.
    pub(super) fn step_cost(&self, columns: usize) -> u64 {
        let (per_block, per_band) = match self.vertical {
            Vertical::Table(_) => (4, 10),
            Vertical::Lifts(_) => (7, 12),
        };
        // Beyond this many blocks, a step no longer runs from the nearer caches.
        let is_large = self.shape.bands * columns > 2048;
        (self.shape.bands * (columns * per_block * if is_large { 2 } else { 1 } + per_band)) as u64
    }
}

/// Sideways obstacles with each band written out twice, so that any rotation is one slice.
#[derive(Clone, Debug)]
pub(super) struct Belt {
    words: Vec<u32>,
    stride: usize,
    /// From the start of the first band to the end of the last one's first lap.
    span: usize,
}

impl Belt {
    fn new(grid: BitGrid) -> Self {
        let Shape { width, bands, columns, .. } = grid.shape;
        let stride = width + columns * LANES;
        let mut words = Vec::with_capacity(bands * stride);
        for band in grid.blocks.chunks(columns) {
            let start = words.len();
            for lap in [0, width] {
                words.truncate(start + lap);
                band.iter().for_each(|block| words.extend_from_slice(&block.0));
            }
        }
        Self { span: words.len() - width, words, stride }
    }

    /// The obstacles moved left by up to a whole width: for a band, `count` blocks from `first`.
    #[inline(always)]
    pub fn turned<'a>(&'a self, by: usize) -> impl Fn(usize, usize, usize) -> &'a [[u32; LANES]] {
        // The length is the same at every step, so the checks below move out of the kernel's loop.
        let words = &self.words[by..by + self.span];
        #[inline(always)]
        move |band, first, count| {
            words[band * self.stride + first * LANES..][..count * LANES].as_chunks().0
        }
    }
}
