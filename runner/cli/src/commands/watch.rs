//! `watch`: on each save, build one day, run its examples, and then run its real input.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use bridge::event::Event;
use bridge::{Diagnostic, Part};

use super::arguments::DateArgs;
use super::solving;
use crate::output::{is_closed_pipe, print_error, watch as screen};
use crate::store::{Answers, DayFiles, Inputs, Stamps, Workspace, stamps};
use crate::worker::{Catalogue, Job, Limits, Program};

/// A day has few files, so looking at them is cheap, and works however an editor saves.
const POLL: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    date: DateArgs,
}

pub fn run(args: &Args, inputs: &Inputs) -> Result<()> {
    let (date, workspace) = (args.date.date(Catalogue::Folders)?, Workspace::find()?);
    // The runner's own copy of the day would never change.
    Catalogue::Folders.select(date.into())?;
    let mut included = Vec::new();
    loop {
        let (day_files, built_at) = (DayFiles::of(&workspace, date), SystemTime::now());
        let files = Followed::default();
        files.follow(&day_files.paths);
        files.follow(&[inputs.path(date), Answers::path(inputs, date)]);
        files.follow(&included);

        screen::clear()?;
        let program = Catalogue::Folders.program(date);
        if let Ok(Program { binary: Ok(binary), .. }) = &program {
            included = day_files.included_in(binary);
            files.follow(&included);
        } else {
            // The mistake may be in an included file, and a failed build does not list those.
            files.follow(&[workspace.folder(date)]);
        }

        match program.and_then(|program| Round { program: &program, inputs, files: &files }.run()) {
            Ok(()) => {}
            Err(error) if is_closed_pipe(&error) => return Err(error),
            Err(error) => print_error(&Diagnostic::from(&error)),
        }
        if !files.have_changed() {
            screen::remark(&format!("watching {}; Ctrl-C stops", date.crate_name()))?;
        }
        // Cargo notices only newer files, and one that was moved here keeps its old time.
        let saved = files.next_save();
        for (folder, name) in &day_files.crates {
            if saved.iter().any(|(path, &time)| path.starts_with(folder) && time < built_at) {
                workspace.cargo("clean --package", std::slice::from_ref(name))?;
            }
        }
    }
}

/// The files that one round is for.
#[derive(Default)]
struct Followed {
    paths: RefCell<Vec<PathBuf>>,
    at_first: RefCell<Stamps>,
    /// Remembered, so that a round that was cut short is run again even if the change is undone.
    have_changed: Cell<bool>,
}

impl Followed {
    fn follow(&self, more: &[PathBuf]) {
        let mut paths = self.paths.borrow_mut();
        for path in more {
            if !paths.iter().any(|followed| path.starts_with(followed)) {
                self.at_first.borrow_mut().extend(stamps(path));
                paths.push(path.clone());
            }
        }
    }

    fn have_changed(&self) -> bool {
        self.have_changed.set(self.have_changed.get() || self.now() != *self.at_first.borrow());
        self.have_changed.get()
    }

    /// Waits for a change, and then until the files hold still, since a save can take several
    /// steps. Gives the files that were written.
    fn next_save(&self) -> Stamps {
        while !self.have_changed() {
            sleep(POLL);
        }
        loop {
            let mut saved = self.now();
            sleep(POLL);
            if self.now() == saved {
                saved.retain(|path, time| self.at_first.borrow().get(path) != Some(time));
                return saved;
            }
        }
    }

    fn now(&self) -> Stamps {
        self.paths.borrow().iter().flat_map(|path| stamps(path)).collect()
    }
}

/// The work for one save.
struct Round<'a> {
    program: &'a Program,
    inputs: &'a Inputs,
    files: &'a Followed,
}

impl Round<'_> {
    fn run(&self) -> Result<()> {
        let Program { date, title, .. } = self.program;
        self.program.examples()?;
        screen::heading(*date, title)?;
        let failing = self.run_examples()?;
        let Some(path) = self.inputs.real(*date) else {
            let path = self.inputs.path(*date);
            return Ok(screen::remark(&format!("a real input goes in {}", path.display()))?);
        };
        let (held_back, parts): (Vec<_>, Vec<_>) =
            Part::BOTH.into_iter().partition(|part| failing.contains(part));
        if !parts.is_empty() {
            let job = Job::of_file(self.program, &path, &parts);
            solving::mention_examples([&job], self.inputs);
            self.show(&job)?;
        }
        if !self.files.have_changed() {
            held_back.into_iter().try_for_each(screen::held_back)?;
        }
        Ok(())
    }

    /// Returns the parts that some example fails.
    fn run_examples(&self) -> Result<Vec<Part>> {
        let mut failing = Vec::new();
        for job in Job::of_examples(self.program, None, &Part::BOTH)? {
            // A new day's example.txt is empty until someone pastes into it.
            if job.text()?.is_empty() {
                screen::remark(&format!("{} is empty", job.source))?;
            } else {
                failing.extend(self.show(&job)?);
            }
        }
        for part in self.program.parts_without_example() {
            screen::remark(&format!("no example has an answer for part {part} yet"))?;
        }
        Ok(failing)
    }

    /// Runs a job and prints its events, until the next save. Returns the parts that do not pass.
    fn show(&self, job: &Job) -> Result<Vec<Part>> {
        let (is_outdated, mut failing) = (|| self.files.have_changed(), Vec::new());
        if is_outdated() {
            return Ok(failing);
        }
        solving::solve(
            job,
            Limits { timeout: None, is_cancelled: Some(&is_outdated) },
            &mut |mut event| {
                if is_outdated() {
                    return Ok(());
                }
                if let Event::Finished(outcome) = &mut event
                    && !job.is_example
                {
                    outcome.comparison = solving::compare(job, outcome, self.inputs)?;
                }
                screen::event(&job.source, &event)?;
                event.error().into_iter().for_each(print_error);
                let parts = match &event {
                    Event::Blocked { parts, .. } => parts.clone(),
                    Event::Finished(outcome) if !outcome.passes() => {
                        vec![outcome.task.part]
                    }
                    _ => Vec::new(),
                };
                if event.is_failure() {
                    let tasks = job.tasks()?.iter().filter(|task| parts.contains(&task.part));
                    tasks
                        .filter_map(|task| task.guess_warning())
                        .try_for_each(|w| screen::remark(&w))?;
                }
                failing.extend(parts);
                Ok(())
            },
        )?;
        Ok(failing)
    }
}
