//! Steps a frontier over and over.
//!
//! [`Steps::in_place`] is the plain loop, for any size. There are two departures from it, each
//! the same code compiled again with constants:
//!
//! - Given the number of bands, the compiler unrolls a strip.
//! - Given the strips too, [`Steps::in_registers`] steps a local array, so that a step need not
//!   wait for the one before to be stored and loaded again.
//!
//! Each copy costs compile time, so only common sizes get one.

use fearless_simd::{Simd, SimdBase, u8x32};

use crate::layout::{Block, COLUMNS, Size};
use crate::open::{Fixed, Large, Open, Small};
use crate::step::{UNROLLED_STRIPS, step, step_unrolled};
use crate::stop::Stop;
use crate::terrain::{Kind, Phase};

/// From one to `count` steps over the same strips.
pub struct Steps<'a> {
    /// Those strips, and an empty one after them.
    pub cells: &'a mut [Block],
    pub size: Size,
    pub phase: Phase,
    pub count: u64,
    pub stop: &'a Stop,
}

impl Steps<'_> {
    /// Picks the loop for this terrain and size, runs it, and gives the steps left over.
    #[inline(always)]
    pub fn take<S: Simd>(self, simd: S, terrain: &Kind, first_strip: usize) -> u64 {
        let Size { bands, strips } = self.size;
        let zero = u8x32::splat(simd, 0);

        // `vectorize` makes each copy a function of its own, with all the registers to itself.
        macro_rules! try_bands {
            ($open:ident, $($bands:literal)*) => {$(
                if bands == $bands {
                    return simd.vectorize(
                        #[inline(always)]
                        || self.in_place(simd, $open, &mut [zero; $bands]),
                    );
                }
            )*};
        }
        macro_rules! try_sizes {
            ($open:ident, $($bands:literal x [$($strips:literal)*]),*) => {$($(
                if (bands, strips) == ($bands, $strips) {
                    return simd.vectorize(
                        #[inline(always)]
                        || self.in_registers::<S, $bands, $strips>(simd, $open),
                    );
                }
            )*)*};
        }
        match terrain {
            Kind::Fixed(grid) => {
                let open = Fixed::new(grid, first_strip);
                if const { is_tuned::<S>() } {
                    try_bands!(open, 4);
                }
                self.in_place(simd, open, &mut vec![zero; bands])
            }
            Kind::Small(horizontal, table) => {
                let open = Small::new(horizontal, table, first_strip);
                if const { is_tuned::<S>() } {
                    if !self.stop.goal_is_between {
                        // These cover 160x24, 128x32 and 128x40, which hold the usual puzzles.
                        try_sizes!(open, 3 x [1 2 3 4 5], 4 x [1 2 3 4], 5 x [1 2 3 4]);
                    }
                    try_bands!(open, 1 2 6 7 8);
                }
                try_bands!(open, 3 4 5);
                self.in_place(simd, open, &mut vec![zero; bands])
            }
            Kind::Large(horizontal, vertical) => {
                let open = Large::new(horizontal, vertical, first_strip);
                self.in_place(simd, open, &mut vec![zero; bands])
            }
        }
    }

    /// `scratch` has a value for each band.
    #[inline(always)]
    fn in_place<S: Simd>(self, simd: S, open: impl Open, scratch: &mut [u8x32<S>]) -> u64 {
        let Self { cells, mut phase, mut count, stop, .. } = self;
        let size = Size { bands: scratch.len(), ..self.size };
        let cells = &mut cells[..size.blocks() + size.bands];
        loop {
            phase = phase.next();
            count -= 1;
            step(simd, cells, open.strips(simd, phase, size), scratch);
            if count == 0 || stop.is_due(simd, cells, size) {
                return count;
            }
        }
    }

    #[inline(always)]
    fn in_registers<S: Simd, const BANDS: usize, const STRIPS: usize>(
        self,
        simd: S,
        open: impl Open,
    ) -> u64 {
        let Self { cells, mut phase, mut count, stop, .. } = self;
        let size = Size { bands: BANDS, strips: STRIPS };
        let cells = &mut cells[..BANDS * STRIPS];
        loop {
            let mut local = [[Block::default(); BANDS]; UNROLLED_STRIPS + 1];
            copy(simd, cells, local.as_flattened_mut());
            loop {
                phase = phase.next();
                count -= 1;
                step_unrolled::<S, BANDS, STRIPS>(simd, &mut local, open.strips(simd, phase, size));
                if count == 0 || stop.may_be_due(simd, local.as_flattened(), size) {
                    break;
                }
            }
            // Registers cannot be indexed, so the exact test needs the cells back in memory.
            copy(simd, local.as_flattened(), cells);
            if count == 0 || stop.is_due(simd, cells, size) {
                return count;
            }
        }
    }
}

/// Whether an instruction set gets all the copies, as AVX2, AVX-512 and NEON do.
const fn is_tuned<S: Simd>() -> bool {
    S::u8s::LEN >= COLUMNS || cfg!(target_arch = "aarch64")
}

/// A block at a time, which the compiler can turn into registers.
#[inline(always)]
fn copy<S: Simd>(simd: S, from: &[Block], to: &mut [Block]) {
    for block in 0..from.len().min(to.len()) {
        to[block].store(from[block].load(simd));
    }
}
