//! The steps themselves, generic over the instruction set and the size.

use std::ops::Range;

use fearless_simd::{Simd, SimdBase, SimdMask, u32x16};

use super::grid::{Block, Slot};
use super::terrain::Terrain;
use super::vertical::{OpenCells, Vertical};

/// A run of steps over fixed columns of blocks. It ends early once the frontier reaches the goal,
/// or could spread out of those columns.
pub struct Burst<'a> {
    pub terrain: &'a Terrain,
    pub columns: Range<usize>,
    pub goal: Option<Slot>,
    pub times: Range<u64>,
}

impl Burst<'_> {
    /// Steps `cells` at least once, and gives the time reached.
    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, cells: &mut [Block]) -> u64 {
        let (bands, columns) = (self.terrain.shape.bands, self.columns.len());
        let zero = u32x16::splat(simd, 0);
        let table = match &self.terrain.vertical {
            Vertical::Table(table) => table,
            Vertical::Lifts(lifts) => {
                return self.steps(simd, cells, &**lifts, bands, vec![zero; bands * columns]);
            }
        };
        // Given an array, the compiler unrolls the same code and keeps the frontier in registers.
        macro_rules! try_arrays {
            ($bands:literal x $($columns:literal)*) => {$(
                if (bands, columns) == ($bands, $columns) {
                    return simd.vectorize(
                        #[inline(always)]
                        || self.steps(simd, cells, table, $bands, [zero; $bands * $columns]),
                    );
                }
            )*};
        }
        // Narrower instruction sets have too few registers to gain from it.
        if const { S::u32s::LEN >= 8 } {
            try_arrays!(1 x 1 2 3 4 5 6 7 8 9 10);
            try_arrays!(2 x 1 2 3 4 5 6 7);
        }
        self.steps(simd, cells, table, bands, vec![zero; bands * columns])
    }

    #[inline(always)]
    fn steps<S: Simd>(
        &self,
        simd: S,
        cells: &mut [Block],
        vertical: &impl OpenCells,
        bands: usize,
        zeros: impl AsRef<[u32x16<S>]> + AsMut<[u32x16<S>]> + Clone,
    ) -> u64 {
        let Terrain { shape, periods, left, right, .. } = self.terrain;
        let (first, count) = (self.columns.start, zeros.as_ref().len() / bands);
        let (mut old, mut new) = (zeros.clone(), zeros);
        for band in 0..bands {
            let stored = &cells[band * shape.columns + first..][..count];
            for (block, stored) in old.as_mut()[band * count..].iter_mut().zip(stored) {
                *block = stored.load(simd);
            }
        }
        let (edges, goal) = (self.edges(simd), self.goal(simd));

        let zero = u32x16::splat(simd, 0);
        let (Range { start: mut time, end }, [width, height]) = (self.times.clone(), *periods);
        let [mut across, mut along] = periods.map(|period| (time % period as u64) as usize);
        loop {
            time += 1;
            across = if across + 1 == width { 0 } else { across + 1 };
            along = if along + 1 == height { 0 } else { along + 1 };
            let (phase, mut tripped) = (vertical.phase(along), zero);
            let (left, right) = (left.turned(across), right.turned(width - across));
            for band in 0..bands {
                let open = vertical.band(simd, phase, band, first..first + count);
                let (left, right) = (left(band, first, count), right(band, first, count));
                let of = |band: usize| &old.as_ref()[band * count..][..count];
                let (above, down) = if band > 0 { (of(band - 1), 0) } else { (of(bands - 1), 1) };
                let (below, up) = if band + 1 < bands { (of(band + 1), 0) } else { (of(0), 1) };
                let (here, out) = (of(band), &mut new.as_mut()[band * count..][..count]);

                let (mut previous, mut current) = (zero, here[0]);
                for i in 0..count {
                    let next = if i + 1 < count { here[i + 1] } else { zero };
                    let sideways = previous.slide::<15>(current) | current.slide::<1>(next);
                    let spread = sideways | current | above[i] << down | below[i] >> up;
                    let blocked = u32x16::load_array_ref(simd, &left[i])
                        | u32x16::load_array_ref(simd, &right[i]);
                    out[i] = spread & open(i) & !blocked;
                    (previous, current) = (current, next);
                }
                tripped |= out[0] & edges[0] | out[count - 1] & edges[1];
            }
            if let Some((goal_index, goal)) = goal {
                // Indexing by a variable would force the frontier out of the registers.
                for (index, &block) in new.as_ref().iter().enumerate() {
                    tripped |= block & if index == goal_index { goal } else { zero };
                }
            }
            std::mem::swap(&mut old, &mut new);
            if tripped.simd_eq(zero).any_false() || time == end {
                break;
            }
        }

        for band in 0..bands {
            let stored = &mut cells[band * shape.columns + first..][..count];
            for (block, stored) in old.as_ref()[band * count..].iter().zip(stored) {
                block.store_array(&mut stored.0);
            }
        }
        time
    }

    /// The outer lanes of the first and the last block, where the grid goes on beyond them.
    #[inline(always)]
    fn edges<S: Simd>(&self, simd: S) -> [u32x16<S>; 2] {
        let zero = u32x16::splat(simd, 0);
        let left = if self.columns.start > 0 { !zero } else { zero };
        let right = if self.columns.end < self.terrain.shape.columns { !zero } else { zero };
        [left.slide::<15>(zero), zero.slide::<1>(right)]
    }

    /// The goal's block among the burst's, and its bit.
    #[inline(always)]
    fn goal<S: Simd>(&self, simd: S) -> Option<(usize, u32x16<S>)> {
        let goal = self.goal.filter(|goal| self.columns.contains(&goal.column))?;
        let mut bit = u32x16::splat(simd, 0);
        bit[goal.lane] = goal.mask;
        Some((goal.band * self.columns.len() + goal.column - self.columns.start, bit))
    }
}
