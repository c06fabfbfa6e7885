mod parse;
mod print;
mod scan;
mod transform;

use std::borrow::Borrow;
use std::ops::{Index, IndexMut};

use crate::{Bounds, Point};

/// A rectangle of cells in one flat vector, indexed by [`Point`].
///
/// ```
/// use common::{Grid, Input, Point};
///
/// let mut grid: Grid<u64> = Grid::parse_digits(&Input::new("12\n34"))?;
/// grid[Point::new(1, 0)] += 5;
/// assert_eq!(grid.to_string(), "17\n34");
/// assert_eq!(grid.find(&3), Some(Point::new(0, 1)));
/// assert_eq!(grid.get(Point::LEFT), None);
/// assert_eq!(grid.neighbours(Point::ZERO).count(), 2);
/// # anyhow::Ok(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: i64,
    height: i64,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Wraps cells that are in reading order.
    ///
    /// # Panics
    /// If they do not fill whole rows of a positive `width`.
    pub fn from_cells(width: i64, cells: Vec<T>) -> Self {
        let count = cells.len() as i64;
        assert!(width > 0 && count % width == 0, "{count} cells do not make rows of {width}");
        Self { width, height: count / width, cells }
    }

    /// Asks `cell` for each point, in reading order.
    ///
    /// # Panics
    /// If `width` is not positive.
    pub fn from_fn(width: i64, height: i64, mut cell: impl FnMut(Point) -> T) -> Self {
        let mut cells = Vec::with_capacity(area(width, height));
        for y in 0..height {
            cells.extend((0..width).map(|x| cell(Point::new(x, y))));
        }
        Self::from_cells(width, cells)
    }

    /// A grid with `value` in every cell.
    ///
    /// ```
    /// assert_eq!(common::Grid::filled(3, 2, '.').to_string(), "...\n...");
    /// ```
    ///
    /// # Panics
    /// If `width` is not positive.
    pub fn filled(width: i64, height: i64, value: T) -> Self
    where
        T: Clone,
    {
        Self::from_cells(width, vec![value; area(width, height)])
    }

    /// The smallest grid that holds all of `points`, with `on` at those and `off` elsewhere, and
    /// the point at its top-left corner. [`Grid::positions`] is the way back.
    ///
    /// ```
    /// # use common::{Grid, Point};
    /// let stars = [Point::new(-5, 7), Point::new(-3, 8)];
    /// let (sky, corner) = Grid::from_points(stars, '#', '.');
    /// assert_eq!(sky.to_string(), "#..\n..#");
    /// assert!(sky.positions(|&cell| cell == '#').map(|at| corner + at).eq(stars));
    /// ```
    pub fn from_points(
        points: impl IntoIterator<Item: Borrow<Point>>,
        on: T,
        off: T,
    ) -> (Self, Point)
    where
        T: Clone,
    {
        let points: Vec<Point> = points.into_iter().map(|point| *point.borrow()).collect();
        let Some(bounds) = Bounds::of(&points) else {
            return (Self::filled(1, 0, off), Point::ZERO);
        };
        let mut grid = Self::filled(bounds.width(), bounds.height(), off);
        for point in points {
            grid[point - bounds.min] = on.clone();
        }
        (grid, bounds.min)
    }

    /// The number of columns.
    pub fn width(&self) -> i64 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> i64 {
        self.height
    }

    /// The top-left and bottom-right cells.
    ///
    /// ```
    /// # use common::{Grid, Point};
    /// assert_eq!(Grid::filled(10, 5, '.').bounds().max, Point::new(9, 4));
    /// ```
    pub fn bounds(&self) -> Bounds {
        Bounds { min: Point::ZERO, max: Point::new(self.width - 1, self.height - 1) }
    }

    /// Whether `point` is inside the grid.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        // A negative coordinate becomes a huge one, so one comparison checks both ends.
        (point.x as u64) < self.width as u64 && (point.y as u64) < self.height as u64
    }

    /// The cell at `point`, or `None` outside the grid.
    #[inline]
    pub fn get(&self, point: Point) -> Option<&T> {
        self.contains(point).then(|| &self[point])
    }

    /// The cell at `point` to change, or `None` outside the grid.
    ///
    /// ```
    /// # use common::{Grid, Point};
    /// let mut heat = Grid::filled(2, 2, 0);
    /// for at in Point::ZERO.neighbours() {
    ///     if let Some(cell) = heat.get_mut(at) {
    ///         *cell += 1;
    ///     }
    /// }
    /// assert_eq!(heat.to_string(), "01\n10");
    /// ```
    #[inline]
    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        self.contains(point).then(|| &mut self[point])
    }

    /// Where `point` falls if the grid repeats for ever in every direction.
    ///
    /// ```
    /// # use common::{Grid, Point};
    /// let grid = Grid::from_cells(2, vec![1, 2, 3, 4]);
    /// assert_eq!(grid[grid.wrap(Point::new(-1, 10))], 2);
    /// ```
    #[inline]
    pub fn wrap(&self, point: Point) -> Point {
        if self.contains(point) { point } else { point.wrap(self.width, self.height) }
    }

    /// Exchanges two cells.
    ///
    /// ```
    /// # use common::{Grid, Point};
    /// let mut grid = Grid::from_cells(2, vec!['O', '.']);
    /// grid.swap(Point::ZERO, Point::RIGHT);
    /// assert_eq!(grid.to_string(), ".O");
    /// ```
    ///
    /// # Panics
    /// If either is outside the grid.
    #[inline]
    #[track_caller]
    pub fn swap(&mut self, a: Point, b: Point) {
        let (a, b) = (self.index_of(a), self.index_of(b));
        self.cells.swap(a, b);
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every cell to change, in reading order.
    ///
    /// ```
    /// let mut grid = common::Grid::from_cells(2, vec![1, 2, 3, 4]);
    /// for energy in grid.cells_mut() {
    ///     *energy += 1;
    /// }
    /// assert_eq!(grid.to_string(), "23\n45");
    /// ```
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Where `point` is in [`Grid::cells`].
    ///
    /// ```
    /// # use common::{Grid, Point};
    /// assert_eq!(Grid::filled(10, 5, '.').index_of(Point::new(3, 2)), 23);
    /// ```
    ///
    /// # Panics
    /// If it is outside the grid.
    #[inline]
    #[track_caller]
    pub fn index_of(&self, point: Point) -> usize {
        if !self.contains(point) {
            outside(point.x, point.y, self.width, self.height);
        }
        // Inside the grid this cannot overflow, so it need not pay for the check.
        point.y.wrapping_mul(self.width).wrapping_add(point.x) as usize
    }

    /// The point of the cell at `index` in [`Grid::cells`].
    ///
    /// ```
    /// # use common::{Grid, Point};
    /// assert_eq!(Grid::filled(10, 5, '.').point_at(23), Point::new(3, 2));
    /// ```
    ///
    /// # Panics
    /// If there is no such cell.
    #[inline]
    #[track_caller]
    pub fn point_at(&self, index: usize) -> Point {
        assert!(index < self.cells.len(), "a grid of {} has no cell {index}", self.cells.len());
        let width = self.width as usize;
        Point::new((index % width) as i64, (index / width) as i64)
    }
}

fn area(width: i64, height: i64) -> usize {
    match width.max(0).checked_mul(height.max(0)) {
        Some(area) => area as usize,
        None => panic!("a {width}x{height} grid is too large"),
    }
}

/// Out of line, so that indexing stays small enough to inline.
#[cold]
#[track_caller]
fn outside(x: i64, y: i64, width: i64, height: i64) -> ! {
    panic!("{} is outside a {width}x{height} grid", Point::new(x, y))
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;
    #[inline]
    fn index(&self, point: Point) -> &T {
        &self.cells[self.index_of(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let index = self.index_of(point);
        &mut self.cells[index]
    }
}
