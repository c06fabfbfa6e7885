use fearless_simd::{Level, Simd, SimdBase, dispatch, u32x16};

use crate::{Grid, Point};

/// The columns in a block.
pub(super) const LANES: usize = 16;
/// The rows in a band.
pub(super) const BITS: usize = 32;

/// One band of 16 columns, aligned so that it fills one cache line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Block(pub [u32; LANES]);

impl Block {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u32x16<S> {
        u32x16::load_array_ref(simd, &self.0)
    }
}

/// How a grid's cells are laid out: band after band, each `columns` blocks long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub width: usize,
    pub height: usize,
    pub bands: usize,
    pub columns: usize,
}

/// Where one cell is kept.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub column: usize,
    pub band: usize,
    pub lane: usize,
    pub mask: u32,
}

impl Shape {
    fn new(width: usize, height: usize) -> Self {
        Self { width, height, bands: height.div_ceil(BITS).max(1), columns: width.div_ceil(LANES) }
    }

    pub fn blocks(self) -> usize {
        self.bands * self.columns
    }

    pub fn slot(self, point: Point) -> Option<Slot> {
        let x = usize::try_from(point.x).ok().filter(|&x| x < self.width)?;
        let y = usize::try_from(point.y).ok().filter(|&y| y < self.height)?;
        let (band, column) = (y % self.bands, x / LANES);
        Some(Slot { column, band, lane: x % LANES, mask: 1 << (y / self.bands) })
    }
}

/// A set of cells within a rectangle, one bit each.
///
/// ```
/// use common::bits::BitGrid;
/// use common::{Grid, Point};
///
/// let grid = Grid::from_fn(200, 70, |point| point.x + point.y);
/// let mut even = BitGrid::from_grid(&grid, |sum| sum % 2 == 0);
/// even.set(Point::ZERO, false);
/// assert!(even.contains(Point::new(199, 69)));
/// assert_eq!(even.count(), 6999);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitGrid {
    pub(super) shape: Shape,
    /// The bits outside the rectangle are always clear.
    pub(super) blocks: Vec<Block>,
}

impl BitGrid {
    pub(super) fn empty(shape: Shape) -> Self {
        Self { shape, blocks: vec![Block::default(); shape.blocks()] }
    }

    #[inline(always)]
    pub(super) fn band(&self, band: usize) -> &[Block] {
        &self.blocks[band * self.shape.columns..][..self.shape.columns]
    }

    /// The cells of `grid` that `keep` accepts.
    pub fn from_grid<T>(grid: &Grid<T>, keep: impl Fn(&T) -> bool) -> Self {
        let mut bits = Self::empty(Shape::new(grid.width() as usize, grid.height() as usize));
        dispatch!(Level::new(), simd => bits.fill(simd, grid.cells(), keep));
        bits
    }

    #[inline(always)]
    fn fill<S: Simd, T>(&mut self, simd: S, cells: &[T], keep: impl Fn(&T) -> bool) {
        let Shape { width, bands, columns, .. } = self.shape;
        // One flat pass vectorises for any `T`. The padding lets the last row load whole blocks.
        let mut kept = vec![0; cells.len() + LANES];
        for (byte, cell) in kept.iter_mut().zip(cells) {
            *byte = u8::from(keep(cell));
        }
        for (band, blocks) in self.blocks.chunks_mut(columns).enumerate() {
            let rows = (band * width..cells.len()).step_by(bands * width).rev();
            for (column, block) in blocks.iter_mut().enumerate() {
                let mut words = u32x16::splat(simd, 0);
                for row in rows.clone() {
                    let bytes = &kept[row + column * LANES..][..LANES];
                    words = words << 1 | u32x16::from_fn(simd, |lane| u32::from(bytes[lane]));
                }
                words.store_array(&mut block.0);
            }
            blocks[columns - 1].0[width - (columns - 1) * LANES..].fill(0);
        }
    }

    /// Whether `point` is in the set. No point outside the rectangle is.
    pub fn contains(&self, point: Point) -> bool {
        self.shape
            .slot(point)
            .is_some_and(|slot| self.band(slot.band)[slot.column].0[slot.lane] & slot.mask != 0)
    }

    /// Puts `point` into the set or takes it out.
    ///
    /// # Panics
    /// If it is outside the rectangle.
    pub fn set(&mut self, point: Point, member: bool) {
        let slot = self.shape.slot(point).unwrap_or_else(|| panic!("{point} is outside the grid"));
        let word = &mut self.blocks[slot.band * self.shape.columns + slot.column].0[slot.lane];
        *word = if member { *word | slot.mask } else { *word & !slot.mask };
    }

    /// The number of cells in the set.
    pub fn count(&self) -> usize {
        self.blocks.iter().flat_map(|block| block.0).map(|word| word.count_ones() as usize).sum()
    }
}
