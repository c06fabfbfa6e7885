//! A grid as text, for `println!` and `dbg!`.

use std::any::type_name;
use std::fmt::{self, Debug, Display};

use bridge::Cell;

use super::Grid;

/// One line a row, with no newline after the last. A `bool` is `#` or `.`, and a width such as
/// `{:3}` applies to each cell.
impl<T: Display> Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Stable Rust allows no second impl for `bool`, and `TypeId` would bar borrowed cells.
        if type_name::<T>() == type_name::<bool>() {
            return Display::fmt(&self.map(|cell| Cell::from(cell.to_string() == "true").glyph), f);
        }
        for (y, row) in self.rows().enumerate() {
            if y > 0 {
                writeln!(f)?;
            }
            row.iter().try_for_each(|cell| cell.fmt(f))?;
        }
        Ok(())
    }
}

/// The size, and then one line a row, in columns that line up.
impl<T: Debug> Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The `#` of `dbg!` is not passed on, since it would spread a cell over several lines.
        let texts = self.map(|cell| match f.precision() {
            Some(digits) => format!("{cell:.digits$?}"),
            None => format!("{cell:?}"),
        });
        let texts = texts.map(|text| text.replace('\n', "\\n"));
        let length = |text: &String| text.chars().count();
        let widths: Vec<_> =
            texts.columns().map(|column| column.map(length).fold(0, usize::max)).collect();
        write!(f, "{}x{} grid", self.width, self.height)?;
        for (at, text) in texts.iter() {
            let gap = if at.x == 0 { '\n' } else { ' ' };
            write!(f, "{gap}{}{text}", " ".repeat(widths[at.x as usize] - length(text)))?;
        }
        Ok(())
    }
}
