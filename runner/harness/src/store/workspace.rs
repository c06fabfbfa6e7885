//! The Cargo workspace that the current folder is in, and its day folders.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::calendar::Date;

/// The list of registered days, which also marks a workspace as this project's.
pub const LIST: &str = "runner/src/days.rs";

/// When each of some files was last written.
pub type Stamps = BTreeMap<PathBuf, SystemTime>;

/// The nearest folder, from here upwards, whose manifest declares a workspace.
pub fn root() -> Result<Option<PathBuf>> {
    let here = std::env::current_dir().context("cannot find the current folder")?;
    let is_root = |folder: &&Path| {
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
        manifest.parse::<toml_edit::DocumentMut>().is_ok_and(|toml| toml.contains_key("workspace"))
    };
    Ok(here.ancestors().find(is_root).map(Path::to_owned))
}

pub struct Workspace {
    pub root: PathBuf,
}

impl Workspace {
    pub fn find() -> Result<Self> {
        let root = root()?.filter(|root| root.join(LIST).is_file());
        Ok(Self { root: root.context("this works only inside this project's workspace")? })
    }

    pub fn folder(&self, date: Date) -> PathBuf {
        self.root.join(date.crate_name())
    }

    /// The day folders that the root manifest takes as members.
    pub fn dates(&self) -> Result<Vec<Date>> {
        let entries = fs::read_dir(&self.root).context("cannot list the workspace")?.flatten();
        let dates = entries.filter_map(|entry| Date::of_crate(entry.file_name().to_str()?));
        Ok(dates.filter(|&date| self.folder(date).join("src").is_dir()).sorted().collect())
    }

    /// The day whose folder was edited last.
    pub fn latest(&self) -> Result<Date> {
        let edited = |&date: &Date| stamps(&self.folder(date)).into_values().max();
        self.dates()?.into_iter().max_by_key(edited).context("the workspace has no day yet")
    }

    /// The files that a day is built from, and `others`. Whatever else is in its folder is left
    /// out, since the day or its tests may write there.
    pub fn sources(&self, date: Date, others: &[PathBuf]) -> Stamps {
        let folder = self.folder(date);
        let is_example = |path: &PathBuf| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("example"))
        };
        let examples = children(&folder).filter(is_example);
        let own = ["src", "Cargo.toml", "build.rs"].map(|name| folder.join(name));
        let shared = ["common/src", "Cargo.toml"].map(|name| self.root.join(name));
        let all = examples.chain(own).chain(shared).chain(others.to_vec());
        all.flat_map(|path| stamps(&path)).collect()
    }

    pub fn cargo(&self) -> Command {
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        cargo.current_dir(&self.root);
        cargo
    }
}

/// Of one file, or of all the files below a folder.
fn stamps(path: &Path) -> Stamps {
    if path.is_dir() {
        return children(path).flat_map(|child| stamps(&child)).collect();
    }
    let modified = path.metadata().and_then(|metadata| metadata.modified());
    modified.map(|time| (path.to_owned(), time)).into_iter().collect()
}

/// Without what editors and test runs write by themselves.
fn children(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let edited = entries.filter(|entry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        !name.starts_with(['.', '#']) && !name.ends_with('~') && !name.ends_with(".snap.new")
    });
    edited.map(|entry| entry.path())
}
