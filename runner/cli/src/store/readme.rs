//! The place for `bench`'s table in the workspace's README.

use std::ops::Range;

use anyhow::{Result, bail};

use super::lock::Lock;
use super::text_file::TextFile;
use super::workspace::Workspace;

const NAME: &str = "README.md";
const START: &str = "<!-- bench -->";
const END: &str = "<!-- /bench -->";

pub fn ensure_marked(workspace: &Workspace) -> Result<()> {
    let exists = workspace.root.join(NAME).exists();
    let text = if exists { TextFile::read(workspace, NAME)?.text } else { String::new() };
    between_marks(&text).map(drop)
}

/// Reads the file afresh, since it may have been edited while the days were timed.
pub fn update_table(
    workspace: &Workspace,
    _: &Lock,
    update: impl Fn(&str) -> String,
) -> Result<()> {
    let mut readme = TextFile::read(workspace, NAME)?;
    let place = between_marks(&readme.text)?;
    let table = update(&readme.text[place.clone()]);
    // Markdown takes a line next to a table or a comment for part of it.
    readme.splice(place, &format!("\n{table}"));
    readme.store()
}

/// A mark in fenced or indented code is only being shown, and does not count.
fn between_marks(text: &str) -> Result<Range<usize>> {
    let mut offset = 0;
    let mut start = None;
    let mut fence = None;
    for line in text.split_inclusive('\n') {
        let words = line.trim();
        let (marks, rest) =
            words.split_at(words.len() - words.trim_start_matches(['`', '~']).len());
        match (words, start) {
            _ if line.starts_with("    ") || line.starts_with('\t') => {}
            _ if fence.is_some() => fence = fence.filter(|&open| !words.starts_with(open)),
            _ if marks.len() >= 3 && !rest.contains('`') => fence = Some(marks),
            (START, _) => start = Some(offset + line.len()),
            (END, Some(start)) => return Ok(start..offset),
            _ => {}
        }
        offset += line.len();
    }
    bail!("add a line {START} and then a line {END} to {NAME}, where the table is to go")
}
