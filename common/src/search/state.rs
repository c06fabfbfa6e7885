use crate::Point;

/// Where a search of a grid can be: a [`Point`], or a `(Point, Point)` of a position and a heading.
///
/// [`Grid::flood`](crate::Grid::flood) and [`Cheapest`](crate::Cheapest) have examples.
///
/// A heading is one of [`Point::DIRECTIONS8`], or [`Point::ZERO`] for none yet. A search panics at
/// any other. For larger states, use [`Frontier`](crate::Frontier) or the `pathfinding` crate.
pub trait GridState: Copy + Sealed {}

impl GridState for Point {}
impl GridState for (Point, Point) {}

/// How a state is numbered. It is not exported, so that it can change.
pub trait Sealed {
    fn position(self) -> Point;

    /// Which of its cell's states this is, from 0 to 8.
    fn heading(self) -> usize;

    fn from_parts(position: Point, heading: usize) -> Self;
}

impl Sealed for Point {
    #[inline]
    fn position(self) -> Point {
        self
    }

    #[inline]
    fn heading(self) -> usize {
        0
    }

    #[inline]
    fn from_parts(position: Point, _: usize) -> Self {
        position
    }
}

/// Headings are numbered in reading order, as the cells of a 3x3 square.
impl Sealed for (Point, Point) {
    #[inline]
    fn position(self) -> Point {
        self.0
    }

    #[inline]
    fn heading(self) -> usize {
        let Point { x, y } = self.1;
        let (column, row) = (x.wrapping_add(1) as usize, y.wrapping_add(1) as usize);
        if column > 2 || row > 2 {
            not_a_heading(x, y);
        }
        3 * row + column
    }

    #[inline]
    fn from_parts(position: Point, heading: usize) -> Self {
        (position, Point::new((heading % 3) as i64 - 1, (heading / 3) as i64 - 1))
    }
}

#[cold]
fn not_a_heading(x: i64, y: i64) -> ! {
    panic!("a heading is at most one step each way, and {} is not", Point::new(x, y))
}
