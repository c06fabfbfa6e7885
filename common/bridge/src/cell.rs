use std::fmt::{self, Display, Write};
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
        f.write_char(self.glyph)
    }
}

impl From<char> for Cell {
    #[inline]
    fn from(glyph: char) -> Self {
        // A recording converts every cell of every frame, so ASCII is worked out in advance.
        static ASCII: [Role; 128] = {
            let (mut roles, mut code) = ([Role::Ground; 128], 0);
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
#[non_exhaustive]
#[rustfmt::skip]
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

    // One variant with a number in it would stop `role as u8` from compiling.
    #[doc(hidden)] Level0, #[doc(hidden)] Level1, #[doc(hidden)] Level2, #[doc(hidden)] Level3,
    #[doc(hidden)] Level4, #[doc(hidden)] Level5, #[doc(hidden)] Level6, #[doc(hidden)] Level7,
    #[doc(hidden)] Level8, #[doc(hidden)] Level9, #[doc(hidden)] Level10, #[doc(hidden)] Level11,
    #[doc(hidden)] Level12, #[doc(hidden)] Level13, #[doc(hidden)] Level14, #[doc(hidden)] Level15,
}

impl Role {
    /// Every role, at the index `role as usize`.
    #[doc(hidden)]
    #[rustfmt::skip]
    pub const ALL: &[Self] = {
        use Role::*;
        &[
            Ground, Wall, Hazard, Reached, Trail, Mover, Prize, Target,
            Red, Orange, Yellow, Green, Sky, Blue, Purple, Grey, White,
            Level0, Level1, Level2, Level3, Level4, Level5, Level6, Level7,
            Level8, Level9, Level10, Level11, Level12, Level13, Level14, Level15,
        ]
    };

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
        let (lowest, highest) = (Self::Level0 as usize, Self::Level15 as usize);
        Self::ALL[lowest + (fraction * (highest - lowest) as f64).round() as usize]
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
