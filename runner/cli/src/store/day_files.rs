//! What a day is built from, and when that was edited.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::Deserialize;

use super::workspace::Workspace;
use crate::calendar::Date;

/// When each of some files was last written.
pub type Stamps = BTreeMap<PathBuf, SystemTime>;

#[derive(Default)]
pub struct DayFiles {
    /// Files, and folders of them. The rest of a crate's folder is left out, since the day or its
    /// tests may write there.
    pub paths: Vec<PathBuf>,
    target_directory: PathBuf,
}

/// The parts of `cargo metadata` that are used.
#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    target_directory: PathBuf,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    manifest_path: PathBuf,
    dependencies: Vec<Dependency>,
}

#[derive(Deserialize)]
struct Dependency {
    name: String,
    kind: Option<String>,
    path: Option<PathBuf>,
}

impl DayFiles {
    /// Asks cargo which of the workspace's crates the day depends on.
    pub fn of(workspace: &Workspace, date: Date) -> Self {
        let root = &workspace.root;
        let mut files = Self::default();
        files.paths.extend(["Cargo.toml", "Cargo.lock", ".cargo"].map(|name| root.join(name)));
        let output = workspace.cargo("metadata --no-deps --format-version=1").output();
        let Some(Metadata { packages, target_directory }) =
            output.ok().and_then(|output| serde_json::from_slice(&output.stdout).ok())
        else {
            // Some manifest is broken or missing, and nothing builds until that is mended.
            let folders = children(root).flat_map(|folder| children(&folder).chain([folder]));
            files.paths.extend(folders.map(|folder| folder.join("Cargo.toml")));
            return files;
        };
        let mut pending = vec![date.crate_name()];
        let mut seen = BTreeSet::new();
        while let Some(name) = pending.pop() {
            let Some(package) = packages.iter().find(|package| package.name == name) else {
                continue;
            };
            let folder = package.manifest_path.with_file_name("");
            files.paths.extend(["Cargo.toml", "build.rs", "src"].map(|name| folder.join(name)));
            if seen.insert(name) {
                let is_built_in =
                    |on: &&Dependency| on.path.is_some() && on.kind.as_deref() != Some("dev");
                pending.extend(
                    package.dependencies.iter().filter(is_built_in).map(|on| on.name.clone()),
                );
            }
        }
        // The compiler names the included files only once they exist.
        let folder = workspace.folder(date);
        files.paths.extend(["example.txt", "examples.toml"].map(|name| folder.join(name)));
        Self { target_directory, ..files }
    }

    /// The files that the compiler read for `binary`, less those that builds write.
    pub fn included_in(&self, binary: &Path) -> Vec<PathBuf> {
        // It is a rule for `make`: the binary and a colon, and then what that is made from.
        let rule = fs::read_to_string(binary.with_extension("d")).unwrap_or_default();
        let words = rule.replace("\\ ", "\0");
        let files = words.split_ascii_whitespace().skip(1).map(|file| file.replace('\0', " "));
        // `src/../data.txt` would look as if it were in `src`.
        let files = files.filter_map(|file| fs::canonicalize(file).ok());
        files.filter(|file| !file.starts_with(&self.target_directory)).collect()
    }
}

/// Of one file, or of all the files below a folder.
pub fn stamps(path: &Path) -> Stamps {
    if path.is_dir() {
        return children(path).flat_map(|child| stamps(&child)).collect();
    }
    let modified = path.metadata().and_then(|metadata| metadata.modified());
    modified.map(|time| (path.to_owned(), time)).into_iter().collect()
}

/// Without what editors and test runs write by themselves.
fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let edited = entries.filter(|entry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        !name.starts_with(['.', '#']) && !name.ends_with('~') && !name.ends_with(".snap.new")
    });
    edited.map(|entry| entry.path())
}
