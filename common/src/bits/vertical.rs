//! The open cells, less the obstacles that move up or down.

use std::ops::Range;

use fearless_simd::{Level, Simd, SimdBase, dispatch, u32x16};

use super::grid::{BITS, BitGrid, Block, Shape};

/// A table grows with the height squared, so it is kept only up to two bands and 4 MiB.
const TABLE_BANDS: usize = 2;
const TABLE_BLOCKS: usize = 1 << 16;

#[derive(Clone, Debug)]
pub enum Vertical {
    Table(Table),
    Lifts(Box<Lifts>),
}

impl Vertical {
    pub fn new(
        level: Level,
        open: BitGrid,
        up: BitGrid,
        down: BitGrid,
        rows: Range<usize>,
    ) -> Self {
        let Shape { bands, columns, .. } = open.shape;
        let above = |y: usize, band: usize| (1_u64 << ((y + bands - 1 - band) / bands)) - 1;
        let shaft =
            (0..bands).map(|b| (above(rows.end, b) ^ above(rows.start, b)) as u32).collect();
        let nothing = vec![Block::default(); columns];
        let lifts = Lifts { open, up, down, period: rows.len(), shaft, nothing };
        if bands <= TABLE_BANDS && rows.len() * bands * columns <= TABLE_BLOCKS {
            Self::Table(dispatch!(level, simd => lifts.tabulate(simd)))
        } else {
            Self::Lifts(Box::new(lifts))
        }
    }
}

pub trait OpenCells {
    /// What all the bands need to know about a time.
    type Phase: Copy;

    fn phase(&self, steps_into_period: usize) -> Self::Phase;

    /// Some blocks of one band, by their index within `columns`.
    fn band<S: Simd>(
        &self,
        simd: S,
        phase: Self::Phase,
        band: usize,
        columns: Range<usize>,
    ) -> impl Fn(usize) -> u32x16<S>;
}

/// A whole grid for each phase.
#[derive(Clone, Debug)]
pub struct Table {
    pub shape: Shape,
    pub grids: Vec<Block>,
}

impl OpenCells for Table {
    /// Where the grid starts.
    type Phase = usize;

    #[inline(always)]
    fn phase(&self, steps: usize) -> usize {
        steps * self.shape.blocks()
    }

    #[inline(always)]
    fn band<S: Simd>(
        &self,
        simd: S,
        phase: Self::Phase,
        band: usize,
        columns: Range<usize>,
    ) -> impl Fn(usize) -> u32x16<S> {
        let grid = &self.grids[phase..phase + self.shape.blocks()];
        let blocks =
            &grid[band * self.shape.columns + columns.start..][..columns.end - columns.start];
        #[inline(always)]
        move |i| blocks[i].load(simd)
    }
}

/// The obstacles at time 0, rotated when asked.
#[derive(Clone, Debug)]
pub struct Lifts {
    open: BitGrid,
    up: BitGrid,
    down: BitGrid,
    period: usize,
    /// For each band, the bits of the rows that obstacles wrap round in.
    shaft: Vec<u32>,
    /// What a shift by a whole word leaves, which SIMD shifts do not give.
    nothing: Vec<Block>,
}

impl Lifts {
    #[inline(always)]
    fn tabulate<S: Simd>(&self, simd: S) -> Table {
        let shape = self.open.shape;
        let mut grids = vec![Block::default(); self.period * shape.blocks()];
        for (steps, grid) in grids.chunks_exact_mut(shape.blocks()).enumerate() {
            let phase = self.phase(steps);
            for (band, blocks) in grid.chunks_exact_mut(shape.columns).enumerate() {
                let open = self.band(simd, phase, band, 0..blocks.len());
                for (i, block) in blocks.iter_mut().enumerate() {
                    open(i).store_array(&mut block.0);
                }
            }
        }
        Table { shape, grids }
    }

    /// The blocks to shift, and by how much.
    #[inline(always)]
    fn source<'a>(
        &'a self,
        grid: &'a BitGrid,
        from: Rows,
        columns: &Range<usize>,
    ) -> (&'a [Block], u32) {
        let blocks = if from.bits < BITS { grid.band(from.bands) } else { &self.nothing };
        (&blocks[columns.clone()], (from.bits % BITS) as u32)
    }
}

/// A number of rows, as whole bits and odd bands.
#[derive(Clone, Copy)]
pub struct Rows {
    bits: usize,
    bands: usize,
}

impl Rows {
    /// The band that is this many rows below `band`, out of `bands`, and how many bits on.
    #[inline(always)]
    fn below(self, band: usize, bands: usize) -> Self {
        let carry = usize::from(band + self.bands >= bands);
        Self { bits: self.bits + carry, bands: band + self.bands - carry * bands }
    }

    /// The band that is this many rows above, and how many bits back.
    #[inline(always)]
    fn above(self, band: usize, bands: usize) -> Self {
        let borrow = usize::from(band < self.bands);
        Self { bits: self.bits + borrow, bands: band + borrow * bands - self.bands }
    }
}

impl OpenCells for Lifts {
    /// A rotation is two shifts: by the rows gone, and for what has wrapped, by the rows to go.
    type Phase = [Rows; 2];

    #[inline(always)]
    fn phase(&self, steps: usize) -> [Rows; 2] {
        let bands = self.open.shape.bands;
        [steps, self.period - steps].map(|rows| Rows { bits: rows / bands, bands: rows % bands })
    }

    #[inline(always)]
    fn band<S: Simd>(
        &self,
        simd: S,
        phase: Self::Phase,
        band: usize,
        columns: Range<usize>,
    ) -> impl Fn(usize) -> u32x16<S> {
        let ([gone, to_go], bands) = (phase, self.open.shape.bands);
        let (a, a_up) = self.source(&self.up, gone.below(band, bands), &columns);
        let (b, b_down) = self.source(&self.up, to_go.above(band, bands), &columns);
        let (c, c_down) = self.source(&self.down, gone.above(band, bands), &columns);
        let (d, d_up) = self.source(&self.down, to_go.below(band, bands), &columns);
        let open = &self.open.band(band)[columns];
        let shaft = u32x16::splat(simd, self.shaft[band]);
        #[inline(always)]
        move |i| {
            let rising = a[i].load(simd) >> a_up | b[i].load(simd) << b_down;
            let falling = c[i].load(simd) << c_down | d[i].load(simd) >> d_up;
            open[i].load(simd) & !((rising | falling) & shaft)
        }
    }
}
