//! The cells that are clear of the obstacles that move left or right.
//!
//! Each band is written out twice in a row, so moving the obstacles is only starting further along
//! it. That is cut into overlapping windows, each two strips wide, so that any 32 columns are within
//! one window. The windows are laid out like a grid's blocks.

use fearless_simd::{Simd, SimdBase, u8x32};

use crate::grid::Cells;
use crate::layout::{Bands, COLUMNS, Shape, Size};

/// The bytes in a window, and in a cache line.
const WINDOW: usize = 2 * COLUMNS;

#[derive(Clone, Debug)]
pub struct Horizontal {
    windows: Vec<u8>,
    /// For each time in the period, the bytes at which the two directions start.
    starts: Vec<[u32; 2]>,
    pub shape: Shape,
}

impl Horizontal {
    pub fn new(left: &Cells, right: &Cells) -> Self {
        let Shape { width, strips, bands, .. } = left.shape;
        let size = 2 * strips * bands * WINDOW;
        let mut windows = vec![0; 2 * size + WINDOW];
        // Starting on a cache line keeps each load within one.
        let left_start = windows.as_ptr().addr().wrapping_neg() % WINDOW;
        let right_start = left_start + size;
        write_windows(left, windows[left_start..].as_chunks_mut().0);
        write_windows(right, windows[right_start..].as_chunks_mut().0);

        assert!(u32::try_from(windows.len()).is_ok(), "the grid is too large");
        // No sum is past that length, and checking each would stop the loop from vectorising.
        let start = |first: usize, moved: usize| {
            let windows = (moved / COLUMNS).wrapping_mul(bands * WINDOW);
            first.wrapping_add(windows).wrapping_add(moved % COLUMNS) as u32
        };
        // Moving right is moving left by the rest of the width.
        let at =
            |time: usize| [start(left_start, time), start(right_start, width.wrapping_sub(time))];
        let starts = (0..width).map(at).collect();
        Self { windows, starts, shape: left.shape }
    }

    /// The part from one strip on.
    pub fn starting_at(&self, strip: usize) -> View<'_> {
        View { windows: &self.windows[strip * self.shape.bands * WINDOW..], starts: &self.starts }
    }
}

/// A [`Horizontal`] from some strip on.
#[derive(Clone, Copy)]
pub struct View<'a> {
    windows: &'a [u8],
    starts: &'a [[u32; 2]],
}

impl View<'_> {
    /// Takes the obstacles, at a time within the period, out of each strip's `open` cells.
    #[inline(always)]
    pub fn remove_from<S: Simd>(
        self,
        simd: S,
        open: impl Iterator<Item: Bands<S>>,
        time: u32,
        size: Size,
    ) -> impl Iterator<Item: Bands<S>> {
        let strips = |start: u32| {
            let bytes = start as usize..start as usize + size.blocks() * WINDOW;
            self.windows[bytes].as_chunks::<WINDOW>().0.chunks_exact(size.bands)
        };
        let [left, right] = self.starts[time as usize];
        open.zip(strips(left).zip(strips(right))).map(move |(open, (left, right))| {
            #[inline(always)]
            move |band: usize| {
                open(band)
                    & u8x32::from_slice(simd, &left[band][..COLUMNS])
                    & u8x32::from_slice(simd, &right[band][..COLUMNS])
            }
        })
    }
}

fn write_windows(obstacles: &Cells, windows: &mut [[u8; WINDOW]]) {
    let Shape { width, strips, bands, .. } = obstacles.shape;
    let mut twice = vec![0; (2 * strips + 1) * COLUMNS];
    for band in 0..bands {
        for lap in [0, width] {
            for (strip, bytes) in twice[lap..].as_chunks_mut().0[..strips].iter_mut().enumerate() {
                *bytes = obstacles.blocks[strip * bands + band].0.map(|byte| !byte);
            }
        }
        for strip in 0..2 * strips {
            windows[strip * bands + band].copy_from_slice(&twice[strip * COLUMNS..][..WINDOW]);
        }
    }
}
