use std::array::from_fn;

use fearless_simd::{Level, Select, Simd, SimdBase, dispatch, u8x32};

use crate::layout::{Block, COLUMNS, ROWS, Shape};

/// A set of cells within a rectangle, one bit each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cells {
    pub(crate) shape: Shape,
    /// The bits outside the rectangle are always clear. That includes one strip more at the end,
    /// so that a step can read the strip to the right of any other.
    pub(crate) blocks: Vec<Block>,
}

impl Cells {
    pub(crate) fn empty(shape: Shape) -> Self {
        Self { shape, blocks: vec![Block::default(); shape.blocks() + shape.bands] }
    }

    /// Those of `cells`, in reading order, that `keep` accepts.
    pub fn new<T>(size: [usize; 2], cells: &[T], keep: impl Fn(&T) -> bool) -> Self {
        Self::new_on(Level::new(), size, cells, keep)
    }

    pub(crate) fn new_on<T>(
        level: Level,
        [width, height]: [usize; 2],
        cells: &[T],
        keep: impl Fn(&T) -> bool,
    ) -> Self {
        let shape = Shape::new(width, height);
        // One flat pass vectorises for any `T`. The padding makes whole bands and whole blocks.
        let mut kept = vec![0; shape.width * shape.bands * ROWS + COLUMNS];
        dispatch!(level, _ => mark(&mut kept, cells, &keep));
        Self::from_bytes(level, shape, &kept)
    }

    /// Not generic, so that it is compiled here and not again in each day.
    fn from_bytes(level: Level, shape: Shape, bytes: &[u8]) -> Self {
        let mut grid = Self::empty(shape);
        dispatch!(level, simd => grid.pack(simd, bytes));
        grid
    }

    /// Fills the blocks from a 0 or a 1 for each cell, in reading order.
    #[inline(always)]
    fn pack<S: Simd>(&mut self, simd: S, bytes: &[u8]) {
        let Shape { width, strips, bands, .. } = self.shape;
        let (zero, column) = (u8x32::splat(simd, 0), u8x32::from_fn(simd, |byte| byte as u8));
        for (strip, blocks) in self.blocks.chunks_mut(bands).take(strips).enumerate() {
            let x = strip * COLUMNS;
            let is_inside = column.simd_lt((width - x).min(COLUMNS) as u8);
            // For each bit, the rows that go into it. Equal lengths need only one bounds check.
            let length = (bands - 1) * width + COLUMNS;
            let rows: [&[u8]; ROWS] = from_fn(|bit| &bytes[bit * bands * width + x..][..length]);
            for (block, start) in blocks.iter_mut().zip((0..).step_by(width)) {
                let mut packed = zero;
                for row in rows.iter().rev() {
                    let row = u8x32::from_slice(simd, &row[start..start + COLUMNS]);
                    // Bytes have no shift instruction, but doubling does the same.
                    packed = packed + packed + row;
                }
                block.store(is_inside.select(packed, zero));
            }
        }
    }

    /// Whether `point` is in the set. No point outside the rectangle is.
    pub fn contains(&self, point: [i64; 2]) -> bool {
        self.shape.address(point).is_some_and(|address| address.is_set(&self.blocks))
    }

    /// Puts `point` into the set or takes it out.
    ///
    /// # Panics
    /// If it is outside the rectangle.
    pub fn set(&mut self, point: [i64; 2], member: bool) {
        let at =
            self.shape.address(point).unwrap_or_else(|| panic!("{point:?} is outside the grid"));
        let byte = &mut self.blocks[at.block].0[at.byte];
        *byte = if member { *byte | at.mask } else { *byte & !at.mask };
    }

    /// The memory that the set takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.blocks[..])
    }

    /// The number of cells in the set.
    pub fn count(&self) -> usize {
        let words = self.blocks.iter().flat_map(|block| block.0.as_chunks().0);
        words.map(|&word| u64::from_ne_bytes(word).count_ones() as usize).sum()
    }
}

/// A function of its own, so that the compiler knows that `bytes` overlaps nothing else.
#[inline]
fn mark<T>(bytes: &mut [u8], cells: &[T], keep: &impl Fn(&T) -> bool) {
    for (byte, cell) in bytes.iter_mut().zip(cells) {
        *byte = u8::from(keep(cell));
    }
}
