//! A private leaderboard as a table, or as JSON.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::time::Duration;

use bridge::print::BOLD;
use bridge::{Part, printable_name};
use serde_json::json;

use crate::calendar::Date;
use crate::site::Member;

pub struct Board {
    /// In order, each with a rank that ties share.
    ranked: Vec<(usize, Member)>,
    /// The days of the year.
    dates: Vec<Date>,
    /// The one to give times for, and to rank by.
    day: Option<Date>,
}

impl Board {
    pub fn new(mut members: Vec<Member>, dates: Vec<Date>, day: Option<Date>) -> Self {
        let place = |member: &Member| {
            let times = day.map(|day| {
                [Part::Two, Part::One].map(|part| member.time(day, part).unwrap_or(Duration::MAX))
            });
            (times, Reverse(if day.is_some() { 0 } else { member.score() }))
        };
        // Those who share a place on one day are listed by score.
        members.sort_by_key(|member| (place(member), Reverse(member.score())));
        let ranks: Vec<_> = members
            .iter()
            .map(|one| 1 + members.partition_point(|other| place(other) < place(one)))
            .collect();
        Self { ranked: ranks.into_iter().zip(members).collect(), dates, day }
    }

    /// The name comes last, so that no character in it can move a column.
    pub fn print(&self) -> io::Result<()> {
        let mut out = anstream::stdout();
        let columns = |cells: [String; 3]| cells.map(|cell| format!("{cell:>11}")).join("  ");
        let middle = match self.day {
            Some(_) => columns(["part 1", "part 2", "gap"].map(String::from)),
            None => self.dates.iter().map(|date| (date.day % 10).to_string()).collect(),
        };
        writeln!(out, "{BOLD}rank  score  {middle}  name{BOLD:#}")?;
        for (rank, member) in &self.ranked {
            let middle = match self.day {
                Some(day) => columns(times(member, day).map(|time| time.map_or("-".into(), clock))),
                None => {
                    self.dates.iter().map(|&date| ['.', '+', '*'][member.stars(date)]).collect()
                }
            };
            let name = member.name().map_or(format!("(anonymous #{})", member.id), String::from);
            writeln!(out, "{rank:4}  {:5}  {middle}  {}", member.score(), printable_name(&name))?;
        }
        Ok(())
    }

    pub fn print_json(&self, age: Duration) -> io::Result<()> {
        for (rank, member) in &self.ranked {
            let days: Vec<_> = self.dates.iter().map(|&date| member.stars(date)).collect();
            let mut record = json!({
                "year": self.dates[0].year,
                "rank": rank,
                "id": member.id,
                "name": member.name(),
                "score": member.score(),
                "stars": days.iter().sum::<usize>(),
                "days": days,
                "age_seconds": age.as_secs(),
            });
            if let Some(date) = self.day {
                record["day"] = date.day.into();
                let names = ["part1_seconds", "part2_seconds", "gap_seconds"];
                for (name, time) in names.into_iter().zip(times(member, date)) {
                    record[name] = time.map(|time| time.as_secs()).into();
                }
            }
            writeln!(io::stdout(), "{record}")?;
        }
        Ok(())
    }
}

/// To part 1, to part 2, and between them.
fn times(member: &Member, date: Date) -> [Option<Duration>; 3] {
    let [one, two] = Part::BOTH.map(|part| member.time(date, part));
    [one, two, one.zip(two).map(|(one, two)| two.saturating_sub(one))]
}

/// Such as `0:04:09`, or `27:00:00` for a star that took over a day.
fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
