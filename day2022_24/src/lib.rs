//! # Blizzard Basin
//!
//! An expedition crosses a walled valley, a cell a minute, without ever sharing a cell with a
//! blizzard. Blizzards blow in straight lines and wrap round. Part 1 is one crossing, and part 2
//! goes there, back and there again.
//!
//! Start with `plain.rs`. It does not follow any one route. It keeps the set of cells (`o`) that
//! the expedition could be in, spreads it by one cell a minute, and takes out the blizzards:
//!
//! ```text
//! minute 0    minute 1    minute 2
//! #o######    #o######    #o######
//! #>>.<^<#    #o>3.<.#    #o2>2..#
//! #.<..<<#    #<..<<.#    #o^22^<#
//! ```
//!
//! The first minute at which the set holds the far door is the optimum, since the set is exactly
//! what can be reached. A door is always safe to wait in, which proves two more things:
//!
//! - Arriving early never costs a later crossing anything, so each crossing is solved alone.
//! - The blizzards repeat every lcm(width, height) minutes, and any route can start one period
//!   later. So the set only grows from period to period, and once it stops, there is no route.
//!
//! `part1` and `part2` run the same search with one bit a cell, so that a minute is a few shifts of
//! whole rows (`crossing.rs`). The blizzards are prepared once and never moved one by one
//! (`blizzards.rs`). Where the plain method only gives up, they prove that there is no route.

mod blizzards;
mod crossing;
mod plain;
mod render;
mod valley;

use std::cell::OnceCell;

use common::bits::Terrain;
use common::picture::{Animation, Cell};
use common::{Answer, Failure, Grid, Input, Part, Puzzle, Result};

use crossing::{Crossing, Search};
use render::Expedition;
use valley::Valley;

/// A valley to cross.
pub struct BlizzardBasin {
    valley: Valley,
    /// The work that both parts need, done by whichever is asked first.
    outward: OnceCell<Result<Outward, Failure>>,
}

/// The first crossing, and what it takes to go on from there.
struct Outward {
    crossing: Crossing,
    terrain: Terrain,
    search: Search,
}

impl BlizzardBasin {
    /// The walls and the blizzards at any minute, whether or not the valley can be crossed.
    pub fn picture(&self, minute: u64) -> Grid<Cell> {
        render::weather(&self.valley, minute)
    }

    fn outward(&self) -> Result<&Outward, Failure> {
        let outward = self.outward.get_or_init(|| {
            let mut search = Search::new(&self.valley)?;
            let terrain = blizzards::terrain(&self.valley);
            // The last argument counts the crossings that the answer still needs, this one included.
            let crossing = search.cross(&terrain, "crossing 1 (to the exit)", 1)?;
            Ok(Outward { crossing, terrain, search })
        });
        outward.as_ref().map_err(Failure::clone)
    }

    fn round_trip(&self) -> Result<[Crossing; 3], Failure> {
        let outward = self.outward()?;
        let mut search = outward.search;
        let back = search.cross(&outward.terrain, "crossing 2 (back to the entrance)", 2)?;
        let again = search.cross(&outward.terrain, "crossing 3 (to the exit again)", 1)?;
        Ok([outward.crossing, back, again])
    }
}

impl Puzzle for BlizzardBasin {
    common::day!("Blizzard Basin");
    common::alternatives!(part1: [plain_crossing], part2: [plain_round_trip]);

    fn parse(input: &Input) -> Result<Self> {
        Ok(Self { valley: Valley::parse(input)?, outward: OnceCell::new() })
    }

    fn part1(&self) -> Result<u64> {
        Ok(self.outward()?.crossing.arrival)
    }

    fn part2(&self) -> Result<Answer> {
        let [there, back, again] = self.round_trip()?.map(Crossing::minutes);
        Ok(Answer::from(there + back + again).with_detail(format!("{there} + {back} + {again}")))
    }

    fn summary(&self) -> Option<String> {
        Some(format!("{}x{} valley", self.valley.width(), self.valley.height()))
    }

    fn show(&self, part: Part) -> Result<Box<dyn Animation + '_>> {
        let Outward { crossing, terrain, .. } = self.outward()?;
        let crossings = match part {
            Part::One => vec![*crossing],
            Part::Two => self.round_trip()?.to_vec(),
        };
        Ok(Box::new(Expedition::trace(&self.valley, terrain, &crossings)?))
    }
}
