//! Building days' own binaries. Cargo prints its own progress and errors.

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use bridge::Diagnostic;
use serde::Deserialize;
use toml_edit::DocumentMut;

use crate::calendar::Date;
use crate::store::Workspace;

/// What cargo prints for each binary that is up to date.
#[derive(Deserialize)]
struct Artifact {
    executable: PathBuf,
}

/// Each day's binary, or why it has none.
pub fn build(workspace: &Workspace, dates: &[Date]) -> Result<Vec<Result<PathBuf, Diagnostic>>> {
    let packages: Vec<_> =
        dates.iter().map(|date| format!("--package={}", date.crate_name())).collect();
    let mut binaries = Vec::new();
    if let Some(settings) = optimising(workspace, dates, &packages)? {
        let command = "build --bins --keep-going --message-format=json-render-diagnostics";
        let messages = workspace.cargo(command, &[packages, settings].concat())?.stdout;
        for line in messages.split(|&byte| byte == b'\n') {
            binaries.extend(serde_json::from_slice(line).map(|Artifact { executable }| executable));
        }
    }
    let binary = |date: &Date| {
        let name = date.crate_name();
        let built = binaries.iter().find(|path| path.file_stem() == Some(OsStr::new(&name)));
        built.cloned().ok_or(Diagnostic::failed(format!("{name} does not compile to a program")))
    };
    Ok(dates.iter().map(binary).collect())
}

/// The arguments that optimise `packages` and what they use. None if a manifest is broken.
///
/// Optimising `"*"` would take in every macro, and build `common` and all below it once more.
fn optimising(
    workspace: &Workspace,
    dates: &[Date],
    packages: &[String],
) -> Result<Option<Vec<String>>> {
    let mut settings = ["opt-level=3", "debug=false"]
        .map(|setting| format!("--config=profile.dev.{setting}"))
        .to_vec();
    // Asking cargo would add a fifth to the time from an edit to its answer.
    if dates.iter().all(|&date| adds_no_crate(workspace, date)) {
        return Ok(Some(settings));
    }
    let command = "tree --edges=normal,no-proc-macro --prune=common --prefix=none";
    let tree = workspace.cargo(command, packages)?;
    let lines = String::from_utf8_lossy(&tree.stdout);
    for (name, _version) in lines.lines().filter_map(|line| line.split_once(' ')) {
        settings.push(format!("--config=profile.dev.package.{name}.opt-level=3"));
    }
    Ok(tree.status.success().then_some(settings))
}

/// Whether the day uses only crates that `.cargo/config.toml` optimises for every build.
fn adds_no_crate(workspace: &Workspace, date: Date) -> bool {
    let is_usual = |name: &str| ["anyhow", "common", "itertools", "pathfinding"].contains(&name);
    let manifest =
        fs::read_to_string(workspace.folder(date).join("Cargo.toml")).unwrap_or_default();
    let Ok(toml) = manifest.parse::<DocumentMut>() else { return false };
    let crates = toml.get("dependencies").and_then(|table| table.as_table_like());
    !toml.contains_key("target")
        && crates.is_some_and(|all| all.iter().all(|(name, _)| is_usual(name)))
}
