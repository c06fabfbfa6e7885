//! An input on its way from a file to a day.

use std::fmt::Display;
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use crate::Diagnostic;

/// Decodes UTF-8, or UTF-16 with a byte order mark, turns CRLF and CR into LF, and drops trailing
/// blank lines and the last newline.
pub fn clean(bytes: &[u8]) -> String {
    let decoded = encoding_rs::UTF_8.decode(bytes).0;
    // Some editors add a mark to a file that has one.
    let text = decoded.trim_start_matches('\u{feff}');
    let content = text.trim_end().len();
    let spaces = text[content..].find(['\n', '\r']).unwrap_or(text.len() - content);
    let text = if content == 0 { "" } else { &text[..content + spaces] };
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }
}

/// What `common::Input` holds. A clone shares the text.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Text {
    /// As [`clean`] leaves it.
    pub cleaned: Arc<String>,
    pub(crate) settings: Arc<[Setting]>,
}

/// One of an example's `settings`, or a `--set`. It remembers being read, so that a misspelt name
/// or a value of the wrong type cannot leave it running with the real puzzle's constant.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Setting {
    pub name: String,
    pub value: String,
    /// Says where it was given, and has no more of a message yet.
    pub place: Diagnostic,
    /// Empty until it is read, and then why the value did not fit, if it did not.
    #[serde(skip)]
    pub outcome: OnceLock<Result<(), String>>,
}

impl Text {
    pub fn new(cleaned: String) -> Self {
        Self { cleaned: cleaned.into(), settings: Arc::default() }
    }

    /// The same text with these names and values, in place of any of its own of the same name.
    pub fn with_settings(&self, given: &[(String, String)]) -> Self {
        let mut settings = self.settings.to_vec();
        for (name, value) in given.iter().cloned() {
            settings.retain(|setting| setting.name != name);
            let place = Diagnostic::failed("--set: ");
            settings.push(Setting { name, value, place, outcome: OnceLock::new() });
        }
        Self { cleaned: Arc::clone(&self.cleaned), settings: settings.into() }
    }

    pub fn setting<T: FromStr<Err: Display>>(&self, name: &str) -> Option<T> {
        let setting = self.settings.iter().find(|setting| setting.name == name)?;
        let value = setting.value.parse::<T>().map_err(|why| why.to_string());
        setting.outcome.get_or_init(|| value.as_ref().map(|_| ()).map_err(String::clone));
        value.ok()
    }

    /// Fails unless each setting has been read, as a type that it fits.
    pub fn check_settings(&self) -> Result<(), Diagnostic> {
        for Setting { name, value, place, outcome } in self.settings.iter() {
            let why = match outcome.get() {
                Some(Ok(())) => continue,
                Some(Err(why)) => format!("the setting `{name}` cannot be {value}: {why}"),
                None => format!("`parse` never reads a setting named `{name}`"),
            };
            return Err(Diagnostic { message: place.message.clone() + &why, ..place.clone() });
        }
        Ok(())
    }

    /// Whether one parse will do for both.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.cleaned == other.cleaned && Arc::ptr_eq(&self.settings, &other.settings)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf16_is_decoded_in_either_byte_order() {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let saved: Vec<u8> = "\u{feff}é\r\nb\r\n".encode_utf16().flat_map(bytes).collect();
            assert_eq!(clean(&saved), "é\nb");
        }
    }

    #[test]
    fn every_line_ending_is_one_newline() {
        assert_eq!(clean(b"a\r\nb\rc\n\rd\r"), "a\nb\nc\n\nd");
    }

    #[test]
    fn only_trailing_blank_lines_are_dropped() {
        assert_eq!(clean(b"\n  a\n\nb  \n \n\t\n"), "\n  a\n\nb  ");
        assert_eq!(clean(b"a \t"), "a \t");
        assert_eq!(clean(b" \n "), "");
    }

    #[test]
    fn any_number_of_byte_order_marks_is_dropped() {
        assert_eq!(clean("\u{feff}\u{feff}\u{feff}a".as_bytes()), "a");
    }
}
