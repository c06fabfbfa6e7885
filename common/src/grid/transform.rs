//! New grids from old.

use super::Grid;
use crate::Point;

impl<T> Grid<T> {
    /// A grid of the same size with `convert` applied to each cell.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid::from_cells(self.width, self.cells.iter().map(convert).collect())
    }

    /// A grid of what `combine` makes of each cell and the same cell of `other`.
    ///
    /// ```
    /// # use common::Grid;
    /// let (a, b) = (Grid::from_cells(2, vec![1, 2]), Grid::from_cells(2, vec![3, 4]));
    /// assert_eq!(a.zip_with(&b, |a, b| a + b).cells(), [4, 6]);
    /// ```
    ///
    /// # Panics
    /// If the two differ in size.
    #[track_caller]
    pub fn zip_with<U, V>(&self, other: &Grid<U>, mut combine: impl FnMut(&T, &U) -> V) -> Grid<V> {
        assert_eq!((self.width, self.height), (other.width, other.height), "grid sizes differ");
        let pairs = self.cells.iter().zip(&other.cells);
        Grid::from_cells(self.width, pairs.map(|(a, b)| combine(a, b)).collect())
    }

    /// For each cell, how many of its eight neighbours are `wanted`. With [`Grid::zip_with`], this
    /// is a step of a game of life.
    ///
    /// ```
    /// let lights = common::Grid::from_fn(3, 3, |at| at.y == 1);
    /// let counts = lights.neighbour_counts(|&on| on);
    /// assert_eq!(counts.to_string(), "232\n121\n232");
    /// let next = lights.zip_with(&counts, |&on, &count| count == 3 || on && count == 2);
    /// assert_eq!(next, lights.transposed());
    /// ```
    pub fn neighbour_counts(&self, mut wanted: impl FnMut(&T) -> bool) -> Grid<u8> {
        let margin = self.width as usize + 1;
        let mut marks = Vec::with_capacity(self.cells.len() + 2 * margin);
        marks.resize(margin, 0);
        marks.extend(self.cells.iter().map(|cell| u8::from(wanted(cell))));
        marks.resize(marks.len() + margin, 0);
        Grid::from_cells(self.width, sum_neighbours(&marks, self.width as usize))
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

    /// The four clockwise turns of the grid, itself first, then those of [`Grid::flipped`]. There
    /// are eight even if some are equal. Like [`Grid::rotated`], it panics if there are no rows.
    ///
    /// ```
    /// let tile = common::Grid::from_text("ab\ncd", ' ');
    /// assert!(tile.orientations().any(|turned| turned.to_string() == "db\nca"));
    /// ```
    pub fn orientations(&self) -> impl Iterator<Item = Self> + use<T> {
        let turn = |grid: &Self| Some(grid.rotated());
        let turns = |first| std::iter::successors(Some(first), turn).take(4);
        turns(self.clone()).chain(turns(self.flipped()))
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

/// Sums the eight marks round each, by adding shifted copies of the whole grid, which the compiler
/// does many cells at a time. `marks` has a row and a cell of zeros at each end.
fn sum_neighbours(marks: &[u8], width: usize) -> Vec<u8> {
    // The sums stay below 10, and a check for overflow would stop the loops being vectorised.
    let add = |((&a, &b), &c): ((&u8, &u8), &u8)| a.wrapping_add(b).wrapping_add(c);
    let columns = marks.iter().zip(&marks[width..]).zip(&marks[2 * width..]);
    let columns: Vec<u8> = columns.map(add).collect();
    let squares = columns.iter().zip(&columns[1..]).zip(&columns[2..]).map(add);
    let rings = squares.zip(&marks[width + 1..]).map(|(square, &own)| square.wrapping_sub(own));
    let mut sums: Vec<u8> = rings.collect();
    // The shifts joined the ends of each row to the rows beside it.
    for start in (0..sums.len()).step_by(width) {
        sums[start] -= columns[start];
        sums[start + width - 1] -= columns[start + width + 1];
    }
    sums
}
