//! `fetch`: a day's input, downloaded once.

use std::fs;
use std::time::SystemTime;

use anyhow::{Context, Result, bail};
use common::Input;

use crate::calendar::Date;
use crate::output::{note, spell};
use crate::site::Client;
use crate::store::{Inputs, Pacing, files, impostor, read_file};

pub fn fetch(date: Date, inputs: &Inputs) -> Result<()> {
    let path = inputs.path(date.in_calendar()?);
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
    let body = Pacing::load(inputs)?.spaced(|| client.input(date))?;
    if let Some(what) = impostor(&Input::new(&body)) {
        bail!("the reply is {what}, so nothing was saved");
    }
    let folder = path.parent().unwrap_or(&inputs.folder);
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    files::create(&path, &body)?;
    note(format!("saved {} ({} bytes)", path.display(), body.len()));
    Ok(())
}

fn is_saved(date: Date, inputs: &Inputs) -> Result<bool> {
    let Some(path) = inputs.real(date) else { return Ok(false) };
    let name = path.display();
    let input = read_file(&path).with_context(|| name.to_string())?;
    if let Some(what) = impostor(&input) {
        bail!("{name} already exists, but is {what}; delete it to fetch it again");
    }
    note(format!("{name} already exists, so nothing was sent"));
    Ok(true)
}

pub fn ensure_unlocked(date: Date) -> Result<()> {
    match date.unlock().duration_since(SystemTime::now()) {
        Ok(wait) => bail!("{date} is locked for another {}, so nothing was sent", spell(wait)),
        Err(_) => Ok(()),
    }
}
