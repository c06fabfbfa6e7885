//! What `bench` prints for people: one day in detail, a table of days, or Markdown.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::time::Duration;

use common::printable;
use common::worker::Timings;

use super::markdown::escaped;
use super::text::{BOLD, duration, heading, row_labels, row_start, title_width};
use crate::event::Subject;

const STAGES: [&str; 4] = ["parse", "part 1", "part 2", "total"];

/// One day's times.
pub struct Row {
    pub subject: Subject,
    /// Or what stands in their place.
    pub timings: Result<Timings, &'static str>,
    /// How many parts have a recorded answer.
    pub stars: usize,
}

impl Row {
    fn medians(&self) -> [Duration; 4] {
        let stages = self.timings.as_ref().map(|timings| timings.stages).unwrap_or_default();
        stages.map(|[_, median, _]| median)
    }

    fn cells(&self) -> [String; 4] {
        match self.timings {
            Ok(_) => self.medians().map(cell),
            Err(why) => ["", "", "", why].map(String::from),
        }
    }
}

pub fn print_one(subject: &Subject, timings: &Timings) -> io::Result<()> {
    let mut out = anstream::stdout();
    writeln!(out, "{}", heading(subject))?;
    match timings.runs {
        1 => writeln!(out, "{:>16}", "one run")?,
        runs => writeln!(out, "{:>16}  middle half of {runs} runs", "median")?,
    }
    for (stage, quartiles) in STAGES.into_iter().zip(timings.stages) {
        if !quartiles[2].is_zero() {
            let [low, median, high] = quartiles.map(duration);
            let spread =
                if timings.runs > 1 { format!("  {low} to {high}") } else { String::new() };
            writeln!(out, "{stage:<6} {median:>9}{spread}")?;
        }
    }
    Ok(())
}

/// A row a day, printed as it finishes.
pub struct Table {
    title_width: usize,
}

impl Table {
    pub fn new<'a>(titles: impl Iterator<Item = &'a str>) -> Self {
        Self { title_width: title_width(titles) }
    }

    pub fn print_heading(&self) -> io::Result<()> {
        let start = row_labels(["day", "title", "input"], self.title_width);
        writeln!(anstream::stdout(), "{BOLD}{}{BOLD:#}", line(&start, STAGES.map(String::from)))
    }

    pub fn print_row(&self, row: &Row) -> io::Result<()> {
        writeln!(io::stdout(), "{}", line(&row_start(&row.subject, self.title_width), row.cells()))
    }

    /// The total, and then each day's share of it, largest first.
    pub fn print_total(&self, rows: &[Row]) -> io::Result<()> {
        let (mut out, totals) = (anstream::stdout(), totals(rows));
        let start = row_labels(["total", "", ""], self.title_width);
        writeln!(out, "{}\n\n{BOLD}share{BOLD:#}", line(&start, totals.map(cell)))?;
        let mut rows: Vec<_> = rows.iter().filter(|row| row.timings.is_ok()).collect();
        rows.sort_by_key(|row| Reverse(row.medians()[Timings::WHOLE]));
        for row in rows {
            let percent =
                100.0 * row.medians()[Timings::WHOLE].div_duration_f64(totals[Timings::WHOLE]);
            let bar = "#".repeat((percent / 4.0).ceil() as usize);
            writeln!(out, "{}  {percent:6.1}%  {bar}", row_start(&row.subject, self.title_width))?;
        }
        Ok(())
    }
}

pub fn print_markdown(rows: &[Row]) -> io::Result<()> {
    let mut out = io::stdout();
    writeln!(out, "| Day | Title | Stars | Parse | Part 1 | Part 2 | Total |")?;
    writeln!(out, "|---|---|---|--:|--:|--:|--:|")?;
    for row @ Row { subject: Subject { date, title, is_example, .. }, stars, .. } in rows {
        let (title, stars) = (escaped(&printable(title), r"\|`*_~[]<>&$"), "⭐".repeat(*stars));
        let remark = if *is_example { " (on the example)" } else { "" };
        writeln!(out, "| {date} | {title}{remark} | {stars} | {} |", row.cells().join(" | "))?;
    }
    let stars: usize = rows.iter().map(|row| row.stars).sum();
    writeln!(out, "| **Total** | | {stars} | {} |", totals(rows).map(cell).join(" | "))
}

fn totals(rows: &[Row]) -> [Duration; 4] {
    std::array::from_fn(|stage| rows.iter().map(|row| row.medians()[stage]).sum())
}

/// A part that did not run has no time.
fn cell(time: Duration) -> String {
    if time.is_zero() { "-".into() } else { duration(time) }
}

fn line(start: &str, [parse, part1, part2, total]: [String; 4]) -> String {
    format!("{start}  {parse:>7}  {part1:>7}  {part2:>7}  {total:>7}")
}
