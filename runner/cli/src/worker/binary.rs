//! The file that a day's process starts from. It stays the same build for as long as it is held.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

#[derive(Clone)]
pub struct Binary {
    pub path: PathBuf,
    /// Where cargo wrote it. A later build may have replaced that file.
    pub original: PathBuf,
    _folder: Option<Rc<PrivateFolder>>,
}

/// A folder beside cargo's binaries that no other command uses until this is dropped. Later
/// commands write over its files, so a command that is killed leaves nothing to tidy.
pub struct PrivateFolder {
    path: PathBuf,
    _lock: File,
}

impl Binary {
    /// This program. Linux keeps a way to it even after a new build has taken its name.
    pub fn runner() -> io::Result<Self> {
        let original = std::env::current_exe()?;
        let path =
            if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { original.clone() };
        Ok(Self { path, original, _folder: None })
    }

    pub fn copy(original: &Path, folder: &Rc<PrivateFolder>) -> io::Result<Self> {
        let path = folder.path.join(original.file_name().unwrap_or_default());
        // The old copy cannot be written to while a killed day is still exiting.
        let _ = fs::remove_file(&path);
        fs::copy(original, &path)?;
        Ok(Self { path, original: original.into(), _folder: Some(Rc::clone(folder)) })
    }
}

impl PrivateFolder {
    /// The first of `running/1`, `running/2` and so on that is free.
    pub fn beside(binary: &Path) -> io::Result<Rc<Self>> {
        let mut number = 1;
        loop {
            let path = binary.with_file_name("running").join(number.to_string());
            fs::create_dir_all(&path)?;
            let lock =
                File::options().write(true).create(true).truncate(false).open(path.join("lock"))?;
            match lock.try_lock() {
                Ok(()) => return Ok(Rc::new(Self { path, _lock: lock })),
                Err(TryLockError::WouldBlock) => number += 1,
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
    }
}
