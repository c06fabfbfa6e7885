//! What is remembered about a day's real input, in `DD.answers.json` beside it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use bridge::event::{Authority, Comparison};
use bridge::{Answer, Part};
use ring::digest::{Context, SHA256};
use serde::{Deserialize, Serialize};
use serde_with::rust::maps_duplicate_key_is_error;

use super::inputs::Inputs;
use super::json::{self, Version};
use super::known::{Known, as_sent};
use crate::calendar::Date;
use crate::site::Verdict;

/// The file, with one input's entry in hand.
pub struct Answers {
    pub path: PathBuf,
    fingerprint: String,
    own: Parts,
    /// A changed input replaces nothing, so there may be more.
    others: BTreeMap<String, Parts>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: Version,
    /// By the SHA-256 of the cleaned text. A merge can repeat a key, and serde would keep the last.
    #[serde(with = "maps_duplicate_key_is_error")]
    inputs: BTreeMap<String, Parts>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Parts {
    part1: Known,
    part2: Known,
}

impl Answers {
    pub fn path(inputs: &Inputs, date: Date) -> PathBuf {
        inputs.path(date).with_extension("answers.json")
    }

    pub fn load(inputs: &Inputs, date: Date, text: &str) -> Result<Self> {
        let path = Self::path(inputs, date);
        let File { inputs: mut others, .. } = json::load(&path)?;
        let fingerprint = sha256(&[text]);
        let mut own = others.remove(&fingerprint).unwrap_or_default();
        // Version 1 files may list an input that had two byte order marks under the second one.
        if !others.is_empty()
            && let Some(marked) = others.remove(&sha256(&["\u{feff}", text]))
        {
            own.part1.take_in(marked.part1);
            own.part2.take_in(marked.part2);
        }
        Ok(Self { path, fingerprint, own, others })
    }

    /// For when the input is not at hand, so that every entry is another input's.
    pub fn load_without_input(inputs: &Inputs, date: Date) -> Result<Self> {
        // An empty file is never solved, so it has no entry.
        Self::load(inputs, date, "")
    }

    /// What `runner check` expects.
    pub fn recorded(&self, part: Part) -> Option<&str> {
        self.own.get(part).answer.as_deref()
    }

    /// The answer that the site judged right.
    pub fn right(&self, part: Part) -> Option<&str> {
        self.own.get(part).right()
    }

    /// How many parts have a recorded answer.
    pub fn count(&self) -> usize {
        self.own.count()
    }

    /// The same for whichever other input has most.
    pub fn count_of_others(&self) -> usize {
        self.others.values().map(Parts::count).max().unwrap_or(0)
    }

    /// How many parts have a recorded answer that the site has not ruled out.
    pub fn stars(&self) -> usize {
        self.own.stars()
    }

    /// The same for whichever other input has most.
    pub fn stars_of_others(&self) -> usize {
        self.others.values().map(Parts::stars).max().unwrap_or(0)
    }

    /// Whether the site judged an answer to `part` right, for any input.
    pub fn is_solved(&self, part: Part) -> bool {
        self.others.values().chain([&self.own]).any(|parts| parts.get(part).right().is_some())
    }

    /// Why the site's verdicts rule out `sent`, if they do.
    pub fn objection(&self, part: Part, sent: &str) -> Option<String> {
        if self.right(part) == Some(sent) {
            return None;
        }
        // Two inputs with one answer are most likely one input saved twice.
        let others = self.others.values().map(|parts| parts.get(part));
        let alike = others.filter(|known| known.has_verdict_on(sent));
        [self.own.get(part)].into_iter().chain(alike).find_map(|known| known.objection(sent))
    }

    pub fn compare(&self, part: Part, answer: &Answer) -> Comparison {
        let (sent, recorded) = (as_sent(answer), self.recorded(part));
        let was_judged_right = self.right(part).is_some();
        if let Some(recorded) = recorded {
            // A picture may be recorded in other characters than it is drawn in now.
            if !answer.agrees_with(recorded) && as_sent(&recorded.into()) != sent {
                return Comparison::Differs(Authority::Record, recorded.into());
            }
            // The user read this picture, and gave `submit --answer` the letters that were right.
            if was_judged_right
                && recorded.contains('\n')
                && Answer::from(recorded).letters().is_none()
            {
                return Comparison::Same(Authority::Site);
            }
        }
        match self.objection(part, &sent) {
            Some(objection) => Comparison::RuledOut(objection),
            None if was_judged_right => Comparison::Same(Authority::Site),
            None if recorded.is_some() => Comparison::Same(Authority::Record),
            None => Comparison::Unknown,
        }
    }

    /// Sets what `runner check` expects, and returns what it expected before.
    pub fn record(&mut self, part: Part, answer: &str) -> Option<String> {
        self.own.get_mut(part).answer.replace(answer.into())
    }

    pub fn add_verdict(&mut self, part: Part, sent: &str, verdict: Verdict) {
        self.own.get_mut(part).verdicts.insert(sent.into(), verdict);
    }

    pub fn store(&self) -> Result<()> {
        let mut inputs = self.others.clone();
        inputs.insert(self.fingerprint.clone(), self.own.clone());
        json::store(&self.path, &File { version: Version, inputs })
    }
}

impl Parts {
    fn get(&self, part: Part) -> &Known {
        match part {
            Part::One => &self.part1,
            Part::Two => &self.part2,
        }
    }

    fn get_mut(&mut self, part: Part) -> &mut Known {
        match part {
            Part::One => &mut self.part1,
            Part::Two => &mut self.part2,
        }
    }

    fn stars(&self) -> usize {
        let stands = |known: &Known| {
            known
                .answer
                .as_ref()
                .is_some_and(|answer| known.right().is_some() || known.objection(answer).is_none())
        };
        usize::from(stands(&self.part1)) + usize::from(stands(&self.part2))
    }

    fn count(&self) -> usize {
        Part::BOTH.into_iter().filter(|&part| self.get(part).answer.is_some()).count()
    }
}

fn sha256(pieces: &[&str]) -> String {
    let mut hash = Context::new(&SHA256);
    for piece in pieces {
        hash.update(piece.as_bytes());
    }
    hash.finish().as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}
