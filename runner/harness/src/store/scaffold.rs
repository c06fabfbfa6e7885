//! A crate for a day, created and registered whole or not at all.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use toml_edit::{DocumentMut, InlineTable};

use super::files;
use super::workspace::{LIST, Workspace};
use crate::calendar::Date;

const MANIFEST: &str = "runner/Cargo.toml";
const LOCK: &str = "Cargo.lock";

const TEMPLATES: [(&str, &str); 6] = [
    ("Cargo.toml", include_str!("../../templates/Cargo.toml.in")),
    ("example.txt", ""),
    ("examples.toml", include_str!("../../templates/examples.toml.in")),
    ("src/lib.rs", include_str!("../../templates/lib.rs.in")),
    ("src/main.rs", include_str!("../../templates/main.rs.in")),
    ("tests/examples.rs", include_str!("../../templates/examples.rs.in")),
];

const TITLE_LINE: &str = "const TITLE: &str = $TITLE;";

const PART_2: &str = "

    fn part2(&self) -> Result<Answer> {
        Err(Failure::Unsolved.into())
    }";

pub fn scaffold(workspace: &Workspace, date: Date, title: &str) -> Result<()> {
    let (root, name, folder) = (&workspace.root, date.crate_name(), workspace.folder(date));
    let _lock = lock(workspace)?;
    ensure!(folder.symlink_metadata().is_err(), "{name} already exists, and is left as it is");

    let read = |file| {
        let text = fs::read_to_string(root.join(file));
        text.map(|text| (root.join(file), text)).with_context(|| format!("cannot read {file}"))
    };
    let originals @ [manifest, list, _] = &[read(MANIFEST)?, read(LIST)?, read(LOCK)?];
    let edits = [
        (&manifest.0, with_dependency(&manifest.1, &name)?),
        (&list.0, with_entry(&list.1, &name)?),
    ];

    create_crate(root, date, title).with_context(|| format!("cannot create {name}"))?;
    let registered = (edits.iter())
        .try_for_each(|(path, text)| files::replace(path, text.as_bytes()))
        .and_then(|()| update_lock(workspace));
    if let Err(error) = registered {
        undo(&folder, originals).with_context(|| format!("{error:#}; undoing that failed too"))?;
        return Err(error.context(format!("cannot register {name}, so nothing was changed")));
    }
    Ok(())
}

/// Replaces the title that a day got for want of one. Any other is the user's, and stays.
pub fn retitle(workspace: &Workspace, date: Date, title: &str) -> Result<()> {
    let _lock = lock(workspace)?;
    let path = workspace.folder(date).join("src/lib.rs");
    let Ok(code) = fs::read_to_string(&path) else { return Ok(()) };
    let [old, new] = [&placeholder_title(date), title].map(|title| fill(TITLE_LINE, date, title));
    if old != new && code.contains(&old) {
        files::replace(&path, code.replacen(&old, &new, 1).as_bytes())?;
    }
    Ok(())
}

pub fn placeholder_title(date: Date) -> String {
    format!("Day {}", date.day)
}

/// Makes runners that edit the workspace take turns, on a file that none of them replaces.
pub(super) fn lock(workspace: &Workspace) -> Result<File> {
    let file = File::open(workspace.root.join("runner/src/main.rs"));
    file.and_then(|file| files::lock(file, &workspace.root)).context("cannot lock runner/")
}

/// Built under another name, since half a crate breaks every cargo command.
fn create_crate(root: &Path, date: Date, title: &str) -> Result<()> {
    let staged = root.join(format!("{}crate", files::STAGING));
    // A run that was killed or that failed may have left one.
    let _ = fs::remove_dir_all(&staged);
    for (file, template) in TEMPLATES {
        let path = staged.join(file);
        fs::create_dir_all(path.parent().unwrap_or(&staged))?;
        fs::write(path, fill(template, date, title))?;
    }
    Ok(fs::rename(staged, root.join(date.crate_name()))?)
}

fn fill(template: &str, date: Date, title: &str) -> String {
    let literal = format!("{title:?}");
    // rustfmt would move a long title to the next line.
    let skip = if literal.len() > 70 { "#[rustfmt::skip]\n    " } else { "" };
    template
        .replace("$PART_2", if date.has_part_2() { PART_2 } else { "" })
        .replace("const TITLE", &format!("{skip}const TITLE"))
        .replace("$CRATE", &date.crate_name())
        .replace("$YEAR", &date.year.to_string())
        .replace("$DAY", &date.day.to_string())
        // Last, so that nothing in a title is taken for a placeholder.
        .replace("$TITLE", &literal)
}

fn with_dependency(manifest: &str, name: &str) -> Result<String> {
    let mut toml: DocumentMut =
        manifest.parse().with_context(|| format!("cannot read {MANIFEST}"))?;
    let dependencies = toml.get_mut("dependencies").and_then(|item| item.as_table_mut());
    let dependencies = dependencies.with_context(|| format!("{MANIFEST} has no [dependencies]"))?;
    ensure!(!dependencies.contains_key(name), "{MANIFEST} already names {name}");
    let fields = [("path", &*format!("../{name}")), ("version", env!("CARGO_PKG_VERSION"))];
    dependencies[name] = InlineTable::from_iter(fields).into();
    Ok(toml.to_string())
}

fn with_entry(list: &str, name: &str) -> Result<String> {
    let start = format!("Day::of::<{name}::");
    ensure!(!list.contains(&start), "{LIST} already names {name}");
    let mut lines: Vec<&str> = list.split_inclusive('\n').collect();
    let comes_after = |line: &str| line == "];" || line.starts_with("Day::of") && *line > *start;
    let place = lines.iter().position(|line| comes_after(line.trim()));
    let entry = format!("    {start}Solution>(),\n");
    lines
        .insert(place.with_context(|| format!("{LIST} has no `];` line to end the list"))?, &entry);
    Ok(lines.concat())
}

/// Adds the crate to the lock file and changes no version, so that `--locked` still builds.
fn update_lock(workspace: &Workspace) -> Result<()> {
    let output = workspace.cargo().args(["update", "--workspace", "--offline", "--quiet"]).output();
    let output = output.context("cannot run cargo")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "cargo failed: {}",
        complaint.split_whitespace().collect::<Vec<_>>().join(" ")
    );
    Ok(())
}

fn undo(folder: &Path, originals: &[(PathBuf, String)]) -> Result<()> {
    for (path, text) in originals {
        if fs::read_to_string(path).ok().as_ref() != Some(text) {
            files::replace(path, text.as_bytes())?;
        }
    }
    Ok(fs::remove_dir_all(folder)?)
}
