//! `leaderboard`: a private leaderboard, asked for no more often than the site allows.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::download;
use crate::calendar::Date;
use crate::output::leaderboard::Board;
use crate::output::{format_wait, mention_wait, note};
use crate::site::{Client, Member, Spent, members};
use crate::store::{Inputs, Pacing, files};

/// The site allows one request in this long.
const INTERVAL: Duration = Duration::from_mins(15);

#[derive(clap::Args)]
pub struct Args {
    /// The event's year
    year: u16,
    /// The number that ends the leaderboard's address
    id: u64,
    /// Show each member's times on this day
    #[arg(long, value_name = "N")]
    day: Option<u8>,
    /// Print one JSON object a member
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, inputs: &Inputs) -> Result<()> {
    let year = args.year;
    let dates = Date::of_year(year)?;
    let day = args.day.map(|day| Date { year, day }.in_calendar()).transpose()?;
    download::ensure_unlocked(day.unwrap_or(dates[0]))?;
    let (members, age) = current(args, inputs)?;
    let old = format_wait(age);
    let left = format_wait(INTERVAL - age);
    note(format!("the leaderboard is {old} old, and can be fetched again in {left}"));
    let board = Board::new(members, dates, day);
    Ok(if args.json { board.print_json(age) } else { board.print() }?)
}

fn current(&Args { year, id, .. }: &Args, inputs: &Inputs) -> Result<(Vec<Member>, Duration)> {
    let path = inputs.leaderboard_path(year, id);
    // Taken first, so that several runners at once make one request.
    let _lock = inputs.lock(mention_wait)?;
    if let Some(age) = age(&path).filter(|&age| age < INTERVAL) {
        let read = || members(&bridge::clean(&fs::read(&path)?));
        let advice = || format!("cannot read {} (delete it to fetch it again)", path.display());
        return Ok((read().with_context(advice)?, age));
    }
    // An empty file, whose time is that of the last request that brought nothing.
    let failure = path.with_extension("failed");
    if let Some(age) = age(&failure).filter(|&age| age < INTERVAL) {
        let left = format_wait(INTERVAL - age);
        bail!("the last request for this leaderboard failed, and the next may be made in {left}");
    }
    let client = Client::from_environment()?;
    inputs.create_year_folder(year)?;
    let result = Pacing::load(inputs)?.spaced(|| client.leaderboard(year, id));
    if result.as_ref().is_err_and(|error| error.is::<Spent>()) {
        files::replace(&failure, b"")?;
    }
    let (reply, members) = result?;
    files::replace(&path, reply.as_bytes())?;
    Ok((members, Duration::ZERO))
}

/// A file server's clock may be a little ahead of this one.
fn age(path: &Path) -> Option<Duration> {
    let written = path.metadata().ok()?.modified().ok()?;
    Some(written.elapsed().unwrap_or_else(|ahead| ahead.duration()))
}
