//! Writing a page's examples into a day's `example.txt` and `examples.toml`.
//!
//! Only gaps are filled, and an answer goes only beside the text that it was given for.

mod toml;

use anyhow::Result;
use bridge::examples::{Example, GUESS_COMMENT};
use bridge::{Part, clean};

use super::lock::Lock;
use super::text_file::TextFile;
use super::workspace::Workspace;
use crate::calendar::Date;
use crate::site::{Guess, Page};

pub struct Added {
    pub notes: Vec<String>,
    pub has_changed_a_file: bool,
}

/// Adds what `page` suggests for `parts`.
pub fn add_guesses(
    workspace: &Workspace,
    _: &Lock,
    date: Date,
    page: &Page,
    parts: &[Part],
) -> Result<Added> {
    let [text_name, toml_name] =
        ["example.txt", "examples.toml"].map(|file| format!("{}/{file}", date.crate_name()));
    let mut text = TextFile::read(workspace, &text_name)?;
    let mut toml = TextFile::read(workspace, &toml_name)?;
    let mut notes = Vec::new();

    if text.text.trim().is_empty() && parts.contains(&Part::One) {
        if let Some(guess) = page.guesses(Part::One).first() {
            text.splice(0..0, &clean(guess.input.as_bytes()));
            let comment = format!("# example.txt is {GUESS_COMMENT}: check it.");
            if !toml.text.contains(&comment) {
                // A mistake is named before this moves its line.
                toml::entries(&toml.text, &toml_name)?;
                toml.splice(0..0, &comment);
            }
            notes.push(format!("{text_name} is a guess from the page: check it"));
        } else {
            notes.push(format!("no example was found on the page: put one in {text_name}"));
        }
    }
    let example_txt = clean(text.text.as_bytes());
    let mut examples = Examples { file: &mut toml, name: &toml_name, example_txt };
    for &part in parts {
        if part == Part::One || date.has_part_2() && page.has_part_2() {
            let remarks = examples.add(page, part)?;
            notes.extend(remarks.iter().map(|remark| format!("{toml_name}: {remark}")));
        }
    }
    // Only now, so that a mistake in either file leaves both as they are. The mark goes first:
    // a run that is killed in between leaves a blank example, which the next run fills.
    toml.store()?;
    text.store()?;
    Ok(Added { notes, has_changed_a_file: text.has_changed() || toml.has_changed() })
}

/// An `examples.toml`, with the text that an entry without an `input` stands for.
struct Examples<'a> {
    file: &'a mut TextFile,
    name: &'a str,
    example_txt: String,
}

impl Examples<'_> {
    /// Adds the answers for `part`, unless it has one, and returns what to tell the user.
    fn add(&mut self, page: &Page, part: Part) -> Result<Vec<String>> {
        if self.entries()?.iter().any(|entry| entry.answer(part).is_some()) {
            return Ok(Vec::new());
        }
        let (part_1, mut remarks) = (page.guesses(Part::One), Vec::new());
        for Guess { input, answer } in page.guesses(part) {
            let Some(answer) = answer else { continue };
            let verdict = if self.add_answer(&input, part, &answer, &part_1)? {
                "a guess from the page: check it"
            } else {
                "a guess, left out since it may be for another example"
            };
            remarks.push(format!("part{part} = {answer} is {verdict}"));
        }
        if remarks.is_empty() {
            remarks.push(format!("no example answer for part {part} was found on the page"));
        }
        Ok(remarks)
    }

    /// Says whether there was a place for it. `part_1` is what was guessed for part 1.
    fn add_answer(
        &mut self,
        input: &str,
        part: Part,
        answer: &str,
        part_1: &[Guess],
    ) -> Result<bool> {
        if self.entries()?.is_empty() {
            // No entry stands for `example.txt`, which has to remain an example.
            self.file.append("[[example]]");
        }
        let (entries, cleaned) = (self.entries()?, clean(input.as_bytes()));
        let has_input =
            |entry: &&Example| *entry.input.as_deref().unwrap_or(&self.example_txt) == cleaned;
        let entry = match (entries.iter().find(has_input), part_1) {
            (Some(entry), _) => Some(entry),
            // The user has corrected part 1's example, and its answer shows which one it is now.
            (None, [only]) if only.input == input => {
                let known = only.answer.as_deref();
                entries.iter().find(|entry| known.is_some() && entry.answer(Part::One) == known)
            }
            (None, _) => {
                toml::add_example(self.file, &cleaned, part, answer);
                return Ok(true);
            }
        };
        let Some(entry) = entry.filter(|entry| entry.answer(part).is_none()) else {
            return Ok(false);
        };
        toml::add_answer(self.file, entry, part, answer);
        Ok(true)
    }

    fn entries(&self) -> Result<Vec<Example>> {
        toml::entries(&self.file.text, self.name)
    }
}
