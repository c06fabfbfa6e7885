//! `submit`: sending an answer for the real input, unless the outcome is known or foreseeable.

mod candidate;
mod judge;

use anyhow::{Context, Result, bail};
use common::{Input, Part};

use super::arguments::{LatestDateArgs, part};
use super::status::Status;
use crate::calendar::Date;
use crate::output::note;
use crate::problem::{Problem, Usage};
use crate::store::{Answers, Inputs, Workspace, add_guesses, download, genuine, read_file};
use crate::worker::Days;
use candidate::Question;
use judge::judge;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    date: LatestDateArgs,
    /// The part to answer [default: the first that is not yet right]
    #[arg(long, value_parser = part())]
    part: Option<Part>,
    /// Send this in place of the day's own answer
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true, value_parser = one_line)]
    answer: Option<String>,
    /// Send it even if an example fails, or part 2's answer is part 1's
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args, days: Days, inputs: &Inputs) -> Result<Status> {
    let date = args.date.date()?.in_calendar()?;
    if args.part == Some(Part::Two) && !date.has_part_2() {
        bail!(Usage(format!("{date} is the year's last, and has no second answer")));
    }
    if args.answer.is_none() {
        days.select(date.into())?;
    }
    let input = real_input(date, inputs)?;
    let was_right = Answers::load(inputs, date)?.right(&input, Part::One).is_some();
    let next = if was_right && date.has_part_2() { Part::Two } else { Part::One };
    let part = args.part.unwrap_or(next);
    note(format!("answering {date} part {part}"));
    download::ensure_unlocked(date)?;

    let question = Question { date, part, input, days, inputs };
    let candidate = match &args.answer {
        Some(answer) => question.typed(answer, args.force)?,
        None => question.solved(args.force)?,
    };
    let had_page = download::page_path(date, inputs).exists();
    let status = judge(&question, &candidate)?;
    if status == Status::Failure {
        return Ok(status);
    }
    if args.answer.as_ref().is_some_and(|answer| answer.parse::<i128>().is_err()) {
        record_picture(&question, &candidate.answer)?;
    }
    // The answer was right whatever happens here.
    if part == Part::One
        && !was_right
        && had_page
        && let Err(error) = open_part_2(date, inputs)
    {
        let again = format!("`runner new {} {} --fetch` tries again", date.year, date.day);
        note(format!("part 2's text or example is missing, and {again}: {error:#}"));
    }
    Ok(status)
}

fn real_input(date: Date, inputs: &Inputs) -> Result<Input> {
    let path = inputs.real(date).with_context(|| {
        let path = inputs.path(date);
        format!("{} is missing, and the example's answer is never sent", path.display())
    })?;
    let input = read_file(&path).and_then(genuine);
    Ok(input.map_err(|error| Problem::new((&error).into(), path.display()))?)
}

/// If the user had to read the day's picture for it, `check` expects that picture from now on.
fn record_picture(question: &Question, letters: &str) -> Result<()> {
    let Question { date, part, ref input, inputs, .. } = *question;
    let Some(picture) = question.unread_picture() else { return Ok(()) };
    let _lock = inputs.lock()?;
    let mut answers = Answers::load(inputs, date)?;
    answers.record(input, part, &picture);
    answers.store(inputs, date)?;
    note(format!("the day's picture is recorded as reading {letters}"));
    Ok(())
}

fn open_part_2(date: Date, inputs: &Inputs) -> Result<()> {
    let page = download::page(date, inputs)?;
    if page.has_part_2() {
        note("`cargo day read` now shows part 2");
    }
    match Workspace::find() {
        Ok(workspace) => add_guesses(&workspace, date, &page, &[Part::Two]),
        Err(_) => Ok(()),
    }
}

fn one_line(text: &str) -> Result<String, &'static str> {
    let is_fit = |text: &&str| !text.is_empty() && !text.contains(char::is_control);
    Some(text.trim()).filter(is_fit).map(String::from).ok_or("expected one line of text")
}
