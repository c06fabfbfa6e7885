//! With no command: solving days and printing the results.

use anyhow::{Result, bail};
use common::Part;

use super::arguments::{
    SelectionArgs, SourceArgs, TimeoutArgs, mention_missing_inputs, part, parts,
};
use super::status::Status;
use crate::event::Event;
use crate::output::{OneDay, Report, Table, json, note, print_error, unless_closed};
use crate::problem::Usage;
use crate::store::Inputs;
use crate::worker::{Days, Job, solve};

#[derive(clap::Args, Default, PartialEq)]
pub struct Args {
    #[command(flatten)]
    selection: SelectionArgs,
    #[command(flatten)]
    source: SourceArgs,
    /// Solve only this part
    #[arg(long, value_parser = part())]
    part: Option<Part>,
    #[command(flatten)]
    timeout: TimeoutArgs,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, days: Days, inputs: &Inputs) -> Result<Status> {
    let days = days.load(&days.select(args.selection.into())?)?;
    let mut jobs = Vec::new();
    for day in &days {
        jobs.extend(Job::all(day, &args.source.choice(), &parts(args.part), inputs)?);
    }
    mention_missing_inputs(jobs.iter().map(|job| &job.subject), inputs);

    let mut report: Box<dyn Report> = if args.json {
        Box::new(json::Lines::default())
    } else if args.selection.is_one_day() {
        Box::new(OneDay::default())
    } else {
        let table = Table::new(days.iter().map(|day| &*day.title));
        unless_closed(table.print_heading())?;
        Box::new(table)
    };
    let (mut status, mut has_result) = (Status::Success, false);
    for job in &jobs {
        unless_closed(report.begin(&job.subject))?;
        solve(job, args.timeout.limits(), &mut |event| {
            has_result |= !matches!(event, Event::Parsed { .. });
            if event.failure().is_some() || event.is_wrong() {
                status = Status::Failure;
            }
            if let Some(problem) = event.failure().filter(|_| !args.json) {
                print_error(problem);
            }
            Ok(unless_closed(report.event(&job.subject, &event))?)
        })?;
        unless_closed(report.end(&job.subject))?;
    }
    if args.selection.is_one_day() && !has_result {
        bail!(Usage(format!("{} has no part 2", days[0].date)));
    }
    unless_closed(report.finish())?;
    if args.selection.is_one_day() && args.part.is_none() && jobs[0].subject.source.is_example() {
        for part in days[0].parts_without_example() {
            note(format!(
                "no example has an answer for part {part}; `--part {part}` runs it anyway"
            ));
        }
    }
    Ok(status)
}
