use anyhow::Result;

use crate::picture::{self, Animation};
use crate::{Answer, Failure, Input, Part};

/// One day. The type that implements it is the parsed input.
///
/// In a day's crate, [`day!`](crate::day) writes the constants.
///
/// ```
/// use common::{Answer, Input, Puzzle, Result};
///
/// struct Ledger(Vec<u64>);
///
/// impl Puzzle for Ledger {
///     const YEAR: u16 = 2015;
///     const DAY: u8 = 1;
///     const TITLE: &str = "Ledger";
///     const EXAMPLE: &str = "3\n4\n";
///     const EXAMPLES: &str = "[[example]]\npart1 = 7";
///
///     fn parse(input: &Input) -> Result<Self> {
///         Ok(Self(input.lines().map(|line| input.number(line)).collect::<Result<_, _>>()?))
///     }
///
///     fn part1(&self) -> Result<Answer> {
///         Ok(self.0.iter().sum::<u64>().into())
///     }
/// }
///
/// assert_eq!(Ledger::parse(&Input::new(Ledger::EXAMPLE))?.part1()?, "7");
/// # anyhow::Ok(())
/// ```
pub trait Puzzle: Sized {
    /// The event's year.
    const YEAR: u16;
    /// The day in December.
    const DAY: u8;
    /// The puzzle's name.
    const TITLE: &str;
    /// A small input, which is run when there is no real one.
    const EXAMPLE: &str;
    /// The text of `examples.toml`, which gives the examples' answers and any further examples.
    const EXAMPLES: &str;

    /// Reads and checks the input. A [`ParseError`](crate::ParseError) is reported as bad input.
    fn parse(input: &Input) -> Result<Self>;

    /// Solves part 1, or says why not with a [`Failure`].
    fn part1(&self) -> Result<Answer>;

    /// Solves part 2. The last day of a year has none, and leaves this out.
    fn part2(&self) -> Result<Answer> {
        Err(Failure::NotOffered.into())
    }

    /// A few words on what was read, such as a grid's size, to show beside the answers.
    fn summary(&self) -> Option<String> {
        None
    }

    /// Pictures of a part's solution, for `runner show`. Unless a day has its own, they are what
    /// the part passes to [`picture::record`] as it runs.
    fn show(&self, part: Part) -> Result<Box<dyn Animation + '_>> {
        picture::watch(&|| match part {
            Part::One => self.part1().map(drop),
            Part::Two => self.part2().map(drop),
        })
    }
}

/// The five constants of a [`Puzzle`], for a day's `src/lib.rs`: `common::day!("Heavy Lifting");`
///
/// The year and the day come from the crate's name, `dayYYYY_DD`, and the examples from its
/// `example.txt` and `examples.toml`.
#[macro_export]
macro_rules! day {
    ($title:expr $(,)?) => {
        const YEAR: u16 = $crate::date_of_crate(env!("CARGO_PKG_NAME")).0;
        const DAY: u8 = $crate::date_of_crate(env!("CARGO_PKG_NAME")).1;
        const TITLE: &'static str = $title;
        const EXAMPLE: &'static str = include_str!("../example.txt");
        const EXAMPLES: &'static str = include_str!("../examples.toml");
    };
}

#[doc(hidden)]
pub const fn date_of_crate(name: &str) -> (u16, u8) {
    if let [b'd', b'a', b'y', _, _, _, _, b'_', _, _] = name.as_bytes()
        && let Ok(year) = u16::from_str_radix(name.split_at(7).0.split_at(3).1, 10)
        && let Ok(day) = u8::from_str_radix(name.split_at(8).1, 10)
    {
        return (year, day);
    }
    panic!("`day!` needs a crate that is named dayYYYY_DD")
}
