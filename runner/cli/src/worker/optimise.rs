//! Which crates `cargo day` optimises, beyond those in `.cargo/config.toml`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;
use toml_edit::{DocumentMut, Item};

use crate::calendar::Date;
use crate::store::Workspace;

/// What a new day names, and what `common` does. `.cargo/config.toml` covers all that these use.
const OF_A_DAY: &[&str] = &["anyhow", "common", "itertools", "pathfinding"];
const OF_COMMON: &[&str] = &[
    "anyhow",
    "bit-kernel",
    "bridge",
    "hashbrown",
    "memchr",
    "num-integer",
    "num-traits",
    "rustc-hash",
];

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
    if dates.iter().all(|&date| names_only(&workspace.folder(date), OF_A_DAY))
        && names_only(&workspace.root.join("common"), OF_COMMON)
    {
        return Ok(Some(settings));
    }
    let command = "tree --edges=normal,no-proc-macro --prune=bridge --prefix=none";
    let tree = workspace.cargo(command).args(packages).output().context("cannot run cargo")?;
    let lines = String::from_utf8_lossy(&tree.stdout);
    for name in lines.lines().filter_map(|line| Some(line.split_once(' ')?.0)).unique() {
        settings.push(format!("--config=profile.dev.package.{name}.opt-level=3"));
    }
    Ok(tree.status.success().then_some(settings))
}

/// Whether each dependency of the crate in `folder` is among the `usual` ones.
fn names_only(folder: &Path, usual: &[&str]) -> bool {
    let text = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
    let manifest: DocumentMut = text.parse().unwrap_or_default();
    let Some(named) = manifest.get("dependencies").and_then(Item::as_table_like) else {
        return false;
    };
    !manifest.contains_key("target") && named.iter().all(|(name, _)| usual.contains(&name))
}
