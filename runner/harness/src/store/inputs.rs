//! Where inputs are kept, and reading one.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use common::{Failure, Input, ParseError};

use super::workspace;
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
            let file = File::create(&path)?;
            file.lock().map(|()| file)
        };
        lock().with_context(|| format!("cannot lock {}", path.display()))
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

/// What `text` is, if it is something that gets saved in place of an input.
pub fn impostor(text: &str) -> Option<&'static str> {
    const TAGS: [&str; 6] = ["<!doctype", "<html", "<head", "<body", "<title", "<h1"];
    let text = text.trim_start();
    let start = text[..text.floor_char_boundary(500)].to_lowercase();
    let is_one_line = || !text.trim_end().contains('\n');
    if text.is_empty() {
        Some("empty")
    } else if start.contains("please log in") && is_one_line() {
        Some("the site's \"Please log in\" message, which it sends without a valid session token")
    } else if start.starts_with("please don't repeatedly request") {
        Some("the site's message that the day is still locked")
    } else if start.starts_with('<') && TAGS.iter().any(|tag| start.contains(tag)) {
        Some("a web page")
    } else {
        None
    }
}
