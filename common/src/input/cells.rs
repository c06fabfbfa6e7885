//! Single characters of a text: its digits, and a mark in a grid.

use anyhow::Result;
use num_traits::PrimInt;

use super::{Input, trim_line};
use crate::Point;

impl Input {
    /// The digits of `text`, a slice of this input that holds nothing else but spaces at its end.
    ///
    /// ```
    /// let input = common::Input::new("407\n1x");
    /// assert_eq!(input.digits::<u8>(&input[..3])?, [4, 0, 7]);
    /// let error = input.digits::<u8>(&input[4..]).unwrap_err();
    /// assert_eq!(error.to_string(), "2:2: expected a digit, found 'x'");
    /// # anyhow::Ok(())
    /// ```
    pub fn digits<T: PrimInt>(&self, text: &str) -> Result<Vec<T>> {
        let mut digits = Vec::with_capacity(text.len());
        for (at, c) in trim_line(text).char_indices() {
            let digit = c.to_digit(10).and_then(T::from);
            digits.push(digit.ok_or_else(|| self.expected(&text[at..], "a digit"))?);
        }
        Ok(digits)
    }

    /// Where `mark` is in the grid that `text`, a slice of this input, draws. There has to be
    /// exactly one.
    ///
    /// ```
    /// # use common::{Input, Point};
    /// let input = Input::new("\n#.é\néS#");
    /// assert_eq!(input.find_cell(&input, 'S')?, Point::new(1, 1));
    /// let error = |mark| input.find_cell(&input, mark).unwrap_err().to_string();
    /// assert_eq!(error('E'), "2:1: this grid has no 'E'");
    /// assert_eq!(error('#'), "3:3: expected one '#' in the grid, found a second");
    /// # anyhow::Ok(())
    /// ```
    pub fn find_cell(&self, text: &str, mark: char) -> Result<Point> {
        let grid = text.trim_start_matches(['\r', '\n']);
        let Some((before, after)) = grid.split_once(mark) else {
            return Err(self.error(grid, format_args!("this grid has no {mark:?}")));
        };
        if let Some(second) = after.find(mark) {
            let message = format_args!("expected one {mark:?} in the grid, found a second");
            return Err(self.error(&after[second..], message));
        }
        let left = before.rsplit('\n').next().unwrap_or(before);
        Ok(Point::new(left.chars().count() as i64, before.matches('\n').count() as i64))
    }
}
