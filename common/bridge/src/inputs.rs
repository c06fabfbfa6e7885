//! Where real inputs are kept, and reading one.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

pub use crate::not_input::what_else;
use crate::{Failure, ParseError, clean};

pub const MAX_BYTES: u64 = 64 << 20;

const UNREADABLE: &str = "cannot read the input";

/// The nearest folder, from here upwards, whose manifest declares a workspace.
pub fn workspace_root() -> Result<Option<PathBuf>> {
    let here = std::env::current_dir().context("cannot find the current folder")?;
    let is_root = |folder: &&Path| {
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
        toml_edit::Document::parse(manifest).is_ok_and(|toml| toml.contains_key("workspace"))
    };
    Ok(here.ancestors().find(is_root).map(Path::to_owned))
}

/// `AOC_INPUT_DIR`, else `inputs/` in the workspace, else `inputs/` here.
pub fn default_folder() -> Result<PathBuf> {
    if let Some(folder) = std::env::var_os("AOC_INPUT_DIR").filter(|folder| !folder.is_empty()) {
        return Ok(folder.into());
    }
    // Paths are shown, so they stay short where they can.
    let here = std::env::current_dir().ok();
    let root = workspace_root()?.filter(|root| Some(root) != here.as_ref());
    Ok(root.unwrap_or_default().join("inputs"))
}

pub fn path(folder: &Path, year: u16, day: u8) -> PathBuf {
    folder.join(year.to_string()).join(format!("{day:02}.txt"))
}

/// An input that is there but unreadable counts, so that it is reported.
pub fn is_present(path: &Path) -> bool {
    ensure_reachable(path).is_err()
        || !path.symlink_metadata().is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
}

/// Fails if the way to `path` has a link to nothing, or a file where a folder should be.
pub fn ensure_reachable(path: &Path) -> Result<()> {
    for step in path.ancestors() {
        let name = step.display();
        if let Ok(target) = step.read_link() {
            ensure!(step.exists(), "{name} is a broken link to {}", target.display());
        }
        ensure!(
            step == path || !step.is_file(),
            "{name} is a file and not a folder, as a symbolic link is while git's `core.symlinks` is off"
        );
    }
    Ok(())
}

/// The cleaned text of a file, or of standard input for `-`, unless it is no puzzle's input.
pub fn read(path: &Path) -> Result<String> {
    let text = read_unchecked(path)?;
    match what_else(&text) {
        Some(what) => bail!(ParseError::new(format!("the input is {what}"))),
        None => Ok(text),
    }
}

/// Like [`read`], whatever the text is.
pub fn read_unchecked(path: &Path) -> Result<String> {
    if path == "-" {
        return read_within_limit(&mut io::stdin(), 0);
    }
    ensure_reachable(path).map_err(io::Error::other).context(UNREADABLE)?;
    let mut file = File::open(path).context(UNREADABLE)?;
    let size = file.metadata().context(UNREADABLE)?.len();
    read_within_limit(&mut file, size)
}

/// Reads nothing if the size is known to be too large. A pipe's is not known, and may be endless.
fn read_within_limit(reader: &mut dyn Read, known_size: u64) -> Result<String> {
    let too_large = || Failure::Limit(format!("the input is over {} MiB", MAX_BYTES >> 20));
    ensure!(known_size <= MAX_BYTES, too_large());
    let mut bytes = Vec::with_capacity(known_size as usize);
    reader.take(MAX_BYTES + 1).read_to_end(&mut bytes).context(UNREADABLE)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, too_large());
    Ok(clean(&bytes))
}
