mod cells;
mod integers;
mod pattern;
mod pieces;
mod scan;
mod values;

use std::any::type_name;
use std::fmt::Display;
use std::hash::BuildHasher;
use std::ops::Deref;
use std::str::FromStr;

use anyhow::{Error, Result};
use bridge::{Text, clean};
use rustc_hash::FxBuildHasher;

use crate::ParseError;

/// The hyphen, and what web pages and word processors put in its place.
const MINUSES: [char; 9] = [
    '-', '\u{2212}', '\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{2014}', '\u{fe63}',
    '\u{ff0d}',
];

/// A puzzle's text, cleaned. It dereferences to `str`, and turns any slice of itself into an
/// error that points there.
///
/// ```
/// use common::Input;
///
/// let input = Input::new("\u{feff} 12\r\n3x\r\n\r\n");
/// assert_eq!(&*input, " 12\n3x");
///
/// assert_eq!(input.number::<u8>(&input[1..3]).unwrap(), 12);
/// assert!(input.number::<u8>(&input[4..]).unwrap_err().to_string().starts_with("2:1: "));
/// ```
#[derive(Clone, Debug)]
pub struct Input {
    text: Text,
    /// Whether it is the puzzle's input, and not a text that the day made.
    is_the_puzzles: bool,
}

impl Input {
    /// Decodes UTF-8, or UTF-16 with a byte order mark, turns CRLF and CR into LF, and drops
    /// trailing blank lines and the last newline. Other spaces stay, since some puzzles need them.
    pub fn new(bytes: impl AsRef<[u8]>) -> Self {
        Self { text: Text::new(clean(bytes.as_ref())), is_the_puzzles: false }
    }

    pub(crate) fn of(text: &Text) -> Self {
        Self { text: text.clone(), is_the_puzzles: true }
    }

    /// A constant that examples shrink: the value that `--set` or the example gives `name`, or
    /// else `real`. Call it in [`Puzzle::parse`](crate::Puzzle::parse).
    ///
    /// ```
    /// assert_eq!(common::Input::new("S.E").setting("radius", 50), 50);
    /// ```
    pub fn setting<T: FromStr<Err: Display>>(&self, name: &str, real: T) -> T {
        self.text.setting(name).unwrap_or(real)
    }

    /// Parses `word`, a slice of this input. Spaces and tabs at its end are ignored.
    #[inline]
    pub fn number<T: FromStr<Err: Display>>(&self, word: &str) -> Result<T> {
        word.parse().or_else(|_| self.number_as_saved(word))
    }

    #[cold]
    fn number_as_saved<T: FromStr<Err: Display>>(&self, word: &str) -> Result<T> {
        let number = trim_line(word).replacen(MINUSES, "-", 1).parse();
        let kind = type_name::<T>();
        number.map_err(|why| self.error(word, format_args!("expected a number ({kind}): {why}")))
    }

    /// An error that says "expected `what`, found ..." about the start of `at`, a slice of this
    /// input.
    #[cold]
    pub fn expected(&self, at: &str, what: impl Display) -> Error {
        let Some(offset) = self.offset(at) else {
            return ParseError::new(format_args!("expected {what}, found {}", quoted(at))).into();
        };
        let found = match self[offset..].chars().next() {
            None => "the end of the input".to_owned(),
            Some('\n') => "the end of the line".to_owned(),
            Some(found) => format!("{found:?}"),
        };
        self.error(at, format_args!("expected {what}, found {found}"))
    }

    /// An error that points at the start of `at`. If `at` is not a slice of this input, the error
    /// has no position and quotes `at` instead.
    ///
    /// ```
    /// let input = common::Input::new("go west");
    /// assert_eq!(input.error(&input[3..], "no such way").to_string(), "1:4: no such way");
    /// assert_eq!(input.error("west", "no such way").to_string(), r#"no such way, at "west""#);
    /// ```
    #[cold]
    pub fn error(&self, at: &str, message: impl Display) -> Error {
        match self.offset(at) {
            Some(offset) => ParseError::at(self, offset, message).in_text(self.other_text()).into(),
            None => ParseError::new(format_args!("{message}, at {}", quoted(at))).into(),
        }
    }

    /// The line that `at`, a slice of this input, starts on, counted from 1.
    pub fn line_of(&self, at: &str) -> Option<usize> {
        ParseError::at(self, self.offset(at)?, "").line()
    }

    /// What to blame when `text` lacks something: its end, or all of it if it has no position.
    fn end_of<'a>(&self, text: &'a str) -> &'a str {
        if self.offset(text).is_some() { &text[text.len()..] } else { text }
    }

    /// What tells the positions in this input from those in any other.
    fn other_text(&self) -> Option<u64> {
        (!self.is_the_puzzles).then(|| FxBuildHasher.hash_one(&**self))
    }

    fn offset(&self, slice: &str) -> Option<usize> {
        let offset = slice.as_ptr().addr().checked_sub(self.as_ptr().addr())?;
        self.is_char_boundary(offset).then_some(offset)
    }
}

/// A line without the spaces and tabs at its end, which nobody can see. A text of several lines may
/// be a picture, and keeps them.
#[inline]
fn trim_line(text: &str) -> &str {
    match text.as_bytes() {
        [.., b' ' | b'\t'] if !text.contains('\n') => text.trim_end_matches([' ', '\t']),
        _ => text,
    }
}

/// The start of `text`, in quotes and safe to print.
fn quoted(text: &str) -> String {
    match text.char_indices().nth(48) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}

impl Deref for Input {
    type Target = str;
    #[inline]
    fn deref(&self) -> &str {
        &self.text.cleaned
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_from_elsewhere_has_no_position() {
        assert_eq!(Input::new("a").line_of("a"), None);
    }

    #[test]
    fn an_error_with_no_position_shows_its_word() {
        let input = Input::new("a");
        assert!(input.number::<u8>("3x").unwrap_err().to_string().ends_with(r#", at "3x""#));
        assert_eq!(input.expected("up", "a turn").to_string(), r#"expected a turn, found "up""#);
        let long = input.error(&"é\x1b".repeat(500), "no").to_string();
        assert!(long.len() < 250 && !long.contains('\x1b'), "{long}");
    }
}
