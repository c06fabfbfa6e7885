use std::fmt;
use std::ops::{Index, IndexMut};

use crate::{Input, ParseError, Point};

/// A rectangle of cells in one flat vector, indexed by [`Point`].
///
/// ```
/// use common::{Grid, Input, Point};
///
/// let mut grid = Grid::parse(&Input::new("12\n34"), "a digit", |c| c.to_digit(10))?;
/// grid[Point::new(1, 0)] += 5;
/// assert_eq!(grid.to_string(), "17\n34");
/// assert_eq!(grid.find(&3), Some(Point::new(0, 1)));
/// assert_eq!(grid.get(Point::LEFT), None);
/// assert_eq!(grid.neighbours(Point::ZERO).count(), 2);
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
    pub fn from_fn(width: i64, height: i64, cell: impl FnMut(Point) -> T) -> Self {
        Self::from_cells(width, points(width, height).map(cell).collect())
    }

    /// Reads one cell from each character. Where `cell` gives `None`, the error says that
    /// `expected` was expected.
    ///
    /// ```
    /// # use common::{Grid, Input};
    /// let digits = |text| Grid::parse(&Input::new(text), "a digit", |c| c.to_digit(10));
    /// assert_eq!(digits("12\n3x").unwrap_err().to_string(), "2:2: expected a digit, found 'x'");
    /// assert_eq!(digits("12\n3").unwrap_err().line(), Some(2));
    /// assert_eq!(digits("12\n345").unwrap_err().column(), Some(3));
    /// ```
    pub fn parse(
        input: &Input,
        expected: &str,
        cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, ParseError> {
        Self::parse_section(input, input, expected, cell)
    }

    /// Like [`Grid::parse`], for a grid that is only a slice of the input.
    pub fn parse_section(
        input: &Input,
        section: &str,
        expected: &str,
        mut cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, ParseError> {
        let mut rows = section.lines().skip_while(|row| row.is_empty()).peekable();
        let width = rows.peek().ok_or_else(|| input.expected(section, "a grid"))?.chars().count();
        let mut cells = Vec::with_capacity(section.len());
        for row in rows {
            let mut rest = row.chars();
            for _ in 0..width {
                let at = rest.as_str();
                let found = rest.next().and_then(&mut cell);
                cells.push(found.ok_or_else(|| input.expected(at, expected))?);
            }
            if !rest.as_str().is_empty() {
                let end = format_args!("the row to end after {width} cells like the first");
                return Err(input.expected(rest.as_str(), end));
            }
        }
        Ok(Self::from_cells(width as i64, cells))
    }

    /// The number of columns.
    pub fn width(&self) -> i64 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> i64 {
        self.height
    }

    /// Whether `point` is inside the grid.
    pub fn contains(&self, point: Point) -> bool {
        (0..self.width).contains(&point.x) && (0..self.height).contains(&point.y)
    }

    /// The cell at `point`, or `None` outside the grid.
    pub fn get(&self, point: Point) -> Option<&T> {
        self.contains(point).then(|| &self[point])
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every point, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        points(self.width, self.height)
    }

    /// The orthogonal neighbours of `point` that are inside the grid.
    pub fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> {
        point.neighbours().into_iter().filter(|&neighbour| self.contains(neighbour))
    }

    /// The first point, in reading order, that holds `wanted`.
    pub fn find(&self, wanted: &T) -> Option<Point>
    where
        T: PartialEq,
    {
        self.points().find(|&point| self[point] == *wanted)
    }

    /// A grid of the same size with `convert` applied to each cell.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid::from_cells(self.width, self.cells.iter().map(convert).collect())
    }

    #[track_caller]
    fn offset(&self, point: Point) -> usize {
        assert!(self.contains(point), "{point} is outside a {}x{} grid", self.width, self.height);
        (point.y * self.width + point.x) as usize
    }
}

fn points(width: i64, height: i64) -> impl Iterator<Item = Point> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;
    fn index(&self, point: Point) -> &T {
        &self.cells[self.offset(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        let offset = self.offset(point);
        &mut self.cells[offset]
    }
}

/// One line a row, with no newline after the last.
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (y, row) in self.cells.chunks(self.width as usize).enumerate() {
            if y > 0 {
                writeln!(f)?;
            }
            row.iter().try_for_each(|cell| cell.fmt(f))?;
        }
        Ok(())
    }
}
