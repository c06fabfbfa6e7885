//! The arguments that several commands take.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use bridge::Part;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::calendar::{Date, Selection};
use crate::output::note;
use crate::store::{Inputs, Workspace, stamps};
use crate::usage::Usage;
use crate::worker::{Catalogue, Job, Limits, Program};

// What a plain run and `bench` both take.
#[derive(Args, Default, PartialEq)]
pub struct RunArgs {
    #[command(flatten)]
    pub selection: SelectionArgs,
    #[command(flatten)]
    pub source: SourceArgs,
    /// Run only this part
    #[arg(long, value_parser = part())]
    pub part: Option<Part>,
    #[command(flatten)]
    pub timeout: TimeoutArgs,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

impl RunArgs {
    /// The chosen days, built, and whether one day was asked for.
    pub fn programs(&self, catalogue: Catalogue) -> Result<(Vec<Program>, bool)> {
        let selection = self.selection.selection(catalogue)?;
        let is_one_day = selection.day.is_some();
        if !is_one_day && (self.source.input.is_some() || !self.source.examples.set.is_empty()) {
            bail!(Usage("--input and --set need a <DAY>".into()));
        }
        let programs = catalogue.load(&catalogue.select(selection)?)?;
        if is_one_day && !self.json {
            programs[0].ensure_built()?;
        }
        Ok((programs, is_one_day))
    }
}

#[derive(Args, Clone, Copy)]
pub struct DateArgs {
    /// The event's year, or alone, a day [default: the day whose folder was edited last]
    year: Option<u16>,
    /// The day in December
    day: Option<u8>,
}

impl DateArgs {
    pub fn date(self, catalogue: Catalogue) -> Result<Date> {
        let Self { year, day } = self;
        match (SelectionArgs { year, day }).selection(catalogue)? {
            Selection { year: Some(year), day: Some(day) } => Ok(Date { year, day }),
            Selection { year: Some(year), .. } => bail!(Usage(format!("give a day after {year}"))),
            _ => Ok(edited_last()
                .map_err(|why| Usage(format!("give a year and a day; without them, {why}")))?),
        }
    }
}

fn edited_last() -> Result<Date> {
    let workspace = Workspace::find()?;
    let edited = |&date: &Date| stamps(&workspace.folder(date)).into_values().max();
    workspace.dates()?.into_iter().max_by_key(edited).context("the workspace has no day yet")
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct SelectionArgs {
    /// Only this year; or alone, a day of the latest year that has it
    #[arg(value_parser = year)]
    year: Option<u16>,
    /// Only this day
    day: Option<u8>,
}

impl SelectionArgs {
    /// A lone number up to 25 is that day of the latest year that has it.
    pub fn selection(self, catalogue: Catalogue) -> Result<Selection> {
        let Self { year: Some(number @ 1..=25), day: None } = self else {
            return Ok(Selection { year: self.year, day: self.day });
        };
        let mut dates = catalogue.select(Selection::default())?.into_iter();
        let date = dates.rfind(|date| u16::from(date.day) == number);
        let date = date.ok_or_else(|| Usage(format!("no year has a crate for day {number}")))?;
        note(format!("{number} is taken for {date}"));
        Ok(date.into())
    }
}

#[derive(Args, Default, PartialEq)]
pub struct SourceArgs {
    /// Read this file, or standard input for -
    #[arg(long, value_name = "FILE", conflicts_with = "example")]
    pub input: Option<PathBuf>,
    #[command(flatten)]
    examples: ExampleArgs,
}

// The part of `SourceArgs` that `watch` takes too.
#[derive(Args, Default, PartialEq)]
pub struct ExampleArgs {
    /// Use the built-in examples, or only the Nth
    #[arg(long, value_name = "N", require_equals = true)]
    pub example: Option<Option<usize>>,
    /// Give `input.setting` a value for this run; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    pub set: Vec<(String, String)>,
}

impl SourceArgs {
    /// A job for the chosen file or the real input, or else for each example that is for `parts`.
    pub fn jobs<'a>(
        &self,
        program: &'a Program,
        parts: &[Part],
        inputs: &Inputs,
    ) -> Result<Vec<Job<'a>>> {
        let file = self.input.clone().or_else(|| inputs.real(program.date));
        let mut jobs = match (file, self.examples.example) {
            (Some(path), None) => vec![Job::of_file(program, &path, parts)],
            (_, only) => Job::of_examples(program, only.flatten(), parts)?,
        };
        jobs.iter_mut().for_each(|job| job.set(&self.examples.set));
        Ok(jobs)
    }
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct TimeoutArgs {
    /// Stop parsing or a part after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

impl TimeoutArgs {
    pub fn limits(self) -> Limits<'static> {
        Limits { timeout: self.timeout, is_cancelled: None }
    }

    /// An alternative may be a brute force that suits only the examples, so it always has a limit.
    pub fn limits_for(self, job: &Job) -> Limits<'static> {
        let default = job.alternative.as_ref().map(|_| Duration::from_secs(10));
        Self { timeout: self.timeout.or(default) }.limits()
    }
}

pub fn part() -> impl TypedValueParser<Value = Part> {
    PossibleValuesParser::new(["1", "2"])
        .map(|part| if part == "1" { Part::One } else { Part::Two })
}

/// The part that `--part` names, or else both.
pub fn parts(part: Option<Part>) -> Vec<Part> {
    part.map_or(Part::BOTH.into(), |part| vec![part])
}

/// A mistyped command lands here, so the message covers both.
fn year(word: &str) -> Result<u16, &'static str> {
    word.parse().map_err(|_| "expected a year such as 2022, or a command")
}

fn setting(word: &str) -> Result<(String, String), &'static str> {
    let pair = word.split_once('=').filter(|(name, _)| !name.is_empty());
    pair.map(|(name, value)| (name.into(), value.into())).ok_or("expected NAME=VALUE")
}

fn seconds(word: &str) -> Result<Duration, &'static str> {
    let time = word.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}
