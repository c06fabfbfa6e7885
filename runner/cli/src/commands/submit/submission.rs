//! What is being answered, and getting the day's answer to it.

use anyhow::{Context, Result};
use bridge::{Diagnostic, Part};

use super::build::Build;
use crate::calendar::Date;
use crate::commands::judging::Facts;
use crate::commands::solving;
use crate::judge::{Candidate, Purpose, admit};
use crate::output::note;
use crate::store::Inputs;
use crate::worker::Limits;

/// One part of one real input.
pub struct Submission<'a> {
    pub date: Date,
    pub part: Part,
    pub text: String,
    pub inputs: &'a Inputs,
    pub is_forced: bool,
    /// What gave the answer. There is none for one that the user typed.
    pub build: Option<Build<'a>>,
}

impl<'a> Submission<'a> {
    /// Gives the day's answer. It keeps `build`, so that the examples run on the same code.
    pub fn solve(&mut self, build: Build<'a>) -> Result<Candidate> {
        let job = self.facts().job(&build.program, self.part);
        admit(&job.origin(), Purpose::Submit)?;
        let (answer, summary) = solving::answer(&job, Limits::default())?;
        // Its size may be the only sign of an input that was cut off.
        if let Some(summary) = summary {
            note(format!("read {}: {summary}", job.source));
        }
        let candidate = Candidate::new(self.part, answer, job.origin());
        self.build = Some(build);
        Ok(candidate)
    }

    pub fn facts(&self) -> Facts<'_> {
        Facts {
            inputs: self.inputs,
            date: self.date,
            text: &self.text,
            program: self.build.as_ref().map(|build| &build.program),
            limits: Limits::default(),
        }
    }
}

pub fn real_input(date: Date, inputs: &Inputs) -> Result<String> {
    let path = inputs.real(date).with_context(|| {
        let path = inputs.path(date);
        format!("{} is missing; submit needs the real input, not the example", path.display())
    })?;
    Ok(bridge::inputs::read(&path).map_err(|error| Diagnostic::from(&error).at(path.display()))?)
}
