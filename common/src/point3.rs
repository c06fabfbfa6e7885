use std::borrow::Borrow;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// A position or a direction in space. Points sort by x, then y, then z.
///
/// ```
/// use common::Point3;
///
/// let mut moon = Point3::new(1, 2, 3);
/// moon += (Point3::ZERO - moon).signum() * 2;
/// assert_eq!(moon, -Point3::new(1, 0, -1));
/// assert_eq!(moon.to_string(), "-1,0,1");
/// assert_eq!("-1, 0, 1".parse().ok(), Some(moon));
/// assert_eq!(moon.neighbours().map(|side| side.manhattan(moon)), [1; 6]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point3 {
    /// The first coordinate.
    pub x: i64,
    /// The second.
    pub y: i64,
    /// The third.
    pub z: i64,
}

impl Point3 {
    /// The origin, or no movement.
    pub const ZERO: Self = Self::new(0, 0, 0);
    /// One step back and one step on, along x, then y, then z.
    pub const DIRECTIONS: [Self; 6] = [
        Self::new(-1, 0, 0),
        Self::new(1, 0, 0),
        Self::new(0, -1, 0),
        Self::new(0, 1, 0),
        Self::new(0, 0, -1),
        Self::new(0, 0, 1),
    ];

    /// The point with these coordinates.
    #[inline]
    pub const fn new(x: i64, y: i64, z: i64) -> Self {
        Self { x, y, z }
    }

    /// The number of steps along the axes to `other`. Cast it `as i64` to reckon with coordinates.
    #[inline]
    pub const fn manhattan(self, other: Self) -> u64 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y) + self.z.abs_diff(other.z)
    }

    /// The six cubes that share a face with this one.
    #[inline]
    pub fn neighbours(self) -> [Self; 6] {
        Self::DIRECTIONS.map(|direction| self + direction)
    }

    /// Each coordinate as -1, 0 or 1.
    #[inline]
    #[must_use]
    pub const fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum(), self.z.signum())
    }
}

/// `x,y,z`. A width such as `{:9}` applies to the whole.
impl fmt::Display for Point3 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { x, y, z } = self;
        match f.width() {
            Some(_) => f.pad(&format!("{x},{y},{z}")),
            None => write!(f, "{x},{y},{z}"),
        }
    }
}

/// One line, even under the `{:#?}` of `dbg!`.
impl fmt::Debug for Point3 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { x, y, z } = self;
        if f.alternate() {
            return write!(f, "Point3 {{ x: {x}, y: {y}, z: {z} }}");
        }
        f.debug_struct("Point3").field("x", x).field("y", y).field("z", z).finish()
    }
}

/// Reads `x,y,z`. Spaces round a number are allowed, and nothing else is.
impl std::str::FromStr for Point3 {
    type Err = anyhow::Error;
    fn from_str(text: &str) -> anyhow::Result<Self> {
        let numbers: Vec<_> = text.split(',').map(|number| number.trim().parse()).collect();
        match numbers[..] {
            [Ok(x), Ok(y), Ok(z)] => Ok(Self::new(x, y, z)),
            _ => anyhow::bail!("expected three integers (i64) as x,y,z, such as 7,4,1"),
        }
    }
}

impl Add for Point3 {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl<P: Borrow<Self>> Sum<P> for Point3 {
    fn sum<I: Iterator<Item = P>>(points: I) -> Self {
        points.fold(Self::ZERO, |sum, point| sum + *point.borrow())
    }
}

impl Sub for Point3 {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Neg for Point3 {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y, -self.z)
    }
}

impl Mul<i64> for Point3 {
    type Output = Self;
    #[inline]
    fn mul(self, factor: i64) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}

impl AddAssign for Point3 {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Point3 {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
