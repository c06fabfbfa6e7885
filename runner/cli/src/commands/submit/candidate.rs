//! The answer to send, and any reason to hold it back.

use anyhow::{Result, ensure};
use bridge::event::Source;
use bridge::{Answer, Part};

use crate::calendar::Date;
use crate::commands::solving;
use crate::site::odd_shape;
use crate::store::{Answers, Inputs, as_sent};
use crate::worker::{Catalogue, Job, Limits, Program};

/// One part of one real input.
pub struct Submission<'a> {
    pub date: Date,
    pub part: Part,
    pub text: String,
    pub catalogue: Catalogue<'a>,
    pub inputs: &'a Inputs,
}

pub struct Candidate {
    pub answer: String,
    /// Why it is probably wrong.
    pub doubt: Option<String>,
}

impl Submission<'_> {
    /// As they stand on disk now.
    pub fn answers(&self) -> Result<Answers> {
        Answers::load(self.inputs, self.date, &self.text)
    }

    /// The day's own answer.
    pub fn solved(&self, is_forced: bool) -> Result<Candidate> {
        let program = self.catalogue.program(self.date)?;
        ensure!(
            !program.examples()?.include(&self.text),
            "{} holds the example, whose answer is never sent",
            self.inputs.path(self.date).display()
        );
        let answer = as_sent(&self.solve(&program, self.part)?);
        ensure!(!answer.is_empty(), "the answer is empty, so nothing was sent");
        ensure!(
            !answer.contains(['\n', '\r']),
            "the answer has several lines that are no known letters, so nothing was sent; read it, \
             and send that with --answer"
        );
        let mut doubt = odd_shape(&answer);
        // The examples may take long, and would change nothing.
        if doubt.is_none() && !is_forced {
            doubt = solving::failing_example(&program, self.part, Limits::default())?
                .or(self.repeats_part_1(&answer, Some(&program))?);
        }
        Ok(Candidate { answer, doubt })
    }

    /// An answer that the user typed, on which the day's examples have no bearing.
    pub fn typed(&self, answer: &str) -> Result<Candidate> {
        Ok(Candidate { answer: answer.into(), doubt: self.repeats_part_1(answer, None)? })
    }

    /// The day's answer, if that is a picture with no reading.
    pub fn unread_picture(&self) -> Option<String> {
        let answer = self.solve(&self.catalogue.program(self.date).ok()?, self.part).ok()?;
        as_sent(&answer).contains('\n').then(|| answer.text().into())
    }

    fn solve(&self, program: &Program, part: Part) -> Result<Answer> {
        let source = Source::File(self.inputs.path(self.date));
        let job = Job::of_text(program, source, Ok(self.text.clone()), &[part]);
        solving::answer(&job, Limits::default())
    }

    /// Part 2 often starts as a copy of part 1.
    fn repeats_part_1(&self, answer: &str, program: Option<&Program>) -> Result<Option<String>> {
        if self.part == Part::One {
            return Ok(None);
        }
        let answers = self.answers()?;
        let known = answers.right(Part::One).or(answers.recorded(Part::One));
        let first = known.map(Answer::from).or_else(|| self.solve(program?, Part::One).ok());
        let is_repeated = first.is_some_and(|first| first.agrees_with(answer));
        Ok(is_repeated.then(|| "it is part 1's answer too".into()))
    }
}
