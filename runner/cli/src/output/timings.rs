//! What `bench` prints for people: one day in detail, or a table of days.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::time::Duration;

use bridge::Alternative;
use bridge::host::Timings;
use bridge::print::{BOLD, duration, print_heading};

use super::table::Table;
use crate::worker::Job;

const STAGES: [&str; 4] = ["parse", "part 1", "part 2", "total"];

/// Stands for the time of an alternative that ends in a limit, which is no failure.
pub const NOT_COMPARED: &str = "not compared";

/// One day's times.
pub struct Row<'a> {
    pub job: &'a Job<'a>,
    /// Or what stands in their place.
    pub timings: Result<Timings, &'static str>,
    /// Likewise for each further solution. They count in no total.
    pub alternatives: Vec<(Alternative, Result<Timings, &'static str>)>,
    pub stars: usize,
}

impl Row<'_> {
    pub fn is_complete(&self) -> bool {
        let passes = |timings: &_| matches!(timings, Ok(_) | Err(NOT_COMPARED));
        self.timings.is_ok() && self.alternatives.iter().all(|(_, timings)| passes(timings))
    }

    /// Each further solution's name, and its time in its part's column.
    pub(super) fn alternative_cells(&self) -> impl Iterator<Item = (&str, [String; 4])> {
        self.alternatives.iter().map(|(Alternative { part, name, .. }, timings)| {
            let mut cells = <[String; 4]>::default();
            cells[*part as usize] = match timings {
                Ok(timings) => cell(timings.median(*part as usize)),
                Err(why) => why.to_string(),
            };
            (name.as_str(), cells)
        })
    }

    fn medians(&self) -> [Duration; 4] {
        let stages = self.timings.as_ref().map(|timings| timings.stages).unwrap_or_default();
        stages.map(|[_, median, _]| median)
    }

    pub(super) fn cells(&self) -> [String; 4] {
        match self.timings {
            Ok(_) => self.medians().map(cell),
            Err(why) => ["", "", "", why].map(String::from),
        }
    }
}

pub fn print_one(Row { job, alternatives, .. }: &Row, timings: &Timings) -> io::Result<()> {
    let mut out = anstream::stdout();
    print_heading(job.program.date, &job.program.title, &job.source)?;
    match timings.runs {
        1 => writeln!(out, "{:>16}", "one run")?,
        runs => writeln!(out, "{:>16}  middle half of {runs} runs", "median")?,
    }
    for (stage, quartiles) in STAGES.into_iter().zip(timings.stages) {
        if !quartiles[2].is_zero() {
            writeln!(out, "{stage:<6} {}", spread(quartiles, timings.runs))?;
        }
    }
    for (Alternative { part, name, .. }, timings) in alternatives {
        let time = match timings {
            Ok(Timings { stages, runs }) => spread(stages[*part as usize], *runs),
            Err(why) => format!("{why:>9}"),
        };
        writeln!(out, "part {part} {time}  {name}")?;
    }
    Ok(())
}

fn spread(quartiles: [Duration; 3], runs: usize) -> String {
    let [low, median, high] = quartiles.map(duration);
    if runs > 1 { format!("{median:>9}  {low} to {high}") } else { format!("{median:>9}") }
}

pub fn start_table<'a>(titles: impl Iterator<Item = &'a str>) -> io::Result<Table> {
    Table::start(titles, STAGES, |cells| cells.map(|cell| format!("{cell:>7}")).join("  "))
}

pub fn print_row(table: &Table, row: &Row) -> io::Result<()> {
    table.print_row(row.job, row.cells().each_ref().map(String::as_str))?;
    for (name, cells) in row.alternative_cells() {
        table.print_below(name, cells.each_ref().map(String::as_str))?;
    }
    Ok(())
}

/// The total, and then each day's share of it, largest first.
pub fn print_total(table: &Table, rows: &[Row]) -> io::Result<()> {
    let totals = totals(rows);
    table.print_total(totals.map(cell).each_ref().map(String::as_str))?;
    writeln!(anstream::stdout(), "\n{BOLD}share{BOLD:#}")?;
    let mut rows: Vec<_> = rows.iter().filter(|row| row.timings.is_ok()).collect();
    rows.sort_by_key(|row| Reverse(row.medians()[Timings::WHOLE]));
    for row in rows {
        let percent =
            100.0 * row.medians()[Timings::WHOLE].div_duration_f64(totals[Timings::WHOLE]);
        let bar = "#".repeat((percent / 4.0).ceil() as usize);
        table.print_beside(row.job, &format!("{percent:6.1}%  {bar}"))?;
    }
    Ok(())
}

fn totals(rows: &[Row]) -> [Duration; 4] {
    std::array::from_fn(|stage| rows.iter().map(|row| row.medians()[stage]).sum())
}

/// A part that did not run has no time.
pub(super) fn cell(time: Duration) -> String {
    if time.is_zero() { "-".into() } else { duration(time) }
}
