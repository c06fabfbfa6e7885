//! Cutting a text into slices, which keep their positions.

use std::iter;

use anyhow::{Error, Result};
use bridge::Diagnostic;

use super::{Input, trim_line};
use crate::{Failure, ParseError};

impl Input {
    /// What `parse` makes of each line of `text`, a slice of this input, or its first error. Blank
    /// lines are left out.
    ///
    /// ```
    /// let input = common::Input::new("1 2\n\n3\n");
    /// let reports = input.parse_lines(&input, |line| input.integers::<u8>(line))?;
    /// assert_eq!(reports, [vec![1, 2], vec![3]]);
    /// # anyhow::Ok(())
    /// ```
    ///
    /// `parse` may fail with any error. One that has no place in this input is given that line's.
    ///
    /// ```
    /// use common::{Context, Input};
    ///
    /// let input = Input::new("25 kg\n17");
    /// let weight = |line: &str| Ok(line.strip_suffix(" kg").context("no unit")?.parse::<u8>()?);
    /// assert_eq!(input.parse_lines(&input[..5], weight)?, [25]);
    /// assert_eq!(input.parse_lines(&input, weight).unwrap_err().to_string(), "2:1: no unit");
    /// # anyhow::Ok(())
    /// ```
    pub fn parse_lines<'a, T>(
        &self,
        text: &'a str,
        mut parse: impl FnMut(&'a str) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut parsed = Vec::new();
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]) {
            let line = &text[start..end];
            if !line.trim_ascii_start().is_empty() {
                parsed.push(parse(line).map_err(|error| self.place(error, line))?);
            }
            start = end + 1;
        }
        Ok(parsed)
    }

    /// The runs of lines between blank lines. A line of spaces counts as blank.
    ///
    /// ```
    /// let input = common::Input::new("\n a\nb\n\n \nc\n");
    /// assert!(input.paragraphs().eq([" a\nb", "c"]));
    /// ```
    pub fn paragraphs(&self) -> impl Iterator<Item = &str> {
        paragraphs(self)
    }

    /// What `parse` makes of each of the [paragraphs](Input::paragraphs) of `text`, a slice of this
    /// input, or its first error.
    ///
    /// ```
    /// let input = common::Input::new("1\n2\n\n3");
    /// let groups = input.parse_paragraphs(&input, |group| input.integers::<u8>(group))?;
    /// assert_eq!(groups, [vec![1, 2], vec![3]]);
    /// # anyhow::Ok(())
    /// ```
    pub fn parse_paragraphs<'a, T>(
        &self,
        text: &'a str,
        mut parse: impl FnMut(&'a str) -> Result<T>,
    ) -> Result<Vec<T>> {
        paragraphs(text).map(|one| parse(one).map_err(|error| self.place(error, one))).collect()
    }

    /// What `parse` makes of each piece of `text`, a slice of this input, between `separator`s, or
    /// its first error. Space round a piece is left out.
    ///
    /// ```
    /// let input = common::Input::new("1-2,\n4-8");
    /// let spans: Vec<(u8, u8)> = input.parse_pieces(&input, ",", |span| input.scan(span, "{}-{}"))?;
    /// assert_eq!(spans, [(1, 2), (4, 8)]);
    /// # anyhow::Ok(())
    /// ```
    pub fn parse_pieces<'a, T>(
        &self,
        text: &'a str,
        separator: &str,
        mut parse: impl FnMut(&'a str) -> Result<T>,
    ) -> Result<Vec<T>> {
        let pieces = text.split(separator).map(str::trim);
        pieces.map(|one| parse(one).map_err(|error| self.place(error, one))).collect()
    }

    /// Makes `error` bad input at `piece`, unless it is a [`Failure`] or has a place in this input
    /// or in the puzzle's. A place in any other text would mislead, and is dropped.
    #[cold]
    fn place(&self, error: Error, piece: &str) -> Error {
        let is_placed = |error: &ParseError| error.is_in(None) || error.is_in(self.other_text());
        if error.downcast_ref().is_some_and(is_placed) || error.is::<Failure>() {
            return error;
        }
        self.error(piece, Diagnostic::from(&error).message)
    }

    /// Like [`Input::paragraphs`], where there have to be exactly `N`.
    ///
    /// ```
    /// let input = common::Input::new("#.@\n\n<<^");
    /// let [map, moves] = input.paragraph_array()?;
    /// assert_eq!((map, moves), ("#.@", "<<^"));
    ///
    /// let error = input.paragraph_array::<3>().unwrap_err();
    /// assert_eq!(error.to_string(), "3:4: expected 3 paragraphs, found 2");
    /// assert!(input.paragraph_array::<1>().unwrap_err().to_string().starts_with("3:1: "));
    /// # anyhow::Ok(())
    /// ```
    pub fn paragraph_array<const N: usize>(&self) -> Result<[&str; N]> {
        let paragraphs: Vec<_> = self.paragraphs().collect();
        paragraphs.as_slice().try_into().map_err(|_| {
            let at = paragraphs.get(N).copied().unwrap_or(self.end_of(self));
            let plural = if N == 1 { "" } else { "s" };
            let found = paragraphs.len();
            self.error(at, format_args!("expected {N} paragraph{plural}, found {found}"))
        })
    }

    /// What comes before and after the first `separator` in `text`, a slice of this input. If
    /// that is one line, the spaces and tabs at the end of the line are left out.
    ///
    /// ```
    /// let input = common::Input::new("a -> b\nc > d");
    /// let mut rules = input.lines().map(|line| input.split_pair(line, " -> "));
    /// assert_eq!(rules.next().unwrap().unwrap(), ("a", "b"));
    /// let error = rules.next().unwrap().unwrap_err();
    /// assert_eq!(error.to_string(), r#"2:6: expected " -> ", found the end of the input"#);
    /// ```
    pub fn split_pair<'a>(&self, text: &'a str, separator: &str) -> Result<(&'a str, &'a str)> {
        let missing = || self.expected(self.end_of(text), format_args!("{separator:?}"));
        let (before, after) = text.split_once(separator).ok_or_else(missing)?;
        // The separator may itself be among the spaces at the end, so they are cut only now.
        let visible = trim_line(text).len();
        let end_of_before = before.len().min(visible);
        let start_of_after = text.len() - after.len();
        let end_of_after = visible.max(start_of_after);
        Ok((&text[..end_of_before], &text[start_of_after..end_of_after]))
    }
}

fn paragraphs(mut rest: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        let content = rest.len() - rest.trim_start().len();
        let start = rest[..content].rfind('\n').map_or(0, |newline| newline + 1);
        let text = &rest[start..];
        let (paragraph, after) = text.split_at(paragraph_end(text));
        rest = after;
        (!paragraph.trim_start().is_empty()).then_some(paragraph)
    })
}

/// Where the newline before the first blank line is, or else the end of `text`.
fn paragraph_end(text: &str) -> usize {
    let bytes = text.as_bytes();
    let starts_blank = |rest: &[u8]| {
        rest.iter().find(|byte| !matches!(byte, b' ' | b'\t')).is_none_or(|&byte| byte == b'\n')
    };
    let ends_here = |&at: &usize| bytes[at] == b'\n' && starts_blank(&bytes[at + 1..]);
    (0..bytes.len()).find(ends_here).unwrap_or(bytes.len())
}
