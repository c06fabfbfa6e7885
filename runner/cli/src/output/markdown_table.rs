//! The table of `bench --markdown`, which `--readme` also reads back to keep other days' rows.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::time::Duration;

use bridge::printable_name;

use super::markdown::escaped;
use super::timings::{Row, cell};
use crate::calendar::Date;

const ON_THE_EXAMPLE: &str = " (on the example)";

/// Each day's line, followed by those of its alternatives.
#[derive(Default)]
pub struct MarkdownTable(BTreeMap<Date, Vec<String>>);

impl MarkdownTable {
    /// The rows of `text` that are for one of `dates`.
    pub fn read(text: &str, dates: &[Date]) -> Self {
        let mut table = Self::default();
        let mut date = None;
        for line in text.lines().map(str::trim).filter(|line| line.starts_with('|')) {
            // An alternative's line has no day, and belongs to the one above.
            let day = line.split('|').nth(1).unwrap_or_default().trim();
            if !day.is_empty() {
                date = dates.iter().find(|date| date.to_string() == day);
            }
            if let Some(&date) = date {
                table.0.entry(date).or_default().push(line.into());
            }
        }
        table
    }

    /// Adds or replaces rows. One timed on a real input is replaced only by another such row.
    pub fn with(mut self, rows: &[Row]) -> Self {
        for row in rows {
            let date = row.job.program.date;
            let title = escaped(&printable_name(&row.job.program.title), r"\|`*_~[]<>&$");
            let stars = "⭐".repeat(row.stars);
            let remark = if row.job.holds_an_example { ON_THE_EXAMPLE } else { "" };
            let mut lines = vec![format!(
                "| {date} | {title}{remark} | {stars} | {} |",
                row.cells().join(" | ")
            )];
            for (name, cells) in row.alternative_cells() {
                lines.push(format!("| | `{name}` | | {} |", cells.join(" | ")));
            }
            if is_real_time(&lines[0])
                || !self.0.get(&date).is_some_and(|old| is_real_time(&old[0]))
            {
                self.0.insert(date, lines);
            }
        }
        self
    }
}

impl Display for MarkdownTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "| Day | Title | Stars | Parse | Part 1 | Part 2 | Total |")?;
        writeln!(f, "|---|---|---|--:|--:|--:|--:|")?;
        for line in self.0.values().flatten() {
            writeln!(f, "{line}")?;
        }
        let column = |index| self.0.values().map(move |lines| cell_from_the_end(&lines[0], index));
        let stars: usize = column(4).map(|stars| stars.matches('⭐').count()).sum();
        let totals = [3, 2, 1, 0].map(|index| cell(column(index).filter_map(time).sum()));
        writeln!(f, "| **Total** | | {stars} | {} |", totals.join(" | "))
    }
}

fn is_real_time(line: &str) -> bool {
    !line.contains(ON_THE_EXAMPLE) && time(cell_from_the_end(line, 0)).is_some()
}

/// Cells are counted from the end, since a title may have a `|` in it.
fn cell_from_the_end(line: &str, index: usize) -> &str {
    line.rsplit('|').nth(index + 1).unwrap_or_default().trim()
}

/// Reads a time such as `1.5ms`.
fn time(cell: &str) -> Option<Duration> {
    let units = [("ns", 1e-9), ("µs", 1e-6), ("ms", 1e-3), ("s", 1.0)];
    units.into_iter().find_map(|(unit, seconds)| {
        Duration::try_from_secs_f64(cell.strip_suffix(unit)?.parse::<f64>().ok()? * seconds).ok()
    })
}
