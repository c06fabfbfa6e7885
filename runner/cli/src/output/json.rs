//! Results as one JSON object a line.

use std::io::{self, Write};

use bridge::event::{Event, Outcome, Source};
use bridge::host::Timings;
use bridge::{Alternative, Diagnostic};
use serde::Serialize;

use super::report::Report;
use super::timings::Row;
use crate::worker::Job;

#[derive(Default)]
pub struct Lines {
    summary: Option<String>,
}

#[derive(Serialize)]
struct Record<'a> {
    year: u16,
    day: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<u8>,
    input: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    example: Option<usize>,
    #[serde(flatten)]
    body: Body<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Body<'a> {
    Solved {
        answer: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        letters: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        detail: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        objection: Option<String>,
        nanos: u128,
        #[serde(skip_serializing_if = "Option::is_none")]
        summary: Option<&'a str>,
    },
    Stopped {
        error: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        line: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        column: Option<usize>,
        message: &'a str,
    },
    Timed {
        median_nanos: u128,
        parse_nanos: u128,
        part1_nanos: u128,
        part2_nanos: u128,
        runs: usize,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        alternatives: Vec<TimedAlternative<'a>>,
    },
}

#[derive(Serialize)]
struct TimedAlternative<'a> {
    part: u8,
    name: &'a str,
    nanos: u128,
}

impl Report for Lines {
    fn event(&mut self, job: &Job, event: &Event) -> io::Result<()> {
        match event {
            Event::Parsed { summary, .. } => {
                self.summary.clone_from(summary);
                Ok(())
            }
            Event::Blocked { error, .. } => print(job, None, stopped(error)),
            Event::Finished(outcome) => {
                let body = match &outcome.result {
                    Ok(answer) => Body::Solved {
                        answer: answer.text(),
                        letters: answer.letters(),
                        detail: answer.detail(),
                        objection: outcome.comparison.objection().filter(|_| !job.holds_an_example),
                        nanos: outcome.time.as_nanos(),
                        summary: self.summary.as_deref(),
                    },
                    Err(error) => stopped(error),
                };
                print(job, Some(outcome), body)
            }
        }
    }
}

pub fn print_timings(row: &Row, &Timings { stages, runs }: &Timings) -> io::Result<()> {
    let [parse_nanos, part1_nanos, part2_nanos, median_nanos] =
        stages.map(|[_, median, _]| median.as_nanos());
    let mut alternatives = Vec::new();
    for (Alternative { part, name, .. }, timings) in &row.alternatives {
        if let Ok(timings) = timings {
            let nanos = timings.median(*part as usize).as_nanos();
            alternatives.push(TimedAlternative { part: *part as u8, name, nanos });
        }
    }
    let body =
        Body::Timed { median_nanos, parse_nanos, part1_nanos, part2_nanos, runs, alternatives };
    print(row.job, None, body)
}

fn stopped(error: &Diagnostic) -> Body<'_> {
    let (line, column) = error.position.unzip();
    Body::Stopped { error: error.kind.name(), line, column, message: &error.message }
}

fn print(job: &Job, outcome: Option<&Outcome>, body: Body) -> io::Result<()> {
    let (input, example) = match &job.source {
        Source::Example(number) => ("example".into(), *number),
        source => (source.to_string(), outcome.and_then(|outcome| outcome.task.example)),
    };
    let record = Record {
        year: job.program.date.year,
        day: job.program.date.day,
        part: outcome.map(|outcome| outcome.task.part as u8),
        input,
        example,
        body,
        expected: outcome.and_then(|outcome| outcome.task.expected_answer()),
    };
    writeln!(io::stdout(), "{}", serde_json::to_string(&record)?)
}
