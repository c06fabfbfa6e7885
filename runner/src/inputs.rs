//! Where inputs are kept, which one a run uses, and reading it.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use common::{Failure, Input, ParseError, Part};

use crate::calendar::Date;
use crate::cli::SourceArgs;
use crate::day::Day;
use crate::files;
use crate::problem::note;

pub const MAX_BYTES: u64 = 64 << 20;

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
        let root = files::workspace_root()?.filter(|root| Some(root) != here.as_ref());
        Ok(Self { folder: root.unwrap_or_default().join("inputs") })
    }

    pub fn path(&self, date: Date) -> PathBuf {
        self.folder.join(date.year.to_string()).join(format!("{:02}.txt", date.day))
    }

    /// The real input. One that is there but unreadable counts, so that it is reported.
    pub fn real(&self, date: Date) -> Option<Source> {
        let path = self.path(date);
        let absent = path.symlink_metadata().is_err_and(|e| e.kind() == io::ErrorKind::NotFound);
        (!absent).then_some(Source::File(path))
    }

    pub fn choose(&self, date: Date, args: &SourceArgs) -> Source {
        match &args.input {
            Some(path) if path == Path::new("-") => Source::Stdin,
            Some(path) => Source::File(path.clone()),
            None => self.real(date).filter(|_| !args.example).unwrap_or(Source::Example),
        }
    }

    /// Like [`Inputs::choose`], and says so if that is the example.
    pub fn choose_aloud(&self, date: Date, args: &SourceArgs) -> Source {
        let source = self.choose(date, args);
        if source == Source::Example {
            let path = self.path(date);
            let path = path.display();
            note(format!("this is the built-in example; a real input goes in {path}"));
        }
        source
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

#[derive(PartialEq, Eq)]
pub enum Source {
    Example,
    Stdin,
    File(PathBuf),
}

impl Source {
    pub fn read(&self, day: &Day, part: Part) -> Result<Input> {
        let input = match self {
            Self::Example => return Ok(Input::example(day.examples[part as usize - 1])),
            Self::Stdin => read_within_limit(io::stdin(), 0)?,
            Self::File(path) => read_file(path)?,
        };
        match impostor(&input) {
            Some(what) => bail!(ParseError::new(format!("the input is {what}"))),
            None => Ok(input),
        }
    }

    /// The parts, grouped so that each group has one input.
    pub fn batches<'a>(
        &self,
        day: &Day,
        parts: &'a [Part],
    ) -> impl Iterator<Item = &'a [Part]> + use<'a> {
        let differ = *self == Self::Example && day.examples[0] != day.examples[1];
        parts.chunks(if differ { 1 } else { 2 })
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Example => f.write_str("example"),
            Self::Stdin => f.write_str("stdin"),
            Self::File(path) => path.display().fmt(f),
        }
    }
}

const UNREADABLE: &str = "cannot read the input";

pub fn read_file(path: &Path) -> Result<Input> {
    let file = File::open(path).context(UNREADABLE)?;
    read_within_limit(&file, file.metadata().context(UNREADABLE)?.len())
}

/// Reads nothing if the size is known to be too large. A pipe's is not known, and may be endless.
fn read_within_limit(reader: impl Read, known_size: u64) -> Result<Input> {
    let mut bytes = Vec::new();
    let fits = known_size <= MAX_BYTES
        && reader.take(MAX_BYTES + 1).read_to_end(&mut bytes).context(UNREADABLE)? as u64
            <= MAX_BYTES;
    ensure!(fits, Failure::Limit(format!("the input is over {} MiB", MAX_BYTES >> 20)));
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
