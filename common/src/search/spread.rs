//! The breadth-first search behind distances and regions.
//!
//! The plain way is to take a cell from a queue and, for each neighbour that is unseen and can be
//! stepped to, mark it and add it. This departs from that twice, for speed:
//!
//! - The caller's rule is applied to a whole row when the search first enters it, and kept as a
//!   bit for each direction. That loop is often vectorised, and is all that a day has to compile.
//! - Whether a neighbour is new is too random for the processor to predict, so nothing branches
//!   on it: every neighbour is written after the end of the queue, which grows only for a new one.

use crate::Grid;

/// Sets the exits of the row that starts at a cell. A cell's exits are a bit each for up, right,
/// down and left.
pub(super) type RowRule<'a> = &'a dyn Fn(usize, &mut [u8]);

/// The rule that there is an exit wherever `can_step` allows one, inside `grid`.
pub(super) fn row_rule<T>(
    grid: &Grid<T>,
    can_step: impl Fn(&T, &T) -> bool,
) -> impl Fn(usize, &mut [u8]) {
    move |start, exits| {
        let (above, rest) = grid.cells().split_at(start);
        let (row, below) = rest.split_at(exits.len());
        let above = &above[start.saturating_sub(row.len())..];
        mark(exits, 0, row, above, &can_step);
        mark(exits, 1, row, &row[1..], &can_step);
        mark(exits, 2, row, below, &can_step);
        mark(&mut exits[1..], 3, &row[1..], row, &can_step);
    }
}

/// Out of line, so that a day compiles this loop once and not four times.
#[inline(never)]
fn mark<T>(exits: &mut [u8], bit: u8, from: &[T], to: &[T], can_step: &impl Fn(&T, &T) -> bool) {
    for (exits, (from, to)) in exits.iter_mut().zip(from.iter().zip(to)) {
        *exits |= u8::from(can_step(from, to)) << (bit % 4);
    }
}

/// In place of a cell's exits, until its row is entered.
const UNKNOWN: u8 = u8::MAX;

/// A search that finds each cell at most once. Cells are indices in reading order.
pub(super) struct Spread<'a> {
    width: usize,
    rule: RowRule<'a>,
    exits: Vec<u8>,
    /// 1 for a cell that is not found yet. There is a spare row above the grid and one below, so
    /// that every cell has four neighbours to look up.
    unseen: Vec<u8>,
    /// The cells found and not forgotten, in order, and then room for more.
    queue: Vec<u32>,
    found: usize,
}

impl<'a> Spread<'a> {
    pub fn new(width: usize, area: usize, rule: RowRule<'a>) -> Self {
        assert!(u32::try_from(area).is_ok(), "{area} cells are too many to search");
        let exits = vec![UNKNOWN; area];
        let unseen = vec![1; area + 2 * width];
        Self { width, rule, exits, unseen, queue: vec![0; 1024], found: 0 }
    }

    /// Rules out the cells that are not `members`.
    pub fn keep_to(&mut self, members: &[bool]) {
        for (unseen, &is_member) in self.unseen[self.width..].iter_mut().zip(members) {
            *unseen &= u8::from(is_member);
        }
    }

    /// The cells found and not forgotten, in order.
    #[inline]
    pub fn found(&self) -> &[u32] {
        &self.queue[..self.found]
    }

    /// Drops the first `count` of the cells found. They stay seen.
    #[inline]
    pub fn forget(&mut self, count: usize) {
        self.queue.copy_within(count..self.found, 0);
        self.found -= count;
    }

    /// Adds `cell` to those found if it is new, and says whether it was.
    #[inline]
    pub fn add(&mut self, cell: usize) -> bool {
        let is_new = std::mem::take(&mut self.unseen[cell + self.width]) == 1;
        if is_new {
            self.make_room();
            self.queue[self.found] = cell as u32;
            self.found += 1;
        }
        is_new
    }

    /// Adds the new cells that are one step from `cell`.
    #[inline(always)]
    pub fn step_from(&mut self, cell: usize) {
        if self.exits[cell] == UNKNOWN {
            self.enter_row(cell - cell % self.width);
        }
        self.make_room();
        let width = self.width;
        let exits = self.exits[cell];
        let unseen = &mut self.unseen[cell..][..2 * width + 1];
        let room = &mut self.queue[self.found..][..4];
        let mut added = 0;
        for (bit, offset) in [0, width + 1, 2 * width, width - 1].into_iter().enumerate() {
            let is_new = unseen[offset] & (exits >> bit) & 1;
            unseen[offset] ^= is_new;
            // Above the first row this wraps, but no exit leads there, so it is never kept.
            room[added] = (cell + offset).wrapping_sub(width) as u32;
            added += usize::from(is_new);
        }
        self.found += added;
    }

    /// Leaves room in the queue for one cell's neighbours.
    #[inline]
    fn make_room(&mut self) {
        if self.queue.len() < self.found + 4 {
            self.queue.resize(2 * self.found, 0);
        }
    }

    #[cold]
    fn enter_row(&mut self, start: usize) {
        let row = &mut self.exits[start..][..self.width];
        row.fill(0);
        (self.rule)(start, row);
    }
}
