//! Crossings of the valley, on the bit-grid frontier.

use common::bits::{BitFrontier, Terrain};
use common::{Failure, Point};

use crate::valley::Valley;

/// The [`BitFrontier::work`] that the three crossings may take together.
const BUDGET: u64 = 9_000_000_000;
/// With more rows, even one column is past the budget, so the blizzards are not prepared.
const MAX_ROWS: i64 = 150_000;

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
    pub fn new(valley: &Valley) -> Result<Self, Failure> {
        if valley.height() > MAX_ROWS {
            return Err(Failure::Limit(format!("the valley has more than {MAX_ROWS} rows")));
        }
        // A minute costs at most a few units a cell, so the budget is overrun by little.
        let minutes_between_budget_checks = BUDGET / 16 / valley.map.cells().len() as u64;
        let (from, to) = (valley.entrance, valley.exit);
        Ok(Self { from, to, minute: 0, budget: BUDGET, minutes_between_budget_checks })
    }

    /// `to_come` counts this crossing and those after it that the answer needs.
    pub fn cross(
        &mut self,
        terrain: &Terrain,
        name: &'static str,
        to_come: u64,
    ) -> Result<Crossing, Failure> {
        let from = self.from;
        let to = self.to;
        let departure = self.minute;
        let mut frontier = BitFrontier::new(terrain, [from], departure);
        let period = terrain.period();
        let mut period_end = departure + period;
        let mut reachable = 1;
        let earliest_answer = departure + to_come * from.manhattan(to);
        loop {
            let minute_before = frontier.time();
            let work_before = frontier.work();
            let minute = period_end.min(frontier.time() + self.minutes_between_budget_checks);
            if frontier.seek(terrain, to, minute) {
                (self.from, self.to) = (to, from);
                self.minute = frontier.time();
                self.budget = self.budget.saturating_sub(frontier.work());
                return Ok(Crossing { name, from, to, departure, arrival: self.minute });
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
                period_end = minute + period;
                reachable = count;
            }
            // Minutes never get cheaper, so the rest costs at least this, answer or proof.
            let work_a_minute = (frontier.work() - work_before) / (minute - minute_before);
            let minutes_left = earliest_answer.min(period_end).saturating_sub(minute);
            if frontier.work() + minutes_left * work_a_minute > self.budget {
                return Err(Failure::Limit(format!(
                    "at minute {minute}, the search's budget is too small to finish or to rule out \
                     {name}; the blizzards repeat only every {period} minutes"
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
        let cross =
            |budget| Search { budget, ..Search::new(&valley).unwrap() }.cross(&terrain, "it", 1);
        assert!(matches!(cross(1), Err(Failure::Limit(_))));
        assert!(matches!(cross(BUDGET), Err(Failure::NoSolution(_))));
    }
}
