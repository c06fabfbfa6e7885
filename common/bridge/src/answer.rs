//! What a part gives.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use crate::{TextOf, letters};

/// One of a day's two questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Part {
    /// The first.
    One = 1,
    /// The second.
    Two = 2,
}

impl Part {
    /// Both, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];
}

impl Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}

/// An answer as text, and perhaps a line on how it came about. A part needs this type only to add
/// that line: see [`PartResult`](crate::PartResult).
///
/// ```
/// # use bridge::Answer;
/// let answer = Answer::from(54).with_detail("18 + 23 + 13");
/// assert_eq!(answer, "54");
/// assert_eq!(answer.detail(), Some("18 + 23 + 13"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    text: String,
    detail: Option<String>,
}

impl Answer {
    /// Adds a line on how the answer came about. It is shown, but never submitted or checked.
    pub fn with_detail(self, detail: impl Into<String>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    /// The answer itself.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The line given to [`Answer::with_detail`].
    pub fn detail(&self) -> Option<&str> {
        self.detail.as_deref()
    }

    /// What the answer reads, if it is a picture of letters.
    pub fn letters(&self) -> Option<String> {
        letters::read(&self.text)
    }

    /// Whether `expected` is this answer, or its letters. Space at either end does not count.
    pub fn agrees_with(&self, expected: &str) -> bool {
        let text = self.text.trim();
        let expected = expected.trim();
        text == expected
            || self.letters().is_some_and(|letters| letters == expected)
            // A stored record of a `Grid<bool>` may spell its cells out.
            || text == expected.replace("true", "#").replace("false", ".")
    }
}

impl<T> From<T> for Answer
where
    Self: TextOf<T>,
{
    fn from(value: T) -> Self {
        Self { text: Self::text_of(&value), detail: None }
    }
}

/// Compares the text alone.
impl PartialEq<&str> for Answer {
    fn eq(&self, text: &&str) -> bool {
        self.text == *text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_of_truths_agrees_with_a_record_that_spells_them_out() {
        for (drawn, stored) in [("#.", "truefalse"), ("\n#\n.\n", "\ntrue\nfalse\n")] {
            assert!(Answer::from(drawn).agrees_with(stored), "{drawn}");
            assert!(!Answer::from(drawn.replace('.', "#")).agrees_with(stored), "{drawn}");
        }
    }
}
