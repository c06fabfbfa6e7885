use std::fmt::{self, Display};
use std::ops::RangeInclusive;

/// One character of a picture.
///
/// A `char` converts to a cell with colours that suit its usual meaning, and so do a `u8` (a
/// number below 10, or else a byte of text) and a `bool` (`#` or `.`).
///
/// ```
/// # use bridge::{Cell, Role};
/// assert_eq!(Cell::from('#'), Cell::new('#', Role::Wall));
/// assert_eq!(Cell::from(7), Cell::new('7', Role::level(7, 0..=9)));
/// assert_eq!([Cell::from(true), Cell::from(b'.')], ['#', '.'].map(Cell::from));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The character, which should make sense without colour.
    pub glyph: char,
    /// What decides its colours.
    pub role: Role,
}

impl Cell {
    /// A cell that shows `glyph` in the colours of `role`.
    pub const fn new(glyph: char, role: Role) -> Self {
        Self { glyph, role }
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.glyph.fmt(f)
    }
}

impl From<char> for Cell {
    #[inline]
    fn from(glyph: char) -> Self {
        // A recording converts every cell of every frame, so ASCII is worked out in advance.
        static ASCII: [Role; 128] = {
            let mut roles = [Role::Ground; 128];
            let mut code = 0;
            while code < roles.len() {
                roles[code] = Role::usual(code as u8 as char);
                code += 1;
            }
            roles
        };
        Self::new(glyph, ASCII.get(glyph as usize).copied().unwrap_or_else(|| Role::usual(glyph)))
    }
}

impl From<u8> for Cell {
    #[inline]
    fn from(byte: u8) -> Self {
        char::from(if byte < 10 { b'0' + byte } else { byte }).into()
    }
}

impl From<bool> for Cell {
    #[inline]
    fn from(is_set: bool) -> Self {
        if is_set { '#' } else { '.' }.into()
    }
}

impl<T: Copy + Into<Cell>> From<&T> for Cell {
    #[inline]
    fn from(value: &T) -> Self {
        (*value).into()
    }
}

/// What decides a cell's colours: what it stands for, a colour by name, or a [`Role::level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Nothing of note.
    Ground,
    /// In the way for good.
    Wall,
    /// In the way for now.
    Hazard,
    /// Ground that the search has reached.
    Reached,
    /// Where the mover has been.
    Trail,
    /// Whatever makes the moves.
    Mover,
    /// Whatever has to be fetched.
    Prize,
    /// Where it all has to end.
    Target,

    /// Vermilion, which colour-blind readers can tell from `Green`.
    Red,
    /// Orange, as for sand.
    Orange,
    /// Yellow, as for light.
    Yellow,
    /// A bluish green.
    Green,
    /// A light blue.
    Sky,
    /// A deep blue.
    Blue,
    /// A reddish purple.
    Purple,
    /// Grey, lighter than a `Wall`.
    Grey,
    /// White.
    White,

    /// A place on the ramp, from [`Role::level`].
    Level(Level),
}

/// A step of the ramp, from 0 to 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Level(u8);

/// The step as a number, for the palette.
impl From<Level> for usize {
    fn from(level: Level) -> Self {
        level.0.into()
    }
}

const TOP_LEVEL: u8 = 15;

/// Every role, at its [`role_number`].
#[rustfmt::skip]
pub const ROLES: [Role; 33] = {
    use Role::*;
    const fn level(step: u8) -> Role { Level(self::Level(step)) }
    [
        Ground, Wall, Hazard, Reached, Trail, Mover, Prize, Target,
        Red, Orange, Yellow, Green, Sky, Blue, Purple, Grey, White,
        level(0), level(1), level(2), level(3), level(4), level(5), level(6), level(7),
        level(8), level(9), level(10), level(11), level(12), level(13), level(14), level(15),
    ]
};

/// Its place in [`ROLES`], which is how frames are stored and sent.
#[inline]
pub const fn role_number(role: Role) -> u8 {
    match role {
        Role::Ground => 0,
        Role::Wall => 1,
        Role::Hazard => 2,
        Role::Reached => 3,
        Role::Trail => 4,
        Role::Mover => 5,
        Role::Prize => 6,
        Role::Target => 7,
        Role::Red => 8,
        Role::Orange => 9,
        Role::Yellow => 10,
        Role::Green => 11,
        Role::Sky => 12,
        Role::Blue => 13,
        Role::Purple => 14,
        Role::Grey => 15,
        Role::White => 16,
        Role::Level(Level(step)) => 17 + step,
    }
}

impl Role {
    /// The colour of `value` on a ramp of 16, from dark purple at the start of `range` to bright
    /// yellow at its end. A value outside the range takes the nearer end. It takes any integers.
    ///
    /// ```
    /// # use bridge::Role;
    /// assert_eq!(Role::level(b'z', b'a'..=b'z'), Role::level(40, -10..=30));
    /// assert_ne!(Role::level(4_usize, 0..=9), Role::level(5_usize, 0..=9));
    /// ```
    #[inline]
    pub fn level<T: TryInto<i128>>(value: T, range: RangeInclusive<T>) -> Self {
        let (start, end) = range.into_inner();
        // Only the upper half of `u128` does not convert.
        let [value, start, end] = [value, start, end].map(|n| n.try_into().unwrap_or(i128::MAX));
        let height = value.clamp(start.min(end), start.max(end)).abs_diff(start);
        Self::on_ramp(height as f64 / end.abs_diff(start).max(1) as f64)
    }

    /// `fraction` is from 0 to 1.
    #[inline]
    const fn on_ramp(fraction: f64) -> Self {
        Self::Level(Level((fraction * TOP_LEVEL as f64).round() as u8))
    }

    /// For a glyph that comes with no role.
    const fn usual(glyph: char) -> Self {
        use Role::{Blue, Green, Orange, Purple, Red, Sky, Yellow};
        match glyph {
            '.' | ' ' | '·' => Self::Ground,
            '#' => Self::Wall,
            '@' => Self::Mover,
            '^' | '>' | 'v' | '<' => Sky,
            'o' | 'O' | '[' | ']' => Orange,
            '~' => Blue,
            '*' => Yellow,
            '0'..='9' => Self::on_ramp((glyph as u8 - b'0') as f64 / 9.0),
            '|' | '-' | '+' | '/' | '\\' | '─'..='╿' => Self::Hazard,
            '▀'..='▟' => Self::White,
            // Letters that are neighbours in the alphabet get different colours.
            _ => [Sky, Red, Orange, Yellow, Purple, Blue, Green][glyph as usize % 7],
        }
    }
}
