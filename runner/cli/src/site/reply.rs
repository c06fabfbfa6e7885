//! What the site's page says about an answer.

use std::time::Duration;

use anyhow::{Result, bail};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::html::{self, Section};

/// What the site said of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Right,
    Wrong,
    TooHigh,
    TooLow,
}

impl Verdict {
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::TooHigh => "too high",
            Self::TooLow => "too low",
        }
    }
}

/// The shortest wait that the site imposes, assumed when a page names none.
const MINUTE: Duration = Duration::from_secs(60);

const UNKNOWN: &str = "the site's reply is not one that is known";

#[derive(Debug, PartialEq, Eq)]
pub enum SiteReply {
    Right,
    Wrong { verdict: Verdict, wait: Duration, is_someone_elses: bool },
    TooSoon(Duration),
    WrongLevel,
}

impl SiteReply {
    pub fn read(page: &str) -> Result<Self> {
        let sections = html::sections(page);
        let Some(article) = sections.iter().find(|section| section.is_article) else {
            bail!("{UNKNOWN}: {}", excerpt(page));
        };
        let text = article.words();
        Ok(if text.contains("That's the right answer") {
            Self::Right
        } else if text.contains("That's not the right answer") {
            let verdict = match (text.contains("too high"), text.contains("too low")) {
                (true, false) => Verdict::TooHigh,
                (false, true) => Verdict::TooLow,
                _ => Verdict::Wrong,
            };
            let is_someone_elses = text.contains("the right answer for someone else");
            Self::Wrong { verdict, wait: penalty(&text).unwrap_or(MINUTE), is_someone_elses }
        } else if text.contains("You gave an answer too recently") {
            Self::TooSoon(time_left(&text).unwrap_or(MINUTE))
        } else if text.contains("You don't seem to be solving the right level") {
            Self::WrongLevel
        } else {
            bail!("{UNKNOWN}: {}", shortened(&text))
        })
    }
}

/// From "wait one minute" or "wait 5 minutes".
fn penalty(text: &str) -> Option<Duration> {
    const NUMBERS: [&str; 11] =
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let (count, _) =
        text.split(' ').tuple_windows().find(|(_, unit)| unit.starts_with("minute"))?;
    let spelled = NUMBERS.iter().position(|&number| number == count).map(|count| count as u32);
    Some(MINUTE * spelled.or_else(|| count.parse().ok())?)
}

/// From "3m 30s left to wait".
fn time_left(text: &str) -> Option<Duration> {
    let seconds = |word: &str| {
        [('h', 3600), ('m', 60), ('s', 1)].into_iter().find_map(|(unit, seconds)| {
            Some(Duration::from_secs(seconds) * word.strip_suffix(unit)?.parse().ok()?)
        })
    };
    text.split_once(" left to wait")?.0.rsplit(' ').map_while(seconds).sum1()
}

/// Enough of a page to show in a message.
pub fn excerpt(page: &str) -> String {
    shortened(html::sections(page).iter().map(Section::words).join(" ").trim())
}

fn shortened(text: &str) -> String {
    text.chars().take(500).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_are_read_in_each_spelling() {
        let seconds = |wait: Option<Duration>| wait.map(|wait| wait.as_secs());
        assert_eq!(seconds(penalty("Please wait one minute.")), Some(60));
        assert_eq!(seconds(penalty("after 4 tries, wait 15 minutes first")), Some(900));
        assert_eq!(seconds(time_left("You have 3m 30s left to wait.")), Some(210));
        assert_eq!(seconds(time_left("You have 30s left to wait.")), Some(30));
        assert_eq!(seconds(time_left("You have ages left to wait.")), None);
    }

    #[test]
    fn only_the_article_is_a_verdict() {
        let page = "<p>That's the right answer</p><article><p>Come <b>back</b>\nlater</article>";
        assert!(SiteReply::read(page).unwrap_err().to_string().ends_with(": Come back later"));
        assert!(SiteReply::read("That's the right answer").is_err());
        assert!(SiteReply::read("<article>That's not the right answer; it is too").is_err());
        let with_entity = SiteReply::read("<article>That&apos;s the right answer</article>");
        assert_eq!(with_entity.unwrap(), SiteReply::Right);
    }
}
