//! `today`: `new --fetch` for the puzzle of the moment.

use std::time::SystemTime;

use anyhow::{Context, Result, bail};

use super::fetch::wait_for_unlock;
use super::new::{complete, create_if_missing};
use crate::calendar::Date;
use crate::output::format_wait;
use crate::store::{Inputs, Workspace, placeholder_title};

pub fn run(inputs: &Inputs, now: SystemTime) -> Result<()> {
    let Some(date) = Date::current(now) else {
        let next = Date::next(now).context("the calendar has ended")?;
        bail!(
            "there is no puzzle today; the next is {next}, on December {} at 05:00 UTC, in {}",
            next.day,
            format_wait(next.unlock().duration_since(now)?)
        );
    };
    // The crate comes first, so that an editor can be open on it before the unlock.
    let workspace = Workspace::find()?;
    create_if_missing(&workspace, date, &placeholder_title(date))?;
    wait_for_unlock(date)?;
    complete(&workspace, date, inputs)
}
