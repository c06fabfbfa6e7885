//! Writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// Starts the name of whatever is still being written.
pub(super) const STAGING: &str = ".tmp-runner-";
/// How many letters and digits follow that in a file's name.
const RANDOM_LENGTH: usize = 6;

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
    sweep(folder);
    // Unlike the default, this gives the file ordinary permissions.
    let mut file = tempfile::Builder::new()
        .prefix(STAGING)
        .rand_bytes(RANDOM_LENGTH)
        .make_in(folder, |path| File::create_new(path))?;
    // This tells `sweep` that the file is in use. Where nothing can be locked, nothing is swept.
    let _ = file.as_file().lock();
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(contents)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Deletes what killed runs were writing in `folder`: the files of such a name that nobody holds.
fn sweep(folder: &Path) {
    let is_random =
        |end: &str| end.len() == RANDOM_LENGTH && end.chars().all(char::is_alphanumeric);
    let is_staged = |name: &str| name.strip_prefix(STAGING).is_some_and(is_random);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_staged)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && File::options()
                .write(true)
                .open(entry.path())
                .is_ok_and(|file| file.try_lock().is_ok())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
