//! One crossing, on the bit-grid frontier.

use common::bits::{BitFrontier, Terrain};
use common::{Failure, Point};

use crate::valley::Valley;

/// The work that the three crossings may take together, in units of [`Terrain::step_cost`].
const BUDGET: u64 = 3_000_000_000;

const NAMES: [&str; 3] = [
    "crossing 1 (to the exit)",
    "crossing 2 (back to the entrance)",
    "crossing 3 (to the exit again)",
];

/// The quickest way from one door to the other.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    /// How many crossings came before.
    index: usize,
    pub from: Point,
    pub to: Point,
    pub departure: u64,
    pub arrival: u64,
}

impl Crossing {
    pub fn first(valley: &Valley, terrain: &Terrain) -> Result<Self, Failure> {
        let (from, to) = (valley.entrance, valley.exit);
        Self { index: 0, from, to, departure: 0, arrival: 0 }.search(terrain, BUDGET)
    }

    /// The crossing that follows this one.
    pub fn reverse(self, terrain: &Terrain) -> Result<Self, Failure> {
        let Self { index, from, to, arrival, .. } = self;
        Self { index: index + 1, from: to, to: from, departure: arrival, arrival }
            .search(terrain, BUDGET)
    }

    pub fn minutes(self) -> u64 {
        self.arrival - self.departure
    }

    pub fn name(self) -> &'static str {
        NAMES[self.index]
    }

    pub fn frontier(self, terrain: &Terrain) -> BitFrontier {
        BitFrontier::new(terrain, [self.from], self.departure)
    }

    /// Fills in the arrival.
    fn search(self, terrain: &Terrain, budget: u64) -> Result<Self, Failure> {
        let (name, period) = (self.name(), terrain.period());
        let last_minute = budget / terrain.step_cost();
        let mut frontier = self.frontier(terrain);
        let mut reachable = 1;
        loop {
            let period_end = frontier.time() + period;
            if frontier.seek(terrain, self.to, period_end.min(last_minute)) {
                return Ok(Self { arrival: frontier.time(), ..self });
            }
            if period_end > last_minute {
                return Err(Failure::Limit(format!(
                    "{name} is neither made nor ruled out by minute {last_minute}, the budget for \
                     a valley of this size (its blizzards repeat every {period} minutes)"
                )));
            }
            // Each period's frontier contains the one before, so equal counts mean equal sets.
            let count = frontier.cells().count();
            if count == reachable {
                return Err(Failure::NoSolution(format!(
                    "{name} is impossible: the blizzards repeat every {period} minutes, and \
                     minute {period_end} reaches nothing that minute {} did not",
                    period_end - period
                )));
            }
            reachable = count;
        }
    }
}

#[cfg(test)]
mod tests {
    use common::Input;

    use super::*;
    use crate::blizzards;

    #[test]
    fn a_proof_that_the_budget_cuts_short_is_a_limit() {
        let valley = Valley::parse(&Input::new("#.###\n#...#\n#>>>#\n###.#")).unwrap();
        let terrain = blizzards::terrain(&valley);
        let (from, to) = (valley.entrance, valley.exit);
        let crossing = Crossing { index: 0, from, to, departure: 0, arrival: 0 };
        let within = |minutes| crossing.search(&terrain, minutes * terrain.step_cost());
        assert!(matches!(within(11), Err(Failure::Limit(_))));
        assert!(matches!(within(12), Err(Failure::NoSolution(_))));
    }
}
