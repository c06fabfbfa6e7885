//! `submit`: sending an answer for the real input, unless the outcome is known or foreseeable.

mod candidate;
mod judge;

use anyhow::{Context, Result, bail};
use bridge::{Diagnostic, Part};

use super::arguments::{DateArgs, part};
use super::download;
use super::new::add_guesses;
use super::status::Status;
use crate::calendar::Date;
use crate::output::{mention_wait, note};
use crate::store::{Answers, Inputs, Workspace};
use crate::usage::{self, Usage};
use crate::worker::Catalogue;
use candidate::Submission;
use judge::judge;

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
    /// Send it even if it is held back as probably wrong
    #[arg(long)]
    force: bool,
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
    let was_right = Answers::load(inputs, date, &text)?.right(Part::One).is_some();
    let next = if was_right && date.has_part_2() { Part::Two } else { Part::One };
    let part = args.part.unwrap_or(next);
    note(format!("answering {date} part {part}"));
    download::ensure_unlocked(date)?;

    let submission = Submission { date, part, text, catalogue, inputs };
    let candidate = match &args.answer {
        Some(answer) => submission.typed(answer)?,
        None => submission.solved(args.force)?,
    };
    let had_page = inputs.page_path(date).exists();
    let status = judge(&submission, &candidate, args.force)?;
    if status == Status::Failure {
        return Ok(status);
    }
    if args.answer.as_ref().is_some_and(|answer| answer.parse::<i128>().is_err()) {
        record_picture(&submission, &candidate.answer)?;
    }
    if !date.has_part_2() {
        note(
            "the last day has no second answer: once you have every other star of the year, a button on its page gives the final one",
        );
    }
    // The answer was right whatever happens here.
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
        format!("{} is missing, and the example's answer is never sent", path.display())
    })?;
    Ok(bridge::inputs::read(&path).map_err(|error| Diagnostic::from(&error).at(path.display()))?)
}

/// If the user had to read the day's picture for it, `check` expects that picture from now on.
fn record_picture(submission: &Submission, letters: &str) -> Result<()> {
    let Some(picture) = submission.unread_picture() else { return Ok(()) };
    let _lock = submission.inputs.lock(mention_wait)?;
    let mut answers = submission.answers()?;
    // The day may have been broken since its picture was read.
    if answers.recorded(submission.part).is_some_and(|recorded| recorded.contains('\n')) {
        return Ok(());
    }
    answers.record(submission.part, &picture);
    answers.store()?;
    note(format!("the day's picture is recorded as reading {letters}"));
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
