//! Which days there are, and making them ready to run.

use std::process::ExitCode;

use anyhow::{Result, bail};
use bridge::protocol::SERVE_FLAG;
use bridge::{Day, Diagnostic};
use itertools::Itertools;

use super::binary::Binary;
use super::build::{Rebuild, build};
use super::program::Program;
use crate::calendar::{Date, Selection};
use crate::store::Workspace;
use crate::usage::Usage;

#[derive(Clone, Copy)]
pub enum Catalogue<'a> {
    /// In this program, which starts itself again to run one.
    Linked(&'a [Day]),
    /// In the workspace's `dayYYYY_DD` folders, each to be built as a binary of its own.
    Folders(Rebuild),
}

impl Catalogue<'_> {
    /// Serves a linked day, if that is what this process was started for.
    pub fn serve_if_asked(self) -> Option<ExitCode> {
        let Self::Linked(days) = self else { return None };
        let [_, flag, name] = std::env::args_os().collect_array()?;
        let date = Date::of_crate(name.to_str()?).filter(|_| flag == SERVE_FLAG)?;
        let day = days.iter().find(|day| date_of(day) == date)?;
        Some(bridge::host::serve(day).into())
    }

    /// The workspace's days as they are on disk, if there is a workspace here.
    pub fn or_workspace(self) -> Self {
        if Workspace::find().is_ok() { Self::Folders(Rebuild::Always) } else { self }
    }

    /// The same, if the workspace has `date`. A linked day is as old as this program's build.
    pub fn current(self, date: Date) -> Self {
        let dates = Workspace::find().and_then(|workspace| workspace.dates());
        if dates.is_ok_and(|dates| dates.contains(&date)) {
            Self::Folders(Rebuild::Always)
        } else {
            self
        }
    }

    /// The days in `selection`, in order. Nothing is built.
    pub fn select(self, selection: Selection) -> Result<Vec<Date>> {
        let all = match self {
            Self::Linked(days) => days.iter().map(date_of).sorted().collect(),
            Self::Folders(_) => Workspace::find()?.dates()?,
        };
        let dates =
            all.iter().copied().filter(|&date| selection.contains(date)).dedup().collect_vec();
        if let Some(year) = selection.year
            && dates.is_empty()
        {
            let asked =
                selection.day.map_or(year.to_string(), |day| Date { year, day }.to_string());
            let all = all.iter().map(|date| format!("{} {}", date.year, date.day)).join(", ");
            bail!(Usage(format!("there is no crate for {asked}; the days that exist are: {all}")));
        }
        Ok(dates)
    }

    pub fn program(self, date: Date) -> Result<Program> {
        let program = self.load(&self.select(date.into())?)?.remove(0);
        program.ensure_built()?;
        Ok(program)
    }

    /// A program for each date. One that is broken fails when it is run.
    pub fn load(self, dates: &[Date]) -> Result<Vec<Program>> {
        let binaries = match self {
            Self::Linked(days) => dates.iter().map(|&date| if_unique(days, date)).collect(),
            Self::Folders(_) if dates.is_empty() => Vec::new(),
            Self::Folders(rebuild) => build(&Workspace::find()?, dates, rebuild)?,
        };
        Ok(dates.iter().zip(binaries).map(|(&date, binary)| Program::load(date, binary)).collect())
    }
}

fn date_of(day: &Day) -> Date {
    Date { year: day.year, day: day.day }
}

fn if_unique(days: &[Day], date: Date) -> Result<Binary, Diagnostic> {
    let names =
        days.iter().filter(|day| date_of(day) == date).map(|day| (day.name)()).collect_vec();
    if names.len() > 1 {
        let message = format!("{} have the same YEAR and DAY", names.join(" and "));
        return Err(Diagnostic::failed(message));
    }
    Ok(Binary::Runner)
}
