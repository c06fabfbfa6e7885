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
            // NFS locks only a file that is open to write. Windows will not truncate a locked one.
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => {
                    on_wait(folder);
                    file.lock()?;
                }
                result => result?,
            }
            io::Result::Ok(Self { _file: file })
        };
        take().with_context(|| format!("cannot lock {}", path.display()))
    }
}
