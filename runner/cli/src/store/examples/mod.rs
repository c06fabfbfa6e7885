//! Writing a page's examples into a day's `example.txt` and `examples.toml`.
//!
//! Only gaps are filled, and an answer goes only beside the text that it was given for.

mod marks;
mod toml;

use anyhow::Result;
use bridge::examples::Example;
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
    let text_name = format!("{}/example.txt", date.crate_name());
    let toml_name = format!("{}/examples.toml", date.crate_name());
    let mut files = ExampleFiles {
        text: TextFile::read(workspace, &text_name)?,
        toml: TextFile::read(workspace, &toml_name)?,
        text_name,
        toml_name,
        part_1: page.guesses(Part::One),
        notes: Vec::new(),
    };
    if parts.contains(&Part::One) {
        files.add_part_1()?;
    }
    if parts.contains(&Part::Two) && date.has_two_parts() && page.shows_part_2() {
        files.add_part_2(&page.guesses(Part::Two))?;
    }
    // Only now, so that a mistake in either file leaves both as they are. The marks go last, so a
    // run that is killed in between is finished by the next.
    let ExampleFiles { text, toml, notes, .. } = files;
    text.store()?;
    toml.store()?;
    Ok(Added { notes, has_changed_a_file: text.has_changed() || toml.has_changed() })
}

struct ExampleFiles {
    text: TextFile,
    toml: TextFile,
    text_name: String,
    toml_name: String,
    /// What the page suggests for part 1.
    part_1: Vec<Guess>,
    notes: Vec<String>,
}

impl ExampleFiles {
    fn add_part_1(&mut self) -> Result<()> {
        if marks::is_guessed(&self.toml.text, Part::One) {
            if self.example_txt().is_empty() {
                let name = &self.text_name;
                self.notes.push(format!("{name} is left blank, since it was guessed before"));
            }
            return Ok(());
        }
        let guessed_text = self.part_1.first().map(|guess| clean(guess.input.as_bytes()));
        if self.example_txt().is_empty() {
            let name = &self.text_name;
            if let Some(guessed_text) = &guessed_text {
                self.text.splice(0..0, guessed_text);
                self.notes.push(format!("{name} is a guess from the page: check it"));
            } else {
                self.notes.push(format!("no example was found on the page: put one in {name}"));
            }
        }
        // A run that was killed may have written the text and no more.
        let is_unfinished =
            guessed_text == Some(self.example_txt()) && !self.has_answer(Part::One)?;
        let has_added_answers = self.add_answers(Part::One, &self.part_1.clone())?;
        if self.text.has_changed() || is_unfinished {
            marks::mark_the_text(&mut self.toml);
        } else if has_added_answers {
            marks::mark_the_answers(&mut self.toml, Part::One);
        }
        Ok(())
    }

    fn add_part_2(&mut self, guesses: &[Guess]) -> Result<()> {
        if !marks::is_guessed(&self.toml.text, Part::Two) && self.add_answers(Part::Two, guesses)? {
            marks::mark_the_answers(&mut self.toml, Part::Two);
        }
        Ok(())
    }

    /// Adds the answers for `part`, unless it has one, and says whether it added any.
    fn add_answers(&mut self, part: Part, guesses: &[Guess]) -> Result<bool> {
        if self.has_answer(part)? {
            return Ok(false);
        }
        if guesses.iter().all(|guess| guess.answer.is_none()) {
            self.note_on_toml(&format!("no example answer for part {part} was found on the page"));
        }
        for Guess { input, answer } in guesses {
            let Some(answer) = answer else { continue };
            let fate = if self.add_answer(input, part, answer)? {
                "a guess from the page: check it"
            } else {
                "a guess, left out since it may be for another example"
            };
            self.note_on_toml(&format!("part{part} = {answer} is {fate}"));
        }
        self.has_answer(part)
    }

    /// Says whether there was a place for it.
    fn add_answer(&mut self, input: &str, part: Part, answer: &str) -> Result<bool> {
        if self.entries()?.is_empty() && !self.example_txt().is_empty() {
            // No entry stands for `example.txt`, which has to remain an example.
            self.toml.append("[[example]]");
        }
        let entries = self.entries()?;
        let cleaned = clean(input.as_bytes());
        let same_text = entries.iter().find(|entry| self.text_of(entry) == cleaned);
        if same_text.is_none() && !self.was_offered(input) {
            toml::add_example(&mut self.toml, &cleaned, part, answer);
            return Ok(true);
        }
        let Some(entry) = same_text.or_else(|| self.corrected(&entries)) else { return Ok(false) };
        let has_room = entry.answer(part).is_none() && !self.text_of(entry).is_empty();
        if has_room {
            toml::add_answer(&mut self.toml, entry, part, answer);
        }
        Ok(has_room)
    }

    /// Whether `input` is an example of part 1 that the user has had. If the files lack it, the
    /// user has removed it or put another in its place.
    fn was_offered(&self, input: &str) -> bool {
        let is_part_1s = self.part_1.iter().any(|guess| guess.input == input);
        is_part_1s && (self.part_1.len() == 1 || marks::is_guessed(&self.toml.text, Part::One))
    }

    /// If the user has corrected part 1's only example, its answer shows which entry it is now.
    fn corrected<'a>(&self, entries: &'a [Example]) -> Option<&'a Example> {
        let [Guess { answer: Some(answer), .. }] = &self.part_1[..] else { return None };
        entries.iter().find(|entry| entry.answer(Part::One) == Some(answer))
    }

    fn text_of(&self, entry: &Example) -> String {
        entry.input.as_deref().cloned().unwrap_or_else(|| self.example_txt())
    }

    fn has_answer(&self, part: Part) -> Result<bool> {
        Ok(self.entries()?.iter().any(|entry| entry.answer(part).is_some()))
    }

    /// The text that an entry without an `input` stands for.
    fn example_txt(&self) -> String {
        clean(self.text.text.as_bytes())
    }

    fn entries(&self) -> Result<Vec<Example>> {
        toml::entries(&self.toml.text, &self.toml_name)
    }

    fn note_on_toml(&mut self, remark: &str) {
        self.notes.push(format!("{}: {remark}", self.toml_name));
    }
}
