//! `fetch`: a day's input or a year's, each downloaded once.

use std::process::ExitCode;
use std::time::SystemTime;

use anyhow::{Context, Result};
use bridge::Diagnostic;

use super::download;
use crate::calendar::Date;
use crate::output::{count_down, note, print_error};
use crate::site::Client;
use crate::store::Inputs;

#[derive(clap::Args)]
pub struct Args {
    /// The event's year
    year: u16,
    /// The day in December [default: every unlocked day that is missing]
    day: Option<u8>,
    /// If the day is still locked, wait for it
    #[arg(long, requires = "day")]
    wait: bool,
}

pub fn run(args: &Args, inputs: &Inputs) -> Result<ExitCode> {
    let Some(day) = args.day else { return whole_year(args.year, inputs) };
    let date = Date { year: args.year, day }.in_calendar()?;
    if args.wait && inputs.real(date).is_none() {
        wait_for_unlock(date)?;
    }
    download::input(date, inputs)?;
    Ok(ExitCode::SUCCESS)
}

fn whole_year(year: u16, inputs: &Inputs) -> Result<ExitCode> {
    let mut dates = Date::of_year(year)?;
    download::ensure_unlocked(dates[0])?;
    bridge::inputs::ensure_reachable(&inputs.path(dates[0]).with_file_name("any"))?;
    dates.retain(|date| date.unlock() <= SystemTime::now());
    let mut missing = Vec::new();
    let mut status = ExitCode::SUCCESS;
    for &date in &dates {
        match download::is_saved(date, inputs) {
            Ok(true) => {}
            Ok(false) => missing.push(date),
            Err(error) => {
                print_error(&Diagnostic::from(&error));
                status = ExitCode::FAILURE;
            }
        }
    }
    note(format!("{year} has {} unlocked days, with {} to fetch", dates.len(), missing.len()));
    for (index, &date) in missing.iter().enumerate() {
        note(format!("fetching {date}, {} of {}", index + 1, missing.len()));
        download::input(date, inputs)
            .with_context(|| format!("stopped at {date}, and the same command carries on"))?;
    }
    Ok(status)
}

pub fn wait_for_unlock(date: Date) -> Result<()> {
    if SystemTime::now() < date.unlock() {
        // A missing token is better found now than at the unlock.
        Client::from_environment()?;
        count_down(&format!("{date} unlocks in"), date.unlock());
    }
    Ok(())
}
