//! Making runners take turns.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;

use anyhow::{Context, Result};

/// Held until it is dropped.
pub struct Lock {
    _file: File,
}

impl Lock {
    /// Locks `folder` through its file `name`. If that means a wait, it calls `on_wait` first.
    pub(super) fn take(folder: &Path, name: &str, on_wait: fn(&Path)) -> Result<Self> {
        let path = folder.join(name);
        let take = || {
            if let Some(lock) = Self::take_if_free(&path)? {
                return Ok(lock);
            }
            on_wait(folder);
            let file = open(&path)?;
            file.lock()?;
            io::Result::Ok(Self { _file: file })
        };
        take().with_context(|| format!("cannot lock {}", path.display()))
    }

    /// Locks the file at `path`, or gives `None` if another runner holds it.
    pub fn take_if_free(path: &Path) -> io::Result<Option<Self>> {
        let file = open(path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}

/// NFS locks only a file that is open to write. Windows will not truncate a locked one.
fn open(path: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).open(path)
}
