//! Which crates `cargo day` optimises, beyond those in `.cargo/config.toml`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::Result;
use toml_edit::{DocumentMut, Item};

use crate::calendar::Date;
use crate::store::Workspace;

/// The arguments that optimise `packages` and what they use. None if a manifest is broken.
///
/// Optimising `"*"` would take in every macro, and build `common` and all below it once more.
pub fn optimising(
    workspace: &Workspace,
    dates: &[Date],
    packages: &[String],
) -> Result<Option<Vec<String>>> {
    let mut settings = ["opt-level=3", "debug=false"]
        .map(|setting| format!("--config=profile.dev.{setting}"))
        .to_vec();
    // Asking cargo would add a fifth to the time from an edit to its answer.
    if uses_only_listed_crates(workspace, dates).unwrap_or(false) {
        return Ok(Some(settings));
    }
    let command = "tree --edges=normal,no-proc-macro --prune=bridge --prefix=none";
    let tree = workspace.cargo(command, packages)?;
    let lines = String::from_utf8_lossy(&tree.stdout);
    let names: BTreeSet<_> =
        lines.lines().filter_map(|line| Some(line.split_once(' ')?.0)).collect();
    for name in names {
        settings.push(format!("--config=profile.dev.package.{name}.opt-level=3"));
    }
    Ok(tree.status.success().then_some(settings))
}

/// Whether `common` and the days use only crates that `.cargo/config.toml` has a setting for.
fn uses_only_listed_crates(workspace: &Workspace, dates: &[Date]) -> Option<bool> {
    let read = |path: &Path| fs::read_to_string(path).ok()?.parse::<DocumentMut>().ok();
    let config = read(&workspace.root.join(".cargo/config.toml"))?;
    let listed = config.get("profile")?.get("dev")?.get("package")?;
    let days = dates.iter().map(|&date| workspace.folder(date));
    for folder in days.chain([workspace.root.join("common")]) {
        let manifest = read(&folder.join("Cargo.toml"))?;
        let used = manifest.get("dependencies").and_then(Item::as_table_like)?;
        if manifest.contains_key("target")
            || used.iter().any(|(name, _)| listed.get(name).is_none())
        {
            return Some(false);
        }
    }
    Some(true)
}
