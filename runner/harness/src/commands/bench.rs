//! `bench`: how long days take.

use anyhow::Result;
use common::Part;
use common::worker::Timings;

use super::arguments::{
    SelectionArgs, SourceArgs, TimeoutArgs, mention_missing_inputs, part, parts,
};
use super::status::Status;
use crate::calendar::Date;
use crate::output::timings::{self, Row, Table};
use crate::output::{Report, json, note, print_error, unless_closed};
use crate::store::{Answers, Inputs, read_file};
use crate::worker::{Day, Days, Job, Measured, bench};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    selection: SelectionArgs,
    #[command(flatten)]
    source: SourceArgs,
    /// Time only parsing and this part
    #[arg(long, value_parser = part())]
    part: Option<Part>,
    #[command(flatten)]
    timeout: TimeoutArgs,
    /// Print one JSON object a day
    #[arg(long)]
    json: bool,
    /// Print a table of titles, stars and times for a README
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
}

pub fn run(args: &Args, days: Days, inputs: &Inputs) -> Result<Status> {
    let dates = days.select(args.selection.into())?;
    if cfg!(debug_assertions) && matches!(days, Days::Linked(_)) {
        note("this is a debug build; add --release for real times");
    }
    let days = days.load(&dates)?;
    let jobs: Vec<_> = days.iter().map(|day| jobs(day, args, inputs)).collect::<Result<_>>()?;
    mention_missing_inputs(jobs.iter().flatten().map(|job| &job.subject), inputs);

    let is_table = !(args.json || args.markdown || args.selection.is_one_day());
    let table = Table::new(days.iter().map(|day| &*day.title));
    if is_table {
        unless_closed(table.print_heading())?;
    }
    let mut rows = Vec::new();
    for jobs in &jobs {
        let subject = jobs[0].subject.clone();
        let stars = if args.markdown { stars(subject.date, inputs)? } else { 0 };
        let row = Row { timings: measure(jobs, args)?, subject, stars };
        unless_closed(match &row.timings {
            _ if is_table => table.print_row(&row),
            Ok(timings) if args.json => json::print_timings(&row.subject, timings),
            Ok(timings) if !args.markdown => timings::print_one(&row.subject, timings),
            _ => Ok(()),
        })?;
        rows.push(row);
    }
    if is_table {
        unless_closed(table.print_total(&rows))?;
    } else if args.markdown {
        unless_closed(timings::print_markdown(&rows))?;
    }
    Ok(if rows.iter().all(|row| row.timings.is_ok()) { Status::Success } else { Status::Failure })
}

/// Of several examples, the first for each part.
fn jobs<'a>(day: &'a Day, args: &Args, inputs: &Inputs) -> Result<Vec<Job<'a>>> {
    let mut jobs = Job::all(day, &args.source.choice(), &parts(args.part), inputs)?;
    let mut covered = Vec::new();
    for job in &mut jobs {
        job.drop_parts(&covered);
        covered.extend(&job.parts);
    }
    jobs.retain(|job| !job.parts.is_empty());
    Ok(jobs)
}

/// The times of one day's jobs together. A failure is reported, and leaves a word for the table.
fn measure(jobs: &[Job], args: &Args) -> Result<Result<Timings, &'static str>> {
    let mut all = Timings::default();
    for job in jobs {
        match bench(job, args.timeout.limits())? {
            Measured::Timed(timings) => all.add(&timings),
            Measured::Stopped(event) => {
                if args.json {
                    unless_closed(json::Lines::default().event(&job.subject, &event))?;
                } else if let Some(problem) = event.failure() {
                    print_error(problem);
                }
                return Ok(Err(event.failure().map_or("failed", |problem| problem.phrase())));
            }
        }
    }
    Ok(Ok(all))
}

fn stars(date: Date, inputs: &Inputs) -> Result<usize> {
    let input = inputs.real(date).and_then(|path| read_file(&path).ok());
    Ok(Answers::load(inputs, date)?.count(input.as_ref()))
}
