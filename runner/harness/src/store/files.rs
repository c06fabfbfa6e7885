//! Writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

/// Writes a file that must not exist yet.
pub fn create(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || anyhow::Ok(stage(path, contents)?.persist_noclobber(path).map_err(|e| e.error)?);
    write().with_context(|| format!("cannot write {}", path.display()))?;
    Ok(())
}

/// Writes a file, or the file that a link points to.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || {
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        // Renaming over a device would destroy it.
        ensure!(target.is_file() || !target.exists(), "it is not a regular file");
        Ok(stage(&target, contents)?.persist(&target).map_err(|e| e.error)?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))?;
    Ok(())
}

/// A complete copy beside `path`, which deletes itself unless it is renamed.
fn stage(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // Unlike the default, this gives the file ordinary permissions.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(contents)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// The format of every JSON file that the runner keeps.
const VERSION: u64 = 1;

/// Reads a file that [`store`] wrote, or gives the default if there is none.
pub fn load<T: DeserializeOwned + Default>(path: &Path) -> Result<T> {
    let read = || {
        if !path.try_exists()? {
            return Ok(T::default());
        }
        // People edit these files, and so save them in any of the ways that they save inputs.
        let text = common::Input::new(fs::read(path)?);
        let mut fields: serde_json::Map<_, _> = serde_json::from_str(&text)?;
        let version = fields.remove("version").unwrap_or_default();
        ensure!(version == VERSION, "its version is {version}, and this runner reads {VERSION}");
        Ok(serde_json::from_value(fields.into())?)
    };
    read().with_context(|| format!("cannot read {}, which is left as it is", path.display()))
}

pub fn store<T: Serialize>(path: &Path, contents: &T) -> Result<()> {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: u64,
        #[serde(flatten)]
        contents: &'a T,
    }
    let text = serde_json::to_string_pretty(&Versioned { version: VERSION, contents })? + "\n";
    replace(path, text.as_bytes())
}
