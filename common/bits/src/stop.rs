//! When steps have to end: once the frontier holds the goal, or could spread out of its strips.

use std::ops::Range;

use fearless_simd::{Simd, SimdBase, SimdMask, u8x32};

use crate::layout::{Address, Block, COLUMNS, Shape, Size};

/// A condition that does not apply has an empty mask, which saves a branch at every step.
#[derive(Default)]
pub struct Stop {
    /// Its block counts from the first of the strips.
    goal: Address,
    /// The outer columns beyond which the grid goes on.
    edges: Outer,
    /// The same, and the goal's bit if that is in an outer strip.
    edges_and_goal: Outer,
    /// Whether the goal is in a strip between the first and the last.
    pub goal_is_between: bool,
}

/// A mask for every band of the first strip, and one for the last.
#[derive(Clone, Copy, Default)]
struct Outer {
    first: Block,
    last: Block,
}

impl Stop {
    pub fn new(shape: Shape, strips: &Range<usize>, goal: Option<Address>) -> Self {
        let mut edges = Outer::default();
        if strips.start > 0 {
            edges.first.0[0] = u8::MAX;
        }
        if strips.end < shape.strips {
            edges.last.0[COLUMNS - 1] = u8::MAX;
        }
        let mut stop = Self { edges, edges_and_goal: edges, ..Self::default() };
        let blocks = strips.start * shape.bands..strips.end * shape.bands;
        if let Some(goal) = goal.filter(|goal| blocks.contains(&goal.block)) {
            stop.goal = Address { block: goal.block - blocks.start, ..goal };
            if goal.block < blocks.start + shape.bands {
                stop.edges_and_goal.first.0[goal.byte] |= goal.mask;
            } else if goal.block >= blocks.end - shape.bands {
                stop.edges_and_goal.last.0[goal.byte] |= goal.mask;
            } else {
                stop.goal_is_between = true;
            }
        }
        stop
    }

    #[inline(always)]
    pub fn is_due<S: Simd>(&self, simd: S, cells: &[Block], size: Size) -> bool {
        self.edges.meets(simd, cells, size) || self.goal.is_set(cells)
    }

    /// Unless the goal is between the outer strips, this is true whenever [`Stop::is_due`] is. It
    /// reads only blocks at constant places, so the rows that share the goal's bit set it off too.
    #[inline(always)]
    pub fn may_be_due<S: Simd>(&self, simd: S, cells: &[Block], size: Size) -> bool {
        self.edges_and_goal.meets(simd, cells, size)
    }
}

impl Outer {
    #[inline(always)]
    fn meets<S: Simd>(&self, simd: S, cells: &[Block], size: Size) -> bool {
        let first_strip = &cells[..size.bands];
        let last_strip = &cells[size.blocks() - size.bands..][..size.bands];
        let (mut first, mut last) = (u8x32::splat(simd, 0), u8x32::splat(simd, 0));
        for band in 0..size.bands {
            first |= first_strip[band].load(simd);
            last |= last_strip[band].load(simd);
        }
        (first & self.first.load(simd) | last & self.last.load(simd)).simd_eq(0).any_false()
    }
}
