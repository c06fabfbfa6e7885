//! How headings, answers and times are written.

use std::time::Duration;

use anstyle::{AnsiColor, Style};
use bridge::examples::Grade;
use bridge::{printable, printable_lines};
use itertools::Itertools;

use crate::event::{Outcome, Subject};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

pub fn heading(Subject { date, title, source, .. }: &Subject) -> String {
    let kind = if source.is_example() { "built-in " } else { "" };
    let (title, source) = (printable(title), printable(&source.to_string()));
    format!("{BOLD}{date}: {title}{BOLD:#} ({kind}{source})")
}

/// The answer and then `remark`. A picture goes below them, with its letters in its place.
pub fn answer(outcome: &Outcome, remark: &str) -> String {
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
    let remark = Some(remark.to_owned()).filter(|remark| !remark.is_empty());
    [headline, detail, remark].into_iter().flatten().join("  ") + &below
}

/// How an answer compares with its example's. Empty for any other input.
pub fn grade(outcome: &Outcome) -> String {
    match (outcome.grade(), outcome.task.expected_answer()) {
        (Grade::Right, _) => format!("{GOOD}right{GOOD:#}"),
        (Grade::Wrong, Some(expected)) => {
            format!("{BAD}wrong, expected {}{BAD:#}", printable(expected))
        }
        _ if outcome.task.example.is_some() => format!("{DIM}unknown{DIM:#}"),
        _ => String::new(),
    }
}

/// A label, a time and perhaps some text, in columns.
pub fn timed_line(label: &str, time: Duration, text: &str) -> String {
    let gap = if text.is_empty() || text.starts_with('\n') { "" } else { "  " };
    format!("{label:<6} {DIM}{:>9}{DIM:#}{gap}{text}", duration(time))
}

pub fn duration(time: Duration) -> String {
    format!("{time:.1?}")
}

/// Such as `2h 5s`, rounded up.
pub fn format_wait(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000).max(1);
    let amounts = [seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60];
    let units = amounts.into_iter().zip("dhms".chars()).filter(|&(amount, _)| amount > 0);
    units.map(|(amount, unit)| format!("{amount}{unit}")).join(" ")
}
