//! A day, as the harness knows it.

use std::path::PathBuf;
use std::process::Stdio;

use common::Part;
use common::worker::{About, Example, Fault, Kind, Request};

use super::process::{Executable, Limits, Process};
use crate::calendar::Date;
use crate::problem::Problem;

pub struct Day {
    pub date: Date,
    pub title: String,
    /// Or why the day cannot run at all.
    pub(super) program: Result<Program, Fault>,
}

pub(super) struct Program {
    pub executable: Executable,
    pub about: About,
    pub examples: Vec<Example>,
}

impl Day {
    /// Asks the program at `path` for the day's title and examples.
    pub(super) fn load(date: Date, path: Result<PathBuf, Fault>) -> Self {
        let mut title = date.crate_name();
        let program = path.and_then(|path| {
            let executable = Executable { path, date };
            let mut process = Process::start(&executable, Stdio::inherit())?;
            let about: About = process.ask(&Request::About, Limits::default()).result?;
            let (year, day) = about.date;
            if (Date { year, day }) != date {
                let message = format!("the crate {title} says that it is YEAR {year}, DAY {day}");
                return Err(Fault::new(Kind::Failed, message));
            }
            title.clone_from(&about.title);
            Ok(Program { executable, examples: about.examples()?, about })
        });
        Self { date, title, program }
    }

    /// Fails if the day is broken, whatever the input.
    pub fn ensure_runs(&self) -> Result<(), Problem> {
        self.program().map(|_| ())
    }

    pub(super) fn program(&self) -> Result<&Program, Problem> {
        self.program.as_ref().map_err(|fault| Problem::new(fault.clone(), self.date))
    }

    /// The parts that the examples pass over, because they answer only the other.
    pub fn parts_without_example(&self) -> Vec<Part> {
        let Ok(Program { examples, .. }) = &self.program else { return Vec::new() };
        let parts =
            Part::BOTH.into_iter().filter(|&part| part == Part::One || self.date.has_part_2());
        parts.filter(|&part| !examples.iter().any(|example| example.is_for(part))).collect()
    }

    /// The text of every example.
    pub fn example_texts(&self) -> Vec<String> {
        let Ok(Program { about, examples, .. }) = &self.program else { return Vec::new() };
        // The default stands for `example.txt`, which `examples.toml` need not list.
        let example_txt = Example::default();
        let examples = examples.iter().chain([&example_txt]);
        examples
            .flat_map(|example| Part::BOTH.map(|part| about.text(example, part).cleaned))
            .collect()
    }
}
