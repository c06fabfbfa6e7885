use std::borrow::Borrow;
use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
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
/// assert_eq!("7, -4".parse().ok(), Some(Point::new(7, -4)));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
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
    /// The four diagonal steps, clockwise from up and right.
    pub const DIAGONALS: [Self; 4] =
        [Self::new(1, -1), Self::new(1, 1), Self::new(-1, 1), Self::new(-1, -1)];
    /// The directions and the diagonals, clockwise from up.
    pub const DIRECTIONS8: [Self; 8] = {
        let [up_right, down_right, down_left, up_left] = Self::DIAGONALS;
        [Self::UP, up_right, Self::RIGHT, down_right, Self::DOWN, down_left, Self::LEFT, up_left]
    };

    /// The point in column `x` and row `y`.
    #[inline]
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The number of orthogonal steps to `other`.
    ///
    /// It is never negative, so it is a `u64`. To reckon with coordinates, cast it:
    ///
    /// ```
    /// # use common::Point;
    /// let lamp = Point::new(2, 0);
    /// let reach = lamp.manhattan(Point::new(5, 4)) as i64;
    /// assert_eq!(lamp.x - reach..=lamp.x + reach, -5..=9);
    /// ```
    #[inline]
    pub const fn manhattan(self, other: Self) -> u64 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The four orthogonal neighbours, clockwise from up.
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        Self::DIRECTIONS.map(|direction| self + direction)
    }

    /// The eight neighbours, clockwise from up.
    ///
    /// ```
    /// # use common::Point;
    /// assert_eq!(Point::new(5, 5).neighbours8()[..2], [Point::new(5, 4), Point::new(6, 4)]);
    /// ```
    #[inline]
    pub fn neighbours8(self) -> [Self; 8] {
        Self::DIRECTIONS8.map(|direction| self + direction)
    }

    /// This heading after a quarter turn anticlockwise.
    ///
    /// ```
    /// # use common::Point;
    /// assert_eq!(Point::UP.turn_left(), Point::LEFT);
    /// ```
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        Self::new(self.y, -self.x)
    }

    /// This heading after a quarter turn clockwise.
    ///
    /// ```
    /// # use common::Point;
    /// assert_eq!(Point::UP.turn_right(), Point::RIGHT);
    /// ```
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// Each coordinate as -1, 0 or 1: one step of a chess king this way.
    ///
    /// ```
    /// # use common::Point;
    /// assert_eq!(Point::new(-7, 0).signum(), Point::LEFT);
    /// ```
    #[inline]
    #[must_use]
    pub const fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }

    /// Where this point falls in a rectangle whose opposite edges are joined.
    ///
    /// ```
    /// # use common::Point;
    /// assert_eq!(Point::new(-1, 9).wrap(11, 7), Point::new(10, 2));
    /// ```
    #[inline]
    #[must_use]
    pub const fn wrap(self, width: i64, height: i64) -> Self {
        Self::new(self.x.rem_euclid(width), self.y.rem_euclid(height))
    }

    /// The points that lie exactly on the straight line from here to `end`, both included. Along a
    /// row, a column or a diagonal, that is every cell on the way.
    ///
    /// ```
    /// # use common::Point;
    /// let from_zero = |x, y| Point::ZERO.segment_to(Point::new(x, y)).collect::<Vec<_>>();
    /// assert_eq!(from_zero(0, -2), [Point::ZERO, Point::UP, Point::UP * 2]);
    /// assert_eq!(from_zero(4, 2), [Point::ZERO, Point::new(2, 1), Point::new(4, 2)]);
    /// assert_eq!(from_zero(0, 0), [Point::ZERO]);
    /// ```
    #[inline]
    pub fn segment_to(self, end: Self) -> impl Iterator<Item = Self> {
        let Self { x, y } = end - self;
        // The most equal steps that each end on a whole point. It is 0 if `end` is here.
        let steps = num_integer::gcd(x, y);
        let step = if steps == 0 { Self::ZERO } else { Self::new(x / steps, y / steps) };
        (0..steps + 1).map(move |taken| self + step * taken)
    }

    /// The direction that one of `U R D L` or `N E S W` stands for. North is up.
    ///
    /// ```
    /// # use common::Point;
    /// assert!("URDL".chars().filter_map(Point::from_letter).eq(Point::DIRECTIONS));
    /// assert!("NESW".chars().filter_map(Point::from_letter).eq(Point::DIRECTIONS));
    /// assert_eq!(Point::from_letter('F'), None);
    /// ```
    #[inline]
    pub const fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'U' | 'N' => Some(Self::UP),
            'R' | 'E' => Some(Self::RIGHT),
            'D' | 'S' => Some(Self::DOWN),
            'L' | 'W' => Some(Self::LEFT),
            _ => None,
        }
    }

    /// The direction that one of `^ > v <` points in.
    ///
    /// ```
    /// # use common::Point;
    /// assert_eq!(Point::from_arrow('<'), Some(Point::LEFT));
    /// assert_eq!(Point::DOWN.arrow(), Some('v'));
    /// assert_eq!(Point::ZERO.arrow(), None);
    /// ```
    #[inline]
    pub fn from_arrow(arrow: char) -> Option<Self> {
        Self::DIRECTIONS.into_iter().find(|direction| direction.arrow() == Some(arrow))
    }

    /// The arrow for one of the four directions.
    #[inline]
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
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Point {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// `x,y`. A width such as `{:7}` applies to the whole.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { x, y } = self;
        match f.width() {
            Some(_) => f.pad(&format!("{x},{y}")),
            None => write!(f, "{x},{y}"),
        }
    }
}

/// One line, even under the `{:#?}` of `dbg!`.
impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { x, y } = self;
        if f.alternate() {
            return write!(f, "Point {{ x: {x}, y: {y} }}");
        }
        f.debug_struct("Point").field("x", x).field("y", y).finish()
    }
}

/// Reads `x,y`. Spaces round a number are allowed, and nothing else is.
impl std::str::FromStr for Point {
    type Err = anyhow::Error;
    fn from_str(text: &str) -> anyhow::Result<Self> {
        let numbers: Vec<_> = text.split(',').map(|number| number.trim().parse()).collect();
        match numbers[..] {
            [Ok(x), Ok(y)] => Ok(Self::new(x, y)),
            _ => anyhow::bail!("expected two integers (i64) as x,y, such as 7,4"),
        }
    }
}

impl Add for Point {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl<P: Borrow<Self>> Sum<P> for Point {
    fn sum<I: Iterator<Item = P>>(points: I) -> Self {
        points.fold(Self::ZERO, |sum, point| sum + *point.borrow())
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
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Point {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<Factor> MulAssign<Factor> for Point
where
    Self: Mul<Factor, Output = Self>,
{
    #[inline]
    fn mul_assign(&mut self, factor: Factor) {
        *self = *self * factor;
    }
}
