//! Reading a grid from text.

use anyhow::Result;
use num_traits::PrimInt;

use super::Grid;
use crate::Input;

impl<T> Grid<T> {
    /// Reads one cell from each character. Where `cell` gives `None`, the error says that
    /// `expected` was expected.
    ///
    /// ```
    /// # use common::{Grid, Input};
    /// let digits = |text| Grid::parse(&Input::new(text), "a digit", |c| c.to_digit(10));
    /// assert_eq!(digits("12\n3x").unwrap_err().to_string(), "2:2: expected a digit, found 'x'");
    /// assert!(digits("12\n3").unwrap_err().to_string().starts_with("2:2: "));
    /// assert!(digits("12\n345").unwrap_err().to_string().starts_with("2:3: "));
    /// ```
    pub fn parse(
        input: &Input,
        expected: &str,
        cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self> {
        Self::parse_section(input, input, expected, cell)
    }

    /// Like [`Grid::parse`], for a grid that is only a slice of the input.
    pub fn parse_section(
        input: &Input,
        section: &str,
        expected: &str,
        mut cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self> {
        let mut rows = section.lines().skip_while(|row| row.is_empty()).peekable();
        let width = rows.peek().ok_or_else(|| input.expected(section, "a grid"))?.chars().count();
        let hint = "`Grid::from_text` reads rows of any length";
        let ragged = |at| input.expected(at, format!("a row of {width} like the first ({hint})"));
        let mut cells = Vec::with_capacity(section.len());
        for row in rows {
            let mut rest = row.chars();
            for _ in 0..width {
                let at = rest.as_str();
                let found = cell(rest.next().ok_or_else(|| ragged(at))?);
                cells.push(found.ok_or_else(|| input.expected(at, expected))?);
            }
            if !rest.as_str().is_empty() {
                return Err(ragged(rest.as_str()));
            }
        }
        Ok(Self::from_cells(width as i64, cells))
    }
}

impl<T: PrimInt> Grid<T> {
    /// Reads a grid of the digits 0 to 9, as any integer type. For [`Grid::cheapest`], take `u64`.
    ///
    /// ```
    /// # use common::{Grid, Input};
    /// let heights = |text| Grid::<u8>::parse_digits(&Input::new(text));
    /// assert_eq!(heights("09\n34").unwrap().cells(), [0, 9, 3, 4]);
    /// assert_eq!(heights("1.").unwrap_err().to_string(), "1:2: expected a digit, found '.'");
    /// ```
    pub fn parse_digits(input: &Input) -> Result<Self> {
        Self::parse(input, "a digit", |c| c.to_digit(10).and_then(T::from))
    }
}

impl Grid<char> {
    /// A cell for each `char` and a row for each line, which ends in LF or CRLF. Empty lines at
    /// the start are skipped, and any other short line is padded with `fill` to the longest.
    ///
    /// ```
    /// assert_eq!(common::Grid::from_text("\na\n\nbc", '.').to_string(), "a.\n..\nbc");
    /// ```
    pub fn from_text(text: &str, fill: char) -> Self {
        let text = text.trim_start_matches(['\r', '\n']);
        let width = text.lines().map(|line| line.chars().count()).fold(1, usize::max);
        let padded = |line| str::chars(line).chain(std::iter::repeat(fill)).take(width);
        Self::from_cells(width as i64, text.lines().flat_map(padded).collect())
    }

    /// Reads a grid of characters, each of which has to be in `allowed`.
    ///
    /// ```
    /// # use common::{Grid, Input};
    /// let maze = |text| Grid::parse_chars(&Input::new(text), ".#S");
    /// assert_eq!(maze("S.\n#.").unwrap().count(|&c| c == '.'), 2);
    /// assert_eq!(maze("S?").unwrap_err().to_string(), "1:2: expected one of . # S, found '?'");
    /// ```
    pub fn parse_chars(input: &Input, allowed: &str) -> Result<Self> {
        Self::parse_chars_section(input, input, allowed)
    }

    /// Like [`Grid::parse_chars`], for a grid that is only a slice of the input.
    ///
    /// ```
    /// # use common::{Grid, Input};
    /// let input = Input::new("#.\n\n.\n#");
    /// let keys = input.parse_paragraphs(&input, |key| Grid::parse_chars_section(&input, key, ".#"))?;
    /// assert!(keys.iter().map(Grid::height).eq([1, 2]));
    /// # anyhow::Ok(())
    /// ```
    pub fn parse_chars_section(input: &Input, section: &str, allowed: &str) -> Result<Self> {
        if let Some(grid) = Self::from_ascii(section, allowed) {
            return Ok(grid);
        }
        let mut expected = String::from("one of");
        for c in allowed.chars() {
            match c {
                ' ' => expected.push_str(" ' '"),
                _ => expected.extend([' ', c]),
            }
        }
        Self::parse_section(input, section, &expected, |c| allowed.contains(c).then_some(c))
    }

    /// A fast reader for a valid grid of ASCII characters, which checks a whole row at a time. It
    /// gives `None` for anything else, and [`Grid::parse_section`] then reads that or reports it.
    fn from_ascii(section: &str, allowed: &str) -> Option<Self> {
        let mut is_allowed = [false; 256];
        for byte in allowed.bytes().filter(u8::is_ascii) {
            is_allowed[usize::from(byte)] = true;
        }
        let width = section.find('\n').filter(|&width| width > 0)?;
        let mut cells = Vec::with_capacity(section.len());
        for line in section.as_bytes().chunks(width + 1) {
            let row = line.strip_suffix(b"\n").unwrap_or(line);
            if row.len() != width || !row.iter().all(|&byte| is_allowed[usize::from(byte)]) {
                return None;
            }
            cells.extend(row.iter().copied().map(char::from));
        }
        Some(Self::from_cells(width as i64, cells))
    }
}
