//! Building and running days, with what there is to say on the way.

use anyhow::Result;
use bridge::event::{Event, Outcome};

use crate::calendar::Date;
use crate::output::{Progress, note};
use crate::store::Inputs;
use crate::worker::{self, Catalogue, Job, Limits, Program};

pub fn find(days: Catalogue, date: Date) -> Result<Program> {
    Ok(days.load(&days.select(date.into())?)?.remove(0))
}

/// Tells `observe` of each event as it happens, since a later part may take long.
pub fn solve(
    job: &Job,
    limits: Limits,
    observe: &mut dyn FnMut(Event) -> Result<()>,
) -> Result<()> {
    worker::solve(job, limits, &|part| Progress::start(job.subject.stage_name(part)), observe)
}

/// How each part went, or else why they could not start.
pub fn outcomes(job: &Job) -> Result<Vec<Outcome>> {
    let mut outcomes = Vec::new();
    solve(job, Limits::default(), &mut |event| {
        match event {
            Event::Parsed { .. } => {}
            Event::Blocked { error, .. } => return Err(error.into()),
            Event::Finished(outcome) => outcomes.push(outcome),
        }
        Ok(())
    })?;
    Ok(outcomes)
}

/// Says which jobs are on an example that was not asked for: a file that holds one, or one that
/// stands in for a missing input.
pub fn mention_examples<'a>(jobs: impl IntoIterator<Item = &'a Job<'a>>, inputs: &Inputs) {
    let mut missing = Vec::new();
    for job in jobs {
        let date = job.subject.date;
        if !job.subject.source.is_example() {
            mention_copy(job);
        } else if inputs.real(date).is_none() && !missing.contains(&date) {
            missing.push(date);
        }
    }
    let path = match missing[..] {
        [] => return,
        [date] => inputs.path(date),
        _ => inputs.folder.join("YEAR").join("DD.txt"),
    };
    note(format!("using the built-in example; a real input goes in {}", path.display()));
}

fn mention_copy(job: &Job) {
    let (source, tasks) = (&job.subject.source, job.tasks().unwrap_or_default());
    if let Some(number) = tasks.iter().find_map(|task| task.example) {
        note(format!("{source} is a copy of example {number}, and runs as that"));
    } else if job.subject.is_example {
        note(format!("{source} is nearly a copy of an example, and runs without its settings"));
    }
}
