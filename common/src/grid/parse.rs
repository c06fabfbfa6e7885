//! Reading a grid from text.

use super::Grid;
use crate::{Input, ParseError};

impl<T> Grid<T> {
    /// Reads one cell from each character. Where `cell` gives `None`, the error says that
    /// `expected` was expected.
    ///
    /// ```
    /// # use common::{Grid, Input};
    /// let digits = |text| Grid::parse(&Input::new(text), "a digit", |c| c.to_digit(10));
    /// assert_eq!(digits("12\n3x").unwrap_err().to_string(), "2:2: expected a digit, found 'x'");
    /// assert_eq!(digits("12\n3").unwrap_err().line(), Some(2));
    /// assert_eq!(digits("12\n345").unwrap_err().column(), Some(3));
    /// ```
    pub fn parse(
        input: &Input,
        expected: &str,
        cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, ParseError> {
        Self::parse_section(input, input, expected, cell)
    }

    /// Like [`Grid::parse`], for a grid that is only a slice of the input.
    pub fn parse_section(
        input: &Input,
        section: &str,
        expected: &str,
        mut cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, ParseError> {
        let mut rows = section.lines().skip_while(|row| row.is_empty()).peekable();
        let width = rows.peek().ok_or_else(|| input.expected(section, "a grid"))?.chars().count();
        let mut cells = Vec::with_capacity(section.len());
        for row in rows {
            let mut rest = row.chars();
            for _ in 0..width {
                let at = rest.as_str();
                let found = rest.next().and_then(&mut cell);
                cells.push(found.ok_or_else(|| input.expected(at, expected))?);
            }
            if !rest.as_str().is_empty() {
                let end = format_args!("the row to end after {width} cells like the first");
                return Err(input.expected(rest.as_str(), end));
            }
        }
        Ok(Self::from_cells(width as i64, cells))
    }
}
