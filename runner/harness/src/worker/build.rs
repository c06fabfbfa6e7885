//! Building days' own binaries.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use common::worker::{Fault, Kind};
use serde::Deserialize;

use crate::calendar::Date;
use crate::output::Progress;
use crate::store::Workspace;

/// What cargo prints for each binary that is up to date.
#[derive(Deserialize)]
struct Artifact {
    executable: PathBuf,
}

/// Each day's binary, or why it has none. The compiler's messages go to standard error.
pub fn build(workspace: &Workspace, dates: &[Date]) -> Result<Vec<Result<PathBuf, Fault>>> {
    let has_main = |date: Date| workspace.folder(date).join("src/main.rs").is_file();
    let names = dates.iter().filter(|&&date| has_main(date)).map(|date| date.crate_name());
    let mut binaries = run_cargo(workspace, &names.collect::<Vec<_>>())?;
    let binary = |&date: &Date| {
        let name = date.crate_name();
        let message = if has_main(date) {
            format!("{name} does not compile")
        } else {
            format!(
                "{name}/src/main.rs is missing; write this there, with the name of the day's own \
                 type: fn main() {{ common::serve::<{name}::Solution>(); }}"
            )
        };
        binaries.remove(&name).ok_or(Fault::new(Kind::Failed, message))
    };
    Ok(dates.iter().map(binary).collect())
}

/// Makes the day's next build start afresh.
pub fn discard_build(workspace: &Workspace, date: Date) -> Result<()> {
    let mut cargo = workspace.cargo();
    cargo.args(["clean", "--profile=day", "--quiet", "--package", &date.crate_name()]);
    cargo.status().map(drop).context("cannot run cargo")
}

/// The binaries that built, by name.
fn run_cargo(workspace: &Workspace, packages: &[String]) -> Result<BTreeMap<String, PathBuf>> {
    let progress = match packages {
        [] => return Ok(BTreeMap::new()),
        [name] => Progress::start(format!("building {name}")),
        _ => Progress::start(format!("building {} days", packages.len())),
    };
    let mut cargo = workspace.cargo();
    cargo.args(["build", "--profile=day", "--bins", "--keep-going", "--quiet", "--color=always"]);
    cargo.arg("--message-format=json-render-diagnostics");
    cargo.args(packages.iter().map(|name| format!("--package={name}")));
    let output = cargo.output().context("cannot run cargo")?;
    drop(progress);
    let _ = anstream::stderr().write_all(&output.stderr);

    let lines = output.stdout.split(|&byte| byte == b'\n');
    let artifacts = lines.filter_map(|line| serde_json::from_slice::<Artifact>(line).ok());
    let named =
        |Artifact { executable }| Some((executable.file_stem()?.to_str()?.into(), executable));
    Ok(artifacts.filter_map(named).collect())
}
