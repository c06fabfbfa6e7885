//! `watch`: on each save, build one day, run its examples, and then run its real input.

use std::cell::Cell;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use common::{Input, Part};

use super::arguments::LatestDateArgs;
use crate::calendar::Date;
use crate::event::{Event, Outcome};
use crate::output::watch as screen;
use crate::output::{is_closed_pipe, print_error};
use crate::problem::Problem;
use crate::store::{Answers, Inputs, Stamps, Workspace};
use crate::worker::{Choice, Day, Days, Job, Limits, discard_build, solve};

/// A day has few files, so looking at them is cheap, and works however an editor saves.
const POLL: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    date: LatestDateArgs,
}

pub fn run(args: &Args, inputs: &Inputs) -> Result<()> {
    let (date, workspace) = (args.date.date()?, Workspace::find()?);
    let stamps = || workspace.sources(date, &[inputs.path(date), Answers::path(inputs, date)]);
    // The runner's own copy of the day would never change.
    Days::Folders.select(date.into())?;
    let mut built_from = settled(stamps);
    loop {
        let built_at = SystemTime::now();
        // Remembered, so that a round that was cut short is run again even if the change is undone.
        let has_changed = Cell::new(false);
        let is_outdated = || {
            has_changed.set(has_changed.get() || stamps() != built_from);
            has_changed.get()
        };
        screen::clear()?;
        let round = Round { date, inputs, is_outdated: &is_outdated };
        match round.run() {
            Ok(()) => {}
            Err(error) if is_closed_pipe(&error) => return Err(error),
            Err(error) => print_error(&Problem::from(&error)),
        }
        if !is_outdated() {
            screen::remark(&format!("watching {}; Ctrl-C stops", date.crate_name()))?;
        }
        while !is_outdated() {
            sleep(POLL);
        }
        let saved = settled(stamps);
        // Cargo notices only newer files, and one that was moved here keeps its old time.
        let is_unnoticed = |(path, time): (&PathBuf, &SystemTime)| {
            let is_source = path.starts_with(workspace.folder(date));
            is_source && built_from.get(path) != Some(time) && *time < built_at
        };
        if saved.iter().any(is_unnoticed) {
            discard_build(&workspace, date)?;
        }
        built_from = saved;
    }
}

/// Waits until the files hold still, since a save can take several steps.
fn settled(stamps: impl Fn() -> Stamps) -> Stamps {
    loop {
        let before = stamps();
        sleep(POLL);
        if stamps() == before {
            return before;
        }
    }
}

/// The work for one save.
struct Round<'a> {
    date: Date,
    inputs: &'a Inputs,
    is_outdated: &'a dyn Fn() -> bool,
}

impl Round<'_> {
    fn run(&self) -> Result<()> {
        let day = Days::Folders.find(self.date)?;
        day.ensure_runs()?;
        screen::heading(self.date, &day.title)?;
        let failing = self.run_examples(&day)?;
        let Some(path) = self.inputs.real(self.date) else {
            let path = self.inputs.path(self.date);
            return Ok(screen::remark(&format!("a real input goes in {}", path.display()))?);
        };
        let (held_back, parts): (Vec<_>, Vec<_>) =
            Part::BOTH.into_iter().partition(|part| failing.contains(part));
        if !parts.is_empty() {
            let job = Job::of_file(&day, &path, &parts);
            self.show(&job, Some(&job.input()?), &mut |_| {})?;
        }
        if !(self.is_outdated)() {
            held_back.into_iter().try_for_each(screen::held_back)?;
        }
        Ok(())
    }

    /// Returns the parts that some example fails.
    fn run_examples(&self, day: &Day) -> Result<Vec<Part>> {
        let mut failing = Vec::new();
        for job in Job::all(day, &Choice::Examples, &Part::BOTH, self.inputs)? {
            // A new day's example.txt is empty until someone pastes into it.
            if job.input()?.is_empty() {
                screen::remark(&format!("{} is empty", job.subject.source))?;
                continue;
            }
            self.show(&job, None, &mut |event| match event {
                Event::Blocked { parts, .. } => failing.extend(parts),
                Event::Finished(outcome) if !outcome.passes() => failing.push(outcome.part),
                _ => {}
            })?;
        }
        for part in day.parts_without_example() {
            screen::remark(&format!("no example has an answer for part {part} yet"))?;
        }
        Ok(failing)
    }

    /// Runs a job and prints its events, until the next save.
    fn show(&self, job: &Job, real: Option<&Input>, observe: &mut dyn FnMut(&Event)) -> Result<()> {
        if (self.is_outdated)() {
            return Ok(());
        }
        let limits = Limits { timeout: None, is_cancelled: Some(self.is_outdated) };
        solve(job, limits, &mut |event| {
            if (self.is_outdated)() {
                return Ok(());
            }
            observe(&event);
            let standing = match (&event, real) {
                (Event::Finished(Outcome { part, result: Ok(answer), .. }), Some(input)) => {
                    Some(Answers::load(self.inputs, self.date)?.standing(input, *part, answer))
                }
                _ => None,
            };
            screen::event(&job.subject.source, &event, standing)?;
            event.failure().into_iter().for_each(print_error);
            Ok(())
        })
    }
}
