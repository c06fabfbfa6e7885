//! A frame's cells while it is recorded: a rectangle that lies anywhere on the plane, and grows to
//! hold what is drawn on it.

use bridge::{Cell, ROLES, Role, role_number};

use crate::{Bounds, Failure, Grid, Point};

/// 2,048 by 2,048, for instance.
const MAX_CELLS: u128 = 1 << 22;

/// A [`Cell`] as one number, so that whole rows are cleared and compared at once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PackedCell(u32);

impl PackedCell {
    const BLANK: Self = Self::new(Cell::new('.', Role::Ground));

    #[inline]
    pub const fn new(cell: Cell) -> Self {
        Self((cell.glyph as u32) << 8 | role_number(cell.role) as u32)
    }

    fn cell(self) -> Cell {
        let glyph = char::from_u32(self.0 >> 8).expect("it was packed from a char");
        Cell::new(glyph, ROLES[self.0 as usize & 0xff])
    }
}

/// The cells that differ from one frame to the next.
pub struct Changes {
    /// Of the later frame.
    bounds: Option<Bounds>,
    /// Each with its index in the later frame.
    cells: Box<[(u32, PackedCell)]>,
}

impl Changes {
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.cells)
    }

    /// The average place of a change, if there is any.
    pub fn centre(&self) -> Option<Point> {
        let corner = self.bounds?.min;
        let count = self.cells.len() as i64;
        let sum = self.iter().fold(Point::ZERO, |sum, (at, _)| sum + (at - corner));
        Some(corner + Point::new(sum.x.checked_div(count)?, sum.y / count))
    }

    fn iter(&self) -> impl Iterator<Item = (Point, PackedCell)> {
        self.bounds.into_iter().flat_map(|bounds| {
            let width = bounds.width() as u32;
            let offset =
                move |index: u32| Point::new((index % width).into(), (index / width).into());
            self.cells.iter().map(move |&(index, cell)| (bounds.min + offset(index), cell))
        })
    }
}

#[derive(Clone, Default)]
pub struct PackedFrame {
    /// There are none until something is drawn.
    bounds: Option<Bounds>,
    cells: Vec<PackedCell>,
}

impl PackedFrame {
    /// An empty frame with the same bounds.
    pub fn blank(&self) -> Self {
        Self { bounds: self.bounds, cells: vec![PackedCell::BLANK; self.cells.len()] }
    }

    /// Grows to hold `more` too.
    pub fn cover(&mut self, more: Bounds) -> Result<(), Failure> {
        let old = self.bounds.unwrap_or(more);
        let new = Bounds::of([old.min, old.max, more.min, more.max]).expect("there are points");
        let Bounds { min, max } = new;
        let [width, height] =
            [max.x.abs_diff(min.x), max.y.abs_diff(min.y)].map(|span| u128::from(span) + 1);
        if width.saturating_mul(height) > MAX_CELLS {
            return Err(Failure::Limit(format!(
                "the pictures reach from {min} to {max}, which is more than {MAX_CELLS} cells; \
                 record only the steps or the points that lie closer together"
            )));
        }
        self.grow_to(new);
        Ok(())
    }

    fn grow_to(&mut self, bounds: Bounds) {
        if self.bounds == Some(bounds) {
            return;
        }
        let cells = vec![PackedCell::BLANK; (bounds.width() * bounds.height()) as usize];
        let old = std::mem::replace(self, Self { bounds: Some(bounds), cells });
        let Some(old_bounds) = old.bounds else { return };
        for (row, y) in old.cells.chunks(old_bounds.width() as usize).zip(0..) {
            self.run(old_bounds.min + Point::DOWN * y, row.len()).copy_from_slice(row);
        }
    }

    /// `length` cells from `start` rightwards, all of which must be covered.
    #[inline]
    pub fn run(&mut self, start: Point, length: usize) -> &mut [PackedCell] {
        let bounds = self.bounds.expect("the cells are covered");
        let offset = start - bounds.min;
        &mut self.cells[(offset.y * bounds.width() + offset.x) as usize..][..length]
    }

    /// Becomes `next`, which covers at least as much, and says what changed.
    pub fn replace(&mut self, next: Self) -> Changes {
        // Few cells change, and a chunk is compared far faster than its cells one by one.
        const CHUNK: usize = 64;
        if let Some(bounds) = next.bounds {
            self.grow_to(bounds);
        }
        let mut changed = Vec::new();
        let chunks = self.cells.chunks(CHUNK).zip(next.cells.chunks(CHUNK));
        for ((old, new), start) in chunks.zip((0..).step_by(CHUNK)) {
            if old.iter().zip(new).fold(0, |bits, (old, new)| bits | (old.0 ^ new.0)) != 0 {
                let pairs = (start..).zip(old.iter().zip(new));
                changed.extend(
                    pairs.filter(|(_, (old, new))| old != new).map(|(i, (_, &new))| (i, new)),
                );
            }
        }
        *self = next;
        Changes { bounds: self.bounds, cells: changed.as_slice().into() }
    }

    /// `changes` must be covered.
    pub fn apply(&mut self, changes: &Changes) {
        for (at, cell) in changes.iter() {
            self.run(at, 1)[0] = cell;
        }
    }

    /// The cells, at least one, and the point at their top-left corner.
    pub fn to_grid(&self) -> (Grid<Cell>, Point) {
        let Some(bounds) = self.bounds else {
            return (Grid::filled(1, 1, PackedCell::BLANK.cell()), Point::ZERO);
        };
        let cells = self.cells.iter().map(|packed| packed.cell()).collect();
        (Grid::from_cells(bounds.width(), cells), bounds.min)
    }
}
