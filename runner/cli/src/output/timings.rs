//! What `bench` prints for people: one day in detail, a table of days, or Markdown.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::time::Duration;

use bridge::host::Timings;
use bridge::print::{BOLD, duration, print_heading};
use bridge::{Alternative, printable};

use super::markdown::escaped;
use super::table::Table;
use crate::worker::{Job, Program};

const STAGES: [&str; 4] = ["parse", "part 1", "part 2", "total"];

/// One day's times.
pub struct Row<'a> {
    pub job: &'a Job<'a>,
    /// Or what stands in their place.
    pub timings: Result<Timings, &'static str>,
    /// Likewise for each further solution. They count in no total.
    pub alternatives: Vec<(Alternative, Result<Timings, &'static str>)>,
    /// How many parts have a recorded answer.
    pub stars: usize,
}

impl Row<'_> {
    pub fn is_complete(&self) -> bool {
        self.timings.is_ok() && self.alternatives.iter().all(|(_, timings)| timings.is_ok())
    }

    /// Each further solution's name, and its time in its part's column.
    fn alternative_cells(&self) -> impl Iterator<Item = (&str, [String; 4])> {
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

    fn cells(&self) -> [String; 4] {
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
        if let Ok(Timings { stages, runs }) = timings {
            writeln!(out, "part {part} {}  {name}", spread(stages[*part as usize], *runs))?;
        }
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

pub fn write_markdown(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    writeln!(out, "| Day | Title | Stars | Parse | Part 1 | Part 2 | Total |")?;
    writeln!(out, "|---|---|---|--:|--:|--:|--:|")?;
    for row @ Row { job, stars, .. } in rows {
        let Program { date, title, .. } = job.program;
        let (title, stars) = (escaped(&printable(title), r"\|`*_~[]<>&$"), "⭐".repeat(*stars));
        let remark = if job.is_example { " (on the example)" } else { "" };
        writeln!(out, "| {date} | {title}{remark} | {stars} | {} |", row.cells().join(" | "))?;
        for (name, cells) in row.alternative_cells() {
            writeln!(out, "| | `{name}` | | {} |", cells.join(" | "))?;
        }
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
