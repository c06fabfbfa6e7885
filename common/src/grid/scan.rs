//! Going over a grid's cells: all of them, those along a line, or those round a point.

use std::iter;

use super::Grid;
use crate::Point;

impl<T> Grid<T> {
    /// Every point, in reading order.
    #[inline]
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }

    /// Every cell with its point, in reading order.
    ///
    /// ```
    /// # use common::{Grid, Point};
    /// let grid = Grid::from_cells(1, vec!['a', 'b']);
    /// assert!(grid.iter().eq([(Point::ZERO, &'a'), (Point::DOWN, &'b')]));
    /// ```
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        let width = self.width;
        let mut next = Point::ZERO;
        self.cells.iter().map(move |cell| {
            let at = next;
            next = if at.x + 1 < width { at + Point::RIGHT } else { Point::new(0, at.y + 1) };
            (at, cell)
        })
    }

    /// The first point, in reading order, that holds `wanted`.
    pub fn find(&self, wanted: &T) -> Option<Point>
    where
        T: PartialEq,
    {
        self.cells.iter().position(|cell| cell == wanted).map(|index| self.point_at(index))
    }

    /// The points whose cells are `wanted`, in reading order.
    ///
    /// ```
    /// # use common::{Grid, Point};
    /// let grid = Grid::from_cells(2, vec![0, 7, 9, 0]);
    /// assert!(grid.positions(|&height| height > 0).eq([Point::RIGHT, Point::DOWN]));
    /// ```
    #[inline]
    pub fn positions(&self, mut wanted: impl FnMut(&T) -> bool) -> impl Iterator<Item = Point> {
        self.iter().filter_map(move |(at, cell)| wanted(cell).then_some(at))
    }

    /// How many cells are `wanted`.
    ///
    /// ```
    /// assert_eq!(common::Grid::from_cells(2, vec![0, 7, 9, 0]).count(|&height| height > 0), 2);
    /// ```
    pub fn count(&self, mut wanted: impl FnMut(&T) -> bool) -> usize {
        // It cannot overflow, and a check would stop the loop being vectorised.
        self.cells.iter().fold(0, |count, cell| count.wrapping_add(usize::from(wanted(cell))))
    }

    /// The rows, from the top.
    ///
    /// ```
    /// assert!(common::Grid::from_cells(2, vec![1, 2, 3, 4]).rows().eq([[1, 2], [3, 4]]));
    /// ```
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        self.cells.chunks_exact(self.width as usize)
    }

    /// The columns, from the left, each from the top.
    ///
    /// ```
    /// let grid = common::Grid::from_cells(2, vec![1, 2, 3, 4]);
    /// assert!(grid.columns().map(|column| column.sum::<i32>()).eq([4, 6]));
    /// ```
    pub fn columns(
        &self,
    ) -> impl DoubleEndedIterator<Item = impl DoubleEndedIterator<Item = &T> + Clone>
    + ExactSizeIterator
    + Clone {
        (0..self.width as usize).map(|x| self.rows().map(move |row| &row[x]))
    }

    /// The points that one meets by repeating `step` from `from`, which is left out, for as long
    /// as they are inside the grid.
    ///
    /// ```
    /// # use common::{Grid, Point};
    /// let grid = Grid::from_cells(4, "XMAS".chars().collect());
    /// assert!(grid.ray(Point::ZERO, Point::RIGHT).map(|at| grid[at]).eq("MAS".chars()));
    /// ```
    ///
    /// # Panics
    /// If `step` is zero.
    #[inline]
    #[track_caller]
    pub fn ray(&self, from: Point, step: Point) -> impl Iterator<Item = Point> {
        assert!(step != Point::ZERO, "a ray needs a direction");
        let mut at = from;
        iter::from_fn(move || {
            at = self.step_inside(at, step)?;
            Some(at)
        })
    }

    /// The orthogonal neighbours of `point` that are inside the grid.
    #[inline]
    pub fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> {
        self.steps_from(point, &Point::DIRECTIONS)
    }

    /// The orthogonal and diagonal neighbours of `point` that are inside the grid.
    ///
    /// ```
    /// # use common::{Grid, Point};
    /// assert_eq!(Grid::filled(9, 9, '.').neighbours8(Point::ZERO).count(), 3);
    /// ```
    #[inline]
    pub fn neighbours8(&self, point: Point) -> impl Iterator<Item = Point> {
        self.steps_from(point, &Point::DIRECTIONS8)
    }

    #[inline]
    fn steps_from(&self, point: Point, steps: &'static [Point]) -> impl Iterator<Item = Point> {
        steps.iter().filter_map(move |&step| self.step_inside(point, step))
    }

    /// `from + step`, if that is inside the grid. It needs no check for overflow: unless both are
    /// huge, a sum that wraps round is far outside.
    #[inline]
    fn step_inside(&self, from: Point, step: Point) -> Option<Point> {
        let below = |size: i64, to: i64| ((to as u64) < size as u64).then_some(to);
        let x = below(self.width, from.x.wrapping_add(step.x))?;
        Some(Point::new(x, below(self.height, from.y.wrapping_add(step.y))?))
    }
}
