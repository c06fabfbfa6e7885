//! How the user starts this program, and the error for starting it wrongly.

use std::fmt::{self, Display};
use std::sync::OnceLock;

static COMMAND: OnceLock<&str> = OnceLock::new();

pub fn set_command(name: &'static str) {
    COMMAND.get_or_init(|| name);
}

/// `cargo day` or `runner`, for a hint to name.
pub fn command() -> &'static str {
    COMMAND.get().unwrap_or(&"runner")
}

/// Wrong usage, which exits with status 2.
#[derive(Debug)]
pub struct Usage(pub String);

impl Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}
