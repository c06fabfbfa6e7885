//! A day with several examples, some of them mistaken.

use common::{Answer, Input, Puzzle, Result};

pub struct LetterCount {
    letters: usize,
    factor: usize,
}

impl Puzzle for LetterCount {
    const YEAR: u16 = 2019;
    const DAY: u8 = 1;
    const TITLE: &str = "Letter | Count";
    const EXAMPLE: &str = "abc\n";
    const EXAMPLES: &str = "\
[[example]]
part1 = 30
part2 = 30
settings = { factor = 10 }

[[example]]
input = 'xy'
part1 = '4'
settings = { factor = 2 }

[[example]]
input = 'xy'
part2 = 7 # a guess from the puzzle's page: check it
settings = { factor = 3 }

[[example]]
input = 'no answers'

[[example]]
input = 'misspelt'
settings = { facter = 2 }

[[example]]
input = 'mistyped'
settings = { factor = 'two' }
";

    fn parse(input: &Input) -> Result<Self> {
        let factor = input.setting("factor", 1000);
        Ok(Self { letters: input.trim().len(), factor })
    }

    fn part1(&self) -> usize {
        self.letters * self.factor
    }

    fn part2(&self) -> Answer {
        Answer::from(self.part1()).with_detail(format!("factor {}", self.factor))
    }
}
