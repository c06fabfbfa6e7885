use std::error::Error;
use std::fmt::{self, Display};

use crate::printable;

/// Why a part has no answer. Any other error from a day is reported as `failed`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    /// The input is valid, and this is the proof that it has no answer.
    NoSolution(String),
    /// The input or the search is past this stated limit.
    Limit(String),
    /// The part is not written yet.
    Unsolved,
    /// The day has no such part, or no pictures.
    NotOffered,
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSolution(reason) => write!(f, "no solution: {reason}"),
            Self::Limit(reason) => write!(f, "limit reached: {reason}"),
            Self::Unsolved => f.write_str("not solved yet"),
            Self::NotOffered => f.write_str("not offered by this day"),
        }
    }
}

impl Error for Failure {}

/// Bad input. `Input::expected` and `Input::error` make one with a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    message: String,
    position: Option<Position>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Position {
    line: usize,
    column: usize,
    excerpt: String,
    /// A hash of the text that the line and column are in, unless that is the puzzle's input.
    other_text: Option<u64>,
}

/// How many characters of a long line are shown on each side of the caret.
const CONTEXT: usize = 48;

impl ParseError {
    /// An error for which no single line is at fault.
    pub fn new(message: impl Display) -> Self {
        Self { message: message.to_string(), position: None }
    }

    #[doc(hidden)]
    pub fn at(text: &str, offset: usize, message: impl Display) -> Self {
        let (above, below) = text.split_at(offset);
        let before = above.rsplit('\n').next().unwrap_or_default();
        let after = below.split('\n').next().unwrap_or_default();
        let line = above.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let column = before.chars().count() + 1;

        let before = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) if cut > 0 => format!("...{}", &before[cut..]),
            _ => before.to_owned(),
        };
        let after = match after.char_indices().nth(CONTEXT) {
            Some((cut, _)) => format!("{}...", &after[..cut]),
            None => after.to_owned(),
        };
        let [before, after] = [before, after].map(|side| printable(&side.replace('\t', " ")));
        let gutter = " ".repeat(line.to_string().len());
        let indent = " ".repeat(before.chars().count());
        let excerpt = format!("{gutter} |\n{line} | {before}{after}\n{gutter} | {indent}^");
        let position = Position { line, column, excerpt, other_text: None };
        Self { message: message.to_string(), position: Some(position) }
    }

    /// Marks the position as one in a text that the day made, whose hash is `other_text`.
    #[doc(hidden)]
    pub fn in_text(self, other_text: Option<u64>) -> Self {
        Self { position: self.position.map(|position| Position { other_text, ..position }), ..self }
    }

    /// Whether it has a position in that text, or with `None`, in the puzzle's input.
    #[doc(hidden)]
    pub fn is_in(&self, other_text: Option<u64>) -> bool {
        self.position.as_ref().is_some_and(|position| position.other_text == other_text)
    }

    /// What is wrong, without the position.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The line, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.position.as_ref().map(|position| position.line)
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.position.as_ref().map(|position| position.column)
    }

    /// The line with a caret under the mistake, shortened and safe to print.
    pub fn excerpt(&self) -> Option<&str> {
        self.position.as_ref().map(|position| position.excerpt.as_str())
    }
}

impl Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Position { line, column, .. }) = self.position {
            write!(f, "{line}:{column}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl Error for ParseError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_stays_under_the_mistake_after_escapes() {
        let error = ParseError::at("one\n\x07é\tx", 8, "no");
        assert_eq!((error.line(), error.column()), (Some(2), Some(4)));
        assert_eq!(error.excerpt(), Some("  |\n2 | \\u{7}é x\n  |        ^"));
    }

    #[test]
    fn a_long_line_is_shortened_round_the_mistake() {
        let line = format!("{0}!{0}", "é".repeat(5000));
        let error = ParseError::at(&line, 10_000, "no");
        let rows: Vec<_> = error.excerpt().unwrap().lines().collect();
        assert_eq!(error.column(), Some(5001));
        assert!(rows[1].chars().count() < 110);
        assert_eq!(rows[1].chars().position(|c| c == '!'), rows[2].find('^'));
    }
}
