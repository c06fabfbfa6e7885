//! Reading a line by a pattern, and saying where it departs from that.

use anyhow::{Error, Result};

use super::Input;
use super::pattern::{self, Mismatch, Wanted};
use super::values::Values;

impl Input {
    /// Matches all of `text`, a slice of this input, against `pattern`, and gives a value for each
    /// `{}` in it: a tuple of up to 12, one alone, or `()` if it has none.
    ///
    /// | A hole for | Takes |
    /// |---|---|
    /// | `&str`, `String` | all up to where the pattern's next text first follows, or else to the end |
    /// | an integer, `f32`, `f64` | any spaces, a sign if there is one, and digits, likewise; a float may have a fraction |
    /// | `char` | one character |
    /// | `Point`, `Point3` | what a string would, which has to hold two integers, or three, and no word |
    /// | a `Vec` of numbers, characters or strings | what a string would, with commas or spaces between the items |
    ///
    /// A word is two or more letters that stand alone, unless `=` or `:` comes next. So a point may
    /// be `x = 3, y = -4` or `3 x 2`, while `row 3, column 4` needs its words in the pattern.
    ///
    /// All else in the pattern stands for itself, other braces included. A mismatch, text left
    /// over or a number that does not fit is an error that points there. Where lines take several
    /// forms, use [`Input::try_scan`]. Spaces and tabs at the end of a text of one line are ignored,
    /// unless the pattern reads them as they stand or as a `char`.
    ///
    /// ```
    /// let input = common::Input::new("tin box weighs 12 kg\nR-7{a}");
    /// let (first, second) = input.split_pair(&input, "\n")?;
    /// assert_eq!(input.scan(first, "{} weighs {} kg").ok(), Some(("tin box", 12)));
    /// assert_eq!(input.scan(second, "{}{}{{}}").ok(), Some(('R', -7, "a")));
    ///
    /// let error = input.scan::<(&str, u32)>(first, "{} weighs {} g").unwrap_err();
    /// assert_eq!(error.to_string(), r#"1:19: expected " g", found 'k'"#);
    /// # anyhow::Ok(())
    /// ```
    ///
    /// # Panics
    /// Whatever the text, if the pattern has more or fewer holes than there are values, or a
    /// string's hole is directly followed by another.
    #[inline]
    #[track_caller]
    pub fn scan<'a, T: Values<'a>>(&self, text: &'a str, pattern: &str) -> Result<T> {
        let mut words = T::Words::default();
        match pattern::cut(text, pattern, T::SHAPES, words.as_mut()) {
            Ok(()) => T::read(self, words),
            Err(mismatch) => {
                pattern::check(pattern, T::SHAPES);
                Err(self.explain(text, pattern, mismatch))
            }
        }
    }

    /// Like [`Input::scan`], but gives `None` if `text` has another form, and spends no time on
    /// an error for it. A bad number, point or list in its hole is still an error.
    ///
    /// Use `scan` for the last form, so that a line with none of them is reported.
    ///
    /// ```
    /// let input = common::Input::new("add 5\ntake 2 twice");
    /// let changes = input.parse_lines(&input, |line| match input.try_scan(line, "add {}")? {
    ///     Some(added) => Ok(added),
    ///     None => Ok(-2 * input.scan::<i32>(line, "take {} twice")?),
    /// })?;
    /// assert_eq!(changes, [5, -4]);
    /// # anyhow::Ok(())
    /// ```
    ///
    /// # Panics
    /// As `scan` does.
    #[inline]
    #[track_caller]
    pub fn try_scan<'a, T: Values<'a>>(&self, text: &'a str, pattern: &str) -> Result<Option<T>> {
        let mut words = T::Words::default();
        match pattern::cut(text, pattern, T::SHAPES, words.as_mut()) {
            Ok(()) => T::read(self, words).map(Some),
            Err(_) => {
                pattern::check(pattern, T::SHAPES);
                Ok(None)
            }
        }
    }

    #[cold]
    fn explain(&self, text: &str, pattern: &str, mismatch: Mismatch) -> Error {
        let Mismatch { at, left, wanted } = mismatch;
        let rest = &text[at..];
        let pattern = &pattern[pattern.len() - left..];
        let literal = pattern.split_once("{}").map_or(pattern, |(first, _)| first);
        match wanted {
            Wanted::Literal => {
                self.expected(&rest[shared_start(rest, literal)..], format_args!("{literal:?}"))
            }
            Wanted::LaterLiteral => {
                self.expected(nearest_miss(rest, literal), format_args!("{literal:?}"))
            }
            Wanted::Number => self.expected(rest, "a number"),
            Wanted::Character => self.expected(rest, "a character"),
            Wanted::End => self.expected(rest, "nothing more"),
            Wanted::AnotherPattern => unreachable!("the pattern has been checked"),
        }
    }
}

/// How many bytes the characters take that both texts start with.
fn shared_start(a: &str, b: &str) -> usize {
    a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
}

/// `text` from where its best attempt at `literal` goes wrong, or its end if it makes none.
fn nearest_miss<'a>(text: &'a str, literal: &str) -> &'a str {
    let mut longest = 0;
    let mut fault = text.len();
    for (start, _) in text.char_indices() {
        let shared = shared_start(&text[start..], literal);
        if shared > longest {
            longest = shared;
            fault = start + shared;
        }
    }
    &text[fault..]
}
