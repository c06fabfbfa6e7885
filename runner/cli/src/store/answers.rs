//! What is remembered about a day's real input, in `DD.answers.json` beside it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use bridge::Part;
use ring::digest::{Context, SHA256};
use serde::{Deserialize, Serialize};
use serde_with::rust::maps_duplicate_key_is_error;

use super::inputs::Inputs;
use super::json::{self, Version};
use crate::calendar::Date;
use crate::judge::{Entry, Known, KnownDay, has_star};
use crate::site::Page;

static NOTHING: Entry = Entry { answer: None, verdicts: BTreeMap::new() };

/// The file and the kept page, seen from one input.
#[derive(Default)]
pub struct Answers {
    path: PathBuf,
    file: File,
    /// The input's key in the file. It is empty if the input is not at hand.
    fingerprint: String,
    page_path: PathBuf,
    pub(super) page: Option<Page>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: Version,
    /// By the SHA-256 of the cleaned text. A git merge can repeat a key, and serde would keep one.
    #[serde(with = "maps_duplicate_key_is_error")]
    inputs: BTreeMap<String, Parts>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Parts {
    part1: Entry,
    part2: Entry,
}

impl Answers {
    pub fn path(inputs: &Inputs, date: Date) -> PathBuf {
        inputs.path(date).with_extension("answers.json")
    }

    /// Until [`Answers::for_input`] is called, every entry counts as another input's.
    pub fn load(inputs: &Inputs, date: Date) -> Result<Self> {
        let path = Self::path(inputs, date);
        let page_path = inputs.page_path(date);
        Ok(Self { file: json::load(&path)?, path, page_path, ..Self::default() })
    }

    /// All that is known of the day's real input, whose cleaned text is `text`.
    pub fn with_page(inputs: &Inputs, date: Date, text: &str) -> Result<Self> {
        let mut answers = Self::load(inputs, date)?.for_input(text);
        answers.read_page(inputs, date)?;
        Ok(answers)
    }

    /// Chooses the input, by its cleaned text.
    pub fn for_input(mut self, text: &str) -> Self {
        self.fingerprint = sha256(&[text]);
        // An input with two byte order marks may be stored under a hash that includes one of them.
        if !self.file.inputs.is_empty()
            && let Some(marked) = self.file.inputs.remove(&sha256(&["\u{feff}", text]))
        {
            for (part, marked) in Part::BOTH.into_iter().zip([marked.part1, marked.part2]) {
                let entry = self.entry(part);
                entry.answer = marked.answer.or(entry.answer.take());
                entry.verdicts.extend(marked.verdicts);
            }
        }
        self
    }

    /// Reads the kept page, unless both parts have a right verdict, which overrides it.
    pub fn read_page(&mut self, inputs: &Inputs, date: Date) -> Result<()> {
        if !Part::BOTH.into_iter().all(|part| self.known(part).is_solved()) {
            self.page = inputs.kept_page(date)?;
        }
        Ok(())
    }

    pub fn known(&self, part: Part) -> Known<'_> {
        self.known_of(&self.fingerprint, part)
    }

    pub fn day(&self) -> KnownDay<'_> {
        self.day_of(&self.fingerprint)
    }

    pub fn entry(&mut self, part: Part) -> &mut Entry {
        let parts = self.file.inputs.entry(self.fingerprint.clone()).or_default();
        match part {
            Part::One => &mut parts.part1,
            Part::Two => &mut parts.part2,
        }
    }

    /// Whether answers are recorded for another input, and none for this one.
    pub fn are_for_another_input(&self) -> bool {
        let known = Part::BOTH.map(|part| self.known(part));
        known.iter().all(|known| known.own.answer.is_none())
            && known.iter().flat_map(|known| &known.others).any(|other| other.answer.is_some())
    }

    /// The input's stars, or if it is not at hand, those of the input that has most.
    pub fn stars(&self) -> usize {
        let keys = self.file.inputs.keys();
        let keys = keys.filter(|&key| self.fingerprint.is_empty() || *key == self.fingerprint);
        let stars = |key| {
            let day = self.day_of(key);
            Part::BOTH.into_iter().filter(|&part| has_star(&day, part)).count()
        };
        keys.map(String::as_str).map(stars).max().unwrap_or(0)
    }

    pub fn store(&self) -> Result<()> {
        json::store(&self.path, &self.file)
    }

    fn day_of(&self, fingerprint: &str) -> KnownDay<'_> {
        KnownDay {
            part_1: self.known_of(fingerprint, Part::One),
            part_2: self.known_of(fingerprint, Part::Two),
        }
    }

    fn known_of(&self, fingerprint: &str, part: Part) -> Known<'_> {
        let inputs = &self.file.inputs;
        let others = inputs.iter().filter(|&(key, _)| key != fingerprint);
        Known {
            own: inputs.get(fingerprint).map_or(&NOTHING, |parts| parts.get(part)),
            others: others.map(|(_, parts)| parts.get(part)).collect(),
            on_page: self.page.as_ref().and_then(|page| page.accepted(part)),
            page_path: &self.page_path,
        }
    }
}

impl Parts {
    fn get(&self, part: Part) -> &Entry {
        match part {
            Part::One => &self.part1,
            Part::Two => &self.part2,
        }
    }
}

fn sha256(pieces: &[&str]) -> String {
    let mut hash = Context::new(&SHA256);
    for piece in pieces {
        hash.update(piece.as_bytes());
    }
    hash.finish().as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}
