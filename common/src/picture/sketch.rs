use std::borrow::Borrow;
use std::fmt::Display;

use bridge::Cell;

use super::packed::{PackedCell, PackedFrame};
use crate::{Bounds, Failure, Grid, Point};

/// A frame that [`record`](super::record) is drawing. It starts blank and has no edges, and each
/// layer covers the ones before it.
///
/// ```
/// use common::picture::{self, Cell, Role};
/// use common::{FxHashMap, Grid, Point};
///
/// let cave = Grid::filled(5, 3, '.');
/// let sand = [Point::new(2, 2), Point::new(-1, 2)];
/// let keys = FxHashMap::from_iter([(Point::ZERO, 'k')]);
/// picture::record(|sketch| {
///     let grain = Cell::new('o', Role::Yellow);
///     sketch.grid(&cave).points(&sand, grain).cells(&keys).caption("two grains")
/// });
/// ```
#[must_use]
pub struct Sketch {
    /// Or why what was drawn does not fit in a frame.
    pub(super) packed: Result<PackedFrame, Failure>,
    pub(super) caption: Option<String>,
}

impl Sketch {
    /// Draws a grid, with its top-left cell at [`Point::ZERO`].
    pub fn grid<T: Copy + Into<Cell>>(mut self, grid: &Grid<T>) -> Self {
        if let Some(packed) = self.covering((grid.height() > 0).then(|| grid.bounds())) {
            for (row, y) in grid.rows().zip(0..) {
                for (slot, &cell) in packed.run(Point::new(0, y), row.len()).iter_mut().zip(row) {
                    *slot = PackedCell::new(cell.into());
                }
            }
        }
        self
    }

    /// Draws `cell` at each of `points`.
    pub fn points(
        self,
        points: impl IntoIterator<Item: Borrow<Point>>,
        cell: impl Into<Cell>,
    ) -> Self {
        let cell = cell.into();
        self.cells(points.into_iter().map(|at| (at, cell)))
    }

    /// Draws each cell at its point, such as the entries of a map.
    pub fn cells(
        mut self,
        cells: impl IntoIterator<Item = (impl Borrow<Point>, impl Into<Cell>)>,
    ) -> Self {
        let cells =
            cells.into_iter().map(|(at, cell)| (*at.borrow(), PackedCell::new(cell.into())));
        let cells: Vec<_> = cells.collect();
        if let Some(packed) = self.covering(Bounds::of(cells.iter().map(|&(at, _)| at))) {
            for (at, cell) in cells {
                packed.run(at, 1)[0] = cell;
            }
        }
        self
    }

    /// Gives one line on what is happening, in place of the step's number.
    pub fn caption(self, caption: impl Display) -> Self {
        Self { caption: Some(caption.to_string()), ..self }
    }

    /// The frame so far, unless there is nothing to draw or no room for it.
    fn covering(&mut self, bounds: Option<Bounds>) -> Option<&mut PackedFrame> {
        if let Err(failure) = self.packed.as_mut().ok()?.cover(bounds?) {
            self.packed = Err(failure);
        }
        self.packed.as_mut().ok()
    }
}
