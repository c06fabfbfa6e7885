//! One crossing, on the bit-grid frontier.

use common::bits::{BitFrontier, Terrain};
use common::{Failure, Point};

use crate::valley::Valley;

/// The [`BitFrontier::work`] that the three crossings may take together.
const BUDGET: u64 = 9_000_000_000;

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
    /// What is left for later crossings.
    budget: u64,
    /// The minutes between two looks at the budget.
    stride: u64,
}

impl Crossing {
    pub fn first(valley: &Valley, terrain: &Terrain) -> Result<Self, Failure> {
        let (from, to) = (valley.entrance, valley.exit);
        // A minute costs at most a few units a cell, so the budget is overrun by little.
        let stride = BUDGET / 16 / valley.map.cells().len() as u64;
        Self { index: 0, from, to, departure: 0, arrival: 0, budget: BUDGET, stride }
            .search(terrain)
    }

    /// The crossing that follows this one.
    pub fn reverse(self, terrain: &Terrain) -> Result<Self, Failure> {
        let Self { index, from, to, arrival, .. } = self;
        Self { index: index + 1, from: to, to: from, departure: arrival, ..self }.search(terrain)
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
    fn search(self, terrain: &Terrain) -> Result<Self, Failure> {
        let (name, period) = (self.name(), terrain.period());
        let mut frontier = self.frontier(terrain);
        let (mut period_end, mut reachable) = (self.departure + period, 1);
        while !frontier.seek(terrain, self.to, period_end.min(frontier.time() + self.stride)) {
            let minute = frontier.time();
            if minute == period_end {
                // Each period's frontier contains the one before, so equal counts mean equal sets.
                let count = frontier.cells().count();
                if count == reachable {
                    return Err(Failure::NoSolution(format!(
                        "{name} is impossible: the blizzards repeat every {period} minutes, and \
                         minute {minute} reaches nothing that minute {} did not",
                        minute - period
                    )));
                }
                (period_end, reachable) = (minute + period, count);
            }
            if frontier.work() > self.budget {
                return Err(Failure::Limit(format!(
                    "{name} is neither made nor ruled out when the search's budget ends, at minute \
                     {minute}; the blizzards repeat only every {period} minutes"
                )));
            }
        }
        let budget = self.budget.saturating_sub(frontier.work());
        Ok(Self { arrival: frontier.time(), budget, ..self })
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
        let crossing =
            |budget| Crossing { index: 0, from, to, departure: 0, arrival: 0, budget, stride: 9 };
        assert!(matches!(crossing(1).search(&terrain), Err(Failure::Limit(_))));
        assert!(matches!(crossing(BUDGET).search(&terrain), Err(Failure::NoSolution(_))));
    }
}
