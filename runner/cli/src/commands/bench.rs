//! `bench`: how long days take.

use std::io::{self, Write};
use std::process::ExitCode;
use std::slice;
use std::time::Duration;

use anyhow::Result;
use bridge::Alternative;
use bridge::event::{Event, Source};
use bridge::host::{BENCH_TIME, Timings};

use super::arguments::{RunArgs, parts};
use super::solving;
use crate::calendar::Selection;
use crate::judge::{Purpose, admit};
use crate::output::timings::{self, NOT_COMPARED, Row};
use crate::output::{
    MarkdownTable, Progress, Report, json, mention_wait, note, print_error, unless_closed,
};
use crate::store::{Answers, Inputs, Workspace, readme};
use crate::worker::{Catalogue, Job, Limits, Program, time_rounds};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    run: RunArgs,
    /// Print a table of titles, stars and times for a README
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    /// Write that table between the lines `<!-- bench -->` and `<!-- /bench -->` of README.md
    #[arg(long, conflicts_with_all = ["json", "markdown", "part", "example", "input", "set"])]
    readme: bool,
}

pub fn run(args: &Args, catalogue: Catalogue, inputs: &Inputs) -> Result<ExitCode> {
    if args.readme {
        readme::ensure_marked(&Workspace::find()?)?;
    }
    let (programs, is_one_day) = args.run.programs(catalogue)?;
    let is_markdown = args.markdown || args.readme;
    if cfg!(debug_assertions) && matches!(catalogue, Catalogue::Linked(_)) {
        note("this is a debug build; add --release for real times");
    }
    let jobs = programs.iter().map(|program| jobs(program, args, inputs));
    let jobs: Vec<_> = jobs.collect::<Result<_>>()?;
    solving::mention_examples(jobs.iter().flatten(), inputs);

    let mut table = None;
    if !(args.run.json || is_markdown || is_one_day) {
        table = Some(timings::start_table(titles(&programs))?);
    }
    let mut rows = Vec::new();
    for jobs in &jobs {
        let stars = if is_markdown { stars(jobs[0].program, inputs)? } else { 0 };
        let timings = measure(jobs, args)?;
        let mut alternatives = Vec::new();
        for job in jobs.iter().flat_map(Job::alternatives).filter(|_| timings.is_ok()) {
            let timings = measure(slice::from_ref(&job), args)?;
            alternatives.extend(job.alternative.map(|alternative| (alternative, timings)));
        }
        let row = Row { job: &jobs[0], timings, alternatives, stars };
        unless_closed(match (&table, &row.timings) {
            (Some(table), _) => timings::print_row(table, &row),
            (_, Ok(timings)) if args.run.json => json::print_timings(&row, timings),
            (_, Ok(timings)) if !is_markdown => timings::print_one(&row, timings),
            _ => Ok(()),
        })?;
        rows.push(row);
    }
    if let Some(table) = &table {
        unless_closed(timings::print_total(table, &rows))?;
    } else if args.markdown {
        unless_closed(write!(io::stdout(), "{}", MarkdownTable::default().with(&rows)))?;
    } else if args.readme {
        let workspace = Workspace::find()?;
        let existing = [workspace.dates()?, catalogue.select(Selection::default())?].concat();
        let update = |old: &str| MarkdownTable::read(old, &existing).with(&rows).to_string();
        readme::update_table(&workspace, &workspace.lock(mention_wait)?, update)?;
        note("wrote the table in README.md");
    }
    Ok(if rows.iter().all(Row::is_complete) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// All that the table's column of titles will hold.
fn titles(programs: &[Program]) -> impl Iterator<Item = &str> {
    let alternatives = programs.iter().flat_map(|program| &program.alternatives);
    programs.iter().map(|program| &*program.title).chain(alternatives.map(|one| &*one.name))
}

/// Of several examples, the first for each part.
fn jobs<'a>(program: &'a Program, args: &Args, inputs: &Inputs) -> Result<Vec<Job<'a>>> {
    let mut jobs = args.run.source.jobs(program, &parts(args.run.part), inputs)?;
    let mut covered = Vec::new();
    for job in &mut jobs {
        job.keep_parts(|part| !covered.contains(&part));
        covered.extend(&job.parts);
    }
    jobs.retain(|job| !job.parts.is_empty());
    Ok(jobs)
}

/// The times of one day's jobs together. A failure is reported, and leaves a word for the table.
fn measure(jobs: &[Job], args: &Args) -> Result<Result<Timings, &'static str>> {
    let mut all = Timings::default();
    for job in jobs {
        match time_job(job, args.run.timeout.limits_for(job))? {
            Measured::Timed(timings) => all.add(&timings),
            Measured::Stopped(event) => {
                let limit = event.error().filter(|error| Alternative::is_excused_by(error));
                if let (Some(limit), Some(_)) = (limit, &job.alternative) {
                    note(format!("{limit}; it is {NOT_COMPARED}"));
                    return Ok(Err(NOT_COMPARED));
                }
                if args.run.json {
                    unless_closed(json::Lines::default().event(job, &event))?;
                } else if let Some(error) = event.error() {
                    print_error(error);
                }
                return Ok(Err(event.error().map_or("failed", |error| error.phrase())));
            }
        }
    }
    Ok(Ok(all))
}

enum Measured {
    Timed(Timings),
    /// By this failure.
    Stopped(Event),
}

/// The job is solved once as usual, which shows what the day prints. The rounds then run silently.
fn time_job(job: &Job, limits: Limits) -> Result<Measured> {
    let mut events = Vec::new();
    solving::solve(job, limits, &mut |event| {
        events.push(event);
        Ok(())
    })?;
    let mut once = [Duration::ZERO; 4];
    let mut solved = Vec::new();
    for event in events {
        let stage = match &event {
            _ if event.error().is_some() => return Ok(Measured::Stopped(event)),
            Event::Parsed { .. } => Timings::PARSE,
            Event::Finished(outcome) if outcome.result.is_ok() => {
                solved.push(outcome.task.part);
                outcome.task.part as usize
            }
            _ => continue,
        };
        once[stage] += event.time();
        once[Timings::WHOLE] += event.time();
    }
    let date = job.program.date;
    let first = once[Timings::WHOLE];
    let only_once = Measured::Timed(Timings { stages: once.map(|time| [time; 3]), runs: 1 });
    // A slow day is not kept running for a second figure.
    if first > BENCH_TIME {
        return Ok(only_once);
    }
    let progress = Progress::start(format!("timing {date}"));
    let timings = match time_rounds(job, &solved, limits) {
        Ok(timings) => timings,
        Err(error) => {
            let event =
                Event::Blocked { parts: solved, error: error.at(date), time: Duration::ZERO };
            return Ok(Measured::Stopped(event));
        }
    };
    drop(progress);
    // A `static` outlives a round, and makes the later ones look faster than the day is.
    let median = timings.median(Timings::WHOLE);
    if first > Duration::from_millis(20) && first > median * 100 {
        note(format!("only the first run of {date} counts, since later ones seem to use a cache"));
        return Ok(only_once);
    }
    Ok(Measured::Timed(timings))
}

fn stars(program: &Program, inputs: &Inputs) -> Result<usize> {
    let date = program.date;
    let path = inputs.path(date);
    let mut answers = Answers::load(inputs, date)?;
    if let Ok(text) = bridge::inputs::read(&path) {
        answers = answers.for_input(&text);
        let job = Job::of_text(program, Source::File(path), Ok(text), &[]);
        if let Err(why) = admit(&job.origin(), Purpose::Show) {
            note(why);
            return Ok(0);
        }
    }
    answers.read_page(inputs, date)?;
    Ok(answers.stars())
}
