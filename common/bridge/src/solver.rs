//! A day with its type erased, so that the code that runs days is compiled once, not once a day.

use anyhow::{Result, ensure};

use crate::examples::Examples;
use crate::protocol::{AnimationInfo, FlatFrame};
use crate::{Answer, Diagnostic, Part, Text};

/// The constants and the `parse` of a `common::Puzzle`.
#[derive(Clone, Copy)]
pub struct Solver {
    pub year: u16,
    pub day: u8,
    /// The path of the type that implements it.
    pub name: fn() -> &'static str,
    pub title: &'static str,
    pub example_txt: &'static str,
    pub examples_toml: &'static str,
    pub parse: fn(&Text) -> Result<Box<dyn Parsed>>,
}

/// The other methods of a `common::Puzzle`.
pub trait Parsed {
    fn part(&self, part: Part) -> Result<Answer>;
    fn summary(&self) -> Option<String>;
    /// Only the frames at multiples of `every`, and the last, will be asked for.
    fn show(&self, part: Part, every: usize) -> Result<Box<dyn RemoteAnimation + '_>>;
}

/// A `common::picture::Animation`, as the command line asks for it.
pub trait RemoteAnimation {
    fn info(&self) -> AnimationInfo;
    fn frame(&self, step: usize) -> FlatFrame;
    fn moves(&self) -> Option<Vec<String>>;
}

impl Solver {
    pub fn examples(&self) -> Result<Examples, Diagnostic> {
        Examples::read(self.examples_toml, self.example_txt)
    }

    /// Parses `text`, and makes sure that its settings were read.
    pub(crate) fn read(&self, text: &Text) -> Result<Box<dyn Parsed>, Diagnostic> {
        let parsed = Diagnostic::catch(|| (self.parse)(text))?;
        text.check_settings()?;
        Ok(parsed)
    }
}

impl dyn Parsed {
    pub(crate) fn solve(&self, part: Part) -> Result<Answer, Diagnostic> {
        Diagnostic::catch(|| {
            let answer = self.part(part)?;
            let text = answer.text();
            ensure!(!answer.was_an_error, "\"{text}\" was returned in `Ok`, and belongs in `Err`");
            Ok(answer)
        })
    }
}
