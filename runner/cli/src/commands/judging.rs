//! Getting a judgement: reading what is known, and making the runs that the judge asks for.

use anyhow::Result;
use bridge::event::Source;
use bridge::{Answer, Part};

use super::solving;
use crate::calendar::Date;
use crate::judge::{Candidate, Judgement, KnownDay, Run};
use crate::output::{mention_wait, note};
use crate::store::{Answers, Inputs, Lock};
use crate::worker::{Job, Limits, Program};

/// Where the facts about an answer to a real input come from.
pub struct Facts<'a> {
    pub inputs: &'a Inputs,
    pub date: Date,
    pub text: &'a str,
    /// The build that gave the answer. There is none for one that the user typed.
    pub program: Option<&'a Program>,
    pub limits: Limits<'a>,
}

pub struct Decision {
    pub judgement: Judgement,
    /// What the judgement rests on.
    pub answers: Answers,
    /// Held if the judgement is to write, so that `answers` stay as they are on disk.
    pub lock: Option<Lock>,
}

impl Facts<'_> {
    /// Judges `candidate` by `rules` until they need no more. Other commands go on while the day
    /// runs, so the answers are read afresh each time, and are locked only at the end.
    pub fn decide(
        &self,
        candidate: &mut Candidate,
        rules: impl Fn(&KnownDay, &Candidate) -> Judgement,
    ) -> Result<Decision> {
        let mut lock = None;
        loop {
            let answers = Answers::with_page(self.inputs, self.date, self.text)?;
            let judgement = rules(&answers.day(), candidate);
            if let Judgement::Needs(run) = judgement {
                lock = None;
                match run {
                    Run::Examples => {
                        candidate.failed_example = self.failed_example(candidate.part)?.into();
                    }
                    Run::Part1 => candidate.part_1 = self.part_1().into(),
                }
            } else if judgement.writes() && lock.is_none() {
                lock = Some(self.inputs.lock(mention_wait)?);
            } else {
                return Ok(Decision { judgement, answers, lock });
            }
        }
    }

    /// One part of `program`, on the real input as it was read.
    pub fn job<'p>(&self, program: &'p Program, part: Part) -> Job<'p> {
        let source = Source::File(self.inputs.path(self.date));
        Job::of_text(program, source, Ok(self.text.into()), &[part])
    }

    /// Describes how the day fails an example. One with no stated answer cannot fail.
    fn failed_example(&self, part: Part) -> Result<Option<String>> {
        let Some(program) = self.program else { return Ok(None) };
        for example in Job::of_examples(program, None, &[part])? {
            let task = &example.tasks()?[0];
            if program.examples()?.is_blank_file(task) {
                note(format!("{} is empty, so it is skipped", example.source));
                continue;
            }
            let Some(expected) = task.expected_answer() else { continue };
            let result = solving::answer(&example, self.limits);
            if let Some(what_it_does) = solving::disagreement(result, expected) {
                let warning = task.guess_warning().map(|text| format!(" ({text})"));
                let warning = warning.unwrap_or_default();
                return Ok(Some(format!("{} {what_it_does}{warning}", example.source)));
            }
        }
        Ok(None)
    }

    fn part_1(&self) -> Option<Answer> {
        let job = self.job(self.program?, Part::One);
        let (answer, _summary) = solving::answer(&job, self.limits).ok()?;
        Some(answer)
    }
}
