//! A user's file that is added to, with every other byte kept.

use std::fs;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::files;
use super::workspace::Workspace;

pub struct TextFile {
    path: PathBuf,
    /// As it was read, with any byte order mark.
    original: String,
    /// After the byte order mark.
    pub text: String,
}

impl TextFile {
    /// `name` is its path in the workspace.
    pub fn read(workspace: &Workspace, name: &str) -> Result<Self> {
        let path = workspace.root.join(name);
        let bytes = fs::read(&path).with_context(|| format!("cannot read {name}"))?;
        let original = String::from_utf8(bytes).ok();
        let original =
            original.with_context(|| format!("{name} is not UTF-8, so it is left as it is"))?;
        Ok(Self { path, text: without_mark(&original).into(), original })
    }

    /// Puts `lines` in the place of `range`, with the line endings that the file has.
    pub fn splice(&mut self, range: Range<usize>, lines: &str) {
        let is_crlf = self.text.split_once('\n').is_some_and(|(first, _)| first.ends_with('\r'));
        let is_mid_line = range.start > 0 && !self.text[..range.start].ends_with('\n');
        let lines = format!("{}{lines}\n", if is_mid_line { "\n" } else { "" });
        let ending = if is_crlf { "\r\n" } else { "\n" };
        self.text.replace_range(range, &lines.replace("\r\n", "\n").replace('\n', ending));
    }

    pub fn append(&mut self, lines: &str) {
        self.splice(self.text.len()..self.text.len(), lines);
    }

    pub fn has_changed(&self) -> bool {
        self.text != without_mark(&self.original)
    }

    /// Writes it, if it has changed.
    pub fn store(&self) -> Result<()> {
        if !self.has_changed() {
            return Ok(());
        }
        let mark = &self.original[..self.original.len() - without_mark(&self.original).len()];
        files::replace(&self.path, format!("{mark}{}", self.text).as_bytes())
    }
}

fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}
