//! Crossings of the valley, on the bit-grid frontier.

use common::bits::{BitFrontier, Terrain};
use common::{Failure, Point};

use crate::valley::Valley;

/// The [`BitFrontier::work`] that the three crossings may take together.
const BUDGET: u64 = 9_000_000_000;

/// The quickest way from one door to the other.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    pub name: &'static str,
    pub from: Point,
    pub to: Point,
    pub departure: u64,
    pub arrival: u64,
}

impl Crossing {
    pub fn minutes(self) -> u64 {
        self.arrival - self.departure
    }
}

/// Finds one crossing after another, each setting out as the one before arrives.
#[derive(Clone, Copy)]
pub struct Search {
    /// The door that the expedition is at, the other door, and the time.
    from: Point,
    to: Point,
    minute: u64,
    budget: u64,
    minutes_between_budget_checks: u64,
}

impl Search {
    pub fn new(valley: &Valley) -> Self {
        Self {
            from: valley.entrance,
            to: valley.exit,
            minute: 0,
            budget: BUDGET,
            // A minute costs at most a few units a cell, so the budget is overrun by little.
            minutes_between_budget_checks: BUDGET / 16 / valley.map.cells().len() as u64,
        }
    }

    pub fn cross(&mut self, terrain: &Terrain, name: &'static str) -> Result<Crossing, Failure> {
        let (from, to, departure) = (self.from, self.to, self.minute);
        let frontier = self.reach_the_other_door(terrain, name)?;
        (self.from, self.to, self.minute) = (to, from, frontier.time());
        self.budget = self.budget.saturating_sub(frontier.work());
        Ok(Crossing { name, from, to, departure, arrival: self.minute })
    }

    fn reach_the_other_door(&self, terrain: &Terrain, name: &str) -> Result<BitFrontier, Failure> {
        let mut frontier = BitFrontier::new(terrain, [self.from], self.minute);
        let period = terrain.period();
        let (mut period_end, mut reachable) = (self.minute + period, 1);
        loop {
            let minute = period_end.min(frontier.time() + self.minutes_between_budget_checks);
            if frontier.seek(terrain, self.to, minute) {
                return Ok(frontier);
            }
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
        let cross = |budget| Search { budget, ..Search::new(&valley) }.cross(&terrain, "it");
        assert!(matches!(cross(1), Err(Failure::Limit(_))));
        assert!(matches!(cross(BUDGET), Err(Failure::NoSolution(_))));
    }
}
