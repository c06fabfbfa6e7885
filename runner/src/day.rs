//! A day with its type erased, and finding one in the list.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Result, anyhow};
use common::picture::Animation;
use common::{Answer, Input, Part, Puzzle};
use itertools::Itertools;

use crate::calendar::Date;
use crate::cli::Selection;
use crate::days::DAYS;
use crate::problem::Usage;

pub const PARTS: &[Part] = &[Part::One, Part::Two];

pub struct Day {
    pub date: Date,
    pub title: &'static str,
    pub examples: [&'static str; 2],
    parse: fn(&Input) -> Result<Box<dyn Parsed>>,
}

impl Day {
    pub const fn of<P: Puzzle + 'static>() -> Self {
        Self {
            date: Date { year: P::YEAR, day: P::DAY },
            title: P::TITLE,
            examples: [P::EXAMPLE, P::EXAMPLE_2],
            parse: |input| Ok(Box::new(P::parse(input)?)),
        }
    }

    pub fn find(Date { year, day }: Date) -> Result<&'static Self, Usage> {
        Ok(Self::select(&Selection { year: Some(year), day: Some(day) })?[0])
    }

    pub fn select(&Selection { year, day }: &Selection) -> Result<Vec<&'static Self>, Usage> {
        let wanted = |known: &&Self| {
            year.is_none_or(|year| year == known.date.year)
                && day.is_none_or(|day| day == known.date.day)
        };
        let days: Vec<_> = DAYS.iter().filter(wanted).sorted_by_key(|known| known.date).collect();
        let (Some(year), true) = (year, days.is_empty()) else { return Ok(days) };
        let asked = day.map_or(year.to_string(), |day| Date { year, day }.to_string());
        let known = DAYS.iter().map(|Self { date, .. }| format!("{} {}", date.year, date.day));
        let known = known.format(", ");
        Err(Usage(format!("there is no crate for {asked}; the days that exist are: {known}")))
    }

    pub fn parse(&self, input: &Input) -> Result<Box<dyn Parsed>> {
        contain_panic(|| (self.parse)(input))
    }
}

/// The part of [`Puzzle`] that can be a trait object.
pub trait Parsed {
    fn solve(&self, part: Part) -> Result<Answer>;
    fn summary(&self) -> Result<Option<String>>;
    fn show(&self, part: Part) -> Result<Box<dyn Animation + '_>>;
}

impl<P: Puzzle> Parsed for P {
    fn solve(&self, part: Part) -> Result<Answer> {
        contain_panic(|| match part {
            Part::One => self.part1(),
            Part::Two => self.part2(),
        })
    }

    fn summary(&self) -> Result<Option<String>> {
        contain_panic(|| Ok(Puzzle::summary(self)))
    }

    fn show(&self, part: Part) -> Result<Box<dyn Animation + '_>> {
        contain_panic(|| Puzzle::show(self, part))
    }
}

/// Turns a day's panic into an error, so that the other parts and days still run.
pub fn contain_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or_else(|| payload.downcast_ref::<&str>().copied());
        Err(anyhow!("panicked: {}", message.unwrap_or("no message")))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_day_crate_is_registered_once() {
        let root = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
        let names = std::fs::read_dir(root).unwrap().map(|entry| entry.unwrap().path());
        let crates = names.filter(|path| path.is_dir()).filter_map(|path| {
            Some(path.file_name()?.to_str()?.to_owned()).filter(|name| name.starts_with("day"))
        });
        let registered = DAYS.iter().map(|day| day.date.crate_name());
        assert_eq!(
            crates.sorted().collect_vec(),
            registered.sorted().collect_vec(),
            "the day crates (left) differ from the list in runner/src/days.rs (right)"
        );
    }
}
