//! How each role looks.
//!
//! The hues are from Okabe and Ito's palette for colour-blind readers, and roles that meet also
//! differ in lightness.

use std::sync::LazyLock;

use anstyle::{Ansi256Color, Reset, Style};
use bridge::{Cell, ROLES, Role, role_number};

/// A colour, and one like it among a terminal's 256.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3], u8);

const NIGHT: Colour = Colour([16, 20, 30], 233);
const SHADOW: Colour = Colour([44, 50, 62], 236);
const SLATE: Colour = Colour([104, 116, 136], 243);
const MIST: Colour = Colour([150, 164, 186], 247);
const WHITE: Colour = Colour([240, 240, 240], 255);
const BLUE: Colour = Colour([0, 114, 178], 25);
const SKY: Colour = Colour([86, 180, 233], 74);
const GREEN: Colour = Colour([0, 158, 115], 36);
const YELLOW: Colour = Colour([240, 228, 66], 227);
const OLIVE: Colour = Colour([84, 78, 24], 58);
const ORANGE: Colour = Colour([230, 159, 0], 214);
const VERMILION: Colour = Colour([213, 94, 0], 166);
const PURPLE: Colour = Colour([204, 121, 167], 175);

/// Evenly spaced samples of viridis (Smith, van der Walt and Firing, CC0). Each is lighter than
/// the one before, in a terminal too, so the order shows without the hues.
const RAMP: [Colour; 16] = [
    Colour([68, 1, 84], 53),
    Colour([72, 26, 108], 54),
    Colour([71, 47, 125], 55),
    Colour([65, 68, 135], 60),
    Colour([57, 86, 140], 61),
    Colour([49, 104, 142], 31),
    Colour([42, 120, 142], 67),
    Colour([35, 136, 142], 36),
    Colour([31, 152, 139], 72),
    Colour([34, 168, 132], 41),
    Colour([53, 183, 121], 77),
    Colour([84, 197, 104], 113),
    Colour([122, 209, 81], 149),
    Colour([165, 219, 54], 184),
    Colour([210, 226, 27], 190),
    Colour([253, 231, 37], 226),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    pub ink: Colour,
    pub paper: Colour,
}

/// Of captions.
pub const TEXT: Look = Look { ink: WHITE, paper: NIGHT };

impl Look {
    pub fn of(cell: Cell) -> Self {
        let look = Self::of_role(cell.role);
        // A block is all ink, and would hide a colour that is on the paper.
        if is_block(cell.glyph) && ![NIGHT, SHADOW].contains(&look.paper) {
            return Self { ink: look.paper, paper: NIGHT };
        }
        look
    }

    fn of_role(role: Role) -> Self {
        let (ink, paper) = match role {
            Role::Ground => (SLATE, NIGHT),
            Role::Wall => (SLATE, SHADOW),
            Role::Hazard => (MIST, NIGHT),
            Role::Reached => (SKY, BLUE),
            Role::Trail => (YELLOW, OLIVE),
            Role::Mover => (NIGHT, YELLOW),
            Role::Prize => (WHITE, VERMILION),
            Role::Target => (NIGHT, WHITE),
            Role::Red => return Self::filled(VERMILION),
            Role::Orange => return Self::filled(ORANGE),
            Role::Yellow => return Self::filled(YELLOW),
            Role::Green => return Self::filled(GREEN),
            Role::Sky => return Self::filled(SKY),
            Role::Blue => return Self::filled(BLUE),
            Role::Purple => return Self::filled(PURPLE),
            Role::Grey => return Self::filled(MIST),
            Role::White => return Self::filled(WHITE),
            Role::Level(level) => return Self::filled(RAMP[usize::from(level)]),
        };
        Self { ink, paper }
    }

    /// The glyph is a shade of `paper`, so that from afar the cell is all that colour.
    fn filled(paper: Colour) -> Self {
        let is_dark = paper.0[1] < 110;
        let ink = match is_dark {
            true => Colour(paper.0.map(|channel| channel + (255 - channel) / 3), MIST.1),
            false => Colour(paper.0.map(|channel| channel / 5 * 3), SHADOW.1),
        };
        Self { ink, paper }
    }

    fn escape(self) -> String {
        let [ink, paper] = [self.ink, self.paper].map(|colour| Some(Ansi256Color(colour.1).into()));
        Style::new().fg_color(ink).bg_color(paper).to_string()
    }
}

fn is_block(glyph: char) -> bool {
    matches!(glyph, '▀'..='▟')
}

/// Every colour that a look can have, some more than once.
pub fn colours() -> impl Iterator<Item = Colour> {
    let looks = [TEXT].into_iter().chain(ROLES.iter().map(|&role| Look::of_role(role)));
    looks.flat_map(|look| [look.paper, look.ink])
}

/// Whether standard output takes colour.
pub fn is_wanted() -> bool {
    anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never
}

/// A row of cells as text for a terminal.
pub fn paint(row: &[Cell], coloured: bool) -> String {
    /// For each role: that of most glyphs, and that of a block.
    static ESCAPES: LazyLock<Vec<[String; 2]>> = LazyLock::new(|| {
        let escapes = |&role| [' ', '█'].map(|glyph| Look::of(Cell::new(glyph, role)).escape());
        ROLES.iter().map(escapes).collect()
    });
    let mut text = String::with_capacity(row.len());
    let mut current = None;
    for &Cell { glyph, role } in row {
        if coloured && current != Some((role, is_block(glyph))) {
            current = Some((role, is_block(glyph)));
            text.push_str(&ESCAPES[usize::from(role_number(role))][usize::from(is_block(glyph))]);
        }
        text.push(if glyph.is_control() { '?' } else { glyph });
    }
    if coloured { format!("{text}{Reset}") } else { text }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn no_two_roles_look_the_same() {
        let looks = ROLES.iter().map(|&role| Look::of_role(role)).collect_vec();
        assert!(looks.iter().map(|look| (look.ink.0, look.paper.0)).all_unique());
        assert!(RAMP.iter().map(|colour| colour.1).all_unique());
        assert!(looks[..ROLES.len() - RAMP.len()].iter().map(|look| look.escape()).all_unique());
    }

    #[test]
    fn a_block_shows_its_colour() {
        let row = [Cell::new('o', Role::Orange), Cell::new('█', Role::Orange)];
        let expected = "\x1b[38;5;236m\x1b[48;5;214mo\x1b[38;5;214m\x1b[48;5;233m█\x1b[0m";
        assert_eq!(paint(&row, true), expected);
    }
}
