use super::{BitFrontier, BitGrid, Terrain};
use crate::{Failure, Point};

/// The most memory that one history's frontiers may take.
const MAX_MIB: u64 = 64;

/// A frontier's past, to look back at and to trace paths through.
///
/// Of `n` steps it keeps every `√n`th and replays the rest when asked, so each method needs the
/// terrain that it was recorded on. See the [module](super) for an example.
#[derive(Clone, Debug)]
pub struct BitHistory {
    checkpoints: Vec<BitFrontier>,
    interval: u64,
    end: u64,
}

impl BitHistory {
    /// Advances `frontier` to the time `end`, or gives [`Failure::Limit`] if remembering that
    /// would take more than 64 MiB.
    pub fn record(terrain: &Terrain, mut frontier: BitFrontier, end: u64) -> Result<Self, Failure> {
        let steps = end.saturating_sub(frontier.time());
        let interval = steps.isqrt() + 1;
        // The checkpoints, and as many frontiers again while one interval is replayed.
        if 2 * interval * size_of_val(&frontier.cells().blocks[..]) as u64 > MAX_MIB << 20 {
            let reason = format!("tracing {steps} steps on this grid needs over {MAX_MIB} MiB");
            return Err(Failure::Limit(reason));
        }
        let mut checkpoints = vec![frontier.clone()];
        while frontier.time() + interval <= end {
            frontier.advance(terrain, frontier.time() + interval);
            checkpoints.push(frontier.clone());
        }
        Ok(Self { end: checkpoints[0].time() + steps, checkpoints, interval })
    }

    /// The cells that could be reached at `time`.
    ///
    /// # Panics
    /// If that time was not recorded.
    pub fn cells_at(&self, terrain: &Terrain, time: u64) -> BitGrid {
        let start = self.checkpoints[0].time();
        assert!((start..=self.end).contains(&time), "time {time} was not recorded");
        let mut frontier = self.checkpoints[((time - start) / self.interval) as usize].clone();
        frontier.advance(terrain, time);
        frontier.cells().clone()
    }

    /// Where to be at each recorded time in order to be at `goal` at the last, if one can be.
    pub fn path_to(&self, terrain: &Terrain, goal: Point) -> Option<Vec<Point>> {
        if !self.cells_at(terrain, self.end).contains(goal) {
            return None;
        }
        let (mut path, mut here) = (vec![goal], goal);
        for checkpoint in self.checkpoints.iter().rev() {
            let mut frontier = checkpoint.clone();
            let times = frontier.time()..self.end.min(frontier.time() + self.interval);
            let replay: Vec<BitGrid> = times
                .map(|time| {
                    frontier.advance(terrain, time);
                    frontier.cells().clone()
                })
                .collect();
            for cells in replay.iter().rev() {
                // Waiting comes first, so that a route does not fidget.
                here = [here].into_iter().chain(here.neighbours()).find(|&p| cells.contains(p))?;
                path.push(here);
            }
        }
        path.reverse();
        Some(path)
    }
}
