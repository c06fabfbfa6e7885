use std::fmt::{self, Display};

use bridge::{Cell, Role};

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
