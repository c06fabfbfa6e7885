//! Adding lines to `examples.toml`. The parser only finds their place, since printing its document
//! would change the user's line endings.

use std::ops::Range;

use anyhow::{Context, Result};
use bridge::examples::GUESS_COMMENT;
use bridge::{Diagnostic, ParseError, Part, clean};
use toml_edit::{Document, Item, Table, Value};

use crate::store::text_file::TextFile;

/// One `[[example]]`.
pub struct Entry {
    /// Without one, it is `example.txt`.
    pub input: Option<String>,
    answers: [Option<String>; 2],
    /// Where its last value ends, or else its header.
    end: usize,
}

impl Entry {
    fn read(table: &Table) -> Self {
        let answer = |key| {
            let value = table.get(key)?;
            let number = value.as_integer().map(|number| number.to_string());
            Some(number.unwrap_or_else(|| value.as_str().unwrap_or_default().into()))
        };
        let values = table.get_values().into_iter().filter_map(|(_, value)| value.span());
        Self {
            input: table.get("input").and_then(Item::as_str).map(|text| clean(text.as_bytes())),
            answers: ["part1", "part2"].map(answer),
            end: values.chain(table.span()).map(|span| span.end).max().unwrap_or(0),
        }
    }

    pub fn answer(&self, part: Part) -> Option<&str> {
        self.answers[part as usize - 1].as_deref()
    }
}

/// Errors call the file `name`.
pub fn entries(toml: &str, name: &str) -> Result<Vec<Entry>> {
    let document = Document::parse(toml).map_err(|error| {
        // Its excerpt would show the CR of each CRLF.
        let before = &toml[..toml.floor_char_boundary(error.span().unwrap_or_default().start)];
        let [toml, before] = [toml, before].map(|text| text.replace("\r\n", "\n"));
        let mistake = ParseError::at(&toml, before.len(), error.message());
        Diagnostic::from(&anyhow::Error::from(mistake)).at(name)
    })?;
    let Some(examples) = document.get("example") else { return Ok(Vec::new()) };
    let tables = examples
        .as_array_of_tables()
        .with_context(|| format!("{name} does not use [[example]], so it is left as it is"))?;
    Ok(tables.iter().map(Entry::read).collect())
}

pub fn add_answer(file: &mut TextFile, entry: &Entry, part: Part, answer: &str) {
    file.splice(place(&file.text, entry, part), &answer_line(part, answer));
}

pub fn add_example(file: &mut TextFile, input: &str, part: Part, answer: &str) {
    let input = Value::from(if input.contains('\n') { format!("{input}\n") } else { input.into() });
    file.append(&format!("\n[[example]]\ninput = {input}\n{}", answer_line(part, answer)));
}

/// The template's `# part1 = 0` among the comments after `entry`'s values, or else their start.
fn place(toml: &str, entry: &Entry, part: Part) -> Range<usize> {
    let first = toml[entry.end..].find('\n').map_or(toml.len(), |at| entry.end + at + 1);
    let mut start = first;
    for line in toml[first..].split_inclusive('\n').take_while(|line| line.starts_with('#')) {
        if line.trim_end() == format!("# part{part} = 0") {
            return start..start + line.len();
        }
        start += line.len();
    }
    first..first
}

fn answer_line(part: Part, answer: &str) -> String {
    // As a number only if it reads back the same, which 007 would not.
    let number = answer.parse::<i64>().ok().filter(|number| number.to_string() == answer);
    let value = number.map_or(answer.into(), Value::from);
    format!("part{part} = {value} # {GUESS_COMMENT}: check it")
}
