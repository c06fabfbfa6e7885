use std::ops::Range;

use fearless_simd::{Level, dispatch};

use crate::grid::Cells;
use crate::kernel::Steps;
use crate::layout::{COLUMNS, Shape, Size};
use crate::stop::Stop;
use crate::terrain::{Phase, Terrain};

/// How far a frontier has come. Its cells are kept beside it.
#[derive(Clone, Debug)]
pub struct Progress {
    pub time: u64,
    /// The work done so far, in units that are the same on every machine.
    pub work: u64,
    /// The strips that the frontier has ever touched.
    active: Range<usize>,
}

impl Progress {
    /// A frontier that holds `starts` at `time`.
    pub fn start(
        terrain: &Terrain,
        starts: impl Iterator<Item = [i64; 2]>,
        time: u64,
    ) -> (Cells, Self) {
        let mut cells = Cells::empty(terrain.shape);
        let (mut first, mut last) = (usize::MAX, 0);
        for start in starts {
            cells.set(start, true);
            let strip = start[0] as usize / COLUMNS;
            first = first.min(strip);
            last = last.max(strip);
        }
        (cells, Self { time, work: 0, active: first.min(last)..last + 1 })
    }

    /// Steps `cells` until they hold `goal` or the time is `until`.
    pub fn run(
        &mut self,
        level: Level,
        cells: &mut Cells,
        terrain: &Terrain,
        goal: Option<[i64; 2]>,
        until: u64,
    ) {
        assert_eq!(cells.shape, terrain.shape, "the terrain has another size");
        let goal = goal.and_then(|goal| terrain.shape.address(goal));
        while self.time < until && !goal.is_some_and(|goal| goal.is_set(&cells.blocks)) {
            self.widen(cells);
            let first = self.active.start;
            let count = until - self.time;
            let size = Size { strips: self.active.len(), bands: terrain.shape.bands };
            let steps = Steps {
                cells: &mut cells.blocks[first * size.bands..],
                size,
                phase: Phase::at(self.time, terrain.periods),
                count,
                stop: &Stop::new(terrain.shape, &self.active, goal),
            };
            let taken = count - dispatch!(level, simd => steps.take(simd, &terrain.kind, first));
            self.time += taken;
            self.work += taken * terrain.step_cost(size.strips);
        }
    }

    /// Makes room for one more step on either side.
    fn widen(&mut self, cells: &Cells) {
        let Range { start, end } = self.active;
        let Shape { strips, bands, .. } = cells.shape;
        let touches = |strip: usize, column: usize| {
            cells.blocks[strip * bands..][..bands].iter().any(|block| block.0[column] != 0)
        };
        self.active.start -= usize::from(start > 0 && touches(start, 0));
        self.active.end += usize::from(end < strips && touches(end - 1, COLUMNS - 1));
    }
}
