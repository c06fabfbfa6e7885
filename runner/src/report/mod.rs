//! Solving days and printing the results.

pub mod json;
mod table;

use std::io::{self, Write};
use std::time::Duration;

use anstyle::Style;
use anyhow::{Result, bail};
use common::{Answer, printable};
use itertools::Itertools;

use crate::Status;
use crate::cli::SolveArgs;
use crate::day::{Day, PARTS};
use crate::inputs::{Inputs, Source};
use crate::problem::{Usage, note};
use crate::run::{Event, run};
use table::Table;

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

/// One of the forms that results are printed in.
trait Report {
    fn begin(&mut self, _day: &Day, _source: &Source) -> io::Result<()> {
        Ok(())
    }

    fn event(&mut self, day: &Day, source: &Source, event: &Event) -> io::Result<()>;

    fn finish(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn solve(args: &SolveArgs, inputs: &Inputs) -> Result<Status> {
    let days = Day::select(&args.selection)?;
    let is_one_day = args.selection.day.is_some();
    let parts = if args.part.is_some() { args.part.as_slice() } else { PARTS };
    let mut report: Box<dyn Report> = match (args.json, is_one_day) {
        (true, _) => Box::new(json::Lines::default()),
        (false, true) => Box::new(OneDay::default()),
        (false, false) => Box::new(Table::default()),
    };
    let (mut status, mut has_result, mut has_example) = (Status::Success, false, false);
    for day in &days {
        let choose = if is_one_day { Inputs::choose_aloud } else { Inputs::choose };
        let source = choose(inputs, day.date, &args.source);
        has_example |= source == Source::Example;
        unless_closed(report.begin(day, &source))?;
        run(day, &source, parts, |event| {
            has_result |= !matches!(event, Event::Parsed { .. });
            if let Some(problem) = event.failure() {
                status = Status::Failure;
                if !args.json {
                    problem.print();
                }
            }
            Ok(unless_closed(report.event(day, &source, &event))?)
        })?;
    }
    if let (Some(part), true, false) = (args.part, is_one_day, has_result) {
        bail!(Usage(format!("{} has no part {part}", days[0].date)));
    }
    unless_closed(report.finish())?;
    if has_example && !is_one_day {
        let path = inputs.folder.join("YEAR").join("DD.txt");
        note(format!(
            "\"example\" is the built-in example; a real input goes in {}",
            path.display()
        ));
    }
    Ok(status)
}

/// Passes over a closed pipe, so that the exit status still tells how the work went.
pub fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

#[derive(Default)]
struct OneDay {
    total: Option<Duration>,
}

impl Report for OneDay {
    fn begin(&mut self, day: &Day, source: &Source) -> io::Result<()> {
        heading(day, source)
    }

    fn event(&mut self, _: &Day, _: &Source, event: &Event) -> io::Result<()> {
        let (label, text) = match event {
            Event::Parsed { summary, .. } => {
                ("parse".to_owned(), printable(summary.as_deref().unwrap_or_default()))
            }
            Event::Solved { part, answer, .. } => (format!("part {part}"), styled(answer)),
            Event::Stopped { part: Some(part), problem, .. } => {
                (format!("part {part}"), problem.kind.phrase().to_owned())
            }
            Event::Stopped { part: None, .. } => return Ok(()),
        };
        *self.total.get_or_insert_default() += event.time();
        line(&label, event.time(), &text)
    }

    fn finish(&mut self) -> io::Result<()> {
        self.total.map_or(Ok(()), |total| line("total", total, ""))
    }
}

pub fn heading(day: &Day, source: &Source) -> io::Result<()> {
    let source = match source {
        Source::Example => "built-in example".to_owned(),
        source => printable(&source.to_string()),
    };
    writeln!(anstream::stdout(), "{BOLD}{}: {}{BOLD:#} ({source})", day.date, printable(day.title))
}

fn line(label: &str, time: Duration, text: &str) -> io::Result<()> {
    let time = duration(time);
    let gap = if text.is_empty() || text.starts_with('\n') { "" } else { "  " };
    writeln!(anstream::stdout(), "{label:<6} {DIM}{time:>9}{DIM:#}{gap}{text}")
}

/// An answer of several lines starts on a line of its own, so that they align.
fn styled(answer: &Answer) -> String {
    let text = printable_lines(answer.text());
    let detail = answer.detail().map(|detail| format!("({})", printable(detail)));
    match (text.contains('\n'), detail) {
        (false, None) => format!("{BOLD}{text}{BOLD:#}"),
        (false, Some(detail)) => format!("{BOLD}{text}{BOLD:#}  {detail}"),
        (true, detail) => format!("{}\n{text}", detail.unwrap_or_default()),
    }
}

pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).join("\n")
}

pub fn duration(time: Duration) -> String {
    format!("{time:.1?}")
}
