//! What is remembered about a day's real input, in `DD.answers.json` beside it.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use common::{Input, Part};
use serde::{Deserialize, Serialize};

use super::files;
use super::inputs::Inputs;
use crate::calendar::Date;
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

/// What is known about one part of one input.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Known {
    /// What `runner check` expects.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// What the site said of each answer sent.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub verdicts: BTreeMap<String, Verdict>,
}

impl Answers {
    pub fn path(inputs: &Inputs, date: Date) -> PathBuf {
        inputs.path(date).with_extension("answers.json")
    }

    pub fn load(inputs: &Inputs, date: Date) -> Result<Self> {
        files::load(&Self::path(inputs, date))
    }

    pub fn store(&self, inputs: &Inputs, date: Date) -> Result<()> {
        files::store(&Self::path(inputs, date), self)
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

    /// An objection to this very answer under any input. Two inputs with one answer are most
    /// likely one input saved twice.
    pub fn rejection(&self, part: Part, answer: &str) -> Option<String> {
        let all = self.inputs.values().map(|parts| [&parts.part1, &parts.part2][part as usize - 1]);
        all.filter(|known| known.verdicts.contains_key(answer)).find_map(|k| k.objection(answer))
    }

    pub fn known(&mut self, input: &Input, part: Part) -> &mut Known {
        let parts = self.inputs.entry(fingerprint(input)).or_default();
        match part {
            Part::One => &mut parts.part1,
            Part::Two => &mut parts.part2,
        }
    }
}

impl Parts {
    fn has_answer(&self) -> bool {
        self.part1.answer.is_some() || self.part2.answer.is_some()
    }
}

fn fingerprint(input: &Input) -> String {
    let digest = ring::digest::digest(&ring::digest::SHA256, input.as_bytes());
    digest.as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Known {
    /// Why the site's earlier verdicts rule `answer` out, if they do.
    pub fn objection(&self, answer: &str) -> Option<String> {
        self.verdicts.iter().find_map(|(judged, &verdict)| {
            let order = answer.parse::<i128>().ok().zip(judged.parse::<i128>().ok());
            let order = order.map(|(answer, judged)| answer.cmp(&judged));
            let rules_out = match verdict {
                Verdict::Right => answer != judged,
                _ if answer == judged => true,
                Verdict::Wrong => false,
                Verdict::TooHigh => order.is_some_and(Ordering::is_ge),
                Verdict::TooLow => order.is_some_and(Ordering::is_le),
            };
            let verdict = verdict.phrase();
            rules_out
                .then(|| format!("{answer} cannot be right: {judged} was already judged {verdict}"))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bounds_compare_as_numbers() {
        let verdicts = [("9", Verdict::TooLow), ("100", Verdict::TooHigh), ("50", Verdict::Wrong)];
        let verdicts = verdicts.map(|(answer, verdict)| (answer.to_owned(), verdict)).into();
        let known = Known { answer: None, verdicts };
        let is_open = |answer| known.objection(answer).is_none();
        assert_eq!(["10", "99", "text"].map(is_open), [true; 3]);
        assert_eq!(["-20", "9", "50", "100", "1000"].map(is_open), [false; 5]);
    }
}
