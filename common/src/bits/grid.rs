use std::fmt;

use bit_kernel::{Cells, Level};

use crate::{Grid, Point};

/// A set of cells within a rectangle, one bit each.
///
/// ```
/// use common::bits::BitGrid;
/// use common::{Grid, Point};
///
/// let grid = Grid::from_fn(200, 70, |point| point.x + point.y);
/// let mut even = BitGrid::from_grid(&grid, |sum| sum % 2 == 0);
/// even.set(Point::ZERO, false);
/// assert!(even.contains(Point::new(199, 69)));
/// assert_eq!(even.count(), 6999);
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct BitGrid(pub(super) Cells);

impl BitGrid {
    /// The cells of `grid` that `keep` accepts. It is asked in no set order, and of some twice.
    pub fn from_grid<T>(grid: &Grid<T>, keep: impl Fn(&T) -> bool) -> Self {
        let size = [grid.width() as usize, grid.height() as usize];
        Self(Cells::new(Level::new(), size, grid.cells(), keep))
    }

    /// Whether `point` is in the set. No point outside the rectangle is.
    pub fn contains(&self, point: Point) -> bool {
        self.0.contains([point.x, point.y])
    }

    /// Puts `point` into the set or takes it out.
    ///
    /// # Panics
    /// If it is outside the rectangle.
    pub fn set(&mut self, point: Point, member: bool) {
        self.0.set([point.x, point.y], member);
    }

    /// The number of cells in the set.
    pub fn count(&self) -> usize {
        self.0.count()
    }
}

/// The size, and then one line a row, with `#` for each cell in the set.
impl fmt::Debug for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [width, height] = self.0.size();
        let cells = Grid::from_fn(width as i64, height as i64, |point| self.contains(point));
        write!(f, "{width}x{height} bit grid\n{cells}")
    }
}
