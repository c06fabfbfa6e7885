//! Several days' results as a table with a total. Each row is printed as it finishes.

use std::io::{self, Write};
use std::time::Duration;

use common::printable;

use super::report::Report;
use super::text::{BOLD, duration, printable_lines, row_labels, row_start, title_width};
use crate::event::{Event, Outcome, Subject};

pub struct Table {
    title_width: usize,
    row: Row,
    total: Duration,
    /// What does not fit in a cell, to go below the table.
    footnotes: Vec<String>,
}

#[derive(Default)]
struct Row {
    summary: String,
    parts: [String; 2],
    time: Duration,
}

impl Table {
    pub fn new<'a>(titles: impl Iterator<Item = &'a str>) -> Self {
        let (row, total, footnotes) = Default::default();
        Self { title_width: title_width(titles), row, total, footnotes }
    }

    pub fn print_heading(&self) -> io::Result<()> {
        let start = row_labels(["day", "title", "input"], self.title_width);
        let heading = line(&start, ["", "part 1", "part 2", "time"]);
        writeln!(anstream::stdout(), "{BOLD}{heading}{BOLD:#}")
    }

    fn cell(&mut self, Subject { date, source, .. }: &Subject, outcome: &Outcome) -> String {
        let answer = match &outcome.result {
            Ok(answer) => answer,
            Err(problem) => return problem.phrase().into(),
        };
        let (part, mut text) = (outcome.part, printable_lines(answer.text()));
        if text.contains('\n') {
            self.footnotes.push(format!("{date} part {part}:\n{text}"));
            text = answer.letters().unwrap_or("(below)".into());
        }
        match (outcome.is_right(), &outcome.expected) {
            (Some(true), _) => format!("{text} right"),
            (Some(false), Some(expected)) => {
                let wrong =
                    format!("{date} part {part} on {source}: expected {expected}, got {text}");
                self.footnotes.push(printable(&wrong));
                format!("{text} wrong")
            }
            _ => text,
        }
    }
}

impl Report for Table {
    fn event(&mut self, subject: &Subject, event: &Event) -> io::Result<()> {
        self.row.time += event.time();
        match event {
            Event::Parsed { summary, .. } => {
                self.row.summary = printable(summary.as_deref().unwrap_or_default());
            }
            Event::Blocked { parts, problem, .. } => {
                self.row.parts[parts[0] as usize - 1] = problem.phrase().into();
            }
            Event::Finished(outcome) => {
                self.row.parts[outcome.part as usize - 1] = self.cell(subject, outcome);
            }
        }
        Ok(())
    }

    fn end(&mut self, subject: &Subject) -> io::Result<()> {
        let Row { summary, parts: [one, two], time } = std::mem::take(&mut self.row);
        self.total += time;
        let start = row_start(subject, self.title_width);
        writeln!(io::stdout(), "{}", line(&start, [&summary, &one, &two, &duration(time)]))
    }

    fn finish(&mut self) -> io::Result<()> {
        let start = row_labels(["total", "", ""], self.title_width);
        writeln!(io::stdout(), "{}", line(&start, ["", "", "", &duration(self.total)]))?;
        self.footnotes.iter().try_for_each(|footnote| writeln!(io::stdout(), "\n{footnote}"))
    }
}

/// The widths are fixed, since later rows are not known yet. Few answers pass 15 digits.
fn line(start: &str, [summary, one, two, time]: [&str; 4]) -> String {
    format!("{start}  {summary:13}  {one:15}  {two:15}  {time:>7}")
}

#[cfg(test)]
mod tests {
    use common::Part;

    use super::*;
    use crate::calendar::Date;
    use crate::event::Source;
    use crate::problem::Problem;

    #[test]
    fn a_failure_counts_towards_the_time() -> io::Result<()> {
        let date = Date { year: 2015, day: 1 };
        let subject =
            Subject { date, title: String::new(), source: Source::Stdin, is_example: false };
        let (time, problem) = (Duration::from_secs(3), Problem::from(&anyhow::anyhow!("stuck")));
        let mut table = Table::new([].into_iter());
        table.event(&subject, &Event::Parsed { summary: None, time })?;
        table.event(&subject, &Event::Blocked { parts: vec![Part::Two], problem, time })?;
        assert_eq!(table.row.time, 2 * time);
        Ok(())
    }
}
