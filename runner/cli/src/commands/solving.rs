//! Building and running days, with what there is to say on the way.

use anyhow::{Context, Result};
use bridge::event::{Authority, Comparison, Event, Outcome, Source};
use bridge::{Answer, Part};

use crate::output::{Progress, note};
use crate::store::{Answers, Inputs, as_sent};
use crate::worker::{self, Job, Limits, Program};

/// Tells `observe` of each event as it happens, since a later part may take long.
pub fn solve(
    job: &Job,
    limits: Limits,
    observe: &mut dyn FnMut(Event) -> Result<()>,
) -> Result<()> {
    worker::solve(job, limits, &|part| Progress::start(job.stage_name(part)), observe)
}

/// The answer of a job that has one part.
pub fn answer(job: &Job, limits: Limits) -> Result<Answer> {
    let mut answer = None;
    solve(job, limits, &mut |event| {
        match event {
            Event::Parsed { .. } => {}
            Event::Blocked { error, .. } => return Err(error.into()),
            Event::Finished(outcome) => answer = Some(outcome.result?),
        }
        Ok(())
    })?;
    answer.with_context(|| format!("{} has no part {}", job.program.date, job.parts[0]))
}

/// What a job that has one part does, unless it gives `expected`.
pub fn disagreement(job: &Job, expected: &str, limits: Limits) -> Option<String> {
    match answer(job, limits) {
        Ok(answer) if answer.agrees_with(expected) => None,
        Ok(answer) => Some(format!("gives {}, not {expected}", as_sent(&answer))),
        Err(error) => Some(format!("fails ({error})")),
    }
}

/// The first example whose answer `part` does not give, and what it does instead.
pub fn failing_example(program: &Program, part: Part, limits: Limits) -> Result<Option<String>> {
    for job in Job::of_examples(program, None, &[part])? {
        let task = &job.tasks()?[0];
        if let Some(expected) = task.expected_answer()
            && let Some(what_it_does) = disagreement(&job, expected, limits)
        {
            let warning = task.guess_warning().map(|text| format!(" ({text})")).unwrap_or_default();
            return Ok(Some(format!("{} {what_it_does}{warning}", job.source)));
        }
    }
    Ok(None)
}

/// How an outcome for an input that is no example compares with what is known of that input.
pub fn compare(job: &Job, outcome: &Outcome, inputs: &Inputs) -> Result<Comparison> {
    let (date, part) = (job.program.date, outcome.task.part);
    let Ok(answer) = &outcome.result else { return Ok(Comparison::Unknown) };
    let answers = Answers::load(inputs, date, &outcome.task.text.cleaned)?;
    let comparison = answers.compare(part, answer);
    if comparison == Comparison::Unknown
        && job.source == Source::File(inputs.path(date))
        && let Some(page) = inputs.kept_page(date)?
        && let Some(accepted) = page.accepted(part).filter(|accepted| !answer.agrees_with(accepted))
    {
        return Ok(Comparison::Differs(Authority::Page, accepted.into()));
    }
    Ok(comparison)
}

/// Says which jobs are on an example that was not asked for: a file that holds one, or one that
/// stands in for a missing input.
pub fn mention_examples<'a>(jobs: impl IntoIterator<Item = &'a Job<'a>>, inputs: &Inputs) {
    let mut missing = Vec::new();
    for job in jobs {
        let date = job.program.date;
        if !job.source.is_example() {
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
    let (source, tasks) = (&job.source, job.tasks().unwrap_or_default());
    if let Some(number) = tasks.iter().find_map(|task| task.example) {
        note(format!("{source} is a copy of example {number}, and runs as that"));
    } else if job.is_example {
        note(format!("{source} is nearly a copy of an example, and runs without its settings"));
    }
}
