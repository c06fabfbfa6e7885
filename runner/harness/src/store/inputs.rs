//! Where inputs are kept, and reading one.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use common::{Failure, Input, ParseError};

use super::impostor::impostor;
use super::{files, workspace};
use crate::calendar::Date;
use crate::event::MAX_INPUT_BYTES;

/// The folder of inputs and of what is remembered about them.
pub struct Inputs {
    pub folder: PathBuf,
}

impl Inputs {
    pub fn locate(chosen: Option<PathBuf>) -> Result<Self> {
        if let Some(folder) = chosen {
            return Ok(Self { folder });
        }
        // Paths are shown, so they stay short where they can.
        let here = std::env::current_dir().ok();
        let root = workspace::root()?.filter(|root| Some(root) != here.as_ref());
        Ok(Self { folder: root.unwrap_or_default().join("inputs") })
    }

    pub fn path(&self, date: Date) -> PathBuf {
        self.folder.join(date.year.to_string()).join(format!("{:02}.txt", date.day))
    }

    /// The real input. One that is there but unreadable counts, so that it is reported.
    pub fn real(&self, date: Date) -> Option<PathBuf> {
        let path = self.path(date);
        let absent = path.symlink_metadata().is_err_and(|e| e.kind() == io::ErrorKind::NotFound);
        (!absent).then_some(path)
    }

    /// Keeps other runners from changing what is remembered, until the result is dropped.
    pub fn lock(&self) -> Result<File> {
        let path = self.folder.join(".lock");
        let lock = || {
            fs::create_dir_all(&self.folder)?;
            files::lock(File::create(&path)?, &self.folder)
        };
        let lock = lock().with_context(|| format!("cannot lock {}", path.display()))?;
        self.sweep();
        Ok(lock)
    }

    /// Deletes what killed runs left behind, in the folders that are surely the runner's own.
    fn sweep(&self) {
        // Older runners staged files as `.tmpXXXXXX`, which many other programs do too.
        let is_staged = |name: &str| {
            let is_random = |end: &str| end.len() == 6 && end.chars().all(char::is_alphanumeric);
            name.starts_with(files::STAGING) || name.strip_prefix(".tmp").is_some_and(is_random)
        };
        if self.folder.ends_with("inputs") {
            files::sweep(&self.folder, is_staged);
        }
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let year = entry.file_name().to_string_lossy().parse();
            if year.is_ok_and(|year| Date { year, day: 1 }.in_calendar().is_ok()) {
                files::sweep(&entry.path(), is_staged);
            }
        }
    }
}

const UNREADABLE: &str = "cannot read the input";

pub fn read_file(path: &Path) -> Result<Input> {
    let file = File::open(path).context(UNREADABLE)?;
    read_within_limit(&file, file.metadata().context(UNREADABLE)?.len())
}

pub fn read_stdin() -> Result<Input> {
    read_within_limit(io::stdin(), 0)
}

/// `input`, unless it is something that gets saved in place of one.
pub fn genuine(input: Input) -> Result<Input> {
    match impostor(&input) {
        Some(what) => bail!(ParseError::new(format!("the input is {what}"))),
        None => Ok(input),
    }
}

/// Reads nothing if the size is known to be too large. A pipe's is not known, and may be endless.
fn read_within_limit(reader: impl Read, known_size: u64) -> Result<Input> {
    let mut bytes = Vec::new();
    let fits = known_size <= MAX_INPUT_BYTES
        && reader.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes).context(UNREADABLE)? as u64
            <= MAX_INPUT_BYTES;
    ensure!(fits, Failure::Limit(format!("the input is over {} MiB", MAX_INPUT_BYTES >> 20)));
    Ok(Input::new(bytes))
}
