//! Walking a text and a pattern together, which cuts the text into a word for each hole.
//!
//! A pattern is literals with a hole between each two, and any literal may be empty. It is never
//! taken apart beforehand, since that would take as long as matching a line.

use super::{MINUSES, trim_line};

/// What a hole takes from the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Integer,
    Decimal,
    Character,
    Text,
}

/// What a hole took.
#[derive(Clone, Copy, Default)]
pub struct Word<'a> {
    pub(super) text: &'a str,
    /// An integer's value, added up on the way. Meaningless if it has too many digits for an `i64`.
    pub(super) integer: i64,
}

/// Where a text departs from a pattern.
pub(super) struct Mismatch {
    /// The offset in the text of the piece at fault.
    pub at: usize,
    /// How many bytes of the pattern are left there.
    pub left: usize,
    pub wanted: Wanted,
}

pub(super) enum Wanted {
    /// The pattern's next literal.
    Literal,
    /// The same, there or anywhere later.
    LaterLiteral,
    Number,
    Character,
    End,
    /// Nothing would do, and [`check`] says why.
    AnotherPattern,
}

/// Matches all of `text`, and fills `words` with what holes of these `shapes` take.
pub(super) fn cut<'a>(
    text: &'a str,
    pattern: &str,
    shapes: &[Shape],
    words: &mut [Word<'a>],
) -> Result<(), Mismatch> {
    let bytes = text.as_bytes();
    let mut pattern = pattern.as_bytes();
    let mismatch = |at, pattern: &[u8], wanted| Mismatch { at, left: pattern.len(), wanted };
    let mut at = literal(bytes, pattern).ok_or(mismatch(0, pattern, Wanted::Literal))?;
    pattern = &pattern[at..];
    // Only a literal or a character reads the spaces after this.
    let visible = trim_line(text).len();
    for (word, &shape) in words.iter_mut().zip(shapes) {
        pattern = pattern.strip_prefix(b"{}").ok_or(mismatch(at, &[], Wanted::AnotherPattern))?;
        let length = match shape {
            Shape::Integer | Shape::Decimal => {
                at += bytes[at..].iter().take_while(|&&byte| byte == b' ').count();
                number(&text[at..], pattern, shape, &mut word.integer).ok_or(Wanted::Number)
            }
            Shape::Character => {
                text[at..].chars().next().map(char::len_utf8).ok_or(Wanted::Character)
            }
            Shape::Text => string(&bytes[at..], pattern),
        };
        let end = at + length.map_err(|wanted| mismatch(at, pattern, wanted))?;
        let passed =
            literal(&bytes[end..], pattern).ok_or(mismatch(end, pattern, Wanted::Literal))?;
        // A string leaves out the spaces at the end of the line, even if it is then empty.
        let end_of_word = match shape {
            Shape::Text => end.min(visible).max(at),
            _ => end,
        };
        word.text = &text[at..end_of_word];
        at = end + passed;
        pattern = &pattern[passed..];
    }
    if at >= visible && pattern.is_empty() {
        Ok(())
    } else {
        Err(mismatch(at, pattern, Wanted::End))
    }
}

/// The length of the literal that `pattern` starts with, if `text` starts with it too.
#[inline(always)]
fn literal(text: &[u8], pattern: &[u8]) -> Option<usize> {
    let mut length = 0;
    while let Some(byte) = pattern.get(length)
        && !(*byte == b'{' && pattern.get(length + 1) == Some(&b'}'))
    {
        if text.get(length) != Some(byte) {
            return None;
        }
        length += 1;
    }
    Some(length)
}

/// How much of `text` comes before the literal that `pattern` starts with.
#[inline]
fn string(text: &[u8], pattern: &[u8]) -> Result<usize, Wanted> {
    match pattern {
        [] => Ok(text.len()),
        [b'{', b'}', ..] => Err(Wanted::AnotherPattern),
        [first, ..] => (0..text.len())
            .find(|&end| text[end] == *first && literal(&text[end..], pattern).is_some())
            .ok_or(Wanted::LaterLiteral),
    }
}

/// The length of the number that `text` starts with. If that is an integer, it goes in `integer`.
#[inline]
fn number(text: &str, pattern: &[u8], shape: Shape, integer: &mut i64) -> Option<usize> {
    let sign = match text.as_bytes() {
        [b'0'..=b'9', ..] => 0,
        [b'-' | b'+', ..] => 1,
        _ => text.len() - text.strip_prefix(MINUSES)?.len(),
    };
    let mut text = text.as_bytes();
    if let [b'0'..=b'9' | b'.', ..] = pattern {
        text = before_literal(text, pattern, sign + 1);
    }
    let mut end = sign;
    let mut size = 0i64;
    while let Some(digit @ b'0'..=b'9') = text.get(end) {
        size = size.wrapping_mul(10).wrapping_add(i64::from(digit - b'0'));
        end += 1;
    }
    if end == sign {
        return None;
    }
    *integer = if sign > 0 && text[0] != b'+' { size.wrapping_neg() } else { size };
    if shape == Shape::Decimal
        && let [b'.', fraction @ ..] = &text[end..]
        && fraction.first().is_some_and(u8::is_ascii_digit)
    {
        end += 1 + fraction.iter().take_while(|byte| byte.is_ascii_digit()).count();
    }
    Some(end)
}

/// `text` up to where the literal that `pattern` starts with first follows, from `start` on. A
/// literal that looks like more of a number still ends it.
#[cold]
fn before_literal<'a>(text: &'a [u8], pattern: &[u8], start: usize) -> &'a [u8] {
    let end = (start..text.len()).find(|&end| literal(&text[end..], pattern).is_some());
    &text[..end.unwrap_or(text.len())]
}

/// Panics if no text could give values of these `shapes`, so that a mistake in `pattern` is never
/// blamed on the input.
#[track_caller]
pub(super) fn check(pattern: &str, shapes: &[Shape]) {
    let mut holes = 0;
    for (at, pair) in pattern.as_bytes().windows(2).enumerate() {
        if pair == b"{}" {
            holes += 1;
            assert!(
                shapes.get(holes - 1) != Some(&Shape::Text) || !pattern[at..].starts_with("{}{}"),
                "a mistake in the pattern {pattern:?}: hole {holes} is for a string, so it needs \
                 text after it to end at"
            );
        }
    }
    let plural = |count| if count == 1 { "" } else { "s" };
    let values = shapes.len();
    assert!(
        holes == values,
        "a mistake in the pattern {pattern:?}: it has {holes} hole{} for {values} value{}",
        plural(holes),
        plural(values)
    );
}
