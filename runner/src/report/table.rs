//! Several days' results as a table with a total.

use std::io::{self, Write};
use std::time::Duration;

use common::printable;

use super::{BOLD, Report, duration, printable_lines};
use crate::day::Day;
use crate::inputs::Source;
use crate::run::Event;

#[derive(Default)]
pub struct Table {
    rows: Vec<Row>,
    /// Answers of several lines, which go below the table.
    footnotes: Vec<String>,
}

#[derive(Default)]
struct Row {
    day: String,
    title: String,
    input: String,
    summary: String,
    parts: [String; 2],
    time: Duration,
}

impl Report for Table {
    fn begin(&mut self, day: &Day, source: &Source) -> io::Result<()> {
        self.rows.push(Row {
            day: format!("{} {:02}", day.date.year, day.date.day),
            title: printable(day.title),
            input: if *source == Source::Example { "example" } else { "real" }.into(),
            ..Row::default()
        });
        Ok(())
    }

    fn event(&mut self, day: &Day, _: &Source, event: &Event) -> io::Result<()> {
        let Some(row) = self.rows.last_mut() else { return Ok(()) };
        row.time += event.time();
        match event {
            Event::Parsed { summary, .. } => {
                row.summary = printable(summary.as_deref().unwrap_or_default());
            }
            Event::Solved { part, answer, .. } => {
                let mut text = printable_lines(answer.text());
                if text.contains('\n') {
                    self.footnotes.push(format!("{} part {part}:\n{text}", day.date));
                    text = "(below)".into();
                }
                row.parts[*part as usize - 1] = text;
            }
            Event::Stopped { part, problem, .. } => {
                let unfilled = row.parts[0].is_empty();
                let column = part.map_or(usize::from(!unfilled), |part| part as usize - 1);
                row.parts[column] = problem.kind.phrase().into();
            }
        }
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        let time = self.rows.iter().map(|row| row.time).sum();
        self.rows.push(Row { day: "total".into(), time, ..Row::default() });
        let mut lines =
            vec![["day", "title", "input", "", "part 1", "part 2", "time"].map(String::from)];
        for Row { day, title, input, summary, parts: [one, two], time } in self.rows.drain(..) {
            lines.push([day, title, input, summary, one, two, duration(time)]);
        }
        let width = |column: usize| lines.iter().map(|cells| cells[column].chars().count()).max();
        let widths: [usize; 7] = std::array::from_fn(|column| width(column).unwrap_or(0));

        let mut out = anstream::stdout();
        for (index, [cells @ .., time]) in lines.iter().enumerate() {
            let style = if index == 0 { BOLD } else { anstyle::Style::new() };
            for (cell, width) in cells.iter().zip(widths) {
                write!(out, "{style}{cell:<width$}  ")?;
            }
            writeln!(out, "{time:>0$}{style:#}", widths[6])?;
        }
        self.footnotes.iter().try_for_each(|footnote| writeln!(out, "\n{footnote}"))
    }
}

#[cfg(test)]
mod tests {
    use common::Part;

    use super::*;
    use crate::days::DAYS;
    use crate::problem::Problem;

    #[test]
    fn a_part_that_fails_counts_towards_the_time() -> io::Result<()> {
        let (day, source, mut table) = (&DAYS[0], &Source::Example, Table::default());
        let (time, problem) = (Duration::from_secs(3), Problem::from(&anyhow::anyhow!("stuck")));
        table.begin(day, source)?;
        table.event(day, source, &Event::Parsed { summary: None, time })?;
        table.event(day, source, &Event::Stopped { part: Some(Part::One), problem, time })?;
        assert_eq!(table.rows[0].time, 2 * time);
        Ok(())
    }
}
