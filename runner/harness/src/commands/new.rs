//! `new`: a crate for a day.

use anyhow::Result;

use super::arguments::DateArgs;
use crate::calendar::Date;
use crate::output::note;
use crate::store::{Workspace, scaffold};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    date: DateArgs,
    /// The puzzle's name
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let date = Date::from(args.date).in_calendar()?;
    let title = args.title.clone().unwrap_or_else(|| format!("Day {}", date.day));
    scaffold(&Workspace::find()?, date, &title)?;
    let name = date.crate_name();
    note(format!("created {name}: fill in example.txt and examples.toml, and write src/lib.rs"));
    note("`cargo day watch` runs it on each save");
    Ok(())
}
