//! `watch`: on each save, build one day, run its examples, and then run its real input.

use anyhow::Result;
use bridge::Part;
use bridge::event::Event;
use bridge::examples::Task;
use itertools::Itertools;

use super::arguments::{DateArgs, ExampleArgs, TimeoutArgs, part, parts};
use super::solving;
use crate::output::{is_closed_pipe, print_error, print_last_error, watch as screen};
use crate::store::{Answers, DayFiles, Followed, Inputs, Workspace};
use crate::worker::{Binary, Catalogue, Job, Limits, Program, Rebuild};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    date: DateArgs,
    #[command(flatten)]
    examples: ExampleArgs,
    /// Solve only this part
    #[arg(long, value_parser = part())]
    part: Option<Part>,
    #[command(flatten)]
    timeout: TimeoutArgs,
}

pub fn run(args: &Args, inputs: &Inputs) -> Result<()> {
    // A day that is linked into the runner would not follow edits, so its folder is built.
    let folders = Catalogue::Folders(Rebuild::IfNewer);
    let date = args.date.date(folders)?;
    let workspace = Workspace::find()?;
    folders.select(date.into())?;
    let kept = vec![inputs.path(date), Answers::path(inputs, date), inputs.page_path(date)];
    let mut included = Vec::new();
    let mut last_round = None::<Followed>;
    loop {
        let day_files = DayFiles::of(&workspace, date);
        let mut files = Followed::start([&day_files.paths[..], &kept, &included].concat());
        let is_backdated =
            last_round.is_some_and(|last| last.backdated().iter().any(|file| !kept.contains(file)));
        let rebuild = if is_backdated { Rebuild::Always } else { Rebuild::IfNewer };

        screen::clear()?;
        let program = Catalogue::Folders(rebuild).program(date);
        if let Ok(Program { binary: Ok(Binary::Copy { original, .. }), .. }) = &program {
            included = day_files.included_in(original);
            files.add(&included);
        } else {
            // The mistake may be in an included file, and a failed build does not list those.
            files.add(&[workspace.folder(date)]);
        }

        match program
            .and_then(|program| Round { args, program: &program, inputs, files: &files }.run())
        {
            Ok(()) => {}
            Err(error) if is_closed_pipe(&error) => return Err(error),
            Err(error) => print_last_error(&error),
        }
        if !files.have_changed() {
            screen::remark(&format!("watching {}; Ctrl-C stops", date.crate_name()))?;
        }
        files.wait_for_a_save();
        last_round = Some(files);
    }
}

/// The work for one save.
struct Round<'a> {
    args: &'a Args,
    program: &'a Program,
    inputs: &'a Inputs,
    files: &'a Followed,
}

impl Round<'_> {
    fn run(&self) -> Result<()> {
        let Program { date, title, .. } = self.program;
        let parts = parts(self.args.part);
        let examples = self.program.examples()?;
        screen::heading(*date, title)?;
        let failed = self.run_examples(&parts)?;
        if self.args.examples.example.is_some() || self.files.have_changed() {
            return Ok(());
        }
        let Some(path) = self.inputs.real(*date) else {
            let path = self.inputs.path(*date);
            return Ok(screen::remark(&format!("a real input goes in {}", path.display()))?);
        };
        let unanswered = failed.iter().filter(|task| task.expected.is_none());
        for number in unanswered.filter_map(|task| task.example).dedup() {
            screen::remark(&examples.input_warning(number))?;
        }
        let failing: Vec<_> = failed.iter().map(|task| task.part).collect();
        if failing.contains(&Part::One) {
            screen::held_back(Part::One)?;
        }
        let ready: Vec<_> = parts.into_iter().filter(|part| !failing.contains(part)).collect();
        if !ready.is_empty() {
            let mut job = Job::of_file(self.program, &path, &ready);
            job.set(&self.args.examples.set);
            solving::mention_examples([&job], self.inputs);
            self.show(&job)?;
        }
        if failing.contains(&Part::Two) && !self.files.have_changed() {
            screen::held_back(Part::Two)?;
        }
        Ok(())
    }

    /// Returns the tasks that do not pass.
    fn run_examples(&self, parts: &[Part]) -> Result<Vec<Task>> {
        let ExampleArgs { example, set } = &self.args.examples;
        let mut failing = Vec::new();
        for mut job in Job::of_examples(self.program, example.flatten(), parts)? {
            if example.is_some() {
                job.set(set);
            }
            // A new day's example.txt is empty until someone pastes into it.
            if job.text()?.is_empty() {
                screen::remark(&format!("{} is empty", job.source))?;
            } else {
                failing.extend(self.show(&job)?);
            }
        }
        for part in
            self.program.parts_without_example().into_iter().filter(|part| parts.contains(part))
        {
            screen::remark(&format!("no example has an answer for part {part} yet"))?;
        }
        Ok(failing)
    }

    /// Runs a job and prints its events, until the next save. Returns the tasks that do not pass.
    fn show(&self, job: &Job) -> Result<Vec<Task>> {
        let is_outdated = || self.files.have_changed();
        let mut failing = Vec::new();
        if is_outdated() {
            return Ok(failing);
        }
        let answers = solving::answers_to_show(job, self.inputs);
        let limits = Limits { is_cancelled: Some(&is_outdated), ..self.args.timeout.limits() };
        solving::solve(job, limits, &mut |mut event| {
            if is_outdated() {
                return Ok(());
            }
            if let (Event::Finished(outcome), Some(answers)) = (&mut event, &answers) {
                outcome.comparison = solving::compare(answers, outcome, job.origin());
            }
            screen::event(&job.source, &event)?;
            event.error().into_iter().for_each(print_error);
            let parts = match &event {
                Event::Blocked { parts, .. } => parts.clone(),
                Event::Finished(outcome) if !outcome.passes() => vec![outcome.task.part],
                _ => Vec::new(),
            };
            for task in job.tasks().into_iter().flatten().filter(|task| parts.contains(&task.part))
            {
                if let Some(warning) = task.guess_warning().filter(|_| event.is_failure()) {
                    screen::remark(&warning)?;
                }
                failing.push(task.clone());
            }
            Ok(())
        })?;
        Ok(failing)
    }
}
