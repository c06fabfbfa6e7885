//! The files of a new day.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::files;
use super::lock::Lock;
use super::workspace::Workspace;
use crate::calendar::Date;

const TEMPLATES: [(&str, &str); 6] = [
    ("Cargo.toml", include_str!("../../templates/Cargo.toml.in")),
    ("example.txt", ""),
    ("examples.toml", include_str!("../../templates/examples.toml.in")),
    ("src/lib.rs", include_str!("../../templates/lib.rs.in")),
    ("src/main.rs", include_str!("../../templates/main.rs.in")),
    ("tests/examples.rs", include_str!("../../templates/examples.rs.in")),
];

const PART_2: &str = "

    fn part2(&self) -> Result<u64> {
        bail!(Failure::Unsolved)
    }";

/// It is built under another name, since half a crate breaks every cargo command.
pub fn create_crate(workspace: &Workspace, _: &Lock, date: Date, title: &str) -> Result<()> {
    let staged = workspace.root.join(format!("{}crate", files::STAGING));
    let create = || {
        // A run that was killed or that failed may have left one.
        let _ = fs::remove_dir_all(&staged);
        for (file, template) in TEMPLATES {
            let path = staged.join(file);
            fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
            fs::write(path, fill(template, date, title))?;
        }
        fs::rename(&staged, workspace.folder(date))
    };
    create().with_context(|| format!("cannot create {}", date.crate_name()))
}

/// Replaces the title that a day got for want of one. Any other is the user's, and stays.
pub fn retitle(workspace: &Workspace, _: &Lock, date: Date, title: &str) -> Result<()> {
    let path = workspace.folder(date).join("src/lib.rs");
    let Ok(code) = fs::read_to_string(&path) else { return Ok(()) };
    let [old, new] = [&placeholder_title(date), title].map(|title| format!("day!({title:?})"));
    if old != new && code.contains(&old) {
        files::replace(&path, code.replacen(&old, &new, 1).as_bytes())?;
    }
    Ok(())
}

pub fn placeholder_title(date: Date) -> String {
    format!("Day {}", date.day)
}

fn fill(template: &str, date: Date, title: &str) -> String {
    template
        .replace("$PART_2", if date.has_two_parts() { PART_2 } else { "" })
        .replace("$CRATE", &date.crate_name())
        .replace("$YEAR", &date.year.to_string())
        .replace("$DAY", &date.day.to_string())
        // Last, so that nothing in a title is taken for a placeholder.
        .replace("$TITLE", &format!("{title:?}"))
}
