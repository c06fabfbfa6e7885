//! A part's pictures, fetched from the day's process as they are needed.

use anyhow::{Result, bail, ensure};
use bridge::protocol::{AnimationInfo, FlatFrame, Request};
use bridge::{Diagnostic, ErrorKind, Part};
use serde::de::DeserializeOwned;

use super::job::Job;
use super::process::{Limits, Process};
use super::solve::parse;

pub struct Show<'a> {
    pub info: AnimationInfo,
    job: &'a Job<'a>,
    part: Part,
    process: Process,
}

impl<'a> Show<'a> {
    /// Starts on one of the job's parts, if the day has pictures of it. Only the frames at multiples
    /// of `every`, and the last, may be asked for.
    pub fn start(job: &'a Job, part: Part, every: usize) -> Result<Option<Self>> {
        let task = job.tasks()?.iter().find(|task| task.part == part);
        let text = &task.expect("the part is one of the job's").text;
        let (mut process, _) = parse(job, text, Limits::default()).result?;
        let request = Request::Show { part, every };
        let info: AnimationInfo = match process.ask(&request, Limits::default()).result {
            Ok(info) => info,
            Err(Diagnostic { kind: ErrorKind::NotOffered, .. }) => return Ok(None),
            Err(error) => bail!(job.locate(error, Some(part))),
        };
        ensure!(info.frame_count > 0, "the day gave no frames");
        Ok(Some(Self { info, job, part, process }))
    }

    pub fn frame(&mut self, step: usize) -> Result<FlatFrame> {
        self.ask(&Request::Frame(step))
    }

    pub fn moves(&mut self) -> Result<Option<Vec<String>>> {
        self.ask(&Request::Moves)
    }

    fn ask<T: DeserializeOwned>(&mut self, request: &Request) -> Result<T> {
        let result = self.process.ask(request, Limits::default()).result;
        Ok(result.map_err(|error| self.job.locate(error, Some(self.part)))?)
    }
}
