//! The answer to send, and any reason to hold it back.

use anyhow::{Context, Result, ensure};
use common::{Answer, Input, Part};
use itertools::Itertools;

use crate::calendar::Date;
use crate::store::{Answers, Inputs, as_sent};
use crate::worker::{Day, Days, Job, Limits, outcomes};

/// One part of one real input.
pub struct Question<'a> {
    pub date: Date,
    pub part: Part,
    pub input: Input,
    pub days: Days,
    pub inputs: &'a Inputs,
}

pub struct Candidate {
    pub answer: String,
    /// Why it is probably wrong.
    pub doubt: Option<String>,
}

impl Question<'_> {
    /// The day's own answer.
    pub fn solved(&self, is_forced: bool) -> Result<Candidate> {
        let day = self.days.find(self.date)?;
        let is_example = day.example_texts().iter().any(|example| is_copy_of(example, &self.input));
        let path = self.inputs.path(self.date);
        ensure!(!is_example, "{} holds the example, whose answer is never sent", path.display());
        let answer = as_sent(&self.solve(&day, self.part)?);
        ensure!(!answer.is_empty(), "the answer is empty, so nothing was sent");
        ensure!(
            !answer.contains(['\n', '\r']),
            "the answer has several lines that are no known letters, so nothing was sent; read it, \
             and send that with --answer"
        );
        let doubt = match is_forced {
            true => None,
            false => self.failing_example(&day).or(self.repeats_part_1(&answer, Some(&day))?),
        };
        Ok(Candidate { answer, doubt })
    }

    /// An answer that the user typed, on which the day's examples have no bearing.
    pub fn typed(&self, answer: &str, is_forced: bool) -> Result<Candidate> {
        let doubt = if is_forced { None } else { self.repeats_part_1(answer, None)? };
        Ok(Candidate { answer: answer.into(), doubt })
    }

    /// The day's answer, if that is a picture with no reading.
    pub fn unread_picture(&self) -> Option<String> {
        let answer = self.solve(&self.days.find(self.date).ok()?, self.part).ok()?;
        as_sent(&answer).contains('\n').then(|| answer.text().into())
    }

    fn solve(&self, day: &Day, part: Part) -> Result<Answer> {
        let job = Job::of_file(day, &self.inputs.path(self.date), &[part]);
        let outcome = outcomes(&job, Limits::default())?.pop();
        Ok(outcome.with_context(|| format!("{} has no part {part}", self.date))?.result?)
    }

    fn failing_example(&self, day: &Day) -> Option<String> {
        Job::of_answered_examples(day, &[self.part]).iter().find_map(|job| {
            let example = &job.subject.source;
            let outcome = match outcomes(job, Limits::default()) {
                Ok(mut outcomes) => outcomes.pop()?,
                Err(error) => return Some(format!("{example} fails ({error})")),
            };
            match &outcome.result {
                Ok(_) if outcome.is_right() == Some(true) => None,
                Ok(answer) => {
                    Some(format!("{example} gives {}, not {}", as_sent(answer), outcome.expected?))
                }
                Err(problem) => Some(format!("{example} fails ({problem})")),
            }
        })
    }

    /// Part 2 often starts as a copy of part 1.
    fn repeats_part_1(&self, answer: &str, day: Option<&Day>) -> Result<Option<String>> {
        if self.part == Part::One {
            return Ok(None);
        }
        let answers = Answers::load(self.inputs, self.date)?;
        let known =
            answers.right(&self.input, Part::One).or(answers.recorded(&self.input, Part::One));
        let first = known.map(Answer::from).or_else(|| self.solve(day?, Part::One).ok());
        Ok(first
            .filter(|first| first.agrees_with(answer))
            .map(|_| "it is part 1's answer too".into()))
    }
}

/// Whether `text` is the example, give or take spacing, letter case and a title or a header.
fn is_copy_of(example: &str, text: &str) -> bool {
    const TITLE_WORDS: usize = 30;
    let words = |text: &str| text.split_whitespace().map(str::to_lowercase).collect_vec();
    let (example, text) = (words(example), words(text));
    let has_title = !example.is_empty()
        && text.len() <= example.len() + TITLE_WORDS
        && text.windows(example.len()).any(|window| window == example);
    has_title || 2 * text.len() > example.len() && example.ends_with(&text)
}
