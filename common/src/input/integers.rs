//! Picking the integers out of a text.

use std::any::type_name;
use std::fmt::Display;
use std::ops::Range;
use std::str::FromStr;

use anyhow::{Error, Result};

use super::{Input, MINUSES};
use crate::{Point, Point3};

impl Input {
    /// Every integer in `text`, a slice of this input, whatever lies between them.
    ///
    /// A `-` or `−` is a minus sign unless it follows a digit or a letter. An integer that does not
    /// fit in `T` is an error, and so is a negative one if `T` is unsigned.
    ///
    /// ```
    /// let input = common::Input::new("1-3, x=-3, room-404");
    /// assert_eq!(input.integers::<i64>(&input)?, [1, 3, -3, 404]);
    /// assert!(input.integers::<u64>(&input).unwrap_err().to_string().starts_with("1:8: "));
    /// # anyhow::Ok(())
    /// ```
    pub fn integers<T>(&self, text: &str) -> Result<Vec<T>>
    where
        T: FromStr<Err: Display> + TryFrom<i64>,
    {
        let mut integers = Vec::new();
        for integer in Integers::new(text) {
            integers.push(self.convert(text, integer)?);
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
    pub fn integer_array<T, const N: usize>(&self, text: &str) -> Result<[T; N]>
    where
        T: FromStr<Err: Display> + TryFrom<i64> + Copy + Default,
    {
        let mut found = Integers::new(text);
        let mut integers = [T::default(); N];
        for integer in &mut integers {
            *integer = self.convert(text, found.next().ok_or_else(|| self.miscount(text, N))?)?;
        }
        if found.next().is_some() { Err(self.miscount(text, N)) } else { Ok(integers) }
    }

    /// The two integers in `text`, as x and y.
    ///
    /// ```
    /// # use common::{Input, Point};
    /// let input = Input::new("x=2, y=-18");
    /// assert_eq!(input.point(&input).unwrap(), Point::new(2, -18));
    /// ```
    #[inline]
    pub fn point(&self, text: &str) -> Result<Point> {
        self.integer_array(text).map(|[x, y]| Point::new(x, y))
    }

    /// The three integers in `text`, as x, y and z.
    ///
    /// ```
    /// # use common::{Input, Point3};
    /// let input = Input::new("<x=2, y=-18, z=0>");
    /// assert_eq!(input.point3(&input).unwrap(), Point3::new(2, -18, 0));
    /// ```
    #[inline]
    pub fn point3(&self, text: &str) -> Result<Point3> {
        self.integer_array(text).map(|[x, y, z]| Point3::new(x, y, z))
    }

    #[inline]
    pub(super) fn convert<T>(&self, text: &str, integer: Integer) -> Result<T>
    where
        T: FromStr<Err: Display> + TryFrom<i64>,
    {
        match T::try_from(integer.value) {
            Ok(value) if integer.span.len() <= EXACT_DIGITS => Ok(value),
            _ => self.convert_slowly(&text[integer.span]),
        }
    }

    #[cold]
    fn convert_slowly<T: FromStr<Err: Display>>(&self, word: &str) -> Result<T> {
        if word.starts_with(MINUSES) && "-1".parse::<T>().is_err() {
            return Err(self.error(
                word,
                format_args!("expected a number that is not negative ({})", type_name::<T>()),
            ));
        }
        self.number(word)
    }

    #[cold]
    fn miscount(&self, text: &str, wanted: usize) -> Error {
        let found = Integers::new(text).count();
        let plural = if wanted == 1 { "" } else { "s" };
        let message = format_args!("expected {wanted} integer{plural}, found {found}");
        match Integers::new(text).nth(wanted) {
            Some(extra) => self.error(&text[extra.span], message),
            None => self.error(self.end_of(text), message),
        }
    }
}

/// This many digits always fit in an `i64`.
const EXACT_DIGITS: usize = 18;

pub(super) struct Integer {
    pub span: Range<usize>,
    /// Meaningless if the span is longer than [`EXACT_DIGITS`].
    pub value: i64,
}

/// Finds the integers in a text and adds up their digits, in one pass.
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

impl Iterator for Integers<'_> {
    type Item = Integer;

    #[inline]
    fn next(&mut self) -> Option<Integer> {
        let bytes = self.text.as_bytes();
        let mut start = self.offset;
        while !bytes.get(start)?.is_ascii_digit() {
            start += 1;
        }
        let mut end = start;
        let mut value = 0i64;
        while let Some(digit @ b'0'..=b'9') = bytes.get(end) {
            value = value.wrapping_mul(10).wrapping_add(i64::from(digit - b'0'));
            end += 1;
        }
        self.offset = end;
        if let [.., b'-' | 0x80..] = bytes[..start]
            && let Some(sign) = minus_sign(&self.text[..start])
        {
            start = sign;
            value = value.wrapping_neg();
        }
        Some(Integer { span: start..end, value })
    }
}

/// The offset of the minus sign that ends `text`. A dash after a letter or a digit is none.
fn minus_sign(text: &str) -> Option<usize> {
    // An accent may be stored after its letter.
    let is_in_a_word = |c: char| c.is_alphanumeric() || ('\u{300}'..='\u{36f}').contains(&c);
    text.strip_suffix(MINUSES).filter(|before| !before.ends_with(is_in_a_word)).map(str::len)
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
    fn signs_and_letters_outside_ascii_count_as_those_inside_do() {
        assert_eq!(integers("−3 x=–4 é-5 e\u{301}-6 é−7 8−9 €-1"), [-3, -4, 5, 6, 7, 8, 9, -1]);
        assert_eq!(integers("−9223372036854775808"), [i64::MIN]);
        let input = Input::new("−3");
        assert_eq!(input.number::<i8>(&input).unwrap(), -3);
        assert_eq!(input.scan::<i8>(&input, "{}").unwrap(), -3);
        assert_eq!(input.scan::<f64>(&input, "{}").unwrap(), -3.0);
        assert!(input.integers::<u8>(&input).unwrap_err().to_string().contains("not negative"));
        let input = Input::new("é-3");
        assert_eq!(input.scan::<(&str, i8)>(&input, "{}-{}").unwrap(), ("é", 3));
    }

    #[test]
    fn the_whole_range_of_a_type_is_read_and_no_more() {
        assert_eq!(integers("-9223372036854775808 9223372036854775807"), [i64::MIN, i64::MAX]);
        let input = Input::new("18446744073709551617 -0000000000000000000001");
        assert_eq!(input.integers::<i128>(&input).unwrap(), [(1 << 64) + 1, -1]);
        assert!(input.integers::<u64>(&input).unwrap_err().to_string().starts_with("1:1: "));
        let error = input.integers::<u128>(&input).unwrap_err();
        assert_eq!(error.to_string(), "1:22: expected a number that is not negative (u128)");
        let input = Input::new("255\n1 256");
        let error = input.integers::<u8>(&input).unwrap_err();
        assert!(error.to_string().starts_with("2:3: "));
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
