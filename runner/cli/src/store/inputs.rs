//! The folder of inputs, and of what is remembered about them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bridge::{clean, inputs};

use super::files;
use super::lock::Lock;
use crate::calendar::Date;
use crate::site::Page;

pub struct Inputs {
    pub folder: PathBuf,
}

impl Inputs {
    pub fn locate(chosen: Option<PathBuf>) -> Result<Self> {
        Ok(Self { folder: chosen.map_or_else(inputs::default_folder, Ok)? })
    }

    pub fn path(&self, date: Date) -> PathBuf {
        inputs::path(&self.folder, date.year, date.day)
    }

    /// The real input, if there is one.
    pub fn real(&self, date: Date) -> Option<PathBuf> {
        Some(self.path(date)).filter(|path| inputs::is_present(path))
    }

    pub fn page_path(&self, date: Date) -> PathBuf {
        self.path(date).with_extension("html")
    }

    pub fn kept_page(&self, date: Date) -> Result<Option<Page>> {
        let path = self.page_path(date);
        let read = || match files::exists(&path)? {
            true => Page::read(clean(&fs::read(&path)?)).map(Some),
            false => Ok(None),
        };
        read().with_context(|| {
            format!("cannot read {} (delete it to fetch it again)", path.display())
        })
    }

    pub fn leaderboard_path(&self, year: u16, id: u64) -> PathBuf {
        self.folder.join(year.to_string()).join(format!("leaderboard-{id}.json"))
    }

    pub fn create_year_folder(&self, year: u16) -> Result<()> {
        let folder = self.folder.join(year.to_string());
        inputs::ensure_reachable(&folder)?;
        fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))
    }

    /// Keeps other runners from changing what is remembered. Every write takes it first.
    pub fn lock(&self, on_wait: fn(&Path)) -> Result<Lock> {
        inputs::ensure_reachable(&self.folder.join(".lock"))?;
        self.create().with_context(|| format!("cannot create {}", self.folder.display()))?;
        Lock::take(&self.folder, ".lock", on_wait)
    }

    /// The site asks that inputs and pages are not published, so a new folder hides from git. One
    /// that is there already may be a private repository, and stays as it is.
    fn create(&self) -> Result<()> {
        if self.folder.exists() {
            return Ok(());
        }
        fs::create_dir_all(&self.folder)?;
        files::replace(&self.folder.join(".gitignore"), b"*\n").inspect_err(|_| {
            // Left without the file, the folder would pass for one that the user made.
            let _ = fs::remove_dir(&self.folder);
        })
    }
}
