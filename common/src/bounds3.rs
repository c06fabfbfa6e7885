use std::borrow::Borrow;

use crate::Point3;

/// A box of points in space, faces included.
///
/// ```
/// use common::{Bounds3, Point3};
///
/// let bounds = Bounds3::of([Point3::new(2, -1, 0), Point3::new(0, 0, 0)]).unwrap();
/// assert_eq!((bounds.min, bounds.max), (Point3::new(0, -1, 0), Point3::new(2, 0, 0)));
/// assert!(bounds.contains(Point3::new(1, 0, 0)) && !bounds.contains(Point3::new(1, 0, 1)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds3 {
    /// The corner with the least of each coordinate.
    pub min: Point3,
    /// The corner with the greatest.
    pub max: Point3,
}

impl Bounds3 {
    /// The smallest box that holds all of `points`, if there are any.
    pub fn of(points: impl IntoIterator<Item: Borrow<Point3>>) -> Option<Self> {
        let mut points = points.into_iter().map(|point| *point.borrow());
        let first = points.next()?;
        let (mut min, mut max) = (first, first);
        for Point3 { x, y, z } in points {
            min = Point3::new(min.x.min(x), min.y.min(y), min.z.min(z));
            max = Point3::new(max.x.max(x), max.y.max(y), max.z.max(z));
        }
        Some(Self { min, max })
    }

    /// Whether `point` is inside or on a face.
    #[inline]
    pub fn contains(self, point: Point3) -> bool {
        (self.min.x..=self.max.x).contains(&point.x)
            && (self.min.y..=self.max.y).contains(&point.y)
            && (self.min.z..=self.max.z).contains(&point.z)
    }
}
