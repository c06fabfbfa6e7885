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
    /// Some blocks of one band, `phase` steps into the period, by their index within `columns`.
    fn band<S: Simd>(
        &self,
        simd: S,
        phase: usize,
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
    #[inline(always)]
    fn band<S: Simd>(
        &self,
        simd: S,
        phase: usize,
        band: usize,
        columns: Range<usize>,
    ) -> impl Fn(usize) -> u32x16<S> {
        let start = (phase * self.shape.bands + band) * self.shape.columns + columns.start;
        let blocks = &self.grids[start..start + columns.end - columns.start];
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
        let mut grids = Vec::with_capacity(self.period * shape.blocks());
        for phase in 0..self.period {
            for band in 0..shape.bands {
                let open = self.band(simd, phase, band, 0..shape.columns);
                for i in 0..shape.columns {
                    grids.push(Block(open(i).to_array()));
                }
            }
        }
        Table { shape, grids }
    }

    /// Where to find `band` of `grid` once its rows have moved by `moved`: which blocks, and how
    /// many bits to shift them by.
    #[inline(always)]
    fn source<'a>(&'a self, grid: &'a BitGrid, band: usize, moved: Moved) -> (&'a [Block], u32) {
        let bands = grid.shape.bands;
        let (source, bits) = match moved {
            Moved::Up(bits, odd) if band + odd < bands => (band + odd, bits),
            Moved::Up(bits, odd) => (band + odd - bands, bits + 1),
            Moved::Down(bits, odd) if band >= odd => (band - odd, bits),
            Moved::Down(bits, odd) => (band + bands - odd, bits + 1),
        };
        if bits < BITS { (grid.band(source), bits as u32) } else { (&self.nothing, 0) }
    }
}

/// A number of rows, as whole bits and odd bands.
enum Moved {
    Up(usize, usize),
    Down(usize, usize),
}

impl OpenCells for Lifts {
    #[inline(always)]
    fn band<S: Simd>(
        &self,
        simd: S,
        phase: usize,
        band: usize,
        columns: Range<usize>,
    ) -> impl Fn(usize) -> u32x16<S> {
        // A rotation is two shifts: one for what has not wrapped round yet, and one for what has.
        let bands = self.open.shape.bands;
        let [gone, to_go] = [phase, self.period - phase].map(|rows| (rows / bands, rows % bands));
        let (a, a_up) = self.source(&self.up, band, Moved::Up(gone.0, gone.1));
        let (b, b_down) = self.source(&self.up, band, Moved::Down(to_go.0, to_go.1));
        let (c, c_down) = self.source(&self.down, band, Moved::Down(gone.0, gone.1));
        let (d, d_up) = self.source(&self.down, band, Moved::Up(to_go.0, to_go.1));
        let open = self.open.band(band);
        let [a, b, c, d, open] = [a, b, c, d, open].map(|blocks| &blocks[columns.clone()]);
        let shaft = u32x16::splat(simd, self.shaft[band]);
        #[inline(always)]
        move |i| {
            let rising = a[i].load(simd) >> a_up | b[i].load(simd) << b_down;
            let falling = c[i].load(simd) << c_down | d[i].load(simd) >> d_up;
            open[i].load(simd) & !((rising | falling) & shaft)
        }
    }
}
