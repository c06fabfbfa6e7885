//! Pictures of a solution. A day says what each cell is, and the runner chooses how it looks.
//!
//! ```
//! use common::picture::{self, Cell, Frame, Role};
//! use common::{Grid, Point};
//!
//! let stroll = picture::from_fn(3, |step| {
//!     let mut cells = Grid::from_fn(3, 1, |_| Cell::new('.', Role::Ground));
//!     cells[Point::RIGHT * step as i64] = Cell::new('@', Role::Mover);
//!     Frame::new(cells, format!("step {step}"))
//! });
//! assert_eq!(stroll.frame(1).to_string(), "step 1\n.@.");
//! ```

use std::fmt::{self, Display, Write};

use serde::{Deserialize, Serialize};

use crate::{Grid, Point};

/// A solution as numbered frames. Each is drawn on demand, in any order, and all have one size.
pub trait Animation {
    /// How many frames there are: at least one.
    fn frame_count(&self) -> usize;

    /// The state after `step` moves, for a `step` below [`Animation::frame_count`].
    fn frame(&self, step: usize) -> Frame;

    /// The solution as text, one item a move, if the day has a notation for moves.
    fn moves(&self) -> Option<Vec<String>> {
        None
    }

    /// One line on what the glyphs mean. It may be wrapped where it has two spaces in a row.
    fn legend(&self) -> &str {
        ""
    }
}

/// An animation of `count` frames, with no moves and no legend.
pub fn from_fn<'a>(count: usize, draw: impl Fn(usize) -> Frame + 'a) -> Box<dyn Animation + 'a> {
    struct Drawn<F>(usize, F);

    impl<F: Fn(usize) -> Frame> Animation for Drawn<F> {
        fn frame_count(&self) -> usize {
            self.0
        }

        fn frame(&self, step: usize) -> Frame {
            self.1(step)
        }
    }

    Box::new(Drawn(count, draw))
}

/// One picture. It displays as its caption and then its rows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// What to draw.
    pub cells: Grid<Cell>,
    /// One line on what is happening.
    pub caption: String,
    /// The cell to keep in view when the picture is larger than the window.
    pub focus: Point,
}

impl Frame {
    /// A frame that keeps its first [`Role::Mover`] in view.
    pub fn new(cells: Grid<Cell>, caption: impl Into<String>) -> Self {
        let mover = cells.points().find(|&point| cells[point].role == Role::Mover);
        Self { cells, caption: caption.into(), focus: mover.unwrap_or_default() }
    }
}

impl Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.caption, self.cells)
    }
}

/// One character of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The character, which should make sense without colour.
    pub glyph: char,
    /// What decides its colours.
    pub role: Role,
}

impl Cell {
    /// A cell that shows `glyph` in the colours of `role`.
    pub const fn new(glyph: char, role: Role) -> Self {
        Self { glyph, role }
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.glyph)
    }
}

/// What a cell stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Role {
    /// Nothing of note.
    Ground,
    /// In the way for good.
    Wall,
    /// In the way for now.
    Hazard,
    /// Ground that the search has reached.
    Reached,
    /// Where the mover has been.
    Trail,
    /// Whatever makes the moves.
    Mover,
    /// Whatever has to be fetched.
    Prize,
    /// Where it all has to end.
    Target,
}
