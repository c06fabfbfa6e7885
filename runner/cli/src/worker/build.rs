//! Building days' own binaries. Cargo prints its own progress and errors.

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use bridge::{Diagnostic, ErrorKind};
use serde::Deserialize;

use super::binary::{Binary, PrivateFolder};
use super::optimise::optimising;
use crate::calendar::Date;
use crate::store::Workspace;

/// When the crates that a solver edits are compiled again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rebuild {
    /// As cargo decides, which misses a file that was moved into place with an older time.
    IfNewer,
    Always,
}

/// What cargo prints for each library or program that is ready.
#[derive(Deserialize)]
struct Artifact {
    package_id: String,
    filenames: Vec<PathBuf>,
    executable: Option<PathBuf>,
    /// Whether it is left over from an earlier build.
    fresh: bool,
}

/// A private copy of each day's binary, or why it has none.
pub fn build(
    workspace: &Workspace,
    dates: &[Date],
    rebuild: Rebuild,
) -> Result<Vec<Result<Binary, Diagnostic>>> {
    let packages: Vec<_> =
        dates.iter().map(|date| format!("--package={}", date.crate_name())).collect();
    let mut artifacts = Vec::new();
    let mut has_succeeded = false;
    if let Some(settings) = optimising(workspace, dates, &packages)? {
        let mut cargo =
            workspace.cargo("build --bins --keep-going --message-format=json-render-diagnostics");
        (artifacts, has_succeeded) = run(cargo.args(packages).args(settings))?;
        if rebuild == Rebuild::Always && delete_leftovers(&artifacts)? {
            // A leftover may have caused an error. If not, cargo would only print it again.
            cargo.stderr(if has_succeeded { Stdio::inherit() } else { Stdio::null() });
            (artifacts, has_succeeded) = run(&mut cargo)?;
        }
    }
    let kind = if has_succeeded { ErrorKind::Failed } else { ErrorKind::NotBuilt };
    let built: Vec<_> =
        artifacts.iter().filter_map(|artifact| artifact.executable.as_ref()).collect();
    let folder = built.first().map(|path| PrivateFolder::beside(path)).transpose();
    let folder = folder.context("cannot make a folder to run the days from")?;
    let binary = |date: &Date| {
        let name = date.crate_name();
        match (built.iter().find(|path| path.file_stem() == Some(OsStr::new(&name))), &folder) {
            (Some(path), Some(folder)) => Binary::copy(path, folder).map_err(|error| {
                Diagnostic::failed(format!("cannot copy {}: {error}", path.display()))
            }),
            _ => Err(Diagnostic::new(kind, format!("{name} does not compile to a program"))),
        }
    };
    Ok(dates.iter().map(binary).collect())
}

/// The artifacts that were built, and whether cargo succeeded.
fn run(cargo: &mut Command) -> Result<(Vec<Artifact>, bool)> {
    let output = cargo.output().context("cannot run cargo")?;
    let lines = output.stdout.split(|&byte| byte == b'\n');
    Ok((lines.flat_map(serde_json::from_slice).collect(), output.status.success()))
}

/// Deletes the workspace's libraries that cargo reused, to make it compile them, and says whether
/// there were any. `cargo clean` would lose the incremental cache too.
fn delete_leftovers(artifacts: &[Artifact]) -> Result<bool> {
    let mut has_deleted = false;
    for Artifact { package_id, filenames, executable, fresh } in artifacts {
        // These two are slow to compile, and no solver edits them.
        let is_plumbing =
            ["/common/bridge#", "/common/bits#"].iter().any(|end| package_id.contains(end));
        if *fresh && executable.is_none() && package_id.starts_with("path+") && !is_plumbing {
            let file = &filenames[0];
            fs::remove_file(file).with_context(|| format!("cannot delete {}", file.display()))?;
            has_deleted = true;
        }
    }
    Ok(has_deleted)
}
