//! Building days' own binaries.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bridge::Diagnostic;
use launcher::{cargo, copy_to_run};
use serde::Deserialize;

use crate::calendar::Date;
use crate::store::Workspace;

/// What cargo prints for each binary that is up to date.
#[derive(Deserialize)]
struct Artifact {
    executable: PathBuf,
}

/// Each day's binary, or why it has none.
pub fn build(
    workspace: &Workspace,
    dates: &[Date],
    cargo_says: &mut dyn FnMut(&str),
) -> Result<Vec<Result<PathBuf, Diagnostic>>> {
    let has_main = |date: Date| workspace.folder(date).join("src/main.rs").is_file();
    let names = dates.iter().filter(|&&date| has_main(date)).map(|date| date.crate_name());
    let binaries = run_cargo(workspace, &names.collect::<Vec<_>>(), cargo_says)?;
    let binary = |&date: &Date| {
        let name = date.crate_name();
        match binaries.get(&name) {
            Some(built) => {
                copy_to_run(built).map_err(|error| format!("cannot copy {name}: {error}"))
            }
            None if has_main(date) => Err(format!("{name} does not compile")),
            None => Err(format!(
                "{name}/src/main.rs is missing; write this there, with the name of the day's own \
                 type: fn main() {{ common::serve::<{name}::Solution>(); }}"
            )),
        }
    };
    Ok(dates.iter().map(|date| binary(date).map_err(Diagnostic::failed)).collect())
}

/// Makes a crate's next build start afresh.
pub fn discard_build(
    workspace: &Workspace,
    name: &str,
    cargo_says: &mut dyn FnMut(&str),
) -> Result<()> {
    let mut clean = workspace.cargo();
    clean.args(["clean", "--package", name]);
    cargo::run(clean, cargo_says).map(drop).context("cannot run cargo")
}

/// The files that the compiler read for the day's last good build, less those that builds write.
pub fn included_files(target: &Path, date: Date) -> Vec<PathBuf> {
    let files = cargo::files_read_for(&target.join("debug").join(date.crate_name()));
    files.into_iter().flatten().filter(|file| !file.starts_with(target)).collect()
}

/// The binaries that built, by name.
fn run_cargo(
    workspace: &Workspace,
    packages: &[String],
    cargo_says: &mut dyn FnMut(&str),
) -> Result<BTreeMap<String, PathBuf>> {
    if packages.is_empty() {
        return Ok(BTreeMap::new());
    }
    let mut build = workspace.cargo();
    build.args(["build", "--config=.cargo/day.toml", "--bins", "--keep-going"]);
    build.arg("--message-format=json-render-diagnostics");
    build.args(packages.iter().map(|name| format!("--package={name}")));
    let messages = cargo::run(build, cargo_says).context("cannot run cargo")?.stdout;

    let mut binaries = BTreeMap::new();
    for line in String::from_utf8_lossy(&messages).lines() {
        if let Ok(Artifact { executable }) = serde_json::from_str(line) {
            let name = executable.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            binaries.insert(name, executable);
        }
    }
    Ok(binaries)
}
