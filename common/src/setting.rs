//! A constant that an example changes.

use std::fmt::Display;
use std::str::FromStr;
use std::sync::OnceLock;

/// One entry of an example's `settings`. It remembers being read, so that a misspelt name or a
/// value of the wrong type cannot leave an example running with the real puzzle's constant.
#[derive(Clone, Debug)]
pub(crate) struct Setting {
    pub name: String,
    pub value: String,
    /// Where its name starts in `examples.toml`.
    pub offset: usize,
    /// Empty until it is read, and then why the value did not fit, if it did not.
    pub outcome: OnceLock<Result<(), String>>,
}

impl Setting {
    pub fn read<T: FromStr<Err: Display>>(&self) -> Option<T> {
        let value = self.value.parse::<T>().map_err(|why| why.to_string());
        self.outcome.get_or_init(|| value.as_ref().map(|_| ()).map_err(String::clone));
        value.ok()
    }
}
