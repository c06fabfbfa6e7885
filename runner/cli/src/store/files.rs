//! Writing files whole or not at all.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// Starts the name of whatever is still being written.
pub(super) const STAGING: &str = ".tmp-runner-";

/// Fails for a link to nothing, whose target may only be out of reach for now.
pub(super) fn exists(path: &Path) -> Result<bool> {
    let exists = path.try_exists()?;
    ensure!(exists || !path.is_symlink(), "it is a link to a file that does not exist");
    Ok(exists)
}

/// Writes a file that must not exist yet.
pub fn create(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || anyhow::Ok(stage(path, contents)?.persist_noclobber(path).map_err(|e| e.error)?);
    write().with_context(|| format!("cannot write {}", path.display()))?;
    Ok(())
}

/// Writes a file, or the file that a link points to.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || {
        let target = if exists(path)? { path.canonicalize()? } else { path.to_owned() };
        // Renaming over a device would destroy it.
        ensure!(target.is_file() || !target.exists(), "it is not a regular file");
        Ok(stage(&target, contents)?.persist(&target).map_err(|e| e.error)?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))?;
    Ok(())
}

/// A complete copy beside `path`, which deletes itself unless it is renamed.
fn stage(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    // Unlike the default, this gives the file ordinary permissions.
    let mut file =
        tempfile::Builder::new().prefix(STAGING).make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(contents)?;
    file.as_file().sync_all()?;
    Ok(file)
}
