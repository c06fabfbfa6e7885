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
use crate::output::{Progress, note};
use crate::problem::Problem;

pub enum Measured {
    Timed(Timings),
    /// By this failure.
    Stopped(Event),
}

/// The job is solved once as usual, which shows what the day prints. The rounds then run in silence.
pub fn bench(job: &Job, limits: Limits) -> Result<Measured> {
    let mut events = Vec::new();
    solve(job, limits, &mut |event| {
        events.push(event);
        Ok(())
    })?;
    let (mut once, mut solved) = ([Duration::ZERO; 4], Vec::new());
    for event in events {
        let stage = match &event {
            _ if event.failure().is_some() => return Ok(Measured::Stopped(event)),
            Event::Parsed { .. } => Timings::PARSE,
            Event::Finished(outcome) if outcome.result.is_ok() => {
                solved.push(outcome.part);
                outcome.part as usize
            }
            _ => continue,
        };
        once[stage] += event.time();
        once[Timings::WHOLE] += event.time();
    }
    // A slow day is not kept running for a second figure.
    if once[Timings::WHOLE] > BENCH_TIME {
        return Ok(Measured::Timed(Timings { stages: once.map(|time| [time; 3]), runs: 1 }));
    }
    let measured = rounds(job, &solved, limits)?;
    if let Measured::Timed(timings) = &measured {
        mention_cache(job, once[Timings::WHOLE], timings);
    }
    Ok(measured)
}

/// A `static` outlives a round, and makes the later ones look faster than the day is.
fn mention_cache(job: &Job, first: Duration, timings: &Timings) {
    let [_, median, _] = timings.stages[Timings::WHOLE];
    if first > Duration::from_millis(20) && first > median * 100 {
        let date = job.subject.date;
        note(format!("{date} took {first:.1?} the first time; a static cache is not timed again"));
    }
}

fn rounds(job: &Job, solved: &[Part], limits: Limits) -> Result<Measured> {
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
                return Ok(Measured::Stopped(Event::Blocked {
                    parts: solved.into(),
                    problem,
                    time: Duration::ZERO,
                }));
            }
        }
    }
    Ok(Measured::Timed(all))
}
