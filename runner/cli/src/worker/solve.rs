//! Running a job, as a stream of timed events.

use std::process::Stdio;
use std::time::Duration;

use anyhow::Result;
use bridge::event::{Event, Outcome};
use bridge::examples::Task;
use bridge::protocol::{Reply, Request};
use bridge::{Part, Text};

use super::job::Job;
use super::process::{Limits, Process};
use crate::calendar::Date;

/// Tells `begin` of each part, or with `None` of the parsing, as it starts, and `observe` of each
/// event as it happens. What `begin` returns is dropped when that stage ends.
pub fn solve<Busy>(
    job: &Job,
    limits: Limits,
    begin: &dyn Fn(Option<Part>) -> Busy,
    observe: &mut dyn FnMut(Event) -> Result<()>,
) -> Result<()> {
    match job.tasks() {
        Ok(tasks) => {
            Task::by_text(tasks).try_for_each(|tasks| run(job, tasks, limits, begin, observe))
        }
        Err(error) => {
            observe(Event::Blocked { parts: job.parts.clone(), error, time: Duration::ZERO })
        }
    }
}

/// A process that has parsed `text`, and its summary of it.
pub(super) fn parse(job: &Job, text: &Text, limits: Limits) -> Reply<(Process, Option<String>)> {
    let Reply { result, time } = match job.program.start(text, Stdio::inherit()) {
        Ok(mut process) => {
            let Reply { result, time } = process.ask(&Request::Parse, limits);
            Reply { result: result.map(|summary| (process, summary)), time }
        }
        Err(error) => Reply { result: Err(error), time: Duration::ZERO },
    };
    Reply { result: result.map_err(|error| job.locate(error, None)), time }
}

/// Runs `tasks`, which share a text.
fn run<Busy>(
    job: &Job,
    tasks: &[Task],
    limits: Limits,
    begin: &dyn Fn(Option<Part>) -> Busy,
    observe: &mut dyn FnMut(Event) -> Result<()>,
) -> Result<()> {
    let mut still_running = None;
    for (index, task @ Task { part, .. }) in tasks.iter().enumerate() {
        let mut process = match still_running.take() {
            Some(process) => process,
            None => {
                let busy = begin(None);
                let Reply { result, time } = parse(job, &task.text, limits);
                drop(busy);
                let (process, summary) = match result {
                    Ok(parsed) => parsed,
                    Err(error) => {
                        let parts = tasks[index..].iter().map(|task| task.part).collect();
                        return observe(Event::Blocked { parts, error, time });
                    }
                };
                // A later parse only replaces a process that died.
                if index == 0 {
                    observe(Event::Parsed { summary, time })?;
                }
                process
            }
        };
        let busy = begin(Some(*part));
        let request = Request::Solve(*part, job.alternative.clone());
        let Reply { result, time } = process.ask(&request, limits);
        drop(busy);
        if !process.has_ended {
            still_running = Some(process);
        }
        let result = result.map_err(|error| job.locate(error, Some(*part)));
        let Date { year, day } = job.program.date;
        if let Some(outcome) = Outcome::new(year, day, task, Reply { result, time }) {
            observe(Event::Finished(outcome))?;
        }
    }
    Ok(())
}
