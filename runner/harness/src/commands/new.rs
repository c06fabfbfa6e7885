//! `new`: a crate for a day, empty or filled from the site.

use anyhow::Result;
use common::Part;

use super::arguments::DateArgs;
use crate::calendar::Date;
use crate::output::{note, print_error};
use crate::problem::Problem;
use crate::store::{
    Inputs, Workspace, add_guesses, download, placeholder_title, retitle, scaffold,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    date: DateArgs,
    /// The puzzle's name
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Get the input, the title and the example from adventofcode.com, or whichever is missing
    #[arg(long)]
    fetch: bool,
}

pub fn run(args: &Args, inputs: &Inputs) -> Result<()> {
    let (date, workspace) = (Date::from(args.date).in_calendar()?, Workspace::find()?);
    let title = args.title.clone().unwrap_or_else(|| placeholder_title(date));
    if args.fetch {
        create_if_missing(&workspace, date, &title)?;
        retitle(&workspace, date, &title)?;
        return complete(&workspace, date, inputs);
    }
    scaffold(&workspace, date, &title)?;
    let name = date.crate_name();
    note(format!("created {name}: fill in example.txt and examples.toml, and write src/lib.rs"));
    note("`cargo day watch` runs it on each save");
    Ok(())
}

pub fn create_if_missing(workspace: &Workspace, date: Date, title: &str) -> Result<()> {
    if !workspace.dates()?.contains(&date) {
        scaffold(workspace, date, title)?;
        note(format!("created {}", date.crate_name()));
    }
    Ok(())
}

/// Gets from the site whatever the day still lacks.
pub fn complete(workspace: &Workspace, date: Date, inputs: &Inputs) -> Result<()> {
    // The page comes first, to be read while the input waits its turn. Each is of use alone.
    let results = [fill_from_page(workspace, date, inputs), download::input(date, inputs)];
    let mut errors: Vec<_> = results.into_iter().filter_map(Result::err).collect();
    errors.dedup_by_key(|error| format!("{error:#}"));
    let Some(last) = errors.pop() else {
        note("`cargo day read` shows the puzzle, and `cargo day watch` runs it on each save");
        return Ok(());
    };
    errors.iter().for_each(|error| print_error(&Problem::from(error)));
    Err(last.context(format!("{} is there, and the same command completes it", date.crate_name())))
}

fn fill_from_page(workspace: &Workspace, date: Date, inputs: &Inputs) -> Result<()> {
    let page = download::page(date, inputs)?;
    note(format!("{date}: {}", page.title));
    retitle(workspace, date, &page.title)?;
    add_guesses(workspace, date, &page, &Part::BOTH)
}
