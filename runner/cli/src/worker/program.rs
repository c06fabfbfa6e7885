//! A day that has been built, or has failed to be.

use std::path::{Path, PathBuf};
use std::process::Stdio;

use bridge::examples::Examples;
use bridge::protocol::{About, Request};
use bridge::{Diagnostic, Part, Text};

use super::process::{Limits, Process};
use crate::calendar::Date;

pub struct Program {
    pub date: Date,
    pub title: String,
    /// Or why the day cannot run at all.
    ready: Result<Ready, Diagnostic>,
}

struct Ready {
    /// The day's own binary, or the runner.
    path: PathBuf,
    examples: Examples,
}

impl Program {
    /// Asks the binary at `path` for the day's title and examples.
    pub(super) fn load(date: Date, path: Result<PathBuf, Diagnostic>) -> Self {
        let mut title = date.crate_name();
        let ready = path.and_then(|path| {
            let mut process = Process::start(&path, date, Stdio::inherit())?;
            let about: About = process.ask(&Request::About, Limits::default()).result?;
            let About { year, day, .. } = about;
            if (Date { year, day }) != date {
                let message = format!("the crate {title} says that it is YEAR {year}, DAY {day}");
                return Err(Diagnostic::failed(message));
            }
            title = about.title;
            Ok(Ready { path, examples: about.examples? })
        });
        Self { date, title, ready: ready.map_err(|error| error.at(date)) }
    }

    /// Fails if the day is broken, whatever the input.
    pub fn examples(&self) -> Result<&Examples, Diagnostic> {
        Ok(&self.ready()?.examples)
    }

    /// The parts that the examples pass over, because they answer only the other.
    pub fn parts_without_example(&self) -> Vec<Part> {
        let Ok(examples) = self.examples() else { return Vec::new() };
        let exists = |&part: &Part| part == Part::One || self.date.has_part_2();
        Part::BOTH.into_iter().filter(exists).filter(|&part| !examples.has_one_for(part)).collect()
    }

    /// A process that holds `text`. Whatever the day prints goes to `prints`.
    pub(super) fn start(&self, text: &Text, prints: Stdio) -> Result<Process, Diagnostic> {
        let mut process = Process::start(self.path()?, self.date, prints)?;
        process.ask::<()>(&Request::Load(text.clone()), Limits::default()).result?;
        Ok(process)
    }

    fn path(&self) -> Result<&Path, Diagnostic> {
        Ok(&self.ready()?.path)
    }

    fn ready(&self) -> Result<&Ready, Diagnostic> {
        self.ready.as_ref().map_err(Diagnostic::clone)
    }
}
