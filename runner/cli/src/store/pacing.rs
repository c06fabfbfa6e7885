//! Time between requests, kept in `site.json` so that it holds from one run to the next.

use std::path::PathBuf;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::inputs::Inputs;
use super::json::{self, Version};

const GAP: Duration = Duration::from_secs(3);

/// Times are in milliseconds since 1970.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pacing {
    version: Version,
    #[serde(default)]
    last_request: u64,
    #[serde(default)]
    no_answer_before: u64,
    #[serde(skip)]
    path: PathBuf,
}

impl Pacing {
    pub fn load(inputs: &Inputs) -> Result<Self> {
        let path = inputs.folder.join("site.json");
        Ok(Self { path: path.clone(), ..json::load(&path)? })
    }

    /// Makes a request once the gap since the last one has passed.
    pub fn spaced<T>(&mut self, request: impl FnOnce() -> Result<T>) -> Result<T> {
        let since = Duration::from_millis(now().saturating_sub(self.last_request));
        std::thread::sleep(GAP.saturating_sub(since));
        self.last_request = now();
        // Stored first, so that a request that fails or is interrupted counts too.
        json::store(&self.path, self)?;
        request()
    }

    pub fn wait(&mut self, wait: Duration) -> Result<()> {
        self.no_answer_before = now() + wait.as_millis() as u64;
        json::store(&self.path, self)
    }

    pub fn wait_left(&self) -> Option<Duration> {
        self.no_answer_before.checked_sub(now()).map(Duration::from_millis)
    }
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}
