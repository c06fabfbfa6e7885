//! The JSON files that the runner keeps. One that it cannot read whole, it never writes.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};
use serde::de::{DeserializeOwned, Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::files;

/// The format of every JSON file that the runner keeps.
const VERSION: u64 = 1;

/// Reads a file that [`store`] wrote, or gives the default if there is none.
pub fn load<T: DeserializeOwned + Default>(path: &Path) -> Result<T> {
    let read = || {
        if !files::exists(path)? {
            return Ok(T::default());
        }
        // People edit these files, and so save them in any of the ways that they save inputs.
        let text = bridge::clean(&fs::read(path)?);
        serde_json::from_str::<UniqueKeys>(&text)?;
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
    files::replace(path, text.as_bytes())
}

/// A value in which no object has a key twice, as it may after a merge. serde would keep the last.
struct UniqueKeys;

impl<'de> Deserialize<'de> for UniqueKeys {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self)
    }
}

impl<'de> Visitor<'de> for UniqueKeys {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object, a string or a whole number")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self, A::Error> {
        let mut keys = BTreeSet::new();
        while let Some(key) = map.next_key::<String>()? {
            if let Some(key) = keys.replace(key) {
                return Err(A::Error::custom(format!("the key {key:?} is repeated")));
            }
            map.next_value::<Self>()?;
        }
        Ok(self)
    }

    fn visit_str<E>(self, _: &str) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_u64<E>(self, _: u64) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self)
    }
}
