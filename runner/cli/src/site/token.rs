//! The session token, from wherever aocd and aoc-cli keep it.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

const VARIABLES: [&str; 2] = ["AOC_SESSION", "ADVENT_OF_CODE_SESSION"];

const HOW_TO_GET_ONE: &str = "to get a new token, log in to adventofcode.com and copy the value \
                              of the `session` cookie from the browser's developer tools";

/// Has no `Debug` or `Display`, so that it cannot be printed by accident.
pub struct Token {
    secret: String,
    origin: String,
}

impl Token {
    pub fn find() -> Result<Self> {
        for variable in VARIABLES {
            let value = env::var_os(variable).unwrap_or_default();
            if let Some(token) = Self::read(&value.to_string_lossy(), variable)? {
                return Ok(token);
            }
        }
        let files = files();
        for path in files.iter().filter(|path| path.exists()) {
            let origin = path.display().to_string();
            let bytes = std::fs::read(path).with_context(|| format!("cannot read {origin}"))?;
            if let Some(token) = Self::read_file(&bridge::clean(&bytes), &origin)? {
                return Ok(token);
            }
        }
        let files = files.iter().map(|path| path.display().to_string());
        let places: Vec<_> = VARIABLES.map(String::from).into_iter().chain(files).collect();
        bail!("no session token is in {}; {HOW_TO_GET_ONE}", places.join(", "))
    }

    /// aocd lets a comment follow the token, so only the first word is taken.
    fn read_file(text: &str, origin: &str) -> Result<Option<Self>> {
        let mut words = text.split_whitespace();
        let first = words.next().unwrap_or_default();
        let second = words.next().unwrap_or_default();
        let is_an_assignment = first == "export" || second.starts_with('=');
        ensure!(!is_an_assignment, holds_more(origin));
        Self::read(first, origin)
    }

    fn read(text: &str, origin: &str) -> Result<Option<Self>> {
        let secret = text.trim().trim_start_matches("session=");
        // These marks come with a header, a variable's name, quotes or a comment.
        let is_bare = secret.chars().all(|c| c.is_ascii_graphic() && !r#";,:=#'"\"#.contains(c));
        ensure!(is_bare, holds_more(origin));
        Ok((!secret.is_empty()).then(|| Self { secret: secret.into(), origin: origin.into() }))
    }

    pub fn cookie(&self) -> String {
        format!("session={}", self.secret)
    }

    /// For text from the server, which could quote the token.
    pub fn redact(&self, text: &str) -> String {
        text.replace(&self.secret, "[token]")
    }

    pub fn refusal(&self, sign: &str) -> anyhow::Error {
        anyhow::anyhow!(
            "the site refused the token from {} ({sign}); {HOW_TO_GET_ONE}",
            self.origin
        )
    }

    /// The variable or the file that it came from.
    pub fn origin(&self) -> &str {
        &self.origin
    }
}

fn holds_more(origin: &str) -> String {
    format!(
        "{origin} holds more than a session token; leave only the value of the `session` cookie"
    )
}

fn files() -> Vec<PathBuf> {
    let system = choose_native_strategy().ok();
    let mut files = Vec::new();
    for variable in ["AOCD_CONFIG_DIR", "AOCD_DIR"] {
        let Some(folder) = env::var_os(variable).filter(|value| !value.is_empty()) else {
            continue;
        };
        // aocd expands a `~` that the shell left alone.
        let folder = match (Path::new(&folder).strip_prefix("~"), &system) {
            (Ok(rest), Some(system)) => system.home_dir().join(rest),
            _ => folder.into(),
        };
        files.push(folder.join("token"));
    }
    let Some(system) = system else { return files };
    // On macOS, aoc-cli's config folder is Application Support.
    let config = if cfg!(target_os = "macos") { system.data_dir() } else { system.config_dir() };
    files.extend([
        system.home_dir().join(".config").join("aocd").join("token"),
        system.home_dir().join(".adventofcode.session"),
        config.join("adventofcode.session"),
    ]);
    files
}
