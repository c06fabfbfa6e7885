//! `submit`: sending an answer for the real input, unless the outcome is known or foreseeable.

mod send;

use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use bridge::event::Source;
use bridge::{Diagnostic, Part};

use super::arguments::{DateArgs, part};
use super::doubts::doubt;
use super::new::add_guesses;
use super::{download, solving};
use crate::calendar::Date;
use crate::judge::Judgement::{Against, HeldBack, Record};
use crate::judge::{Candidate, Objection, Origin, Purpose, admit, judge, may_read_a_picture};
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

pub fn run(args: &Args, catalogue: Catalogue, inputs: &Inputs) -> Result<ExitCode> {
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
    let mut candidate = match &job {
        Some(job) => solve(job)?,
        None => Candidate::new(args.answer.clone().unwrap_or_default().into(), Origin::Keyboard),
    };
    // The examples may take long. They cannot change a refusal, or anything under `--force`.
    let so_far = judge(&before.known(part), &candidate, Purpose::Submit, false);
    if !args.force && !matches!(so_far, Against(_) | HeldBack(Objection::Doubt(_))) {
        candidate.doubt = doubt(job.as_ref(), part, &candidate.answer, &before, Limits::default())?;
    }
    let had_page = inputs.page_path(date).exists();
    let status = submission.settle(&candidate, args.force, args.wait)?;
    if status == ExitCode::FAILURE {
        return Ok(status);
    }
    if may_read_a_picture(&before.known(part), &candidate) {
        record_picture(catalogue, submission, candidate.answer.text())?;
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

fn solve(job: &Job) -> Result<Candidate> {
    admit(&job.origin(), Purpose::Submit)?;
    let (answer, summary) = solving::answer(job, Limits::default())?;
    // Its size may be the only sign of an input that was cut off.
    if let Some(summary) = summary {
        note(format!("read {}: {summary}", job.source));
    }
    Ok(Candidate::new(answer, job.origin()))
}

/// If the day draws a picture that only the user could read, `check` expects it from now on.
fn record_picture(catalogue: Catalogue, submission: Submission, letters: &str) -> Result<()> {
    let Ok(program) = catalogue.program(submission.date) else { return Ok(()) };
    let job = job(&program, submission);
    let Ok((answer, _)) = solving::answer(&job, Limits::default()) else { return Ok(()) };
    let (part, answers) = (submission.part, submission.answers()?);
    let is_to_record = |picture: &Candidate| {
        judge(&answers.known(part), picture, Purpose::RecordPicture, false) == Record
    };
    let mut picture = Candidate::new(answer, job.origin());
    // The examples may take long, so they run only if there is a picture.
    if is_to_record(&picture) {
        picture.doubt = doubt(Some(&job), part, &picture.answer, &answers, Limits::default())?;
    }
    if is_to_record(&picture) {
        let _lock = submission.inputs.lock(mention_wait)?;
        let mut answers = submission.answers()?;
        answers.entry(part).record(&picture.answer);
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
    let Ok(workspace) = Workspace::find() else { return Ok(()) };
    add_guesses(&workspace, date, &page, &[Part::Two])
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
