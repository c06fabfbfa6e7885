//! A part's pictures, fetched from the day's process as they are needed.

use anyhow::{Result, bail, ensure};
use common::Part;
use common::picture::Frame;
use common::worker::{Fault, Film, Kind, Picture, Request};
use serde::de::DeserializeOwned;

use super::job::{Job, Question};
use super::process::{Limits, Process};
use super::solve::parse;
use crate::output::Progress;

pub struct Show<'a> {
    pub film: Film,
    job: &'a Job<'a>,
    part: Part,
    process: Process,
}

impl<'a> Show<'a> {
    /// Starts on one of the job's parts, if the day has pictures of it.
    pub fn start(job: &'a Job, part: Part) -> Result<Option<Self>> {
        let plan = job.plan.as_ref().map_err(Clone::clone)?;
        let question = plan.questions.iter().find(|question| question.part == part);
        let Question { text, .. } = question.expect("the part is one of the job's");
        let parsed = parse(job, plan.executable, text, Limits::default()).result;
        let (mut process, _) = parsed.map_err(|fault| job.locate(fault, None))?;

        let _progress = Progress::start(job.stage_name(Some(part)));
        let film: Film = match process.ask(&Request::Show(part), Limits::default()).result {
            Ok(film) => film,
            Err(Fault { kind: Kind::NotOffered, .. }) => return Ok(None),
            Err(fault) => bail!(job.locate(fault, Some(part))),
        };
        ensure!(film.frame_count > 0, "the day gave no frames");
        Ok(Some(Self { film, job, part, process }))
    }

    pub fn frame(&mut self, step: usize) -> Result<Frame> {
        self.ask::<Picture>(&Request::Frame(step)).map(Frame::from)
    }

    pub fn moves(&mut self) -> Result<Option<Vec<String>>> {
        self.ask(&Request::Moves)
    }

    fn ask<T: DeserializeOwned>(&mut self, request: &Request) -> Result<T> {
        let result = self.process.ask(request, Limits::default()).result;
        Ok(result.map_err(|fault| self.job.locate(fault, Some(self.part)))?)
    }
}
