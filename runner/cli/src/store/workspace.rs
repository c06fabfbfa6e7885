//! The Cargo workspace that the current folder is in, and its day folders.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result};
use itertools::Itertools;

use super::lock::Lock;
use crate::calendar::Date;

/// The list of registered days, which also marks a workspace as this project's.
pub const LIST: &str = "runner/src/days.rs";

pub struct Workspace {
    pub root: PathBuf,
}

impl Workspace {
    pub fn find() -> Result<Self> {
        let root = bridge::inputs::workspace_root()?.filter(|root| root.join(LIST).is_file());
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

    /// Keeps other runners from editing the workspace.
    pub fn lock(&self, on_wait: fn(&Path)) -> Result<Lock> {
        Lock::take(&self.root, ".runner.lock", on_wait)
    }

    /// Cargo in the workspace, with the words of `command`. It prints its own progress and errors.
    pub fn cargo(&self, command: &str) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        // `cargo run` sets these, and a build script that sees them change is run again.
        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy();
            if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
                cargo.env_remove(&name);
            }
        }
        cargo.args(command.split(' ')).current_dir(&self.root).stderr(Stdio::inherit());
        cargo
    }
}
