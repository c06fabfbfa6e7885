//! Running a day's examples and its part 1, to find what they say against an answer.

use anyhow::Result;
use bridge::{Answer, Part};

use super::solving;
use crate::judge::as_recorded;
use crate::store::Answers;
use crate::worker::{Job, Limits};

/// Why `answer` is probably not the one to `part`. `job` is the run that gave it, and there is
/// none for an answer that the user typed.
pub fn doubt(
    job: Option<&Job>,
    part: Part,
    answer: &Answer,
    answers: &Answers,
    limits: Limits,
) -> Result<Option<String>> {
    if let Some(job) = job {
        for example in Job::of_examples(job.program, None, &[part])? {
            if let Some(failure) = failure(&example, limits)? {
                return Ok(Some(failure));
            }
        }
    }
    // Part 2 often starts as a copy of part 1.
    let is_repeated = part == Part::Two && is_part_1s(job, answer, answers, limits);
    Ok(is_repeated.then(|| "it is part 1's answer too".into()))
}

/// Describes how the day fails `example`. An example with no stated answer cannot fail.
fn failure(example: &Job, limits: Limits) -> Result<Option<String>> {
    let task = &example.tasks()?[0];
    let Some(expected) = task.expected_answer() else { return Ok(None) };
    let disagreement = solving::disagreement(solving::answer(example, limits), expected);
    let warning = task.guess_warning().map(|text| format!(" ({text})")).unwrap_or_default();
    Ok(disagreement.map(|what_it_does| format!("{} {what_it_does}{warning}", example.source)))
}

/// A record of part 1 may be out of date, so part 1 is solved again unless one was called right.
fn is_part_1s(job: Option<&Job>, answer: &Answer, answers: &Answers, limits: Limits) -> bool {
    let known = answers.known(Part::One);
    let accepted = known.own.right().or(known.page_answer());
    if known.own.has_recorded(answer) || accepted.is_some_and(|one| answer.agrees_with(one)) {
        return true;
    }
    let Some(job) = job.filter(|_| known.own.right().is_none()) else { return false };
    let part_1 =
        Job::of_text(job.program, job.source.clone(), job.text().map(String::from), &[Part::One]);
    solving::answer(&part_1, limits).is_ok_and(|(first, _)| first.agrees_with(&as_recorded(answer)))
}
