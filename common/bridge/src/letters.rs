//! Reads the capital letters that some puzzles draw as their answer.
//!
//! The shapes are those that solvers have collected in `mstksg/advent-of-code-ocr` on GitHub.

/// The letters that the site is known to draw at one height.
struct Font {
    letters: &'static str,
    /// The letters' shapes side by side, with a space between them.
    rows: &'static [&'static str],
}

const SMALL: Font = Font {
    letters: "ABCEFGHIJKLOPRSUYZ",
    rows: &[
        ".##. ###. .##. #### #### .##. #..# ### ..## #..# #... .##. ###. ###. .### #..# #...# ####",
        "#..# #..# #..# #... #... #..# #..# .#. ...# #.#. #... #..# #..# #..# #... #..# #...# ...#",
        "#..# ###. #... ###. ###. #... #### .#. ...# ##.. #... #..# #..# #..# #... #..# .#.#. ..#.",
        "#### #..# #... #... #... #.## #..# .#. ...# #.#. #... #..# ###. ###. .##. #..# ..#.. .#..",
        "#..# #..# #..# #... #... #..# #..# .#. #..# #.#. #... #..# #... #.#. ...# #..# ..#.. #...",
        "#..# ###. .##. #### #... .### #..# ### .##. #..# #### .##. #... #..# ###. .##. ..#.. ####",
    ],
};

#[rustfmt::skip]
const LARGE: Font = Font {
    letters: "ABCEFGHJKLNPRXZ",
    rows: &[
        "..##.. #####. .####. ###### ###### .####. #....# ...### #....# #..... #....# #####. #####. #....# ######",
        ".#..#. #....# #....# #..... #..... #....# #....# ....#. #...#. #..... ##...# #....# #....# #....# .....#",
        "#....# #....# #..... #..... #..... #..... #....# ....#. #..#.. #..... ##...# #....# #....# .#..#. .....#",
        "#....# #....# #..... #..... #..... #..... #....# ....#. #.#... #..... #.#..# #....# #....# .#..#. ....#.",
        "#....# #####. #..... #####. #####. #..... ###### ....#. ##.... #..... #.#..# #####. #####. ..##.. ...#..",
        "###### #....# #..... #..... #..... #..### #....# ....#. ##.... #..... #..#.# #..... #..#.. ..##.. ..#...",
        "#....# #....# #..... #..... #..... #....# #....# ....#. #.#... #..... #..#.# #..... #...#. .#..#. .#....",
        "#....# #....# #..... #..... #..... #....# #....# #...#. #..#.. #..... #...## #..... #...#. .#..#. #.....",
        "#....# #....# #....# #..... #..... #...## #....# #...#. #...#. #..... #...## #..... #....# #....# #.....",
        "#....# #####. .####. ###### #..... .###.# #....# .###.. #....# ###### #....# #..... #....# #....# ######",
    ],
};

/// One column of pixels, with a bit set for each that is ink.
type Column = u16;

/// What a picture of letters says, in the site's 6-high or 10-high font.
///
/// Any two characters can be ink and paper, and there can be any margin of paper or spaces. If
/// any mark is not part of a known letter, there is no reading.
///
/// ```
/// # use bridge as common;
/// let picture = "\
/// .#..#..###
/// .#..#...#.
/// .####...#.
/// .#..#...#.
/// .#..#...#.
/// .#..#..###";
/// assert_eq!(common::letters::read(picture).as_deref(), Some("HI"));
/// assert_eq!(common::letters::read(&picture.replacen('#', ".", 1)), None);
/// ```
pub fn read(picture: &str) -> Option<String> {
    let mut pixels = Vec::new();
    for pixel in picture.lines().flat_map(str::chars) {
        if pixel != ' ' && !pixels.contains(&pixel) {
            if pixels.len() == 2 {
                return None;
            }
            pixels.push(pixel);
        }
    }
    // Beside two other characters, a space can only be margin.
    if pixels.len() == 1 {
        pixels.push(' ');
    }
    pixels.into_iter().find_map(|ink| read_in(picture, ink))
}

fn read_in(picture: &str, ink: char) -> Option<String> {
    let mut rows: Vec<_> = picture.lines().skip_while(|row| !row.contains(ink)).collect();
    rows.truncate(rows.iter().rposition(|row| row.contains(ink))? + 1);
    let font = [SMALL, LARGE].into_iter().find(|font| font.rows.len() == rows.len())?;
    let alphabet = columns(font.rows, '#');
    let shapes = alphabet.split(|&column| column == 0).zip(font.letters.chars());

    let mut reading = String::new();
    for mut mark in columns(&rows, ink).split(|&column| column == 0) {
        while !mark.is_empty() {
            let (shape, letter) = shapes.clone().find(|(shape, _)| mark.starts_with(shape))?;
            mark = &mark[shape.len()..];
            // Only Y is wide enough to touch the next letter.
            if !mark.is_empty() && letter != 'Y' {
                return None;
            }
            reading.push(letter);
        }
    }
    Some(reading)
}

fn columns(rows: &[&str], ink: char) -> Vec<Column> {
    let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    let mut columns = vec![0; width];
    for (y, row) in rows.iter().enumerate() {
        for (column, pixel) in columns.iter_mut().zip(row.chars()) {
            *column |= Column::from(pixel == ink) << y;
        }
    }
    columns
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Sets `word` as the site does, with a letter starting every `pitch` columns.
    fn draw(font: &Font, pitch: usize, word: &str) -> String {
        let draw_row = |row: &&str| -> String {
            let shapes: Vec<_> = row.split(' ').collect();
            let shape = |letter| shapes[font.letters.find(letter).unwrap()];
            word.chars().map(|letter| format!("{:.<pitch$}", shape(letter))).collect()
        };
        font.rows.iter().map(draw_row).collect::<Vec<_>>().join("\n")
    }

    #[test]
    fn every_letter_is_read_beside_every_other() {
        for (font, pitch) in [(SMALL, 5), (LARGE, 8)] {
            for first in font.letters.chars() {
                for second in font.letters.chars() {
                    let word = format!("{first}{second}{first}");
                    assert_eq!(read(&draw(&font, pitch, &word)), Some(word));
                }
            }
        }
    }

    #[test]
    fn any_two_characters_and_any_margin_will_do() {
        let paper = ".".repeat(24);
        let rows = draw(&SMALL, 5, "YELP").replace('\n', "..\n..");
        let framed = format!("{paper}\n..{rows}..\n{paper}");
        for (ink, paper) in [('█', ' '), ('.', '#'), ('1', '0'), (' ', '█'), ('⬜', '⬛')] {
            let recolour = |pixel| match pixel {
                '#' => ink,
                '.' => paper,
                other => other,
            };
            let picture: String = framed.chars().map(recolour).collect();
            assert_eq!(read(&picture).as_deref(), Some("YELP"), "{picture}");
        }
        let indented = format!("\n  {}\r\n", framed.replace('\n', "\r\n  "));
        assert_eq!(read(&indented).as_deref(), Some("YELP"));
        let ragged: Vec<_> = framed.lines().map(|row| row.trim_end_matches('.')).collect();
        assert_eq!(read(&ragged.join("\n").replace('.', " ")).as_deref(), Some("YELP"));
    }

    #[test]
    fn one_wrong_pixel_leaves_no_reading() {
        for (font, pitch) in [(SMALL, 5), (LARGE, 8)] {
            let picture = draw(&font, pitch, font.letters);
            for (at, pixel) in picture.match_indices(['#', '.']) {
                let mut spoilt = picture.clone();
                spoilt.replace_range(at..=at, if pixel == "#" { "." } else { "#" });
                assert_eq!(read(&spoilt), None, "{spoilt}");
            }
        }
    }

    #[test]
    fn other_text_has_no_reading() {
        let three_colours = draw(&SMALL, 5, "AB").replacen('.', "?", 1);
        for text in ["", " ", "11", "ABC", "#\n#\n#\n#\n#\n#", &three_colours] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
