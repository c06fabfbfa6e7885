//! Recording the day's picture for letters that the user has read in it.

use anyhow::Result;

use super::submission::Submission;
use crate::commands::judging::{Decision, Facts};
use crate::commands::solving;
use crate::judge::{Candidate, Judgement, judge_picture};
use crate::output::note;
use crate::worker::{Catalogue, Limits};

/// If the day draws a picture that only the user could read, `check` expects it from now on.
pub fn record(catalogue: Catalogue, submission: &Submission, letters: &str) -> Result<()> {
    let Ok(program) = catalogue.program(submission.date) else { return Ok(()) };
    let facts = Facts { program: Some(&program), ..submission.facts() };
    let job = facts.job(&program, submission.part);
    let Ok((answer, _summary)) = solving::answer(&job, Limits::default()) else { return Ok(()) };
    let mut drawn = Candidate::new(submission.part, answer, job.origin());
    let Decision { judgement, mut answers, lock: _lock } =
        facts.decide(&mut drawn, judge_picture)?;
    if judgement == Judgement::Record {
        answers.entry(drawn.part).record(&drawn.answer);
        answers.store()?;
        note(format!("the day's picture is recorded as reading {letters}"));
    }
    Ok(())
}
