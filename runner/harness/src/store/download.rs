//! A day's input and page, each fetched only when what is kept will not do.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, bail};
use common::{Input, Part};

use super::answers::Answers;
use super::files;
use super::impostor::impostor;
use super::inputs::{Inputs, read_file};
use super::pacing::Pacing;
use crate::calendar::Date;
use crate::output::{note, spell};
use crate::site::{Client, Page};

pub fn ensure_unlocked(date: Date) -> Result<()> {
    match date.unlock().duration_since(SystemTime::now()) {
        Ok(wait) => bail!("{date} is locked for another {}, so nothing was sent", spell(wait)),
        Err(_) => Ok(()),
    }
}

/// Saves the input, unless it is there already.
pub fn input(date: Date, inputs: &Inputs) -> Result<()> {
    if is_saved(date, inputs)? {
        return Ok(());
    }
    ensure_unlocked(date)?;
    let client = Client::from_environment()?;
    let _lock = inputs.lock()?;
    // Another runner may have fetched it while this one waited for the lock.
    if is_saved(date, inputs)? {
        return Ok(());
    }
    let text = Pacing::load(inputs)?.spaced(|| client.input(date))?;
    if let Some(what) = impostor(&Input::new(&text)) {
        bail!("the reply is {what}, so nothing was saved");
    }
    let path = inputs.path(date);
    create_folder_of(&path)?;
    files::create(&path, text.as_bytes())?;
    note(format!("saved {} ({} bytes)", path.display(), text.len()));
    Ok(())
}

fn is_saved(date: Date, inputs: &Inputs) -> Result<bool> {
    let Some(path) = inputs.real(date) else { return Ok(false) };
    let name = path.display();
    let input = read_file(&path).with_context(|| name.to_string())?;
    if let Some(what) = impostor(&input) {
        bail!("{name} already exists, but is {what}; delete it to fetch it again");
    }
    note(format!("{name} already exists, so it was not fetched"));
    Ok(true)
}

/// The kept page, unless it lacks a part that is open, or that a dead token may have hidden.
pub fn page(date: Date, inputs: &Inputs) -> Result<Page> {
    let lacks_part_2 = |page: &Page| -> Result<bool> {
        if page.has_part_2() {
            return Ok(false);
        }
        let answers = Answers::load(inputs, date)?;
        Ok(page.asks_to_log_in || Part::BOTH.into_iter().any(|part| answers.is_solved(part)))
    };
    match kept_page(date, inputs)? {
        Some(page) if !lacks_part_2(&page)? => Ok(page),
        _ => fresh_page(date, inputs),
    }
}

/// The page as it is now, which is then kept.
pub fn fresh_page(date: Date, inputs: &Inputs) -> Result<Page> {
    ensure_unlocked(date)?;
    let client = Client::from_environment()?;
    let _lock = inputs.lock()?;
    let page = Pacing::load(inputs)?.spaced(|| client.page(date))?;
    let path = page_path(date, inputs);
    if page.asks_to_log_in {
        // Part 1 alone is better than no page, but must not replace the account's own.
        if kept_page(date, inputs)?.is_some_and(|kept| !kept.asks_to_log_in) {
            return Err(client.logged_out());
        }
        note(client.logged_out());
    }
    create_folder_of(&path)?;
    files::replace(&path, page.html.as_bytes())?;
    Ok(page)
}

pub fn kept_page(date: Date, inputs: &Inputs) -> Result<Option<Page>> {
    let path = page_path(date, inputs);
    let read = || match files::exists(&path)? {
        true => Page::read(Input::new(fs::read(&path)?).to_string()).map(Some),
        false => Ok(None),
    };
    read().with_context(|| format!("cannot read {} (delete it to fetch it again)", path.display()))
}

pub fn page_path(date: Date, inputs: &Inputs) -> PathBuf {
    inputs.path(date).with_extension("html")
}

fn create_folder_of(path: &Path) -> Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))
}
