//! Results as one JSON object a line.

use std::io::{self, Write};

use common::Part;
use serde::Serialize;

use super::Report;
use crate::day::Day;
use crate::inputs::Source;
use crate::problem::Problem;
use crate::run::Event;

#[derive(Default)]
pub(super) struct Lines {
    summary: Option<String>,
}

#[derive(Serialize)]
struct Record<T> {
    year: u16,
    day: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<u8>,
    input: String,
    #[serde(flatten)]
    body: T,
}

#[derive(Serialize)]
struct Solved<'a> {
    answer: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<&'a str>,
    nanos: u128,
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<&'a str>,
}

#[derive(Serialize)]
struct Stopped<'a> {
    error: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    message: &'a str,
}

impl Report for Lines {
    fn event(&mut self, day: &Day, source: &Source, event: &Event) -> io::Result<()> {
        match event {
            Event::Parsed { summary, .. } => self.summary.clone_from(summary),
            Event::Solved { part, answer, time } => {
                let (detail, summary) = (answer.detail(), self.summary.as_deref());
                let body =
                    Solved { answer: answer.text(), detail, nanos: time.as_nanos(), summary };
                print(day, source, Some(*part), body)?;
            }
            Event::Stopped { part, problem, .. } => print_problem(day, source, *part, problem)?,
        }
        Ok(())
    }
}

pub fn print_problem(
    day: &Day,
    source: &Source,
    part: Option<Part>,
    problem: &Problem,
) -> io::Result<()> {
    let at = problem.parse_error.as_ref();
    let (line, column) = (at.and_then(|at| at.line()), at.and_then(|at| at.column()));
    let body = Stopped { error: problem.kind.name(), line, column, message: &problem.message };
    print(day, source, part, body)
}

pub fn print(
    day: &Day,
    source: &Source,
    part: Option<Part>,
    body: impl Serialize,
) -> io::Result<()> {
    let (year, day, part) = (day.date.year, day.date.day, part.map(|part| part as u8));
    let record = Record { year, day, part, input: source.to_string(), body };
    writeln!(io::stdout(), "{}", serde_json::to_string(&record)?)
}
