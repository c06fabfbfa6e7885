use anyhow::Result;

use crate::picture::{self, Animation};
use crate::{Answer, Failure, Input, Part, PartResult};

/// One day. The type that implements it is the parsed input.
///
/// In a day's crate, [`day!`](crate::day) writes the constants.
///
/// ```
/// use common::{Input, Puzzle, Result};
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
///         Ok(Self(input.integers(input)?))
///     }
///
///     fn part1(&self) -> u64 {
///         self.0.iter().sum()
///     }
/// }
///
/// assert_eq!(Ledger::parse(&Input::new(Ledger::EXAMPLE))?.part1(), 7);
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

    /// Solves part 1, and returns its own type: [`PartResult`] lists those that will do.
    fn part1(&self) -> impl PartResult;

    /// Solves part 2. The last day of a year has none, and leaves this out.
    fn part2(&self) -> impl PartResult {
        Err::<Answer, _>(Failure::NotOffered)
    }

    /// A few words on what was read, such as a grid's size, to show beside the answers.
    fn summary(&self) -> Option<String> {
        None
    }

    /// Pictures of a part's solution, for `runner show`. Unless a day has its own, they are what
    /// the part passes to [`picture::record`] as it runs.
    fn show(&self, part: Part) -> Result<Box<dyn Animation + '_>> {
        picture::capture(&|| match part {
            Part::One => self.part1().into_answer().map(drop),
            Part::Two => self.part2().into_answer().map(drop),
        })
    }

    /// Other solutions of part 1, which [`alternatives!`](crate::alternatives) lists.
    fn part1_alternatives() -> Vec<Method<Self>> {
        Vec::new()
    }

    /// The same for part 2.
    fn part2_alternatives() -> Vec<Method<Self>> {
        Vec::new()
    }
}

/// A method that solves a part, and its name.
pub type Method<P> = (&'static str, fn(&P) -> Result<Answer>);

/// Names further solutions of a part, inside `impl Puzzle`: `common::alternatives!(part2: [slow]);`
///
/// Each is a method that takes `&self` and returns any [`PartResult`]. The day's tests and `check`
/// make sure that it agrees with the part, and `bench` times it.
#[macro_export]
macro_rules! alternatives {
    ($($part:ident: $methods:tt),+ $(,)?) => {
        $($crate::alternatives!(@$part $methods);)+
    };
    (@part1 $methods:tt) => { $crate::alternatives!(@list part1_alternatives $methods); };
    (@part2 $methods:tt) => { $crate::alternatives!(@list part2_alternatives $methods); };
    (@list $function:ident [$($method:ident),* $(,)?]) => {
        fn $function() -> Vec<$crate::Method<Self>> {
            vec![$((stringify!($method), |day| $crate::PartResult::into_answer(day.$method()))),*]
        }
    };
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
