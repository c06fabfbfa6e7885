//! The JSON files that the runner keeps. One that it cannot read whole, it never writes.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::files;

/// The first field of every such file. Only 1 is read.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct Version;

impl From<Version> for u64 {
    fn from(_: Version) -> Self {
        1
    }
}

impl TryFrom<u64> for Version {
    type Error = String;

    fn try_from(number: u64) -> Result<Self, String> {
        if number == 1 { Ok(Self) } else { Err(format!("its version is {number}, and not 1,")) }
    }
}

/// Reads a file that [`store`] wrote, or gives the default if there is none.
pub fn load<T: DeserializeOwned + Default>(path: &Path) -> Result<T> {
    let read = || match files::exists(path)? {
        // People edit these files, and so save them in any of the ways that they save inputs.
        true => anyhow::Ok(serde_json::from_str(&bridge::clean(&fs::read(path)?))?),
        false => Ok(T::default()),
    };
    read().with_context(|| format!("cannot read {}, which is left as it is", path.display()))
}

pub fn store<T: Serialize>(path: &Path, contents: &T) -> Result<()> {
    files::replace(path, (serde_json::to_string_pretty(contents)? + "\n").as_bytes())
}
