//! `submit`: sending an answer for the real input, unless the outcome is known or foreseeable.

mod build;
mod picture;
mod send;
mod submission;
mod wait;

use std::process::ExitCode;

use anyhow::{Result, bail};
use bridge::{Diagnostic, ErrorKind, Part};

use super::arguments::{DateArgs, part};
use super::download;
use super::new::add_guesses;
use crate::calendar::Date;
use crate::judge::{Candidate, Origin, may_read_a_picture};
use crate::output::note;
use crate::site::Page;
use crate::store::{Answers, Inputs, Workspace};
use crate::usage::{self, Usage};
use crate::worker::Catalogue;
use build::Build;
use send::Ending;
use submission::{Submission, real_input};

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
    /// If the site asks for a wait, send it when that is over
    #[arg(long)]
    wait: bool,
}

pub fn run(args: &Args, catalogue: Catalogue, inputs: &Inputs) -> Result<ExitCode> {
    let date = args.date.date(catalogue.or_workspace())?.in_calendar()?;
    if args.part == Some(Part::Two) && !date.has_two_parts() {
        bail!(Usage(format!("{date} is the year's last, and has no second answer")));
    }
    let catalogue = catalogue.current(date);
    if args.answer.is_none() {
        catalogue.select(date.into())?;
    }
    let text = real_input(date, inputs)?;
    let before = Answers::with_page(inputs, date, &text)?;
    let had_page = inputs.page_path(date).exists();
    let is_part_1_right = before.known(Part::One).own.right().is_some();
    let open_part = if is_part_1_right && date.has_two_parts() { Part::Two } else { Part::One };
    let part = args.part.unwrap_or(open_part);
    note(format!("answering {date} part {part}"));
    download::ensure_unlocked(date)?;

    let mut submission =
        Submission { date, part, text, inputs, is_forced: args.force, build: None };
    let mut candidate = match &args.answer {
        Some(typed) => Candidate::new(part, typed.into(), Origin::Keyboard),
        None => submission.solve(Build::new(catalogue, date, args.wait)?)?,
    };
    let ending = submission.settle(&mut candidate, args.wait)?;
    if ending == Ending::Wrong {
        return Ok(ExitCode::FAILURE);
    }
    if !date.has_two_parts() {
        note(
            "the last day has no second answer: once you have every other star of the year, a button on its page gives the final one",
        );
    }
    if ending == Ending::KnownBefore {
        return Ok(ExitCode::SUCCESS);
    }
    if may_read_a_picture(&before.known(part), &candidate) {
        picture::record(catalogue, &submission, candidate.answer.text())?;
    }
    if part == Part::Two || !date.has_two_parts() {
        return Ok(ExitCode::SUCCESS);
    }

    let has_new_examples = had_page && open_part_2(date, inputs, ending);
    let is_bare = args.part.is_none() && args.answer.is_none() && !args.force;
    if is_bare
        && ending == Ending::RightAtOnce
        && let Some(build) = submission.build.take()
    {
        // The examples are built into the day.
        let build = if has_new_examples { build.again()? } else { build };
        return go_on_to_part_2(submission, build, args.wait);
    }
    note(format!("the next `{} submit` sends part 2", usage::command()));
    Ok(ExitCode::SUCCESS)
}

fn go_on_to_part_2<'a>(
    mut submission: Submission<'a>,
    build: Build<'a>,
    may_wait: bool,
) -> Result<ExitCode> {
    note(format!("answering {} part 2", submission.date));
    submission.part = Part::Two;
    let mut candidate = match submission.solve(build) {
        Err(error) if Diagnostic::from(&error).kind == ErrorKind::Unsolved => {
            note("part 2 is not written yet, so nothing was sent");
            return Ok(ExitCode::SUCCESS);
        }
        result => result?,
    };
    Ok(match submission.settle(&mut candidate, may_wait)? {
        Ending::Wrong => ExitCode::FAILURE,
        _ => ExitCode::SUCCESS,
    })
}

/// Adds part 2's examples to the day, and says whether there were new ones. Part 1 was right, so a
/// failure here is only a note.
fn open_part_2(date: Date, inputs: &Inputs, ending: Ending) -> bool {
    let open = || {
        let page = match ending {
            Ending::RightAtOnce => inputs.kept_page(date)?,
            _ => Some(download::page(date, inputs)?),
        };
        let Some(page) = page.filter(Page::shows_part_2) else { return Ok(false) };
        note(format!("`{} read` now shows part 2", usage::command()));
        let Ok(workspace) = Workspace::find() else { return Ok(false) };
        add_guesses(&workspace, date, &page, &[Part::Two])
    };
    open().unwrap_or_else(|error| {
        let again = format!("{} new {} {} --fetch", usage::command(), date.year, date.day);
        note(format!("part 2's text or example is missing, and `{again}` tries again: {error:#}"));
        false
    })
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
