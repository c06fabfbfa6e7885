//! Picking the integers out of a text.

use std::fmt::Display;
use std::str::FromStr;

use super::Input;
use crate::{ParseError, Point};

impl Input {
    /// Every integer in `text`, a slice of this input, whatever lies between them.
    ///
    /// A `-` is a minus sign unless it follows a digit or a letter. An integer that does not fit
    /// in `T` is an error, and so is a negative one if `T` is unsigned.
    ///
    /// ```
    /// let input = common::Input::new("1-3, x=-3, room-404");
    /// assert_eq!(input.integers::<i64>(&input)?, [1, 3, -3, 404]);
    /// assert_eq!(input.integers::<u64>(&input).unwrap_err().column(), Some(8));
    /// # anyhow::Ok(())
    /// ```
    pub fn integers<T: FromStr<Err: Display>>(&self, text: &str) -> Result<Vec<T>, ParseError> {
        let mut integers = Vec::new();
        for word in Integers::new(text) {
            integers.push(self.number(word)?);
        }
        Ok(integers)
    }

    /// Like [`Input::integers`], where there have to be exactly `N`.
    ///
    /// ```
    /// let input = common::Input::new("move 3 from 1 to 2");
    /// let [count, from, to]: [usize; 3] = input.integer_array(&input)?;
    /// assert_eq!((count, from, to), (3, 1, 2));
    ///
    /// let error = input.integer_array::<usize, 2>(&input).unwrap_err();
    /// assert_eq!(error.to_string(), "1:18: expected 2 integers, found 3");
    /// # anyhow::Ok(())
    /// ```
    #[inline]
    pub fn integer_array<T, const N: usize>(&self, text: &str) -> Result<[T; N], ParseError>
    where
        T: FromStr<Err: Display> + Copy + Default,
    {
        let mut words = Integers::new(text);
        let mut integers = [T::default(); N];
        for integer in &mut integers {
            *integer = self.number(words.next().ok_or_else(|| self.miscount(text, N))?)?;
        }
        if words.next().is_some() { Err(self.miscount(text, N)) } else { Ok(integers) }
    }

    /// The two integers in `text`, as x and y.
    ///
    /// ```
    /// # use common::{Input, Point};
    /// let input = Input::new("x=2, y=-18");
    /// assert_eq!(input.point(&input), Ok(Point::new(2, -18)));
    /// ```
    #[inline]
    pub fn point(&self, text: &str) -> Result<Point, ParseError> {
        self.integer_array(text).map(|[x, y]| Point::new(x, y))
    }

    #[cold]
    fn miscount(&self, text: &str, wanted: usize) -> ParseError {
        let found = Integers::new(text).count();
        let plural = if wanted == 1 { "" } else { "s" };
        let message = format_args!("expected {wanted} integer{plural}, found {found}");
        match Integers::new(text).nth(wanted) {
            Some(extra) => self.error(extra, message),
            None => self.error(self.end_of(text), message),
        }
    }
}

/// The slices of a text that are integers.
struct Integers<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Integers<'a> {
    #[inline]
    fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }
}

impl<'a> Iterator for Integers<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let bytes = self.text.as_bytes();
        let mut start = self.offset;
        while !bytes.get(start)?.is_ascii_digit() {
            start += 1;
        }
        let mut end = start + 1;
        while bytes.get(end).is_some_and(u8::is_ascii_digit) {
            end += 1;
        }
        self.offset = end;
        if let [before @ .., b'-'] = &bytes[..start]
            && !before.last().is_some_and(u8::is_ascii_alphanumeric)
        {
            start -= 1;
        }
        Some(&self.text[start..end])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn integers(text: &str) -> Vec<i64> {
        let input = Input::new(text);
        input.integers(&input).unwrap()
    }

    #[test]
    fn a_dash_is_a_sign_only_where_it_joins_nothing() {
        assert_eq!(
            integers("-5--3,2-4\n-1 - 7 -> +8 é9 y=-10..-5"),
            [-5, -3, 2, 4, -1, 7, 8, 9, -10, -5]
        );
        assert_eq!(integers("[1518-11-01 00:05]"), [1518, 11, 1, 0, 5]);
        assert_eq!(integers("- none -"), []);
    }

    #[test]
    fn the_whole_range_of_a_type_is_read_and_no_more() {
        assert_eq!(integers("-9223372036854775808 9223372036854775807"), [i64::MIN, i64::MAX]);
        let input = Input::new("255\n1 256");
        let error = input.integers::<u8>(&input).unwrap_err();
        assert_eq!((error.line(), error.column()), (Some(2), Some(3)));
    }

    #[test]
    fn a_missing_integer_is_reported_where_the_text_ends() {
        let input = Input::new("12,\n3,4");
        let error = input.point(&input[..3]).unwrap_err();
        assert_eq!(error.to_string(), "1:4: expected 2 integers, found 1");
        let error = input.point("12,").unwrap_err();
        assert_eq!(error.to_string(), r#"expected 2 integers, found 1, at "12,""#);
    }
}
