use bit_kernel::{Level, Progress};

use super::{BitGrid, Terrain};
use crate::Point;

/// Every cell that one can be in at some time. See the [module](super) for an example.
#[derive(Clone, Debug)]
pub struct BitFrontier {
    cells: BitGrid,
    progress: Progress,
}

impl BitFrontier {
    /// A frontier that holds `starts` at `time`.
    ///
    /// # Panics
    /// If a start is outside the terrain.
    pub fn new(terrain: &Terrain, starts: impl IntoIterator<Item = Point>, time: u64) -> Self {
        let starts = starts.into_iter().map(|start| [start.x, start.y]);
        let (cells, progress) = Progress::start(&terrain.0, starts, time);
        Self { cells: BitGrid(cells), progress }
    }

    /// The cells that can be reached at [`BitFrontier::time`].
    pub fn cells(&self) -> &BitGrid {
        &self.cells
    }

    /// The starting time plus the steps taken.
    pub fn time(&self) -> u64 {
        self.progress.time
    }

    /// The work done so far, for budgets. It is the same on every machine, and a unit takes about
    /// a nanosecond on a recent one.
    pub fn work(&self) -> u64 {
        self.progress.work
    }

    /// Steps until the time is `until`.
    ///
    /// # Panics
    /// If the terrain has another size than the one that the frontier was made for.
    pub fn advance(&mut self, terrain: &Terrain, until: u64) {
        self.progress.run(Level::new(), &mut self.cells.0, &terrain.0, None, until);
    }

    /// Like [`BitFrontier::advance`], but stops as soon as the frontier holds `goal`, and says
    /// whether it does.
    pub fn seek(&mut self, terrain: &Terrain, goal: Point, until: u64) -> bool {
        let stop_at = Some([goal.x, goal.y]);
        self.progress.run(Level::new(), &mut self.cells.0, &terrain.0, stop_at, until);
        self.cells.contains(goal)
    }
}
