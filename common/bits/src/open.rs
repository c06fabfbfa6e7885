//! The three ways in which a step learns what is open. Each starts at the first active strip.

use fearless_simd::Simd;

use crate::grid::Cells;
use crate::horizontal::{Horizontal, View};
use crate::layout::{Bands, Block, Size};
use crate::terrain::Phase;
use crate::vertical::Vertical;

pub trait Open: Copy {
    /// The open cells of each strip in turn.
    fn strips<S: Simd>(self, simd: S, phase: Phase, size: Size) -> impl Iterator<Item: Bands<S>>;
}

/// Walls alone.
#[derive(Clone, Copy)]
pub struct Fixed<'a>(&'a [Block]);

impl<'a> Fixed<'a> {
    pub fn new(open: &'a Cells, first_strip: usize) -> Self {
        Self(&open.blocks[first_strip * open.shape.bands..])
    }
}

impl Open for Fixed<'_> {
    #[inline(always)]
    fn strips<S: Simd>(self, simd: S, _: Phase, size: Size) -> impl Iterator<Item: Bands<S>> {
        size.strips(simd, self.0, 0)
    }
}

/// A grid from the [`Vertical::table`], less the horizontal obstacles.
#[derive(Clone, Copy)]
pub struct Small<'a> {
    horizontal: View<'a>,
    table: &'a [Block],
    /// The blocks in each grid of the table.
    grid_length: u32,
}

impl<'a> Small<'a> {
    pub fn new(horizontal: &'a Horizontal, table: &'a [Block], first_strip: usize) -> Self {
        Self {
            horizontal: horizontal.starting_at(first_strip),
            table: &table[first_strip * horizontal.shape.bands..],
            grid_length: horizontal.shape.blocks() as u32,
        }
    }
}

impl Open for Small<'_> {
    #[inline(always)]
    fn strips<S: Simd>(self, simd: S, phase: Phase, size: Size) -> impl Iterator<Item: Bands<S>> {
        let start = phase.vertical as usize * self.grid_length as usize;
        let open = size.strips(simd, self.table, start);
        self.horizontal.remove_from(simd, open, phase.horizontal, size)
    }
}

/// The walls less all four kinds of obstacle, worked out at each step.
#[derive(Clone, Copy)]
pub struct Large<'a> {
    horizontal: View<'a>,
    vertical: &'a Vertical,
    first_strip: usize,
}

impl<'a> Large<'a> {
    pub fn new(horizontal: &'a Horizontal, vertical: &'a Vertical, first_strip: usize) -> Self {
        Self { horizontal: horizontal.starting_at(first_strip), vertical, first_strip }
    }
}

impl Open for Large<'_> {
    #[inline(always)]
    fn strips<S: Simd>(self, simd: S, phase: Phase, size: Size) -> impl Iterator<Item: Bands<S>> {
        let open = self.vertical.open(simd, phase.vertical, self.first_strip, size);
        self.horizontal.remove_from(simd, open, phase.horizontal, size)
    }
}
