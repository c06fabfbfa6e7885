//! Results, notes and errors as text, for the command line and for a day that runs alone.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use anstyle::{AnsiColor, Style};

use crate::event::{Authority, Comparison, Event, Outcome, Source};
use crate::{Diagnostic, printable, printable_lines, printable_name};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default();

pub fn note(message: impl Display) {
    tell(AnsiColor::Cyan.on_default().bold(), "note", &printable_name(&message.to_string()));
}

pub fn print_error(error: &Diagnostic) {
    tell(BAD.bold(), "error", &error.report());
}

fn tell(style: Style, label: &str, message: &str) {
    // There is nowhere to report that standard error is closed.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}

/// Starts one day's results on one input.
pub fn print_heading(date: impl Display, title: &str, source: &Source) -> io::Result<()> {
    let kind = if source.is_built_in() { "built-in " } else { "" };
    let title = printable_name(title);
    let source = printable_name(&source.to_string());
    writeln!(anstream::stdout(), "{BOLD}{date}: {title}{BOLD:#} ({kind}{source})")
}

/// The lines below the heading: one a stage, and their total.
#[derive(Default)]
pub struct Stages {
    total: Option<Duration>,
}

impl Stages {
    pub fn print(&mut self, event: &Event) -> io::Result<()> {
        // That is on standard error already.
        if matches!(event, Event::Blocked { error, .. } if error.is_failure()) {
            return Ok(());
        }
        *self.total.get_or_insert_default() += event.time();
        writeln!(anstream::stdout(), "{}", stage_line(event))
    }

    pub fn print_total(&mut self) -> io::Result<()> {
        let Some(total) = self.total.take() else { return Ok(()) };
        writeln!(anstream::stdout(), "{}", timed_line("total", total, ""))
    }
}

pub fn stage_line(event: &Event) -> String {
    match event {
        Event::Parsed { summary, time } => {
            timed_line("parse", *time, &printable(summary.as_deref().unwrap_or_default()))
        }
        Event::Blocked { error, time, .. } => timed_line("parse", *time, error.phrase()),
        Event::Finished(outcome) => {
            timed_line(&format!("part {}", outcome.task.part), outcome.time, &answer(outcome))
        }
    }
}

/// The answer, and what is to be said of it. A picture goes below, with its letters in its place.
fn answer(outcome: &Outcome) -> String {
    let answer = match &outcome.result {
        Ok(answer) => answer,
        Err(error) => return error.phrase().into(),
    };
    let text = printable_lines(answer.text());
    let (headline, below) = match text.contains('\n') {
        true => (answer.letters(), format!("\n{text}")),
        false => (Some(text), String::new()),
    };
    let headline = headline.map(|headline| format!("{BOLD}{headline}{BOLD:#}"));
    let detail = answer.detail().map(|detail| format!("({})", printable(detail)));
    let pieces: Vec<_> = [headline, detail, remark(outcome)].into_iter().flatten().collect();
    pieces.join("  ") + &below
}

fn remark(outcome: &Outcome) -> Option<String> {
    let (style, words) = match &outcome.comparison {
        Comparison::Unknown if outcome.task.example.is_none() => return None,
        Comparison::Unknown => (DIM, "unknown".into()),
        Comparison::Same(Authority::Example) => (GOOD, "right".into()),
        Comparison::Same(Authority::Record) => (GOOD, "as recorded".into()),
        Comparison::Same(Authority::Site) => (GOOD, "judged right by the site".into()),
        Comparison::Same(Authority::Page) => (GOOD, "accepted on the kept page".into()),
        Comparison::New => (Style::new(), "new".into()),
        other => (BAD, other.objection()?),
    };
    Some(format!("{style}{}{style:#}", printable(&words)))
}

/// A label, a time and perhaps some text, in columns.
fn timed_line(label: &str, time: Duration, text: &str) -> String {
    let gap = if text.is_empty() || text.starts_with('\n') { "" } else { "  " };
    format!("{label:<6} {DIM}{:>9}{DIM:#}{gap}{text}", duration(time))
}

pub fn duration(time: Duration) -> String {
    format!("{time:.1?}")
}
