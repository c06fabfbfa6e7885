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
        if 2 * interval * frontier.cells().0.bytes() as u64 > MAX_MIB << 20 {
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
        let mut path = vec![goal];
        let mut here = goal;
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

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::Grid;
    use crate::bits::Drift;

    fn random_terrain(rng: &mut Rng, width: i64, height: i64) -> Terrain {
        let map = Grid::from_fn(width, height, |_| b"#<>^v........"[rng.usize(..13)]);
        let open = BitGrid::from_grid(&map, |&glyph| glyph != b'#');
        let [up, right, down, left] =
            b"^>v<".map(|arrow| BitGrid::from_grid(&map, |&glyph| glyph == arrow));
        Terrain::drifting(open, Drift { rows: 0..height as usize, up, right, down, left })
    }

    #[test]
    fn a_traced_path_is_legal_and_ends_when_the_search_did() {
        let mut rng = Rng::with_seed(2);
        let mut traced = 0;
        for _ in 0..200 {
            let (width, height) = (rng.i64(1..80), rng.i64(1..80));
            let terrain = random_terrain(&mut rng, width, height);
            let [start, goal] = [(); 2].map(|()| Point::new(rng.i64(0..width), rng.i64(0..height)));
            let first = BitFrontier::new(&terrain, [start], 5);
            let mut frontier = first.clone();
            let found = frontier.seek(&terrain, goal, 300);
            let history = BitHistory::record(&terrain, first, frontier.time()).unwrap();
            assert_eq!(&history.cells_at(&terrain, frontier.time()), frontier.cells());
            let path = history.path_to(&terrain, goal);
            assert_eq!(path.is_some(), found);
            let Some(path) = path else { continue };
            assert_eq!((path[0], path[path.len() - 1]), (start, goal));
            assert_eq!(path.len() as u64, frontier.time() - 5 + 1);
            for (pair, time) in path.windows(2).zip(5..) {
                let mut one_step = BitFrontier::new(&terrain, [pair[0]], time);
                one_step.advance(&terrain, time + 1);
                assert!(one_step.cells().contains(pair[1]));
                assert!(!history.cells_at(&terrain, time).contains(goal));
            }
            traced += 1;
        }
        assert!(traced > 100);
    }

    #[test]
    fn a_history_too_large_to_keep_is_a_limit() {
        let terrain =
            Terrain::fixed(BitGrid::from_grid(&Grid::from_fn(999, 999, |_| ()), |()| true));
        let frontier = BitFrontier::new(&terrain, [Point::ZERO], 0);
        assert!(matches!(BitHistory::record(&terrain, frontier, 1 << 20), Err(Failure::Limit(_))));
    }
}
