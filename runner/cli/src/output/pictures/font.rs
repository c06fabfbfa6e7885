//! Glyphs of eight by eight pixels.

use font8x8::{BASIC_FONTS, BLOCK_FONTS, BOX_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};

pub const GLYPH: usize = 8;

/// Rows from the top, with the leftmost pixel in the lowest bit.
pub type Bitmap = [u8; GLYPH];

/// Shapes that the font lacks, and the marks that maps use as shapes, drawn side by side.
const SHAPE_NAMES: [&str; 2] = ["<^>v.#*_←↑→↓", "◀▲▶▼■□●○◆•★"];
const SHAPES: [[&str; 5]; 2] = [
    [
        "...#. ..... .#... ..... ..... .#.#. ..#.. ..... ..#.. ..#.. ..#.. ..#..",
        "..#.. ..#.. ..#.. #...# ..... ##### #.#.# ..... .#... .###. ...#. ..#..",
        ".#... .#.#. ...#. .#.#. ..#.. .#.#. .###. ..... ##### #.#.# ##### #.#.#",
        "..#.. #...# ..#.. ..#.. ..... ##### #.#.# ..... .#... ..#.. ...#. .###.",
        "...#. ..... .#... ..... ..... .#.#. ..#.. ##### ..#.. ..#.. ..#.. ..#..",
    ],
    [
        "...#. ..... .#... ..... ##### ##### .###. .###. ..#.. ..... ..#..",
        "..##. ..#.. .##.. ##### ##### #...# ##### #...# .###. .###. #####",
        ".###. .###. .###. .###. ##### #...# ##### #...# ##### .###. .###.",
        "..##. ##### .##.. ..#.. ##### #...# ##### #...# .###. .###. .###.",
        "...#. ..... .#... ..... ##### ##### .###. .###. ..#.. ..... .#.#.",
    ],
];

/// For a character that has no other glyph.
const EMPTY_BOX: Bitmap = [0, 126, 66, 66, 66, 66, 126, 0];

/// A glyph as it stands in a line of text.
pub fn letter(glyph: char) -> Bitmap {
    let fonts: [&dyn UnicodeFonts; 5] =
        [&BASIC_FONTS, &LATIN_FONTS, &GREEK_FONTS, &BOX_FONTS, &BLOCK_FONTS];
    fonts.iter().find_map(|font| font.get(glyph)).or_else(|| shape(glyph)).unwrap_or(EMPTY_BOX)
}

/// A glyph as it stands in a grid, where the font's bold letters would run together.
pub fn sprite(glyph: char) -> Bitmap {
    // Each stroke loses its leftmost pixel, unless that is its only one.
    let thin = |row: u8| row & (row << 1 | !(row >> 1));
    shape(glyph).unwrap_or_else(|| match glyph.is_ascii() {
        true => letter(glyph).map(thin),
        // Lines and blocks have to meet their neighbours.
        false => letter(glyph),
    })
}

fn shape(glyph: char) -> Option<Bitmap> {
    let mut sheets = SHAPE_NAMES.iter().zip(SHAPES);
    let (index, sheet) = sheets
        .find_map(|(names, sheet)| Some((names.chars().position(|name| name == glyph)?, sheet)))?;
    let mut bitmap = Bitmap::default();
    for (row, art) in bitmap[1..].iter_mut().zip(sheet) {
        let pixels = art.split(' ').nth(index)?.bytes().rev();
        *row = pixels.fold(0, |row, pixel| row << 1 | u8::from(pixel == b'#')) << 1;
    }
    Some(bitmap)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_lines_blocks_and_shapes_all_have_glyphs() {
        for glyph in ('!'..='~').chain('─'..='▟').chain(SHAPE_NAMES.concat().chars()) {
            assert!(![EMPTY_BOX, Bitmap::default()].contains(&sprite(glyph)), "{glyph}");
        }
        assert_eq!(sprite('█'), [255; GLYPH]);
        assert_eq!(sprite('▄'), [0, 0, 0, 0, 255, 255, 255, 255]);
        assert_eq!(sprite('🎄'), EMPTY_BOX);
    }
}
