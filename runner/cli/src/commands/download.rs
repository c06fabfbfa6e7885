//! A day's input and page, each fetched only when what is kept will not do.

use std::time::SystemTime;

use anyhow::{Context, Result, bail};
use bridge::inputs::{read_unchecked, what_else};
use bridge::{Part, clean};

use crate::calendar::Date;
use crate::output::{format_wait, mention_wait, note};
use crate::site::{Client, Page};
use crate::store::{Answers, Inputs, Pacing, files};

pub fn ensure_unlocked(date: Date) -> Result<()> {
    match date.unlock().duration_since(SystemTime::now()) {
        Ok(wait) => {
            bail!("{date} is locked for another {}, so nothing was sent", format_wait(wait))
        }
        Err(_) => Ok(()),
    }
}

/// Saves the input, unless it is there already.
pub fn input(date: Date, inputs: &Inputs) -> Result<()> {
    let path = inputs.path(date);
    if is_saved(date, inputs)? {
        note(format!("{} already exists, so it was not fetched", path.display()));
        return Ok(());
    }
    ensure_unlocked(date)?;
    let client = Client::from_environment()?;
    let _lock = inputs.lock(mention_wait)?;
    // Another runner may have fetched it while this one waited for the lock.
    if is_saved(date, inputs)? {
        return Ok(());
    }
    let text = Pacing::load(inputs)?.spaced(|| client.input(date))?;
    if let Some(what) = what_else(&clean(text.as_bytes())) {
        bail!("the reply is {what}, so nothing was saved");
    }
    inputs.create_year_folder(date.year)?;
    files::create(&path, text.as_bytes())?;
    note(format!("saved {} ({} bytes)", path.display(), text.len()));
    Ok(())
}

/// Fails if what is there is no input.
pub fn is_saved(date: Date, inputs: &Inputs) -> Result<bool> {
    let Some(path) = inputs.real(date) else { return Ok(false) };
    let name = path.display();
    if let Some(what) = what_else(&read_unchecked(&path).with_context(|| name.to_string())?) {
        bail!("{name} already exists, but is {what}; delete it to fetch it again");
    }
    Ok(true)
}

/// The kept page, unless it lacks a part that is open, or that a dead token may have hidden.
pub fn page(date: Date, inputs: &Inputs) -> Result<Page> {
    if let Some(page) = current_page(date, inputs)? {
        return Ok(page);
    }
    fetch_page(date, inputs, || current_page(date, inputs))
}

/// The page as it is now.
pub fn fresh_page(date: Date, inputs: &Inputs) -> Result<Page> {
    fetch_page(date, inputs, || Ok(None))
}

fn current_page(date: Date, inputs: &Inputs) -> Result<Option<Page>> {
    let Some(page) = inputs.kept_page(date)? else { return Ok(None) };
    if page.shows_part_2() {
        return Ok(Some(page));
    }
    let answers = Answers::load(inputs, date)?;
    let is_outdated =
        page.asks_to_log_in || Part::BOTH.into_iter().any(|p| answers.known(p).is_solved());
    Ok((!is_outdated).then_some(page))
}

/// Fetches and keeps the page, unless another runner got it `meanwhile`.
fn fetch_page(
    date: Date,
    inputs: &Inputs,
    meanwhile: impl Fn() -> Result<Option<Page>>,
) -> Result<Page> {
    ensure_unlocked(date)?;
    let client = Client::from_environment()?;
    let _lock = inputs.lock(mention_wait)?;
    if let Some(page) = meanwhile()? {
        return Ok(page);
    }
    let page = Pacing::load(inputs)?.spaced(|| client.page(date))?;
    if page.asks_to_log_in {
        // Part 1 alone is better than no page, but must not replace the account's own.
        if inputs.kept_page(date)?.is_some_and(|kept| !kept.asks_to_log_in) {
            return Err(client.logged_out());
        }
        note(client.logged_out());
    }
    inputs.create_year_folder(date.year)?;
    files::replace(&inputs.page_path(date), page.html.as_bytes())?;
    Ok(page)
}
