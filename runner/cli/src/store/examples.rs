//! Writing a page's example into a day's `example.txt` and `examples.toml`.
//!
//! Only gaps are filled, and an answer goes only beside the text that it was given for.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use bridge::{Part, clean};
use itertools::Itertools;
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, Value};

use super::files;
use super::lock::Lock;
use super::workspace::Workspace;
use crate::calendar::Date;
use crate::site::{Guess, Page};

const TEXT_COMMENT: &str = "# example.txt is a guess from the puzzle's page: check it.\n";
const VALUE_COMMENT: &str = " # a guess from the puzzle's page: check it";

/// Adds what `page` suggests for `parts`, and returns what to tell the user.
pub fn add_guesses(
    workspace: &Workspace,
    _: &Lock,
    date: Date,
    page: &Page,
    parts: &[Part],
) -> Result<Vec<String>> {
    let mut notes = Vec::new();
    let (folder, name) = (workspace.folder(date), date.crate_name());
    let (text_path, toml_path) = (folder.join("example.txt"), folder.join("examples.toml"));
    let (text, original) = (read(&text_path)?, read(&toml_path)?);
    let mut examples = Examples {
        toml: original.as_deref().unwrap_or_default().into(),
        example_txt: text.as_deref().unwrap_or_default().into(),
    };

    if parts.contains(&Part::One) && text.is_some_and(|text| text.is_empty()) {
        if let Some(input) = page.guess(Part::One).input {
            examples.example_txt = clean(input.as_bytes());
            if !examples.toml.contains(TEXT_COMMENT) {
                examples.toml.insert_str(0, TEXT_COMMENT);
            }
            files::replace(&text_path, format!("{}\n", examples.example_txt).as_bytes())?;
            notes.push(format!("{name}/example.txt is a guess from the page: check it"));
        } else {
            notes.push(format!("no example was found on the page: put one in {name}/example.txt"));
        }
    }
    // A day without the file would not use one.
    let Some(original) = original else { return Ok(notes) };
    let mut remarks = Vec::new();
    for &part in parts {
        if part == Part::One || date.has_part_2() && page.has_part_2() {
            let remark = examples.add(page, part);
            remarks.extend(remark.with_context(|| format!("cannot read {name}/examples.toml"))?);
        }
    }
    if examples.toml != *original {
        files::replace(&toml_path, format!("{}\n", examples.toml.trim_end()).as_bytes())?;
    }
    notes.extend(remarks.iter().map(|remark| format!("{name}/examples.toml: {remark}")));
    Ok(notes)
}

fn read(path: &Path) -> Result<Option<String>> {
    let read = || anyhow::Ok(files::exists(path)?.then(|| fs::read(path)).transpose()?);
    Ok(read()
        .with_context(|| format!("cannot read {}", path.display()))?
        .map(|bytes| clean(&bytes)))
}

/// The text of a day's two files.
struct Examples {
    toml: String,
    example_txt: String,
}

impl Examples {
    /// Adds an answer for `part`, unless there is one, and returns what to tell the user.
    fn add(&mut self, page: &Page, part: Part) -> Result<Option<String>> {
        let key = format!("part{part}");
        let mut document: DocumentMut = self.toml.parse()?;
        let tables = document.entry("example").or_insert(ArrayOfTables::new().into());
        let tables = tables.as_array_of_tables_mut().context("expected [[example]]")?;
        if tables.iter().any(|table| table.contains_key(&key)) {
            return Ok(None);
        }
        let guess = page.guess(part);
        let Some(answer) = &guess.answer else {
            return Ok(Some(format!("no example answer for part {part} was found on the page")));
        };
        let Some(table) = self.table_for(tables, &guess, &page.guess(Part::One)) else {
            return Ok(Some(format!(
                "{key} = {answer} is a guess, left out since it may be for another example"
            )));
        };
        // As a number only if it reads back the same, which 007 would not.
        let number = answer.parse::<i64>().ok().filter(|number| number.to_string() == *answer);
        table[&key] = marked_as_guess(number.map_or(answer.into(), Value::from));
        // The template's line for this answer has done its job.
        let placeholder = format!("# {key} = 0");
        self.toml = document.to_string().lines().filter(|line| *line != placeholder).join("\n");
        Ok(Some(format!("{key} = {answer} is a guess from the page: check it")))
    }

    /// The `[[example]]` that `guess` is about. `first` is the guess for part 1.
    fn table_for<'a>(
        &self,
        tables: &'a mut ArrayOfTables,
        guess: &Guess,
        first: &Guess,
    ) -> Option<&'a mut Table> {
        if tables.is_empty() {
            tables.push(Table::new());
        }
        let input = clean(guess.input.as_ref()?.as_bytes());
        let has_input = |table: &Table| {
            let own = table.get("input").and_then(Item::as_str);
            clean(own.unwrap_or(&self.example_txt).as_bytes()) == input
        };
        let mut place = tables.iter().position(has_input);
        if place.is_none() && guess.input == first.input {
            // The user has corrected part 1's example, and its answer shows which one it is now.
            let is_first = |table: &Table| table.get("part1").and_then(text_of) == first.answer;
            place = tables.iter().position(is_first).filter(|_| first.answer.is_some());
        } else if place.is_none() {
            place = Some(tables.len());
            tables
                .push(Table::from_iter([("input", marked_as_guess(format!("{input}\n").into()))]));
        }
        tables.get_mut(place?)
    }
}

fn marked_as_guess(value: Value) -> Item {
    value.decorated(" ", VALUE_COMMENT).into()
}

fn text_of(answer: &Item) -> Option<String> {
    answer.as_str().map(String::from).or_else(|| Some(answer.as_integer()?.to_string()))
}
