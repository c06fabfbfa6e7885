//! A user's file that is added to, with every other byte kept.

use std::fs;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::store::files;

pub struct TextFile {
    path: PathBuf,
    /// As it was read, with any byte order mark.
    original: String,
    /// After the byte order mark.
    pub text: String,
}

impl TextFile {
    /// None if there is no such file. Errors call it `name`.
    pub fn read(path: PathBuf, name: &str) -> Result<Option<Self>> {
        let cannot_read = || format!("cannot read {name}");
        if !files::exists(&path).with_context(cannot_read)? {
            return Ok(None);
        }
        let original = String::from_utf8(fs::read(&path).with_context(cannot_read)?).ok();
        let original =
            original.with_context(|| format!("{name} is not UTF-8, so it is left as it is"))?;
        Ok(Some(Self { path, text: without_mark(&original).into(), original }))
    }

    /// Puts `lines` in the place of `range`, with the line endings that the file has.
    pub fn splice(&mut self, range: Range<usize>, lines: &str) {
        let is_crlf = self.text.split_once('\n').is_some_and(|(first, _)| first.ends_with('\r'));
        let is_mid_line = range.start > 0 && !self.text[..range.start].ends_with('\n');
        let lines = format!("{}{lines}\n", if is_mid_line { "\n" } else { "" });
        self.text.replace_range(range, &if is_crlf { lines.replace('\n', "\r\n") } else { lines });
    }

    pub fn append(&mut self, lines: &str) {
        self.splice(self.text.len()..self.text.len(), lines);
    }

    /// Writes it, if it has changed.
    pub fn store(&self) -> Result<()> {
        let old_text = without_mark(&self.original);
        if self.text == old_text {
            return Ok(());
        }
        let mark = &self.original[..self.original.len() - old_text.len()];
        files::replace(&self.path, format!("{mark}{}", self.text).as_bytes())
    }
}

fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}
