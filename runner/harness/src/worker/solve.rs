//! Running a job, as a stream of timed events.

use std::process::Stdio;
use std::time::Duration;

use anyhow::Result;
use common::worker::{Fault, Kind, Reply, Request, Text};
use common::{Answer, Failure, Part};

use super::job::{Job, Question};
use super::process::{Executable, Limits, Process};
use crate::event::{Event, Outcome};
use crate::output::Progress;

/// Tells `observe` of each event as it happens, since a later part may take long.
pub fn solve(
    job: &Job,
    limits: Limits,
    observe: &mut dyn FnMut(Event) -> Result<()>,
) -> Result<()> {
    match &job.plan {
        Ok(plan) => {
            plan.groups().try_for_each(|group| answer(job, plan.executable, group, limits, observe))
        }
        Err(problem) => {
            let (parts, problem) = (job.parts.clone(), problem.clone());
            observe(Event::Blocked { parts, problem, time: Duration::ZERO })
        }
    }
}

/// How each part went, or else why they could not start.
pub fn outcomes(job: &Job, limits: Limits) -> Result<Vec<Outcome>> {
    let mut outcomes = Vec::new();
    solve(job, limits, &mut |event| {
        match event {
            Event::Parsed { .. } => {}
            Event::Blocked { problem, .. } => return Err(problem.into()),
            Event::Finished(outcome) => outcomes.push(outcome),
        }
        Ok(())
    })?;
    Ok(outcomes)
}

/// A process that has parsed `text`, and its summary of it.
pub(super) fn parse(
    job: &Job,
    executable: &Executable,
    text: &Text,
    limits: Limits,
) -> Reply<(Process, Option<String>)> {
    let _progress = Progress::start(job.stage_name(None));
    match Process::start(executable, Stdio::inherit()) {
        Ok(mut process) => {
            let Reply { result, time } = process.ask(&Request::Parse(text.clone()), limits);
            Reply { result: result.map(|summary| (process, summary)), time }
        }
        Err(fault) => Reply { result: Err(fault), time: Duration::ZERO },
    }
}

/// Answers `questions`, which share a text.
fn answer(
    job: &Job,
    executable: &Executable,
    questions: &[Question],
    limits: Limits,
    observe: &mut dyn FnMut(Event) -> Result<()>,
) -> Result<()> {
    let mut survivor = None;
    for (index, Question { part, text, expected }) in questions.iter().enumerate() {
        let mut process = match survivor.take() {
            Some(process) => process,
            None => match parse(job, executable, text, limits) {
                Reply { result: Ok((process, summary)), time } => {
                    // A later parse only replaces a process that died.
                    if index == 0 {
                        observe(Event::Parsed { summary, time })?;
                    }
                    process
                }
                Reply { result: Err(fault), time } => {
                    let parts = questions[index..].iter().map(|question| question.part).collect();
                    return observe(Event::Blocked {
                        parts,
                        problem: job.locate(fault, None),
                        time,
                    });
                }
            },
        };
        let progress = Progress::start(job.stage_name(Some(*part)));
        let Reply::<Answer> { mut result, time } = process.ask(&Request::Solve(*part), limits);
        drop(progress);
        if !process.has_ended() {
            survivor = Some(process);
        }
        if result.as_ref().is_err_and(|fault| fault.kind == Kind::NotOffered) {
            if *part == Part::Two && !job.subject.date.has_part_2() {
                continue;
            }
            result = Err(Fault::new(Kind::Unsolved, Failure::Unsolved));
        }
        observe(Event::Finished(Outcome {
            part: *part,
            example: text.example,
            expected: expected.clone(),
            result: result.map_err(|fault| job.locate(fault, Some(*part))),
            time,
        }))?;
    }
    Ok(())
}
