//! A day that has been built, or has failed to be.

use std::process::Stdio;

use bridge::examples::Examples;
use bridge::protocol::{About, Request};
use bridge::{Alternative, Diagnostic, ErrorKind, Part, Text};

use super::binary::Binary;
use super::process::{Limits, Process};
use crate::calendar::Date;

pub struct Program {
    pub date: Date,
    pub title: String,
    pub alternatives: Vec<Alternative>,
    /// The day's own binary or the runner, or why the day cannot run at all.
    pub binary: Result<Binary, Diagnostic>,
    examples: Result<Examples, Diagnostic>,
}

impl Program {
    /// Asks `binary` for the day's title and examples.
    pub fn load(date: Date, binary: Result<Binary, Diagnostic>) -> Self {
        let mut title = date.crate_name();
        let mut alternatives = Vec::new();
        let examples = binary.clone().and_then(|binary| {
            let mut process = Process::start(&binary, date, Stdio::inherit())?;
            let about: About = process.ask(&Request::About, Limits::default()).result?;
            let About { year, day, .. } = about;
            if (Date { year, day }) != date {
                let message = format!("the crate {title} says that it is YEAR {year}, DAY {day}");
                return Err(Diagnostic::failed(message));
            }
            title = about.title;
            alternatives = about.alternatives;
            about.examples
        });
        Self {
            date,
            title,
            alternatives,
            binary,
            examples: examples.map_err(|error| error.at(date)),
        }
    }

    /// Fails if cargo could not build the day. A command on one day ends there, with cargo's error.
    pub fn ensure_built(&self) -> Result<(), Diagnostic> {
        match &self.binary {
            Err(error) if error.kind == ErrorKind::NotBuilt => Err(error.clone()),
            _ => Ok(()),
        }
    }

    /// Fails if the day is broken, whatever the input.
    pub fn examples(&self) -> Result<&Examples, Diagnostic> {
        self.examples.as_ref().map_err(Diagnostic::clone)
    }

    /// The parts that the examples pass over, because they answer only the other.
    pub fn parts_without_example(&self) -> Vec<Part> {
        let Ok(examples) = self.examples() else { return Vec::new() };
        let exists = |&part: &Part| part == Part::One || self.date.has_two_parts();
        Part::BOTH.into_iter().filter(exists).filter(|&part| !examples.has_one_for(part)).collect()
    }

    /// A process that holds `text`. Whatever the day prints goes to `prints`.
    pub(super) fn start(&self, text: &Text, prints: Stdio) -> Result<Process, Diagnostic> {
        let mut process = Process::start(&self.binary.clone()?, self.date, prints)?;
        process.ask::<()>(&Request::Load(text.clone()), Limits::default()).result?;
        Ok(process)
    }
}
