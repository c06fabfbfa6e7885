//! Making a day known to the runner. Each step only adds, and is passed over if it is done.

use std::fs;

use anyhow::{Context, Result, ensure};
use toml_edit::Document;

use super::files;
use super::lock::Lock;
use super::workspace::{LIST, Workspace};
use crate::calendar::Date;

const MANIFEST: &str = "runner/Cargo.toml";

pub fn is_registered(workspace: &Workspace, date: Date) -> bool {
    let name = date.crate_name();
    let has = |file, is_in: fn(&str, &str) -> bool| {
        read(workspace, file).is_ok_and(|text| is_in(&text, &name))
    };
    has(MANIFEST, is_dependency) && has(LIST, is_listed) && has("Cargo.lock", is_locked)
}

pub fn register(
    workspace: &Workspace,
    _: &Lock,
    date: Date,
    cargo_says: &mut dyn FnMut(&str),
) -> Result<()> {
    let name = date.crate_name();
    let (manifest, list) = (read(workspace, MANIFEST)?, read(workspace, LIST)?);
    let mut edits = Vec::new();
    if !is_dependency(&manifest, &name) {
        edits.push((MANIFEST, with_dependency(&manifest, &name)?));
    }
    if !is_listed(&list, &name) {
        let main = read(workspace, &format!("{name}/src/main.rs"))?;
        let is_as_made = main.contains(&format!("{name}::Solution"));
        ensure!(is_as_made, "its type is not named Solution, so add its line to {LIST} yourself");
        edits.push((LIST, with_entry(&list, &name)?));
    }
    for (file, text) in edits {
        files::replace(&workspace.root.join(file), text.as_bytes())?;
    }
    // This adds the crate to the lock file and changes no version, so that `--locked` still builds.
    let mut update = workspace.cargo();
    update.args(["update", "--workspace"]);
    let mut without_advice = |line: &str| {
        if !line.ends_with("behind latest") {
            cargo_says(line);
        }
    };
    let finished = launcher::cargo::run(update, &mut without_advice).context("cannot run cargo")?;
    ensure!(finished.succeeded, "cargo could not add it to Cargo.lock");
    Ok(())
}

fn read(workspace: &Workspace, file: &str) -> Result<String> {
    fs::read_to_string(workspace.root.join(file)).with_context(|| format!("cannot read {file}"))
}

fn is_dependency(manifest: &str, name: &str) -> bool {
    let is_named =
        |toml: Document<&str>| toml.get("dependencies").is_some_and(|all| all.get(name).is_some());
    Document::parse(manifest).is_ok_and(is_named)
}

/// A line that is commented out counts, since the user has chosen to leave the day out.
fn is_listed(list: &str, name: &str) -> bool {
    list.contains(&format!("{name}::"))
}

/// The lock file lists it among the runner's dependencies.
fn is_locked(lock: &str, name: &str) -> bool {
    lock.contains(&format!(r#""{name}","#))
}

fn with_dependency(manifest: &str, name: &str) -> Result<String> {
    let toml = Document::parse(manifest).map_err(|error| anyhow::anyhow!("{}", error.message()));
    let toml = toml.with_context(|| format!("cannot read {MANIFEST}"))?;
    let table = toml.get("dependencies").and_then(|item| item.as_table());
    let table = table.with_context(|| format!("{MANIFEST} has no [dependencies]"))?;
    let values = table.get_values().into_iter().filter_map(|(_, value)| value.span());
    let end = values.chain(table.span()).map(|span| span.end).max();
    let end = end.with_context(|| format!("{MANIFEST} has no [dependencies]"))?;
    let version = env!("CARGO_PKG_VERSION");
    let line = format!(r#"{name} = {{ path = "../{name}", version = "{version}" }}"#);
    Ok(with_line(manifest, manifest[..end].lines().count(), &line))
}

fn with_entry(list: &str, name: &str) -> Result<String> {
    let entry = format!("Day::of::<{name}::Solution>(),");
    let comes_after = |line: &str| line == "];" || line.starts_with("Day::of") && *line > *entry;
    // rustfmt is told to leave the list alone, so its end has a line of its own.
    let place = list.lines().position(|line| comes_after(line.trim()));
    let place = place.with_context(|| format!("{LIST} has no `];` line to end the list"))?;
    Ok(with_line(list, place, &format!("    {entry}")))
}

/// `text` with `line` after its first `count` lines, and with the line ending that they have.
fn with_line(text: &str, count: usize, line: &str) -> String {
    let (above, below) = text.split_at(text.split_inclusive('\n').take(count).map(str::len).sum());
    let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let gap = if above.ends_with('\n') { "" } else { ending };
    [above, gap, line, ending, below].concat()
}
