//! The file that a day's process starts from. It stays the same build for as long as it is held.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::store::Lock;

#[derive(Clone)]
pub enum Binary {
    /// This program.
    Runner,
    /// A copy of the file that cargo wrote at `original`, which a later build may replace.
    Copy { original: PathBuf, folder: Rc<PrivateFolder> },
}

/// A folder beside cargo's binaries that no other command uses until this is dropped. Later
/// commands write over its files, so a command that is killed leaves nothing to tidy.
pub struct PrivateFolder {
    path: PathBuf,
    _lock: Lock,
}

impl Binary {
    pub fn copy(original: &Path, folder: &Rc<PrivateFolder>) -> io::Result<Self> {
        let copy = Self::Copy { original: original.into(), folder: Rc::clone(folder) };
        // The old copy cannot be written to while a killed day is still exiting.
        let _ = fs::remove_file(copy.path()?);
        fs::copy(original, copy.path()?)?;
        Ok(copy)
    }

    pub fn path(&self) -> io::Result<PathBuf> {
        match self {
            Self::Copy { original, folder } => {
                Ok(folder.path.join(original.file_name().unwrap_or_default()))
            }
            Self::Runner => {
                // Once a build has replaced this program's file, Linux reaches it only by way of
                // /proc. That name is not used sooner, since it does not work under valgrind.
                let path = std::env::current_exe()?;
                Ok(if path.exists() { path } else { "/proc/self/exe".into() })
            }
        }
    }
}

impl PrivateFolder {
    /// The first of `running/1`, `running/2` and so on that is free.
    pub fn beside(binary: &Path) -> io::Result<Rc<Self>> {
        let mut number = 1;
        loop {
            let path = binary.with_file_name("running").join(number.to_string());
            fs::create_dir_all(&path)?;
            if let Some(lock) = Lock::take_if_free(&path.join("lock"))? {
                return Ok(Rc::new(Self { path, _lock: lock }));
            }
            number += 1;
        }
    }
}
