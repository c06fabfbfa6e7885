//! `runner bench`: parsing and both parts, over and over, with nothing kept between runs.

use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use common::{Input, Part};
use serde_json::json;

use crate::Status;
use crate::cli::BenchArgs;
use crate::day::{Day, PARTS};
use crate::inputs::{Inputs, Source};
use crate::problem::{Kind, Problem, note};
use crate::report::{duration, heading, json, unless_closed};
use crate::run::{locate, timed};

const WARM_UP: Duration = Duration::from_millis(100);
const MEASURE: Duration = Duration::from_millis(600);

/// The times of parsing, part 1, part 2, and the whole, which includes freeing what was parsed.
type Sample = [Duration; 4];
const STAGES: [&str; 4] = ["parse", "part 1", "part 2", "total"];

pub fn bench(args: &BenchArgs, inputs: &Inputs) -> Result<Status> {
    let day = Day::find(args.date)?;
    let source = inputs.choose_aloud(day.date, &args.source);
    if cfg!(debug_assertions) {
        note("this is a debug build; add --release for real times");
    }
    let samples = match measure(day, &source) {
        Ok(samples) => samples,
        Err((part, problem)) => {
            if args.json {
                unless_closed(json::print_problem(day, &source, part, &problem))?;
            } else {
                problem.print();
            }
            return Ok(Status::Failure);
        }
    };
    let quartiles: [[Duration; 3]; 4] = std::array::from_fn(|stage| {
        let mut times: Vec<_> = samples.iter().map(|sample| sample[stage]).collect();
        times.sort_unstable();
        [1, 2, 3].map(|quarter| times[times.len() * quarter / 4])
    });

    if args.json {
        let [parse, part1, part2, total] = quartiles.map(|[_, median, _]| median.as_nanos() as u64);
        let body = json!({
            "median_nanos": total, "parse_nanos": parse, "part1_nanos": part1, "part2_nanos": part2,
            "runs": samples.len(),
        });
        json::print(day, &source, None, body)?;
    } else {
        heading(day, &source)?;
        writeln!(io::stdout(), "{:>16}  middle half of {} runs", "median", samples.len())?;
        for (stage, quartiles) in STAGES.into_iter().zip(quartiles) {
            let [low, median, high] = quartiles.map(duration);
            writeln!(io::stdout(), "{stage:<6} {median:>9}  {low} to {high}")?;
        }
    }
    Ok(Status::Success)
}

type Stop = (Option<Part>, Problem);

fn measure(day: &Day, source: &Source) -> Result<Vec<Sample>, Stop> {
    let read = |parts: &'static [Part]| Ok((source.read(day, parts[0])?, parts));
    let batches: Result<Vec<_>> = source.batches(day, PARTS).map(read).collect();
    let batches = batches.map_err(|error| (None, Problem::from(&error).at(source)))?;
    let start = Instant::now();
    let (mut samples, mut warming) = (Vec::new(), true);
    while samples.is_empty() || start.elapsed() < WARM_UP + MEASURE {
        if warming && start.elapsed() > WARM_UP {
            (samples, warming) = (Vec::new(), false);
        }
        samples.push(sample(day, source, &batches)?);
    }
    Ok(samples)
}

fn sample(day: &Day, source: &Source, batches: &[(Input, &[Part])]) -> Result<Sample, Stop> {
    let mut sample = Sample::default();
    let start = Instant::now();
    for (input, parts) in batches {
        let (parsed, time) = timed(|| day.parse(black_box(input)));
        let parsed = parsed.map_err(|error| (None, Problem::from(&error).at(source)))?;
        sample[0] += time;
        for &part in *parts {
            let (answer, time) = timed(|| black_box(parsed.solve(part)));
            match answer.map_err(|error| Problem::from(&error)) {
                Ok(_) => sample[part as usize] = time,
                Err(Problem { kind: Kind::Unsolved | Kind::NotOffered, .. }) => {}
                Err(problem) => return Err((Some(part), locate(problem, day, source, part))),
            }
        }
    }
    sample[3] = start.elapsed();
    Ok(sample)
}
