//! The open cells, less the obstacles that move up or down.
//!
//! When everything in a strip moves up a row, each band becomes the one before it, and the first
//! becomes the last, shifted by a bit. So each step adds just one block to a list, and the strip
//! after `t` steps is the slice that starts at block `t`. With three bands:
//!
//! ```text
//! a  b  c  a>>1  b>>1  c>>1  a>>2 ...
//! \_____/                               time 0
//!    \________/                         time 1
//! ```

use std::ops::Range;

use fearless_simd::{Level, Select, Simd, SimdBase, dispatch, u8x32};

use crate::grid::Cells;
use crate::layout::{Bands, Block, COLUMNS, ROWS, Shape, Size};

#[derive(Clone, Debug)]
pub struct Vertical {
    open: Cells,
    /// For each strip, a list as above for each direction: up, and then down.
    lists: Vec<Block>,
    period: usize,
    /// For each band, the rows that obstacles wrap round in. Other bits of a list mean nothing.
    rows: Vec<Block>,
}

impl Vertical {
    pub fn new(level: Level, open: Cells, up: &Cells, down: &Cells, rows: &Range<usize>) -> Self {
        let shape = open.shape;
        let bands = shape.bands;
        let rows_in = |band: usize| {
            let bits = (0..ROWS).filter(|bit| rows.contains(&(bit * bands + band)));
            Block([bits.map(|bit| 1 << bit).sum(); COLUMNS])
        };
        let length = bands + rows.len();
        let mut lists = vec![Block::default(); 2 * shape.strips * length];
        for (index, list) in lists.chunks_mut(length).enumerate() {
            let strip = index / 2;
            let obstacles = [up, down][index % 2];
            list[..bands].copy_from_slice(&obstacles.blocks[strip * bands..][..bands]);
        }
        dispatch!(level, simd => move_up(simd, &mut lists, shape, rows));
        Self { open, lists, period: rows.len(), rows: (0..bands).map(rows_in).collect() }
    }

    /// The open cells of each strip from the `first`, at a time within the period.
    #[inline(always)]
    pub fn open<S: Simd>(
        &self,
        simd: S,
        time: u32,
        first: usize,
        size: Size,
    ) -> impl Iterator<Item: Bands<S>> {
        (first..first + size.strips).map(move |strip| {
            let open = &self.open.blocks[strip * size.bands..][..size.bands];
            let (up, down) = self.lists(strip);
            let up = &up[time as usize..][..size.bands];
            // Moving down is moving up by the rest of the period.
            let down = &down[self.period - time as usize..][..size.bands];
            let rows = &self.rows[..size.bands];
            #[inline(always)]
            move |band: usize| without(simd, &open[band], &up[band], &down[band], &rows[band])
        })
    }

    /// The same for the whole grid, at each time in the period.
    pub fn table(&self, level: Level) -> Vec<Block> {
        let mut table = self.open.blocks[..self.open.shape.blocks()].repeat(self.period);
        dispatch!(level, simd => self.remove_from(simd, &mut table));
        table
    }

    #[inline(always)]
    fn remove_from<S: Simd>(&self, simd: S, table: &mut [Block]) {
        let Shape { strips, bands, .. } = self.open.shape;
        let period = self.period;
        for strip in 0..strips {
            let (up, down) = self.lists(strip);
            for (band, &rows) in self.rows.iter().enumerate() {
                let (up, down) = (&up[band..][..period], &down[band + 1..][..period]);
                let mut block = strip * bands + band;
                let open = table[block];
                for (up, down) in up.iter().zip(down.iter().rev()) {
                    table[block].store(without(simd, &open, up, down, &rows));
                    block = block.wrapping_add(strips * bands);
                }
            }
        }
    }

    #[inline(always)]
    fn lists(&self, strip: usize) -> (&[Block], &[Block]) {
        let length = self.rows.len() + self.period;
        self.lists[2 * strip * length..][..2 * length].split_at(length)
    }
}

/// The `open` cells without the obstacles that are in `rows`.
#[inline(always)]
fn without<S: Simd>(simd: S, open: &Block, up: &Block, down: &Block, rows: &Block) -> u8x32<S> {
    open.load(simd) & !((up.load(simd) | down.load(simd)) & rows.load(simd))
}

/// Fills in the lists, given the blocks for time 0 at the start of each.
#[inline(always)]
fn move_up<S: Simd>(simd: S, lists: &mut [Block], shape: Shape, rows: &Range<usize>) {
    let (top_band, top_mask) = shape.band_and_mask(rows.start);
    let (bottom_band, bottom_mask) = shape.band_and_mask(rows.end - 1);
    let nothing = u8x32::splat(simd, 0);
    let bottom_row = u8x32::splat(simd, bottom_mask);
    // Each block waits for those just before it, so the lists take turns.
    for time in 0..rows.len() {
        for list in lists.chunks_mut(shape.bands + rows.len()) {
            let blocks = &mut list[time..][..shape.bands + 1];
            let in_top_row = (blocks[top_band].load(simd) & top_mask).simd_eq(top_mask);
            let first_band = blocks[0].load(simd);
            blocks[shape.bands].store(first_band >> 1);
            // What leaves by the top row comes back in the bottom row.
            let bottom = &mut blocks[1..][bottom_band];
            bottom.store(bottom.load(simd) | in_top_row.select(bottom_row, nothing));
        }
    }
}
