//! How each role looks.
//!
//! The hues are from Okabe and Ito's palette for colour-blind readers, and roles that meet also
//! differ in lightness.

use std::fmt::Write;

use anstyle::{Ansi256Color, Reset, Style};
use common::picture::{Cell, Role};

/// A colour, and the nearest of a terminal's 256.
#[derive(Clone, Copy)]
pub struct Colour(pub [u8; 3], u8);

const NIGHT: Colour = Colour([16, 20, 30], 233);
const SHADOW: Colour = Colour([44, 50, 62], 236);
const SLATE: Colour = Colour([104, 116, 136], 243);
const MIST: Colour = Colour([150, 164, 186], 247);
const WHITE: Colour = Colour([240, 240, 240], 255);
const BLUE: Colour = Colour([0, 114, 178], 25);
const SKY: Colour = Colour([86, 180, 233], 74);
const YELLOW: Colour = Colour([240, 228, 66], 227);
const VERMILION: Colour = Colour([213, 94, 0], 166);

/// Each look's ink and paper.
pub const LOOKS: [[Colour; 2]; 9] = [
    [WHITE, NIGHT],
    [SLATE, NIGHT],
    [SLATE, SHADOW],
    [MIST, NIGHT],
    [SKY, BLUE],
    [SKY, BLUE],
    [NIGHT, YELLOW],
    [WHITE, VERMILION],
    [NIGHT, WHITE],
];

/// The look of captions, as an index into [`LOOKS`].
pub const TEXT: u8 = 0;

pub fn look(role: Role) -> u8 {
    match role {
        Role::Ground => 1,
        Role::Wall => 2,
        Role::Hazard => 3,
        Role::Reached => 4,
        Role::Trail => 5,
        Role::Mover => 6,
        Role::Prize => 7,
        Role::Target => 8,
        _ => TEXT,
    }
}

/// Whether standard output takes colour.
pub fn is_wanted() -> bool {
    anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never
}

/// A row of cells as text for a terminal.
pub fn paint(row: &[Cell], coloured: bool) -> String {
    let mut text = String::new();
    for run in row.chunk_by(|a, b| a.role == b.role) {
        if coloured {
            let [ink, paper] =
                LOOKS[usize::from(look(run[0].role))].map(|c| Ansi256Color(c.1).into());
            let _ = write!(text, "{}", Style::new().fg_color(Some(ink)).bg_color(Some(paper)));
        }
        text.extend(run.iter().map(|cell| if cell.glyph.is_control() { '?' } else { cell.glyph }));
    }
    if coloured {
        let _ = write!(text, "{Reset}");
    }
    text
}
