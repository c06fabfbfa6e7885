//! Making a day known to the runner. Each step only adds, and is passed over if it is done.

use anyhow::{Context, Result, anyhow, ensure};
use toml_edit::{DocumentMut, InlineTable, value};

use super::lock::Lock;
use super::text_file::TextFile;
use super::workspace::{LIST, Workspace};
use crate::calendar::Date;

const MANIFEST: &str = "runner/Cargo.toml";

/// Says whether any step was left to do.
pub fn register(workspace: &Workspace, _: &Lock, date: Date) -> Result<bool> {
    let name = date.crate_name();
    let read = |file: &str| TextFile::read(workspace, file);
    let mut manifest = read(MANIFEST)?;
    let mut list = read(LIST)?;
    add_dependency(&mut manifest, &name)?;
    // A line that is commented out counts, since the user has chosen to leave the day out.
    if !list.text.contains(&format!("{name}::")) {
        let main = read(&format!("{name}/src/main.rs"))?;
        let is_as_made = main.text.contains(&format!("{name}::Solution"));
        ensure!(is_as_made, "its type is not named Solution, so add its line to {LIST} yourself");
        add_entry(&mut list, &name)?;
    }
    // The lock file lists it among the runner's dependencies.
    let is_locked = read("Cargo.lock").is_ok_and(|lock| lock.text.contains(&format!("{name}\",")));
    if is_locked && !manifest.has_changed() && !list.has_changed() {
        return Ok(false);
    }
    manifest.store()?;
    list.store()?;
    // This adds the crate to the lock file and changes no version, so that `--locked` still builds.
    let update = workspace.cargo("update --workspace").output().context("cannot run cargo")?;
    ensure!(update.status.success(), "cargo could not add it to Cargo.lock");
    Ok(true)
}

fn add_dependency(manifest: &mut TextFile, name: &str) -> Result<()> {
    let toml = manifest.text.parse::<DocumentMut>();
    let mut toml = toml.map_err(|error| anyhow!("cannot read {MANIFEST}: {}", error.message()))?;
    let table = toml.get_mut("dependencies").and_then(|item| item.as_table_mut());
    let table = table.with_context(|| format!("{MANIFEST} has no [dependencies]"))?;
    if !table.contains_key(name) {
        let fields = [("path", &*format!("../{name}")), ("version", env!("CARGO_PKG_VERSION"))];
        table.insert(name, value(InlineTable::from_iter(fields)));
        // The document prints every line ending as LF, and this gives back the file's own.
        manifest.splice(0..manifest.text.len(), toml.to_string().trim_end_matches('\n'));
    }
    Ok(())
}

fn add_entry(list: &mut TextFile, name: &str) -> Result<()> {
    let entry = format!("Day::of::<{name}::Solution>(),");
    // rustfmt is told to leave the list alone, so its end has a line of its own.
    let comes_after = |line: &str| line == "];" || line.starts_with("Day::of") && *line > *entry;
    let above = list.text.split_inclusive('\n').take_while(|line| !comes_after(line.trim()));
    let place = above.map(str::len).sum();
    ensure!(place < list.text.len(), "{LIST} has no `];` line to end the list");
    list.splice(place..place, &format!("    {entry}"));
    Ok(())
}
