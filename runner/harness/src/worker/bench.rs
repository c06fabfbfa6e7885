//! Timing a job.

use std::process::Stdio;
use std::time::Duration;

use anyhow::Result;
use common::Part;
use common::worker::{BENCH_TIME, Request, Timings};

use super::job::Job;
use super::process::{Limits, Process};
use super::solve::solve;
use crate::event::Event;
use crate::output::Progress;
use crate::problem::Problem;

/// The job's timings, or the first event that is a failure.
///
/// It is solved once as usual, which shows what the day prints. The rounds then run in silence.
pub fn bench(job: &Job, limits: Limits) -> Result<Result<Timings, Event>> {
    let mut events = Vec::new();
    solve(job, limits, &mut |event| {
        events.push(event);
        Ok(())
    })?;
    let (mut once, mut solved) = ([Duration::ZERO; 4], Vec::new());
    for event in events {
        let stage = match &event {
            _ if event.failure().is_some() => return Ok(Err(event)),
            Event::Parsed { .. } => 0,
            Event::Finished(outcome) if outcome.result.is_ok() => {
                solved.push(outcome.part);
                outcome.part as usize
            }
            _ => continue,
        };
        once[stage] += event.time();
        once[3] += event.time();
    }
    // A slow day is not kept running for a second figure.
    if once[3] > BENCH_TIME {
        return Ok(Ok(Timings { stages: once.map(|time| [time; 3]), runs: 1 }));
    }
    rounds(job, &solved, limits)
}

fn rounds(job: &Job, solved: &[Part], limits: Limits) -> Result<Result<Timings, Event>> {
    let _progress = Progress::start(format!("timing {}", job.subject.date));
    let plan = job.plan.as_ref().map_err(Clone::clone)?;
    // The last round may start as the time runs out, and has three stages.
    let timeout = limits.timeout.map(|stage| stage.saturating_mul(3).saturating_add(BENCH_TIME));
    let mut all = Timings::default();
    for group in plan.groups() {
        let parts = group.iter().map(|question| question.part).filter(|part| solved.contains(part));
        let request = Request::Bench(group[0].text.clone(), parts.collect());
        let timings = Process::start(plan.executable, Stdio::null())
            .and_then(|mut process| process.ask(&request, Limits { timeout, ..limits }).result);
        match timings {
            Ok(timings) => all.add(&timings),
            Err(fault) => {
                let problem = Problem::new(fault, job.subject.date);
                return Ok(Err(Event::Blocked {
                    parts: solved.into(),
                    problem,
                    time: Duration::ZERO,
                }));
            }
        }
    }
    Ok(Ok(all))
}
