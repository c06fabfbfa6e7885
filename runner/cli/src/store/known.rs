//! What is known about one part of one input.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use bridge::Answer;
use serde::{Deserialize, Serialize};
use serde_with::rust::maps_duplicate_key_is_error;

use crate::site::Verdict;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Known {
    /// What `runner check` expects.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// What the site said of each answer sent.
    #[serde(skip_serializing_if = "BTreeMap::is_empty", with = "maps_duplicate_key_is_error")]
    pub verdicts: BTreeMap<String, Verdict>,
}

/// An answer as the site takes it: a picture's letters, or else its text.
pub fn as_sent(answer: &Answer) -> String {
    answer.letters().unwrap_or_else(|| answer.text().trim().into())
}

impl Known {
    /// The answer that the site judged right.
    pub fn right(&self) -> Option<&str> {
        let right = self.verdicts.iter().find(|(_, verdict)| **verdict == Verdict::Right);
        right.map(|(answer, _)| answer.trim())
    }

    pub fn has_verdict_on(&self, answer: &str) -> bool {
        self.verdicts.keys().any(|judged| judged.trim() == answer)
    }

    /// Adds what `submit` recorded about the same input under another fingerprint.
    pub fn take_in(&mut self, submitted: Self) {
        self.answer = submitted.answer.or(self.answer.take());
        self.verdicts.extend(submitted.verdicts);
    }

    /// Why the site's earlier verdicts rule `answer` out, if they do.
    pub fn objection(&self, answer: &str) -> Option<String> {
        self.verdicts.iter().find_map(|(judged, &verdict)| {
            let judged = judged.trim();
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
