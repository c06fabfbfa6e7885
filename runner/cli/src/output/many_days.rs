//! Several days' results as a table with a total.

use std::io::{self, Write};
use std::time::Duration;

use bridge::event::{Comparison, Event, Outcome};
use bridge::print::duration;
use bridge::{printable, printable_lines};
use unicode_width::UnicodeWidthStr;

use super::report::Report;
use super::table::{Table, padded};
use crate::worker::Job;

const SUMMARY_WIDTH: usize = 13;
/// Few answers pass 15 digits.
const ANSWER_WIDTH: usize = 15;
/// Stands for what has gone into a footnote.
const BELOW: &str = "(below)";

pub struct ManyDays {
    table: Table,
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

impl ManyDays {
    /// Prints the heading.
    pub fn start<'a>(titles: impl Iterator<Item = &'a str>) -> io::Result<Self> {
        let columns = |[summary, one, two, time]: [&str; 4]| {
            let [one, two] = [one, two].map(|answer| padded(answer, ANSWER_WIDTH));
            format!("{}  {one}  {two}  {time:>8}", padded(summary, SUMMARY_WIDTH))
        };
        let table = Table::start(titles, ["", "part 1", "part 2", "time"], columns)?;
        Ok(Self { table, row: Row::default(), total: Duration::ZERO, footnotes: Vec::new() })
    }

    fn cell(&mut self, job: &Job, outcome: &Outcome) -> String {
        let date = job.program.date;
        let source = &job.source;
        let answer = match &outcome.result {
            Ok(answer) => answer,
            Err(error) => return error.phrase().into(),
        };
        let part = outcome.task.part;
        let mut text = printable_lines(answer.text());
        if text.contains('\n') {
            self.footnotes.push(format!("{date} part {part}:\n{text}"));
            text = answer.letters().unwrap_or(BELOW.into());
        }
        let remark = match outcome.comparison {
            Comparison::Unknown | Comparison::New => "",
            Comparison::Same(_) => " right",
            _ if outcome.is_failure() => " wrong",
            _ => " differs",
        };
        let fits = text.width() + remark.len() <= ANSWER_WIDTH;
        let objection = outcome.comparison.objection().map(|why| format!("  {}", printable(&why)));
        if !fits || objection.is_some() {
            let objection = objection.unwrap_or_default();
            let source = printable(&source.to_string());
            self.footnotes.push(format!("{date} part {part} on {source}: {text}{objection}"));
        }
        format!("{}{remark}", if fits { &text } else { BELOW })
    }
}

impl Report for ManyDays {
    fn event(&mut self, job: &Job, event: &Event) -> io::Result<()> {
        self.row.time += event.time();
        match event {
            Event::Parsed { summary, .. } => {
                self.row.summary = printable(summary.as_deref().unwrap_or_default());
                if self.row.summary.width() > SUMMARY_WIDTH {
                    self.footnotes.push(format!("{}: {}", job.program.date, self.row.summary));
                    self.row.summary = BELOW.into();
                }
            }
            Event::Blocked { parts, error, .. } => {
                self.row.parts[parts[0] as usize - 1] = error.phrase().into();
            }
            Event::Finished(outcome) => {
                self.row.parts[outcome.task.part as usize - 1] = self.cell(job, outcome);
            }
        }
        Ok(())
    }

    fn end(&mut self, job: &Job) -> io::Result<()> {
        let Row { summary, parts: [one, two], time } = std::mem::take(&mut self.row);
        self.total += time;
        self.table.print_row(job, [&summary, &one, &two, &duration(time)])
    }

    fn finish(&mut self) -> io::Result<()> {
        self.table.print_total(["", "", "", &duration(self.total)])?;
        self.footnotes.iter().try_for_each(|footnote| writeln!(io::stdout(), "\n{footnote}"))
    }
}

#[cfg(test)]
mod tests {
    use bridge::Part;

    use super::*;
    use crate::calendar::Date;
    use crate::worker::Program;
    use bridge::Diagnostic;
    use bridge::event::Source;

    #[test]
    fn a_failure_counts_towards_the_time() -> io::Result<()> {
        let date = Date { year: 2015, day: 1 };
        let program = Program::load(date, Err(Diagnostic::failed("not built")));
        let job = Job::of_text(&program, Source::Stdin, Ok(String::new()), &Part::BOTH);
        let time = Duration::from_secs(3);
        let error = Diagnostic::failed("stuck");
        let mut table = ManyDays::start([].into_iter())?;
        table.event(&job, &Event::Parsed { summary: None, time })?;
        table.event(&job, &Event::Blocked { parts: vec![Part::Two], error, time })?;
        assert_eq!(table.row.time, 2 * time);
        Ok(())
    }
}
