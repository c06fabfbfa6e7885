//! A day with its type erased, so that the code that runs days is compiled once, not once a day.

use std::any::type_name;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::example::{Example, ExampleFile};
use super::fault::Fault;
use crate::picture::Animation;
use crate::{Answer, Input, Part, Puzzle};

/// Room for a million calls of a kilobyte each. Only the part that is used takes memory.
pub const STACK_BYTES: usize = 1 << 30;

/// Any [`Puzzle`].
pub struct Day {
    /// The event's year.
    pub year: u16,
    /// The day in December.
    pub day: u8,
    /// The path of the type that implements it.
    pub name: fn() -> &'static str,
    title: &'static str,
    example_texts: [&'static str; 2],
    examples_toml: &'static str,
    parse: fn(&Input) -> Result<Box<dyn Parsed>>,
}

/// A day's constants.
#[derive(Serialize, Deserialize)]
pub struct About {
    /// The year and the day.
    pub date: (u16, u8),
    /// The puzzle's name.
    pub title: String,
    /// `example.txt`, and part 2's if that differs.
    example_texts: [String; 2],
    /// Empty if the day has none.
    pub examples_toml: String,
}

/// An input on its way to a day.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Text {
    /// As [`Input::new`] leaves it.
    pub cleaned: String,
    /// Whether it is one of the day's examples.
    pub is_example: bool,
    /// The number of the example whose settings apply.
    pub example: Option<usize>,
}

impl Day {
    /// The day that `P` solves.
    pub const fn of<P: Puzzle + 'static>() -> Self {
        Self {
            year: P::YEAR,
            day: P::DAY,
            name: type_name::<P>,
            title: P::TITLE,
            example_texts: [P::EXAMPLE, P::EXAMPLE_2],
            examples_toml: P::EXAMPLES,
            parse: |input| Ok(Box::new(P::parse(input)?)),
        }
    }

    pub(crate) fn about(&self) -> About {
        About {
            date: (self.year, self.day),
            title: self.title.into(),
            example_texts: self.example_texts.map(|text| Input::new(text).to_string()),
            examples_toml: Input::new(self.examples_toml).to_string(),
        }
    }

    /// `text` with its example's settings.
    pub(crate) fn input(&self, text: &Text) -> Result<Input, Fault> {
        if !text.is_example {
            return Ok(Input::new(&text.cleaned));
        }
        let mut input = Input::example(&text.cleaned);
        let mut examples = self.about().examples()?.into_iter();
        if let Some(example) = examples.find(|example| Some(example.number) == text.example) {
            input.settings = example.settings.into();
        }
        Ok(input)
    }

    pub(crate) fn parse(&self, input: &Input) -> Result<Box<dyn Parsed>, Fault> {
        Fault::catch(|| (self.parse)(input))
    }

    /// Fails unless [`Day::parse`] has read every setting of `input`.
    pub(crate) fn check_settings(&self, input: &Input) -> Result<(), Fault> {
        ExampleFile(&self.about().examples_toml).check_settings(input)
    }
}

impl About {
    /// At least one, or else the mistake in `examples.toml`.
    pub fn examples(&self) -> Result<Vec<Example>, Fault> {
        ExampleFile(&self.examples_toml).examples()
    }

    /// What `example` gives `part` to read.
    pub fn text(&self, example: &Example, part: Part) -> Text {
        let cleaned = match &example.input {
            Some(input) => Input::new(input).to_string(),
            None => self.example_texts[part as usize - 1].clone(),
        };
        Text { cleaned, is_example: true, example: Some(example.number) }
    }

    /// A file's `input` as `part` is to read it. A copy of an example is that example.
    pub fn recognise(&self, examples: &[Example], input: &Input, part: Part) -> Text {
        // Editors add and strip spaces at the ends of lines, and blank lines at the top.
        fn lines(text: &str) -> impl Iterator<Item = &str> {
            text.lines().map(str::trim_end).skip_while(|line| line.is_empty())
        }
        let is_copy = |text: &str| lines(text).eq(lines(input));
        let copies = examples.iter().filter(|example| is_copy(&self.text(example, part).cleaned));
        // One text is often listed once for each part, with other settings.
        let example = copies.min_by_key(|example| !example.is_for(part));
        Text {
            cleaned: input.to_string(),
            is_example: example.is_some() || self.example_texts.iter().any(|text| is_copy(text)),
            example: example.map(|example| example.number),
        }
    }
}

/// The methods of [`Puzzle`] that a trait object can have.
pub(crate) trait Parsed {
    fn part(&self, part: Part) -> Result<Answer>;
    fn summary(&self) -> Option<String>;
    fn show(&self, part: Part) -> Result<Box<dyn Animation + '_>>;
}

impl<P: Puzzle> Parsed for P {
    fn part(&self, part: Part) -> Result<Answer> {
        match part {
            Part::One => self.part1(),
            Part::Two => self.part2(),
        }
    }

    fn summary(&self) -> Option<String> {
        Puzzle::summary(self)
    }

    fn show(&self, part: Part) -> Result<Box<dyn Animation + '_>> {
        Puzzle::show(self, part)
    }
}

impl dyn Parsed {
    pub fn solve(&self, part: Part) -> Result<Answer, Fault> {
        Fault::catch(|| {
            let answer = self.part(part)?;
            let text = answer.text();
            ensure!(!answer.was_an_error, "\"{text}\" was returned in `Ok`, and belongs in `Err`");
            Ok(answer)
        })
    }
}
