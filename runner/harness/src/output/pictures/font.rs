//! Glyphs of eight by eight pixels.

use font8x8::{BASIC_FONTS, BLOCK_FONTS, BOX_FONTS, LATIN_FONTS, UnicodeFonts};

pub const GLYPH: usize = 8;

/// Rows from the top, with the leftmost pixel in the lowest bit.
pub type Bitmap = [u8; GLYPH];

/// The usual glyphs of a grid, drawn with a margin: a text font's run together in a full one.
const SPRITE_NAMES: &str = "<>^v234.#_AEGX";
const SPRITES: [&str; 5] = [
    "...#. .#... ..... ..... .###. .###. .#.#. ..... .#.#. ..... .###. ##### .#### #...#",
    "..#.. ..#.. ..#.. #...# ...#. ...#. .#.#. ..... ##### ..... #...# #.... #.... .#.#.",
    ".#... ...#. .#.#. .#.#. .###. .###. .###. ..#.. .#.#. ..... ##### ####. #..## ..#..",
    "..#.. ..#.. #...# ..#.. .#... ...#. ...#. ..... ##### ..... #...# #.... #...# .#.#.",
    "...#. .#... ..... ..... .###. .###. ...#. ..... .#.#. ##### #...# ##### .###. #...#",
];

pub fn sprite(glyph: char) -> Bitmap {
    let Some(index) = SPRITE_NAMES.find(glyph) else { return letter(glyph) };
    let mut bitmap = Bitmap::default();
    for (row, art) in bitmap[1..].iter_mut().zip(SPRITES) {
        let pixels = art[index * 6..][..5].bytes().rev();
        *row = pixels.fold(0, |row, pixel| row << 1 | u8::from(pixel == b'#')) << 1;
    }
    bitmap
}

/// A character that the font lacks is an empty box.
pub fn letter(glyph: char) -> Bitmap {
    let fonts: [&dyn UnicodeFonts; 4] = [&BASIC_FONTS, &LATIN_FONTS, &BOX_FONTS, &BLOCK_FONTS];
    fonts.iter().find_map(|font| font.get(glyph)).unwrap_or([0, 126, 66, 66, 66, 66, 126, 0])
}
