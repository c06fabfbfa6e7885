//! Running days, with their progress and notes shown.

use anyhow::{Context, Result};
use bridge::Answer;
use bridge::event::{Comparison, Event, Outcome, Source};

use crate::judge::{Candidate, Judgement, Origin, Purpose, admit, as_recorded, judge};
use crate::output::{Progress, note};
use crate::store::{Answers, Inputs};
use crate::worker::{self, Job, Limits};

/// Tells `observe` of each event as it happens, since a later part may take long.
pub fn solve(
    job: &Job,
    limits: Limits,
    observe: &mut dyn FnMut(Event) -> Result<()>,
) -> Result<()> {
    worker::solve(job, limits, &|part| Progress::start(job.stage_name(part)), observe)
}

/// The answer of a job that has one part, and the day's summary of the input.
pub fn answer(job: &Job, limits: Limits) -> Result<(Answer, Option<String>)> {
    let mut answer = None;
    let mut read = None;
    solve(job, limits, &mut |event| {
        match event {
            Event::Parsed { summary, .. } => read = summary,
            Event::Blocked { error, .. } => return Err(error.into()),
            Event::Finished(outcome) => answer = Some(outcome.result?),
        }
        Ok(())
    })?;
    let missing = || format!("{} has no part {}", job.program.date, job.parts[0]);
    Ok((answer.with_context(missing)?, read))
}

/// What a run of [`answer`] does instead of giving `expected`, to follow its name in a sentence.
pub fn disagreement(result: Result<(Answer, Option<String>)>, expected: &str) -> Option<String> {
    match result {
        Ok((answer, _)) if answer.agrees_with(expected) => None,
        Ok((answer, _)) => Some(format!("gives {}, not {expected}", as_recorded(&answer))),
        Err(error) => Some(format!("fails ({error})")),
    }
}

/// What is known of a job's input, for showing its answers. There is nothing for an example or
/// under `--set`. A damaged file gets a note, and the answer is still shown.
pub fn answers_to_show(job: &Job, inputs: &Inputs) -> Option<Answers> {
    let date = job.program.date;
    let text = job.text().ok()?;
    if admit(&job.origin(), Purpose::Show).is_err() || job.has_settings {
        return None;
    }
    let mention = |error| note(format!("{error:#}"));
    let mut answers = Answers::load(inputs, date).map_err(mention).ok()?.for_input(text);
    // The page is for the day's own input, and not for any other file.
    if job.source == Source::File(inputs.path(date)) {
        answers.read_page(inputs, date).unwrap_or_else(mention);
    }
    Some(answers)
}

pub fn compare(answers: &Answers, outcome: &Outcome, origin: Origin) -> Comparison {
    let Ok(answer) = &outcome.result else { return Comparison::Unknown };
    let candidate = Candidate::new(outcome.task.part, answer.clone(), origin);
    match judge(&answers.day(), &candidate, Purpose::Show, false) {
        Judgement::Confirmed(by) => Comparison::Same(by),
        Judgement::Against(objection) => Comparison::Contradicted(objection.to_string()),
        _ => Comparison::New,
    }
}

/// Says which jobs are on an example that was not asked for: a file that holds one, or one that
/// stands in for a missing input.
pub fn mention_examples<'a>(jobs: impl IntoIterator<Item = &'a Job<'a>>, inputs: &Inputs) {
    let mut missing = Vec::new();
    for job in jobs {
        let date = job.program.date;
        if !job.source.is_built_in() {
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
    let source = &job.source;
    let tasks = job.tasks().unwrap_or_default();
    if let Some(number) = tasks.iter().find_map(|task| task.example) {
        note(format!("{source} is a copy of example {number}, and runs as that"));
    } else if job.holds_an_example {
        note(format!("{source} is nearly a copy of an example, and runs without its settings"));
    }
}
