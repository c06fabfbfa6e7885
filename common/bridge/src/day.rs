//! A day with its type erased, so that the code that runs days is compiled once, not once a day.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::examples::Examples;
use crate::protocol::{AnimationInfo, FlatFrame};
use crate::{Answer, Diagnostic, ErrorKind, Part, Text};

/// The constants and the `parse` of a `common::Puzzle`.
#[derive(Clone, Copy)]
pub struct Day {
    pub year: u16,
    pub day: u8,
    /// The path of the type that implements it.
    pub name: fn() -> &'static str,
    pub title: &'static str,
    pub example_txt: &'static str,
    pub examples_toml: &'static str,
    /// The names of a part's further solutions.
    pub alternatives: fn(Part) -> Vec<&'static str>,
    pub parse: fn(&Text) -> Result<Box<dyn Parsed>>,
}

/// How many puzzles the event has in `year`. The last of them has no part 2.
pub fn days_in_year(year: u16) -> u8 {
    if year < 2025 { 25 } else { 12 }
}

/// A further solution of a part.
#[derive(Clone, Serialize, Deserialize)]
pub struct Alternative {
    pub part: Part,
    pub name: String,
    /// Its place among that part's.
    index: usize,
}

impl Alternative {
    /// Whether `error` only means that an alternative is not compared with its part. It may be a
    /// brute force that suits nothing but the examples.
    pub fn is_excused_by(error: &Diagnostic) -> bool {
        error.kind == ErrorKind::Limit
    }
}

/// The other methods of a `common::Puzzle`.
pub trait Parsed {
    fn part(&self, part: Part) -> Result<Answer>;
    fn alternative(&self, part: Part, index: usize) -> Result<Answer>;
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

impl Day {
    pub fn examples(&self) -> Result<Examples, Diagnostic> {
        Examples::read(self.examples_toml, self.example_txt)
    }

    pub fn all_alternatives(&self) -> Vec<Alternative> {
        let of = |part| {
            let names = (self.alternatives)(part).into_iter().enumerate();
            names.map(move |(index, name)| Alternative { part, name: name.into(), index })
        };
        Part::BOTH.into_iter().flat_map(of).collect()
    }

    /// Parses `text`, and makes sure that its settings were read.
    pub(crate) fn read(&self, text: &Text) -> Result<Box<dyn Parsed>, Diagnostic> {
        let parsed = Diagnostic::catch(|| (self.parse)(text))?;
        text.check_settings()?;
        Ok(parsed)
    }
}

impl dyn Parsed {
    /// Solves `part`, by way of `alternative` if there is one.
    pub(crate) fn solve(
        &self,
        part: Part,
        alternative: Option<&Alternative>,
    ) -> Result<Answer, Diagnostic> {
        Diagnostic::catch(|| match alternative {
            Some(alternative) => self.alternative(part, alternative.index),
            None => self.part(part),
        })
    }
}
