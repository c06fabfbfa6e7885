//! Which days there are, and making them ready to run.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use common::worker::{EXAMPLES_LINE, Fault, Kind, SERVE_FLAG, serve_day};
use itertools::Itertools;

use super::build::build;
use super::day::Day;
use crate::calendar::{Date, Selection};
use crate::output::note;
use crate::problem::Usage;
use crate::store::Workspace;

type LinkedDay = common::worker::Day;

/// Where the days are.
#[derive(Clone, Copy)]
pub enum Days {
    /// In this program, which starts itself again to run one.
    Linked(&'static [LinkedDay]),
    /// In the workspace's `dayYYYY_DD` folders, each to be built as a binary of its own.
    Folders,
}

impl Days {
    /// Serves a linked day, if that is what this process was started for.
    pub(crate) fn serve_if_asked(self) -> Option<ExitCode> {
        let Self::Linked(days) = self else { return None };
        let [_, flag, name] = std::env::args_os().collect_array()?;
        let date = Date::of_crate(name.to_str()?).filter(|_| flag == SERVE_FLAG)?;
        days.iter().find(|day| date_of(day) == date).map(serve_day)
    }

    /// The days in `selection`, in order. Nothing is built.
    pub(crate) fn select(self, selection: Selection) -> Result<Vec<Date>> {
        let all = match self {
            Self::Linked(days) => days.iter().map(date_of).sorted().collect(),
            Self::Folders => Workspace::find()?.dates()?,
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

    pub(crate) fn find(self, date: Date) -> Result<Day> {
        Ok(self.load(&self.select(date.into())?)?.remove(0))
    }

    /// A day for each date. One that is broken fails when it is run.
    pub(crate) fn load(self, dates: &[Date]) -> Result<Vec<Day>> {
        let paths = match self {
            Self::Linked(days) => {
                let runner = std::env::current_exe().context("cannot find this program's file")?;
                dates.iter().map(|&date| if_unique(days, date, runner.clone())).collect()
            }
            Self::Folders => build(&Workspace::find()?, dates)?,
        };
        let days = dates.iter().zip(paths).map(|(&date, path)| Day::load(date, path)).collect_vec();
        if let Ok(workspace) = Workspace::find() {
            days.iter().for_each(|day| mention_unused_examples(&workspace, day));
        }
        Ok(days)
    }
}

fn date_of(day: &LinkedDay) -> Date {
    Date { year: day.year, day: day.day }
}

fn if_unique(days: &[LinkedDay], date: Date, runner: PathBuf) -> Result<PathBuf, Fault> {
    let names =
        days.iter().filter(|day| date_of(day) == date).map(|day| (day.name)()).collect_vec();
    if names.len() > 1 {
        let message = format!("{} have the same YEAR and DAY", names.join(" and "));
        return Err(Fault::new(Kind::Failed, message));
    }
    Ok(runner)
}

fn mention_unused_examples(workspace: &Workspace, day: &Day) {
    let file = workspace.folder(day.date).join("examples.toml");
    if day.program.as_ref().is_ok_and(|program| program.about.examples_toml.is_empty())
        && file.metadata().is_ok_and(|file| file.len() > 0)
    {
        let name = day.date.crate_name();
        note(format!("{name}/examples.toml is not used until `impl Puzzle` has: {EXAMPLES_LINE}"));
    }
}
