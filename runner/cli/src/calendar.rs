//! Which days the event has, when they unlock, and where they are.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use bridge::days_in_year;

use crate::usage::Usage;

pub const SITE: &str = "https://adventofcode.com";
const YEARS: RangeInclusive<u16> = 2015..=9999;
const HOUR: Duration = Duration::from_hours(1);

/// A puzzle's year, and its day in December.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    pub year: u16,
    pub day: u8,
}

/// Every day, a year's, or one.
#[derive(Clone, Copy, Default)]
pub struct Selection {
    pub year: Option<u16>,
    pub day: Option<u8>,
}

impl Selection {
    pub fn contains(self, date: Date) -> bool {
        self.year.is_none_or(|year| year == date.year) && self.day.is_none_or(|day| day == date.day)
    }
}

impl From<Date> for Selection {
    fn from(date: Date) -> Self {
        Self { year: Some(date.year), day: Some(date.day) }
    }
}

impl Date {
    pub fn in_calendar(self) -> Result<Self, Usage> {
        let year = self.year;
        let last = days_in_year(year);
        if !YEARS.contains(&year) {
            Err(Usage(format!("there is no year {year}: years have four digits and start at 2015")))
        } else if !(1..=last).contains(&self.day) {
            Err(Usage(format!("there is no {self}: {year} has days 1 to {last}")))
        } else {
            Ok(self)
        }
    }

    /// Every day of `year`, if the calendar has that year.
    pub fn of_year(year: u16) -> Result<Vec<Self>, Usage> {
        Self { year, day: 1 }.in_calendar()?;
        Ok((1..=days_in_year(year)).map(|day| Self { year, day }).collect())
    }

    pub fn has_two_parts(self) -> bool {
        self.day != days_in_year(self.year)
    }

    /// 05:00 UTC on the day, for a date that is in the calendar.
    pub fn unlock(self) -> SystemTime {
        let leap_days = |year: u64| year / 4 - year / 100 + year / 400;
        let year = u64::from(self.year);
        let to_december = (year - 1970) * 365 + leap_days(year) - leap_days(1969) + 334;
        UNIX_EPOCH + Duration::from_hours((to_december + u64::from(self.day) - 1) * 24 + 5)
    }

    /// The puzzle that unlocks within an hour of `now`, or else the one that unlocked in the day
    /// before it.
    pub fn current(now: SystemTime) -> Option<Self> {
        let latest = Self::all().take_while(|date| date.unlock() <= now + HOUR).last()?;
        (now < latest.unlock() + 24 * HOUR).then_some(latest)
    }

    /// The first puzzle that is still locked at `now`.
    pub fn next(now: SystemTime) -> Option<Self> {
        Self::all().find(|date| date.unlock() > now)
    }

    fn all() -> impl Iterator<Item = Self> {
        YEARS.flat_map(|year| (1..=days_in_year(year)).map(move |day| Self { year, day }))
    }

    /// Where a browser finds the puzzle.
    pub fn address(self) -> String {
        format!("{SITE}/{}/day/{}", self.year, self.day)
    }

    pub fn crate_name(self) -> String {
        format!("day{}_{:02}", self.year, self.day)
    }

    /// The date whose [`Date::crate_name`] is exactly `name`.
    pub fn of_crate(name: &str) -> Option<Self> {
        let (year, day) = name.strip_prefix("day")?.split_once('_')?;
        let date = Self { year: year.parse().ok()?, day: day.parse().ok()? };
        (date.crate_name() == name).then_some(date)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} day {}", self.year, self.day)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_unlock_at_five_utc() {
        let unlock = |year, day| Date { year, day }.unlock().duration_since(UNIX_EPOCH).unwrap();
        assert_eq!(unlock(2015, 1).as_secs(), 1_448_946_000);
        assert_eq!(unlock(2024, 25).as_secs(), 1_735_102_800);
        assert_eq!(unlock(2100, 12).as_secs(), 4_132_270_800);
    }

    #[test]
    fn a_puzzle_is_current_from_an_hour_before_its_unlock() {
        let [first, second, last] = [1, 2, 12].map(|day| Date { year: 2025, day });
        let moment = Duration::from_secs(1);
        assert_eq!(Date::current(first.unlock() - HOUR - moment), None);
        assert_eq!(Date::current(first.unlock() - HOUR), Some(first));
        assert_eq!(Date::current(second.unlock() - HOUR - moment), Some(first));
        assert_eq!(Date::current(second.unlock() - HOUR), Some(second));
        assert_eq!(Date::current(last.unlock() + 24 * HOUR - moment), Some(last));
        assert_eq!(Date::current(last.unlock() + 24 * HOUR), None);
        assert_eq!(Date::next(first.unlock() - moment), Some(first));
        assert_eq!(Date::next(last.unlock()), Some(Date { year: 2026, day: 1 }));
    }

    #[test]
    fn only_an_exact_crate_name_has_a_date() {
        assert_eq!(Date::of_crate("day2015_03"), Some(Date { year: 2015, day: 3 }));
        let others = ["days_notes", "day2015_3", "day2015_+3", "day2015_03.bak", "day2015_03_old"];
        assert_eq!(others.map(Date::of_crate), [None; 5]);
    }

    #[test]
    fn the_calendar_shortens_in_2025() {
        let exists = |(year, day)| Date { year, day }.in_calendar().is_ok();
        assert_eq!([(2015, 1), (2024, 25), (2025, 12)].map(exists), [true; 3]);
        assert_eq!([(2014, 1), (2024, 0), (2024, 26), (2025, 13)].map(exists), [false; 4]);
        let has_two_parts = |(year, day)| Date { year, day }.has_two_parts();
        assert_eq!([(2024, 12), (2024, 25), (2025, 12)].map(has_two_parts), [true, false, false]);
    }
}
