use std::any::type_name;
use std::fmt::{self, Display};

use anyhow::{Error, Result};
use serde::{Deserialize, Serialize};

use crate::picture::{self, Animation};
use crate::{Failure, Input, ParseError, letters};

/// One day. The type that implements it is the parsed input.
///
/// ```
/// use anyhow::Result;
/// use common::{Answer, Input, Puzzle};
///
/// struct Ledger(Vec<u64>);
///
/// impl Puzzle for Ledger {
///     const YEAR: u16 = 2015;
///     const DAY: u8 = 1;
///     const TITLE: &str = "Ledger";
///     const EXAMPLE: &str = "3\n4\n";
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
/// assert_eq!(Ledger::parse(&Input::example(Ledger::EXAMPLE))?.part1()?, "7");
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
    /// The example for part 2, where the puzzle gives a different one.
    const EXAMPLE_2: &str = Self::EXAMPLE;
    /// The text of `examples.toml`, which gives the examples' answers and any further examples.
    const EXAMPLES: &str = "";

    /// Reads and checks the input. A [`ParseError`] is reported as bad input.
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

/// One of a day's two questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Part {
    /// The first.
    One = 1,
    /// The second.
    Two = 2,
}

impl Part {
    /// Both, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];
}

impl Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}

/// What a part returns: anything `Display`, multi-line text included, by way of `.into()`.
///
/// Errors are `Display` too, so `Ok(Failure::Unsolved.into())` compiles. The runner reports it as
/// a mistake for `Err(..)`, and never records or submits it.
///
/// ```
/// # use common::Answer;
/// let answer = Answer::from(54).with_detail("18 + 23 + 13");
/// assert_eq!(answer, "54");
/// assert_eq!(answer.detail(), Some("18 + 23 + 13"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    text: String,
    detail: Option<String>,
    pub(crate) was_an_error: bool,
}

impl Answer {
    /// Adds a line on how the answer came about. It is shown, but never submitted or checked.
    pub fn with_detail(self, detail: impl Into<String>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    /// The answer itself.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The line given to [`Answer::with_detail`].
    pub fn detail(&self) -> Option<&str> {
        self.detail.as_deref()
    }

    /// What the answer reads, if it is a picture of letters.
    pub fn letters(&self) -> Option<String> {
        letters::read(&self.text)
    }

    /// Whether `expected` is this answer, or its letters. Space at either end does not count.
    pub fn agrees_with(&self, expected: &str) -> bool {
        let expected = expected.trim();
        self.text.trim() == expected || self.letters().is_some_and(|letters| letters == expected)
    }
}

impl<T: Display> From<T> for Answer {
    fn from(value: T) -> Self {
        // Names are compared because `TypeId` would refuse an answer that borrows.
        let errors = [type_name::<Failure>(), type_name::<ParseError>(), type_name::<Error>()];
        let was_an_error = errors.contains(&type_name::<T>().trim_start_matches('&'));
        Self { text: value.to_string(), detail: None, was_an_error }
    }
}

/// Compares the text alone.
impl PartialEq<&str> for Answer {
    fn eq(&self, text: &&str) -> bool {
        self.text == *text
    }
}
