//! A day with several solutions, of which one is right only while the numbers rise.

use common::{Input, Puzzle, Result};

pub struct Largest(Vec<u32>);

impl Puzzle for Largest {
    const YEAR: u16 = 2021;
    const DAY: u8 = 1;
    const TITLE: &str = "Largest";
    const EXAMPLE: &str = "1 2";
    const EXAMPLES: &str = "[[example]]\npart1 = 2\npart2 = 2";
    common::alternatives!(part1: [counted], part2: [by_sorting, the_last_one]);

    fn parse(input: &Input) -> Result<Self> {
        Ok(Self(input.integers(input)?))
    }

    fn part1(&self) -> usize {
        self.0.len()
    }

    fn part2(&self) -> Option<&u32> {
        self.0.iter().max()
    }
}

impl Largest {
    fn counted(&self) -> String {
        eprintln!("counting");
        self.0.iter().map(|_| 1).sum::<u8>().to_string()
    }

    /// On a list that starts with 0, it takes too long.
    fn by_sorting(&self) -> Option<u32> {
        if self.0.first() == Some(&0) {
            crate::unruly::linger();
        }
        let mut numbers = self.0.clone();
        numbers.sort();
        numbers.pop()
    }

    fn the_last_one(&self) -> Option<&u32> {
        self.0.last()
    }
}
