//! With no command: solving days and printing the results.

use std::process::ExitCode;

use anyhow::{Result, bail};
use bridge::event::{Comparison, Event};
use bridge::print::Stages;

use super::arguments::{RunArgs, parts};
use super::solving;
use crate::judge::Origin;
use crate::output::{ManyDays, Report, json, note, print_error, unless_closed};
use crate::store::Inputs;
use crate::usage::Usage;
use crate::worker::Catalogue;

pub fn run(args: &RunArgs, catalogue: Catalogue, inputs: &Inputs) -> Result<ExitCode> {
    let (programs, is_one_day) = args.programs(catalogue)?;
    let mut jobs = Vec::new();
    for program in &programs {
        jobs.extend(args.source.jobs(program, &parts(args.part), inputs)?);
    }
    solving::mention_examples(&jobs, inputs);

    let mut report: Box<dyn Report> = if args.json {
        Box::new(json::Lines::default())
    } else if is_one_day {
        Box::new(Stages::default())
    } else {
        Box::new(ManyDays::start(programs.iter().map(|program| &*program.title))?)
    };
    let mut status = ExitCode::SUCCESS;
    let mut has_result = false;
    for job in &jobs {
        unless_closed(report.begin(job))?;
        let answers = solving::answers_to_show(job, inputs);
        solving::solve(job, args.timeout.limits(), &mut |mut event| {
            if let (Event::Finished(outcome), Some(answers)) = (&mut event, &answers) {
                let origin =
                    if args.source.input.is_some() { Origin::NamedFile } else { job.origin() };
                let comparison = solving::compare(answers, outcome, origin);
                // Agreement goes without saying.
                if matches!(comparison, Comparison::Contradicted(_)) {
                    outcome.comparison = comparison;
                }
            }
            has_result |= !matches!(event, Event::Parsed { .. });
            if event.is_failure() {
                status = ExitCode::FAILURE;
            }
            if let Some(error) = event.error().filter(|_| !args.json) {
                print_error(error);
            }
            Ok(unless_closed(report.event(job, &event))?)
        })?;
        unless_closed(report.end(job))?;
    }
    if is_one_day && !has_result {
        bail!(Usage(format!("{} has no part 2", programs[0].date)));
    }
    unless_closed(report.finish())?;
    if is_one_day && args.part.is_none() && jobs[0].source.is_built_in() {
        for part in programs[0].parts_without_example() {
            note(format!(
                "no example has an answer for part {part}; `--part {part}` runs it anyway"
            ));
        }
    }
    Ok(status)
}
