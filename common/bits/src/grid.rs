use std::array::from_fn;

use fearless_simd::{Level, dispatch};

use crate::layout::{Block, COLUMNS, ROWS, Shape};

/// Any 32 bytes of this are a mask for the first so many columns.
const INSIDE: [[u8; COLUMNS]; 2] = [[u8::MAX; COLUMNS], [0; COLUMNS]];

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
    pub fn new<T>(
        level: Level,
        [width, height]: [usize; 2],
        cells: &[T],
        keep: impl Fn(&T) -> bool,
    ) -> Self {
        let mut kept = Self::empty(Shape::new(width, height));
        dispatch!(level, _ => kept.add(cells, &keep));
        kept
    }

    /// Plainly, this sets each cell that `keep` accepts. It takes 32 at a time, which vectorises for
    /// any `T`. At the end of a row that runs on into the next, and the excess is masked off.
    #[inline(always)]
    fn add<T>(&mut self, cells: &[T], keep: &impl Fn(&T) -> bool) {
        let Shape { width, strips, bands, .. } = self.shape;
        for (strip, blocks) in self.blocks.chunks_mut(bands).take(strips).enumerate() {
            let x = strip * COLUMNS;
            let columns = (width - x).min(COLUMNS);
            let inside = &INSIDE.as_flattened()[COLUMNS - columns..][..COLUMNS];
            for (band, block) in blocks.iter_mut().enumerate() {
                let mut bytes = [0; COLUMNS];
                let mut start = band * width + x;
                for bit in 0..ROWS {
                    let rest = cells.get(start..).unwrap_or_default();
                    match rest.first_chunk::<COLUMNS>() {
                        // In a narrow grid, most of the calls of `keep` would be wasted.
                        Some(chunk) if width >= COLUMNS / 2 => mark(&mut bytes, chunk, bit, keep),
                        _ if rest.is_empty() => break,
                        _ => mark_a_few(&mut block.0, &rest[..columns], bit, keep),
                    }
                    start = start.wrapping_add(bands * width);
                }
                block.0 = from_fn(|column| block.0[column] | bytes[column] & inside[column]);
            }
        }
    }

    /// The rectangle's width and height.
    pub fn size(&self) -> [usize; 2] {
        [self.shape.width, self.shape.height]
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

#[inline(always)]
fn mark<T>(bytes: &mut [u8; COLUMNS], cells: &[T], bit: usize, keep: &impl Fn(&T) -> bool) {
    for (byte, cell) in bytes.iter_mut().zip(cells) {
        *byte |= if keep(cell) { 1 << bit } else { 0 };
    }
}

/// Kept out of line, so that the loop round it is short enough to unroll.
#[inline(never)]
fn mark_a_few<T>(bytes: &mut [u8; COLUMNS], cells: &[T], bit: usize, keep: &impl Fn(&T) -> bool) {
    mark(bytes, cells, bit, keep);
}
