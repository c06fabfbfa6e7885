//! A day that works its answer out once, slowly, and keeps it in a `static`.

use std::sync::OnceLock;
use std::time::Duration;

use common::{Input, Puzzle, Result};

pub struct Cached(usize);

impl Puzzle for Cached {
    const YEAR: u16 = 2017;
    const DAY: u8 = 5;
    const TITLE: &str = "Cached";
    const EXAMPLE: &str = "a";
    const EXAMPLES: &str = "[[example]]\npart1 = 1\n[[example]]\ninput = 'bcd'\npart1 = 3";

    fn parse(input: &Input) -> Result<Self> {
        Ok(Self(input.len()))
    }

    fn part1(&self) -> &usize {
        static LENGTH: OnceLock<usize> = OnceLock::new();
        LENGTH.get_or_init(|| {
            std::thread::sleep(Duration::from_millis(50));
            self.0
        })
    }
}
