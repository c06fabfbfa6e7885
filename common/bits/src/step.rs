//! One step of a frontier, for any instruction set.

use fearless_simd::{Simd, SimdBase, u8x32};

use crate::layout::{Bands, Block};

/// The most strips that [`step_unrolled`] takes.
pub const UNROLLED_STRIPS: usize = 5;

/// Steps `cells` in place, given each strip's `open` cells. Their last strip is empty, and is only
/// read. `left_edges` is scratch space, with a value for each band.
#[inline(always)]
pub fn step<S: Simd>(
    simd: S,
    cells: &mut [Block],
    open: impl Iterator<Item: Bands<S>>,
    left_edges: &mut [u8x32<S>],
) {
    let mut strips = cells.chunks_exact_mut(left_edges.len());
    let mut strip = strips.next().expect("there is a strip to step");
    first_edges(simd, strip, left_edges);
    for (next_strip, open) in strips.zip(open) {
        step_strip(simd, strip, next_strip, open, left_edges);
        strip = next_strip;
    }
}

/// [`step`] with its loop written out, which the compiler will not do for one so long.
#[inline(always)]
pub fn step_unrolled<S: Simd, const BANDS: usize, const STRIPS: usize>(
    simd: S,
    [a, b, c, d, e, f]: &mut [[Block; BANDS]; UNROLLED_STRIPS + 1],
    mut open: impl Iterator<Item: Bands<S>>,
) {
    let left_edges = &mut [u8x32::splat(simd, 0); BANDS];
    first_edges(simd, a, left_edges);
    macro_rules! step_strip {
        ($index:literal, $strip:ident, $next_strip:ident) => {
            if const { $index < STRIPS } {
                let open = open.next().expect("there are this many strips");
                step_strip(simd, $strip, $next_strip, open, left_edges);
            }
        };
    }
    step_strip!(0, a, b);
    step_strip!(1, b, c);
    step_strip!(2, c, d);
    step_strip!(3, d, e);
    step_strip!(4, e, f);
}

/// Steps one strip, and leaves the edges on its right in `left_edges` for the next.
#[inline(always)]
fn step_strip<S: Simd>(
    simd: S,
    strip: &mut [Block],
    next_strip: &[Block],
    open: impl Bands<S>,
    left_edges: &mut [u8x32<S>],
) {
    let bands = left_edges.len();
    // The bands wrap round: the first follows the last, one bit on. Doubling is a shift.
    let last = strip[bands - 1].load(simd);
    let mut above = last + last;
    let below_last = strip[0].load(simd) >> 1;
    for band in 0..bands {
        let here = strip[band].load(simd);
        let below = if band + 1 < bands { strip[band + 1].load(simd) } else { below_last };
        let right_edge = edge(here, next_strip[band].load(simd));
        let (left, right) = beside(left_edges[band], here, right_edge);

        strip[band].store((here | left | right | above | below) & open(band));

        // Later blocks need these as they were before the step.
        (above, left_edges[band]) = (here, right_edge);
    }
}

/// Nothing is reached to the left of the first strip.
#[inline(always)]
fn first_edges<S: Simd>(simd: S, strip: &[Block], left_edges: &mut [u8x32<S>]) {
    for band in 0..left_edges.len() {
        left_edges[band] = edge(u8x32::splat(simd, 0), strip[band].load(simd));
    }
}

/// The 32 columns round the edge between two blocks: 16 of each.
#[inline(always)]
fn edge<S: Simd>(left: u8x32<S>, right: u8x32<S>) -> u8x32<S> {
    left.slide::<16>(right)
}

/// For each column of `here`, the column to its left and the one to its right.
///
/// Plainly, that is `here` slid by a byte each way, filled from the blocks beside it. But AVX2
/// slides only within runs of 16 bytes, and the two edges hold what lies beside each run.
#[inline(always)]
fn beside<S: Simd>(
    left_edge: u8x32<S>,
    here: u8x32<S>,
    right_edge: u8x32<S>,
) -> (u8x32<S>, u8x32<S>) {
    (left_edge.slide_within_blocks::<15>(here), here.slide_within_blocks::<1>(right_edge))
}
