use std::borrow::Borrow;

use crate::Point;

/// A rectangle of points, edges included.
///
/// ```
/// use common::{Bounds, Point};
///
/// let bounds = Bounds::of([Point::new(2, -1), Point::new(0, 0)]).unwrap();
/// assert_eq!((bounds.min, bounds.max), (Point::new(0, -1), Point::new(2, 0)));
/// assert_eq!((bounds.width(), bounds.height()), (3, 2));
/// assert!(bounds.contains(Point::new(2, 0)) && !bounds.contains(Point::DOWN));
/// assert_eq!(bounds.points().count(), 6);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    /// The top-left corner.
    pub min: Point,
    /// The bottom-right corner.
    pub max: Point,
}

impl Bounds {
    /// The smallest rectangle that holds all of `points`, if there are any.
    pub fn of(points: impl IntoIterator<Item: Borrow<Point>>) -> Option<Self> {
        let mut points = points.into_iter().map(|point| *point.borrow());
        let first = points.next()?;
        Some(points.fold(Self { min: first, max: first }, |Self { min, max }, Point { x, y }| {
            let min = Point::new(min.x.min(x), min.y.min(y));
            Self { min, max: Point::new(max.x.max(x), max.y.max(y)) }
        }))
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> i64 {
        self.max.x - self.min.x + 1
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> i64 {
        self.max.y - self.min.y + 1
    }

    /// Whether `point` is inside or on an edge.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        (self.min.x..=self.max.x).contains(&point.x) && (self.min.y..=self.max.y).contains(&point.y)
    }

    /// Every point, in reading order.
    #[inline]
    pub fn points(self) -> impl Iterator<Item = Point> {
        let Self { min, max } = self;
        // A `for` loop steps through a half-open range faster, but `max.x + 1` may overflow.
        let width = if min.x <= max.x { max.x.abs_diff(min.x).saturating_add(1) } else { 0 };
        let row = move |y| (0..width).map(move |x| Point::new(min.x.wrapping_add_unsigned(x), y));
        (min.y..=max.y).flat_map(row)
    }
}
