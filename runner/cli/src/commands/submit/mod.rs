//! `submit`: sending an answer for the real input, unless the outcome is known or foreseeable.

mod send;

use anyhow::{Context, Result, bail, ensure};
use bridge::event::Source;
use bridge::{Answer, Diagnostic, Part};

use super::arguments::{DateArgs, part};
use super::doubts::doubt;
use super::new::add_guesses;
use super::status::Status;
use super::{download, solving};
use crate::calendar::Date;
use crate::judge::is_unread_picture;
use crate::output::{mention_wait, note};
use crate::store::{Answers, Inputs, Workspace};
use crate::usage::{self, Usage};
use crate::worker::{Catalogue, Job, Limits, Program};
use send::Submission;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    date: DateArgs,
    /// The part to answer [default: the first that is not yet right]
    #[arg(long, value_parser = part())]
    part: Option<Part>,
    /// Send this in place of the day's own answer; needs the year and the day
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = one_line, requires_all = ["year", "day"])]
    answer: Option<String>,
    /// Send it even if it is held back, or an earlier verdict rules it out
    #[arg(long)]
    force: bool,
    /// If the site asked for a wait, send it when that is over
    #[arg(long)]
    wait: bool,
}

pub fn run(args: &Args, catalogue: Catalogue, inputs: &Inputs) -> Result<Status> {
    let date = args.date.date(catalogue.or_workspace())?.in_calendar()?;
    if args.part == Some(Part::Two) && !date.has_part_2() {
        bail!(Usage(format!("{date} is the year's last, and has no second answer")));
    }
    let catalogue = catalogue.current(date);
    if args.answer.is_none() {
        catalogue.select(date.into())?;
    }
    let text = real_input(date, inputs)?;
    let before = Answers::with_page(inputs, date, &text)?;
    let was_right = before.known(Part::One).own.right().is_some();
    let next = if was_right && date.has_part_2() { Part::Two } else { Part::One };
    let part = args.part.unwrap_or(next);
    note(format!("answering {date} part {part}"));
    download::ensure_unlocked(date)?;

    let submission = Submission { date, part, text: &text, inputs };
    let program = if args.answer.is_none() { Some(catalogue.program(date)?) } else { None };
    let job = program.as_ref().map(|program| job(program, submission));
    let answer = match &job {
        Some(job) => solve(job)?,
        None => args.answer.clone().unwrap_or_default().into(),
    };
    // The examples may take long, and under `--force` they would change nothing.
    let doubt = if args.force {
        None
    } else {
        doubt(job.as_ref(), part, &answer, &before, Limits::default())?
    };
    let had_page = inputs.page_path(date).exists();
    let status = submission.settle(&answer, doubt.as_deref(), args.force, args.wait)?;
    if status == Status::Failure {
        return Ok(status);
    }
    // If these letters were known before, a picture that cannot be read now has been broken.
    let earlier = before.known(part).own;
    let are_new = earlier.right() != Some(answer.text()) && !earlier.has_recorded(&answer);
    if job.is_none() && are_new && answer.text().parse::<i128>().is_err() {
        record_picture(catalogue, submission, answer.text())?;
    }
    if !date.has_part_2() {
        note(
            "the last day has no second answer: once you have every other star of the year, a button on its page gives the final one",
        );
    }
    // The answer was right, so a failure to fetch part 2 is only a note.
    if part == Part::One
        && !was_right
        && had_page
        && let Err(error) = open_part_2(date, inputs)
    {
        let again =
            format!("`{} new {} {} --fetch` tries again", usage::command(), date.year, date.day);
        note(format!("part 2's text or example is missing, and {again}: {error:#}"));
    }
    Ok(status)
}

fn real_input(date: Date, inputs: &Inputs) -> Result<String> {
    let path = inputs.real(date).with_context(|| {
        let path = inputs.path(date);
        format!("{} is missing; submit needs the real input, not the example", path.display())
    })?;
    Ok(bridge::inputs::read(&path).map_err(|error| Diagnostic::from(&error).at(path.display()))?)
}

fn job<'a>(program: &'a Program, Submission { date, part, text, inputs }: Submission) -> Job<'a> {
    Job::of_text(program, Source::File(inputs.path(date)), Ok(text.into()), &[part])
}

/// The day's own answer, unless it is of a kind that is never sent.
fn solve(job: &Job) -> Result<Answer> {
    let source = &job.source;
    ensure!(!job.is_example, "{source} holds the example, whose answer is never sent");
    let (answer, summary) = solving::answer(job, Limits::default())?;
    // Its size may be the only sign of an input that was cut off.
    if let Some(summary) = summary {
        note(format!("read {source}: {summary}"));
    }
    ensure!(!answer.text().trim().is_empty(), "the answer is empty, so nothing was sent");
    ensure!(
        !is_unread_picture(&answer),
        "the answer has several lines that are no known letters, so nothing was sent; read it, and \
         send that with --answer"
    );
    Ok(answer)
}

/// If the day draws a picture that only the user could read, `check` expects it from now on.
fn record_picture(catalogue: Catalogue, submission: Submission, letters: &str) -> Result<()> {
    let Ok(program) = catalogue.program(submission.date) else { return Ok(()) };
    let job = job(&program, submission);
    let Ok((picture, _)) = solving::answer(&job, Limits::default()) else { return Ok(()) };
    let (part, answers) = (submission.part, submission.answers()?);
    if !job.is_example
        && is_unread_picture(&picture)
        && doubt(Some(&job), part, &picture, &answers, Limits::default())?.is_none()
    {
        let _lock = submission.inputs.lock(mention_wait)?;
        let mut answers = submission.answers()?;
        answers.entry(part).record(&picture);
        answers.store()?;
        note(format!("the day's picture is recorded as reading {letters}"));
    }
    Ok(())
}

fn open_part_2(date: Date, inputs: &Inputs) -> Result<()> {
    let page = download::page(date, inputs)?;
    if page.has_part_2() && date.has_part_2() {
        note(format!("`{} read` now shows part 2", usage::command()));
    }
    match Workspace::find() {
        Ok(workspace) => add_guesses(&workspace, date, &page, &[Part::Two]),
        Err(_) => Ok(()),
    }
}

fn one_line(text: &str) -> Result<String, &'static str> {
    let text = text.trim();
    if text.is_empty() || text.contains(char::is_control) {
        Err("expected one line of text")
    } else if text == "-h" || text.starts_with("--") && text[2..].starts_with(char::is_lowercase) {
        // An answer may start with a dash, but `--answer --force` must not send "--force".
        Err("expected the answer, found an option")
    } else {
        Ok(text.into())
    }
}
