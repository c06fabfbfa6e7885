//! `fetch`: a day's input, downloaded once.

use std::time::{Duration, SystemTime};

use anyhow::Result;

use super::arguments::DateArgs;
use super::download;
use crate::calendar::Date;
use crate::output::count_down;
use crate::site::Client;
use crate::store::Inputs;

/// Allows for a clock that is slightly ahead of the site's.
const MARGIN: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    date: DateArgs,
    /// If the day is still locked, wait for it
    #[arg(long)]
    wait: bool,
}

pub fn run(args: &Args, inputs: &Inputs) -> Result<()> {
    let date = Date::from(args.date).in_calendar()?;
    if args.wait && inputs.real(date).is_none() {
        wait_for_unlock(date)?;
    }
    download::input(date, inputs)
}

pub fn wait_for_unlock(date: Date) -> Result<()> {
    if SystemTime::now() < date.unlock() {
        // A missing token is better found now than at the unlock.
        Client::from_environment()?;
        count_down(&format!("{date} unlocks in"), date.unlock());
        std::thread::sleep(MARGIN);
    }
    Ok(())
}
