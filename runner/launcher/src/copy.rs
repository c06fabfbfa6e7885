//! Programs run from a copy, so that cargo is free to replace what it built. Windows refuses that
//! while the program runs, and elsewhere `cargo test` could swap in a slower build of a day.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{io, process};

/// An up-to-date copy of `built`, of the same name, in a folder beside it.
pub fn copy_to_run(built: &Path) -> io::Result<PathBuf> {
    let folder = built.with_file_name("running");
    let copy = folder.join(built.file_name().unwrap_or_default());
    let built_at = built.metadata()?.modified()?;
    if copy.metadata().and_then(|copy| copy.modified()).is_ok_and(|time| time == built_at) {
        return Ok(copy);
    }
    fs::create_dir_all(&folder)?;
    let staged = copy.with_extension(format!("{}.new", process::id()));
    fs::copy(built, &staged)?;
    File::options().write(true).open(&staged)?.set_modified(built_at)?;
    if fs::rename(&staged, &copy).is_err() {
        // Windows does let a running program be moved aside, to be deleted once it has ended.
        fs::rename(&copy, staged.with_extension("old"))?;
        fs::rename(&staged, &copy)?;
    }
    for path in fs::read_dir(&folder)?.flatten().map(|entry| entry.path()) {
        if path.extension().is_some_and(|extension| extension == "old") {
            let _ = fs::remove_file(path);
        }
    }
    Ok(copy)
}
