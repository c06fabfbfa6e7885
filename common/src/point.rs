use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

/// A position or a direction, and also the complex number `x + yi`.
///
/// y grows down, so multiplying by [`Point::I`] turns clockwise. Points sort in reading order.
///
/// ```
/// use common::Point;
///
/// let heading = Point::UP * Point::I;
/// assert_eq!(heading, Point::RIGHT);
/// assert_eq!(heading * -Point::I, Point::UP);
/// assert_eq!((Point::new(1, 2) + heading * 3).manhattan(Point::ZERO), 6);
/// assert!(Point::new(9, 0) < Point::new(0, 1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column, or the real part.
    pub x: i64,
    /// The row, or the imaginary part.
    pub y: i64,
}

impl Point {
    /// The top-left cell, or no movement.
    pub const ZERO: Self = Self::new(0, 0);
    /// The imaginary unit: a factor that turns right. `-I` turns left.
    pub const I: Self = Self::new(0, 1);
    /// One step towards row 0.
    pub const UP: Self = Self::new(0, -1);
    /// One step away from column 0.
    pub const RIGHT: Self = Self::new(1, 0);
    /// One step away from row 0.
    pub const DOWN: Self = Self::new(0, 1);
    /// One step towards column 0.
    pub const LEFT: Self = Self::new(-1, 0);
    /// The four directions, clockwise from up.
    pub const DIRECTIONS: [Self; 4] = [Self::UP, Self::RIGHT, Self::DOWN, Self::LEFT];

    /// The point in column `x` and row `y`.
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The number of orthogonal steps to `other`.
    pub const fn manhattan(self, other: Self) -> u64 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The four orthogonal neighbours, clockwise from up.
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        Self::DIRECTIONS.map(|direction| self + direction)
    }

    /// The direction that one of `^ > v <` points in.
    ///
    /// ```
    /// # use common::Point;
    /// assert_eq!(Point::from_arrow('<'), Some(Point::LEFT));
    /// assert_eq!(Point::DOWN.arrow(), Some('v'));
    /// assert_eq!(Point::ZERO.arrow(), None);
    /// ```
    pub fn from_arrow(arrow: char) -> Option<Self> {
        Self::DIRECTIONS.into_iter().find(|direction| direction.arrow() == Some(arrow))
    }

    /// The arrow for one of the four directions.
    pub const fn arrow(self) -> Option<char> {
        match self {
            Self::UP => Some('^'),
            Self::RIGHT => Some('>'),
            Self::DOWN => Some('v'),
            Self::LEFT => Some('<'),
            _ => None,
        }
    }
}

impl Ord for Point {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Point {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl Add for Point {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<i64> for Point {
    type Output = Self;
    #[inline]
    fn mul(self, factor: i64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// The complex product.
impl Mul for Point {
    type Output = Self;
    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.x * other.x - self.y * other.y, self.x * other.y + self.y * other.x)
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Point {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<Factor> MulAssign<Factor> for Point
where
    Self: Mul<Factor, Output = Self>,
{
    fn mul_assign(&mut self, factor: Factor) {
        *self = *self * factor;
    }
}
