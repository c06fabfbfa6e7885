//! What is known about a day, seen from one version of its input.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::path::Path;

use bridge::{Answer, Part};
use serde::{Deserialize, Serialize};
use serde_with::rust::maps_duplicate_key_is_error;

use super::shape::{as_recorded, is_unread_picture};
use crate::site::Verdict;

pub struct KnownDay<'a> {
    pub part_1: Known<'a>,
    pub part_2: Known<'a>,
}

/// About one part.
pub struct Known<'a> {
    pub own: &'a Entry,
    /// The same part's entries for the other versions of the input.
    pub others: Vec<&'a Entry>,
    /// The answer that the kept page shows as accepted.
    pub on_page: Option<&'a str>,
    pub page_path: &'a Path,
}

/// What the answers file holds for one part of one input.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Entry {
    /// The record, which `check` expects.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// What the site said of each answer. A page that shows our answer counts as `Right`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty", with = "maps_duplicate_key_is_error")]
    pub verdicts: BTreeMap<String, Verdict>,
}

impl<'a> KnownDay<'a> {
    pub fn of(&self, part: Part) -> &Known<'a> {
        match part {
            Part::One => &self.part_1,
            Part::Two => &self.part_2,
        }
    }

    pub(super) fn of_other(&self, part: Part) -> &Known<'a> {
        match part {
            Part::One => &self.part_2,
            Part::Two => &self.part_1,
        }
    }
}

impl Known<'_> {
    /// Whether the site has called an answer to this part right, for any input.
    pub fn is_solved(&self) -> bool {
        self.own.right().is_some() || self.others.iter().any(|other| other.right().is_some())
    }

    /// The page's answer, unless there is a sign that the page is another account's.
    pub fn page_answer(&self) -> Option<&str> {
        let accepted = self.on_page?;
        let is_anothers = self.others.iter().any(|other| other.has_recorded(&accepted.into()));
        (!self.is_solved() && !is_anothers).then_some(accepted)
    }

    /// The answers that the site has accepted for other versions of the input.
    pub fn accepted_elsewhere(&self) -> impl Iterator<Item = &str> {
        let on_page =
            |other: &Entry| self.on_page.filter(|&shown| other.has_recorded(&shown.into()));
        self.others.iter().filter_map(move |other| other.right().or(on_page(other)))
    }

    /// Every answer that the site is known to have accepted for this part of the day.
    pub fn accepted(&self) -> impl Iterator<Item = &str> {
        self.own.right().into_iter().chain(self.page_answer()).chain(self.accepted_elsewhere())
    }

    /// Whether the site has accepted an answer for this very version of the input.
    pub(super) fn is_accepted_here(&self) -> bool {
        let is_recorded = |shown: &str| self.own.has_recorded(&shown.into());
        self.own.right().is_some() || self.page_answer().is_some_and(is_recorded)
    }

    pub(super) fn is_accepted_elsewhere(&self, answer: &Answer) -> bool {
        self.accepted_elsewhere().any(|accepted| answer.agrees_with(accepted))
    }

    /// The answer that was accepted for another version of the input, if `answer` is not that.
    pub(super) fn accepted_instead_of(&self, answer: &Answer) -> Option<&str> {
        if is_unread_picture(answer) || self.is_accepted_elsewhere(answer) {
            return None;
        }
        self.accepted_elsewhere().next()
    }

    /// Says which verdict rules `answer` out, if one does.
    pub(super) fn ruling_out(&self, answer: &Answer) -> Option<String> {
        if is_unread_picture(answer) {
            return None;
        }
        let sent = as_recorded(answer);
        // If this very answer was rejected for another input, that is probably this input resaved.
        let elsewhere = self.others.iter().flat_map(|other| &other.verdicts);
        let on_the_same = elsewhere.filter(|(judged, _)| judged.trim() == sent);
        let mut verdicts = self.own.verdicts.iter().chain(on_the_same);
        let (judged, verdict) =
            verdicts.find(|(judged, verdict)| rules_out(judged, **verdict, &sent))?;
        Some(format!("{sent} cannot be right: {judged} was already judged {}", verdict.phrase()))
    }
}

impl Entry {
    /// The answer that the site called right.
    pub fn right(&self) -> Option<&str> {
        let right = self.verdicts.iter().find(|(_, verdict)| **verdict == Verdict::Right);
        right.map(|(answer, _)| answer.trim())
    }

    pub(super) fn is_right(&self, answer: &Answer) -> bool {
        self.right().is_some_and(|right| answer.agrees_with(right))
    }

    pub fn has_recorded(&self, answer: &Answer) -> bool {
        // A picture may be recorded in other characters than it is drawn in now.
        self.answer.as_ref().is_some_and(|recorded| {
            answer.agrees_with(recorded) || answer.agrees_with(&as_recorded(&recorded.into()))
        })
    }

    /// Makes `answer` the record, and returns the old record if that was different.
    pub fn record(&mut self, answer: &Answer) -> Option<String> {
        let is_another = !self.has_recorded(answer);
        self.answer.replace(as_recorded(answer)).filter(|_| is_another)
    }

    /// Keeps the site's verdict on `sent`. A right one replaces the verdicts that it contradicts,
    /// and becomes the record. Gives the record that it replaces.
    pub fn add_verdict(&mut self, sent: &str, verdict: Verdict) -> Option<String> {
        self.verdicts.insert(sent.into(), verdict);
        if verdict != Verdict::Right {
            return None;
        }
        self.verdicts.retain(|judged, verdict| !rules_out(judged, *verdict, sent));
        self.record(&sent.into())
    }
}

/// Whether the `verdict` on `judged` shows that `answer` is not right.
fn rules_out(judged: &str, verdict: Verdict, answer: &str) -> bool {
    let judged = judged.trim();
    let numbers = answer.parse::<i128>().ok().zip(judged.parse::<i128>().ok());
    let order = numbers.map(|(answer, judged)| answer.cmp(&judged));
    match verdict {
        Verdict::Right => answer != judged,
        _ if answer == judged => true,
        Verdict::Wrong => false,
        Verdict::TooHigh => order.is_some_and(Ordering::is_ge),
        Verdict::TooLow => order.is_some_and(Ordering::is_le),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bounds_compare_as_numbers() {
        let verdicts = [("9", Verdict::TooLow), ("100", Verdict::TooHigh), ("50", Verdict::Wrong)];
        let is_open =
            |answer| verdicts.iter().all(|&(judged, verdict)| !rules_out(judged, verdict, answer));
        assert_eq!(["10", "99", "text"].map(is_open), [true; 3]);
        assert_eq!(["-20", "9", "50", "100", "1000"].map(is_open), [false; 5]);
    }
}
