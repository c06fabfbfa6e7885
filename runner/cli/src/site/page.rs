//! A puzzle's page.

use anyhow::{Context, Result};
use bridge::Part;

use super::guess::{self, Guess};
use super::html;
use super::reply::excerpt;
use crate::calendar::{Date, SITE};
use crate::prose::Block;

pub struct Page {
    pub html: String,
    pub title: String,
    /// Without a valid token, the site sends part 1 alone.
    pub asks_to_log_in: bool,
    /// One for each part that is open, so never empty.
    articles: Vec<Article>,
}

struct Article {
    blocks: Vec<Block>,
    accepted: Option<String>,
}

impl Page {
    pub fn read(html: String) -> Result<Self> {
        let mut articles = Vec::new();
        let mut asks_to_log_in = false;
        for section in html::sections(&html) {
            if section.is_article {
                articles.push(Article { blocks: section.blocks, accepted: None });
                continue;
            }
            asks_to_log_in |= section.words().contains("[Log In]");
            if let Some(article) = articles.last_mut() {
                article.accepted = section.blocks.iter().find_map(accepted_answer);
            }
        }
        let title = articles.first().and_then(|article| title(article.blocks.first()?));
        let title =
            title.with_context(|| format!("it is not a puzzle's page: {}", excerpt(&html)))?;
        Ok(Self { html, title, asks_to_log_in, articles })
    }

    pub fn shows_part_2(&self) -> bool {
        self.articles.len() > 1
    }

    /// Whether the puzzle of `date` has a part 2 that this page does not show yet.
    pub fn lacks_part_2(&self, date: Date) -> bool {
        date.has_two_parts() && !self.shows_part_2()
    }

    /// The answer that the site has accepted from this account.
    pub fn accepted(&self, part: Part) -> Option<&str> {
        self.articles.get(part as usize - 1)?.accepted.as_deref()
    }

    /// What look like the examples of `part`.
    pub fn guesses(&self, part: Part) -> Vec<Guess> {
        let first = &self.articles[0].blocks;
        match (part, self.articles.get(1)) {
            (Part::One, _) => guess::part_1(first),
            (Part::Two, Some(second)) => guess::part_2(first, &second.blocks),
            (Part::Two, None) => Vec::new(),
        }
    }

    /// The text of the puzzle of `date`, with links that work away from the site.
    pub fn into_text(self, date: Date) -> Vec<Block> {
        let mut blocks: Vec<_> =
            self.articles.into_iter().flat_map(|article| article.blocks).collect();
        for span in blocks.iter_mut().flat_map(|block| &mut block.spans) {
            span.style.link = span.style.link.take().and_then(|link| whole_address(link, date));
        }
        blocks
    }
}

/// A link to another day is relative, as in `5` or `/2019/day/5`. Other relative links are dropped.
fn whole_address(link: String, date: Date) -> Option<String> {
    if link.starts_with("https://") || link.starts_with("http://") {
        Some(link)
    } else if link.starts_with(|c: char| c.is_ascii_digit()) {
        Some(format!("{SITE}/{}/day/{link}", date.year))
    } else if link.starts_with('/') && link.contains("/day/") {
        Some(format!("{SITE}{link}"))
    } else {
        None
    }
}

/// From `--- Day 1: Title ---`.
fn title(heading: &Block) -> Option<String> {
    let heading = heading.text();
    let (_, title) = heading.trim().strip_prefix("--- Day ")?.split_once(": ")?;
    Some(title.strip_suffix(" ---")?.into())
}

fn accepted_answer(block: &Block) -> Option<String> {
    let [words, answer, ..] = &block.spans[..] else { return None };
    let is_answer = words.text.trim() == "Your puzzle answer was" && answer.style.is_code;
    is_answer.then(|| answer.text.trim().into())
}
