//! Steps a frontier over and over, with the step compiled for the terrain and the size at hand.

use std::ops::Range;

use fearless_simd::{Simd, SimdBase, SimdMask, u8x32};

use crate::layout::{Address, Bands, Block, COLUMNS, Size};
use crate::step::step;
use crate::terrain::{Kind, Phase, Terrain};

/// Steps over the same strips, which end early once the frontier holds the goal or is about to
/// spread out of them.
pub struct Steps<'a> {
    pub terrain: &'a Terrain,
    pub cells: &'a mut [Block],
    pub strips: Range<usize>,
    pub goal: Option<Address>,
    pub times: Range<u64>,
}

impl Steps<'_> {
    /// Picks the loop for this terrain and size, runs it, and gives the time reached.
    #[inline(always)]
    pub fn take<S: Simd>(self, simd: S) -> u64 {
        let (shape, first) = (self.terrain.shape, self.strips.start);
        let (bands, strips) = (shape.bands, self.strips.len());
        let zero = u8x32::splat(simd, 0);

        // Every size runs the same code, but constant `bands x strips` let the compiler unroll it.
        // Each costs compile time, so only common sizes and wide instruction sets get one.
        macro_rules! if_size_is {
            ($open:ident, $($bands:literal x $strips:expr),*) => {$(
                if const { S::u8s::LEN >= COLUMNS } && (bands, strips) == ($bands, $strips) {
                    return simd.vectorize(
                        #[inline(always)]
                        || self.repeat(simd, $open, $strips, &mut [zero; $bands]),
                    );
                }
            )*};
        }
        match &self.terrain.kind {
            Kind::Fixed(grid) => {
                let blocks = &grid.blocks[first * bands..];
                let open = {
                    #[inline(always)]
                    move |_, size: Size| size.strips(simd, blocks, 0)
                };
                if_size_is!(open, 3 x strips, 4 x strips, 5 x strips);
                self.repeat(simd, open, strips, &mut vec![zero; bands])
            }
            Kind::Small(horizontal, table) => {
                let (horizontal, table) = (horizontal.starting_at(first), &table[first * bands..]);
                let grid_length = shape.blocks() as u32;
                let open = {
                    #[inline(always)]
                    move |phase: Phase, size: Size| {
                        let start = phase.vertical as usize * grid_length as usize;
                        let open = size.strips(simd, table, start);
                        horizontal.remove_from(simd, open, phase.horizontal, size)
                    }
                };
                // These cover 150x24, 128x32 and 128x40, which are the usual sizes of a puzzle.
                if_size_is!(open, 3 x 1, 3 x 2, 3 x 3, 3 x 4, 3 x 5);
                if_size_is!(open, 4 x 1, 4 x 2, 4 x 3, 4 x 4, 5 x 1, 5 x 2, 5 x 3, 5 x 4);
                if_size_is!(open, 1 x strips, 2 x strips, 3 x strips, 4 x strips);
                if_size_is!(open, 5 x strips, 6 x strips, 7 x strips, 8 x strips);
                self.repeat(simd, open, strips, &mut vec![zero; bands])
            }
            Kind::Large(horizontal, vertical) => {
                let horizontal = horizontal.starting_at(first);
                let open = {
                    #[inline(always)]
                    move |phase: Phase, size: Size| {
                        let open = vertical.open(simd, phase.vertical, first, size);
                        horizontal.remove_from(simd, open, phase.horizontal, size)
                    }
                };
                self.repeat(simd, open, strips, &mut vec![zero; bands])
            }
        }
    }

    /// The loop itself. `open` gives each strip's open cells, and `scratch` has a value a band.
    #[inline(always)]
    fn repeat<S: Simd, Open: Iterator<Item: Bands<S>>>(
        self,
        simd: S,
        open: impl Fn(Phase, Size) -> Open,
        strips: usize,
        scratch: &mut [u8x32<S>],
    ) -> u64 {
        let (size, stop) = (Size { strips, bands: scratch.len() }, self.stop());
        let cells = &mut self.cells[self.strips.start * size.bands..][..size.blocks() + size.bands];
        let periods = self.terrain.periods;
        let mut phase = Phase::at(self.times.start, periods);
        let mut remaining = self.times.end - self.times.start;
        while remaining > 0 && !stop.is_due(simd, cells, size) {
            phase = phase.next(periods);
            step(simd, cells, open(phase, size), scratch);
            remaining -= 1;
        }
        self.times.end - remaining
    }

    fn stop(&self) -> Stop {
        let shape = self.terrain.shape;
        let mut stop = Stop::default();
        let blocks = self.strips.start * shape.bands..self.strips.end * shape.bands;
        if let Some(goal) = self.goal.filter(|goal| blocks.contains(&goal.block)) {
            stop.goal = Address { block: goal.block - blocks.start, ..goal };
        }
        if self.strips.start > 0 {
            stop.in_first_strip.0[0] = u8::MAX;
        }
        if self.strips.end < shape.strips {
            stop.in_last_strip.0[COLUMNS - 1] = u8::MAX;
        }
        stop
    }
}

/// The cells that end the steps: the goal, and each outer column beyond which the grid goes on.
/// What does not apply is an empty mask, which saves a branch at every step.
#[derive(Clone, Copy, Default)]
struct Stop {
    goal: Address,
    in_first_strip: Block,
    in_last_strip: Block,
}

impl Stop {
    #[inline(always)]
    fn is_due<S: Simd>(&self, simd: S, cells: &[Block], size: Size) -> bool {
        let first_strip = &cells[..size.bands];
        let last_strip = &cells[size.blocks() - size.bands..][..size.bands];
        let (mut first, mut last) = (u8x32::splat(simd, 0), u8x32::splat(simd, 0));
        for band in 0..size.bands {
            first |= first_strip[band].load(simd);
            last |= last_strip[band].load(simd);
        }
        let outer = first & self.in_first_strip.load(simd) | last & self.in_last_strip.load(simd);
        outer.simd_eq(0).any_false() || self.goal.is_set(cells)
    }
}
