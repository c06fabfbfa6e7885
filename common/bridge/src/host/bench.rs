//! Parsing and solving over and over, each time from the text.

use std::hint::black_box;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::{Alternative, Day, Diagnostic, Part, Text};

/// How long the rounds go on, with the warm-up.
pub const BENCH_TIME: Duration = Duration::from_millis(700);
const WARM_UP: Duration = Duration::from_millis(100);

/// The lower quartile, the median and the upper quartile.
type Quartiles = [Duration; 3];

/// What the rounds took.
#[derive(Default, Serialize, Deserialize)]
pub struct Timings {
    /// Parsing, part 1, part 2, and the whole, which includes freeing what was parsed.
    pub stages: [Quartiles; 4],
    /// How many rounds count.
    pub runs: usize,
}

impl Timings {
    /// The stage before the parts, each of which is at its own number.
    pub const PARSE: usize = 0;
    /// The stage after them.
    pub const WHOLE: usize = 3;

    pub fn median(&self, stage: usize) -> Duration {
        self.stages[stage][1]
    }

    /// Takes in the times of other work, such as a part that has an example of its own.
    pub fn add(&mut self, other: &Self) {
        for (time, more) in
            self.stages.as_flattened_mut().iter_mut().zip(other.stages.as_flattened())
        {
            *time += *more;
        }
        self.runs += other.runs;
    }
}

pub(super) fn bench(
    day: &Day,
    text: &Text,
    parts: &[Part],
    alternative: Option<&Alternative>,
) -> Result<Timings, Diagnostic> {
    let start = Instant::now();
    let mut rounds = Vec::new();
    let mut warming = true;
    while rounds.is_empty() || start.elapsed() < BENCH_TIME {
        if warming && start.elapsed() > WARM_UP {
            rounds = Vec::new();
            warming = false;
        }
        rounds.push(round(day, text, parts, alternative)?);
    }
    let stages = std::array::from_fn(|stage| {
        let mut times: Vec<_> = rounds.iter().map(|round| round[stage]).collect();
        times.sort_unstable();
        [1, 2, 3].map(|quarter| times[times.len() * quarter / 4])
    });
    Ok(Timings { stages, runs: rounds.len() })
}

fn round(
    day: &Day,
    text: &Text,
    parts: &[Part],
    alternative: Option<&Alternative>,
) -> Result<[Duration; 4], Diagnostic> {
    let mut times = [Duration::ZERO; 4];
    let start = Instant::now();
    let parsed = day.read(black_box(text))?;
    times[Timings::PARSE] = start.elapsed();
    for &part in parts {
        let start = Instant::now();
        black_box(parsed.solve(part, alternative))?;
        times[part as usize] = start.elapsed();
    }
    drop(parsed);
    times[Timings::WHOLE] = start.elapsed();
    Ok(times)
}
