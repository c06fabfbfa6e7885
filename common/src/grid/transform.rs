//! New grids from old.

use super::Grid;
use crate::Point;

impl<T> Grid<T> {
    /// A grid of the same size with `convert` applied to each cell.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid::from_cells(self.width, self.cells.iter().map(convert).collect())
    }
}

impl<T: Clone> Grid<T> {
    /// The grid after a quarter turn clockwise.
    ///
    /// ```
    /// let grid = common::Grid::from_cells(3, vec![1, 2, 3, 4, 5, 6]);
    /// assert_eq!(grid.rotated().to_string(), "41\n52\n63");
    /// ```
    ///
    /// # Panics
    /// If it has no rows.
    #[must_use]
    pub fn rotated(&self) -> Self {
        let bottom = self.height - 1;
        Self::from_fn(self.height, self.width, |at| self[Point::new(at.y, bottom - at.x)].clone())
    }

    /// The grid with left and right exchanged. With [`Grid::rotated`], it gives all eight ways
    /// that a tile can lie.
    ///
    /// ```
    /// let grid = common::Grid::from_cells(3, vec![1, 2, 3, 4, 5, 6]);
    /// assert_eq!(grid.flipped().to_string(), "321\n654");
    /// ```
    #[must_use]
    pub fn flipped(&self) -> Self {
        let mut flipped = self.clone();
        flipped.cells.chunks_exact_mut(self.width as usize).for_each(<[T]>::reverse);
        flipped
    }

    /// The grid with its columns as rows.
    ///
    /// ```
    /// let grid = common::Grid::from_cells(3, vec![1, 2, 3, 4, 5, 6]);
    /// assert_eq!(grid.transposed().to_string(), "14\n25\n36");
    /// ```
    ///
    /// # Panics
    /// If it has no rows.
    #[must_use]
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.height, self.width, |at| self[Point::new(at.y, at.x)].clone())
    }
}
