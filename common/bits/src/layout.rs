//! Where each cell is kept. The [crate] has a picture.

use fearless_simd::{Simd, SimdBase, u8x32};

/// The columns in a strip.
pub const COLUMNS: usize = 32;
/// The rows in a band.
pub const ROWS: usize = 8;

/// One band of one strip, aligned so that it never lies across two cache lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Block(pub [u8; COLUMNS]);

impl Block {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u8x32<S> {
        u8x32::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, value: u8x32<S>) {
        value.store_array(&mut self.0);
    }
}

/// A grid's size. Its blocks go strip after strip, with each strip's bands in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub width: usize,
    pub height: usize,
    pub strips: usize,
    pub bands: usize,
}

/// Where one cell is.
#[derive(Clone, Copy, Default)]
pub struct Address {
    pub block: usize,
    pub byte: usize,
    pub mask: u8,
}

impl Shape {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, strips: width.div_ceil(COLUMNS), bands: height.div_ceil(ROWS).max(1) }
    }

    pub fn blocks(self) -> usize {
        self.strips * self.bands
    }

    /// A row's band, and its bit in each byte of that band.
    pub fn band_and_mask(self, y: usize) -> (usize, u8) {
        (y % self.bands, 1 << (y / self.bands))
    }

    pub fn address(self, [x, y]: [i64; 2]) -> Option<Address> {
        let x = usize::try_from(x).ok().filter(|&x| x < self.width)?;
        let y = usize::try_from(y).ok().filter(|&y| y < self.height)?;
        let (band, mask) = self.band_and_mask(y);
        Some(Address { block: x / COLUMNS * self.bands + band, byte: x % COLUMNS, mask })
    }
}

impl Address {
    #[inline(always)]
    pub fn is_set(self, blocks: &[Block]) -> bool {
        blocks[self.block].0[self.byte] & self.mask != 0
    }
}

/// The size of the part of a grid that is stepped.
#[derive(Clone, Copy)]
pub struct Size {
    pub strips: usize,
    pub bands: usize,
}

impl Size {
    #[inline(always)]
    pub fn blocks(self) -> usize {
        self.strips * self.bands
    }

    /// This many strips of `blocks`, from the block `start`.
    #[inline(always)]
    pub fn strips<S: Simd>(
        self,
        simd: S,
        blocks: &[Block],
        start: usize,
    ) -> impl Iterator<Item: Bands<S>> {
        blocks[start..start + self.blocks()].chunks_exact(self.bands).map(move |strip| {
            #[inline(always)]
            move |band: usize| strip[band].load(simd)
        })
    }
}

/// One strip's cells, as a function from a band to its block.
pub trait Bands<S: Simd>: Fn(usize) -> u8x32<S> {}

impl<S: Simd, F: Fn(usize) -> u8x32<S>> Bands<S> for F {}
