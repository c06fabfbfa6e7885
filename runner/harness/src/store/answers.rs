//! What is remembered about a day's real input, in `DD.answers.json` beside it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use common::{Answer, Input, Part};
use serde::{Deserialize, Serialize};

use super::inputs::Inputs;
use super::json;
use super::known::{Known, as_sent};
use crate::calendar::Date;
use crate::event::Standing;
use crate::site::Verdict;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answers {
    /// By the SHA-256 of the cleaned text, so that a changed input replaces nothing.
    inputs: BTreeMap<String, Parts>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Parts {
    part1: Known,
    part2: Known,
}

impl Answers {
    pub fn path(inputs: &Inputs, date: Date) -> PathBuf {
        inputs.path(date).with_extension("answers.json")
    }

    pub fn load(inputs: &Inputs, date: Date) -> Result<Self> {
        json::load(&Self::path(inputs, date))
    }

    pub fn store(&self, inputs: &Inputs, date: Date) -> Result<()> {
        json::store(&Self::path(inputs, date), self)
    }

    pub fn has_any(&self) -> bool {
        self.inputs.values().any(Parts::has_answer)
    }

    /// How many parts have an answer: for `input`, or without one, for the input that has most.
    pub fn count(&self, input: Option<&Input>) -> usize {
        let wanted = input.map(fingerprint);
        let entries =
            self.inputs.iter().filter(|(key, _)| wanted.as_ref().is_none_or(|w| w == *key));
        let count =
            |Parts { part1, part2 }: &Parts| part1.answer.iter().chain(&part2.answer).count();
        entries.map(|(_, parts)| count(parts)).max().unwrap_or(0)
    }

    /// Whether there are answers, but all for other inputs.
    pub fn are_for_another(&self, input: &Input) -> bool {
        self.has_any() && !self.inputs.get(&fingerprint(input)).is_some_and(Parts::has_answer)
    }

    /// Whether the site judged an answer to `part` right, for any input.
    pub fn is_solved(&self, part: Part) -> bool {
        self.inputs.values().any(|parts| parts.get(part).right().is_some())
    }

    /// The answer that the site judged right.
    pub fn right(&self, input: &Input, part: Part) -> Option<&str> {
        self.get(input, part)?.right()
    }

    /// What `runner check` expects.
    pub fn recorded(&self, input: &Input, part: Part) -> Option<&str> {
        self.get(input, part)?.answer.as_deref()
    }

    /// Why the site's verdicts rule out `sent`, if they do.
    pub fn objection(&self, input: &Input, part: Part, sent: &str) -> Option<String> {
        if self.right(input, part) == Some(sent) {
            return None;
        }
        // Two inputs with one answer are most likely one input saved twice.
        let all = self.inputs.values().map(|parts| parts.get(part));
        let twins = all.filter(|known| known.verdicts.keys().any(|judged| judged.trim() == sent));
        self.get(input, part).into_iter().chain(twins).find_map(|known| known.objection(sent))
    }

    pub fn standing(&self, input: &Input, part: Part, answer: &Answer) -> Standing {
        let (sent, right) = (as_sent(answer), self.right(input, part));
        let recorded = self.recorded(input, part);
        if let Some(recorded) = recorded {
            // A picture may be recorded in other characters than it is drawn in now.
            if !answer.agrees_with(recorded) && as_sent(&recorded.into()) != sent {
                return Standing::Differs(recorded.into());
            }
            // This picture has no reading, so `submit --answer` gave it the one that was right.
            if sent.contains('\n') && right.is_some() {
                return Standing::JudgedRight;
            }
        }
        match self.objection(input, part, &sent) {
            Some(objection) => Standing::Rejected(objection),
            None if right.is_some() => Standing::JudgedRight,
            None if recorded.is_some() => Standing::Recorded,
            None => Standing::New,
        }
    }

    /// Sets what `runner check` expects, and returns what it expected before.
    pub fn record(&mut self, input: &Input, part: Part, answer: &str) -> Option<String> {
        self.known(input, part).answer.replace(answer.into())
    }

    pub fn add_verdict(&mut self, input: &Input, part: Part, sent: &str, verdict: Verdict) {
        self.known(input, part).verdicts.insert(sent.into(), verdict);
    }

    fn get(&self, input: &Input, part: Part) -> Option<&Known> {
        Some(self.inputs.get(&fingerprint(input))?.get(part))
    }

    fn known(&mut self, input: &Input, part: Part) -> &mut Known {
        let parts = self.inputs.entry(fingerprint(input)).or_default();
        match part {
            Part::One => &mut parts.part1,
            Part::Two => &mut parts.part2,
        }
    }
}

impl Parts {
    fn get(&self, part: Part) -> &Known {
        match part {
            Part::One => &self.part1,
            Part::Two => &self.part2,
        }
    }

    fn has_answer(&self) -> bool {
        self.part1.answer.is_some() || self.part2.answer.is_some()
    }
}

fn fingerprint(input: &Input) -> String {
    let digest = ring::digest::digest(&ring::digest::SHA256, input.as_bytes());
    digest.as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}
