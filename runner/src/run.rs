//! Running one day on one source, as a stream of timed events.

use std::time::{Duration, Instant};

use anyhow::Result;
use common::{Answer, Part};

use crate::day::Day;
use crate::inputs::Source;
use crate::problem::{Kind, Problem};

pub enum Event {
    Parsed {
        summary: Option<String>,
        time: Duration,
    },
    Solved {
        part: Part,
        answer: Answer,
        time: Duration,
    },
    /// With no part, the input could not be read or parsed.
    Stopped {
        part: Option<Part>,
        problem: Problem,
        time: Duration,
    },
}

impl Event {
    pub fn time(&self) -> Duration {
        let (Self::Parsed { time, .. } | Self::Solved { time, .. } | Self::Stopped { time, .. }) =
            self;
        *time
    }

    /// What went wrong, unless it is only that a part is not written yet.
    pub fn failure(&self) -> Option<&Problem> {
        match self {
            Self::Stopped { problem, .. } if problem.kind != Kind::Unsolved => Some(problem),
            _ => None,
        }
    }
}

/// Tells `observe` of each event as it happens, since a later part may take long. A part that the
/// day does not have is passed over.
pub fn run(
    day: &Day,
    source: &Source,
    parts: &[Part],
    mut observe: impl FnMut(Event) -> Result<()>,
) -> Result<()> {
    for batch in source.batches(day, parts) {
        let (parsed, time) = match source.read(day, batch[0]) {
            Ok(input) => timed(|| day.parse(&input)),
            Err(error) => (Err(error), Duration::ZERO),
        };
        let parsed = match parsed.and_then(|parsed| Ok((parsed.summary()?, parsed))) {
            Ok((summary, parsed)) => observe(Event::Parsed { summary, time }).map(|()| parsed)?,
            Err(error) => {
                let problem = Problem::from(&error).at(source);
                observe(Event::Stopped { part: None, problem, time })?;
                continue;
            }
        };
        for &part in batch {
            let (answer, time) = timed(|| parsed.solve(part));
            match answer.map_err(|error| Problem::from(&error)) {
                Ok(answer) => observe(Event::Solved { part, answer, time })?,
                Err(problem) if problem.kind == Kind::NotOffered => {}
                Err(problem) => {
                    let problem = locate(problem, day, source, part);
                    observe(Event::Stopped { part: Some(part), problem, time })?;
                }
            }
        }
    }
    Ok(())
}

/// Bad input is placed in its file even when a part finds it.
pub fn locate(problem: Problem, day: &Day, source: &Source, part: Part) -> Problem {
    match problem.kind {
        Kind::BadInput => problem.at(source),
        _ => problem.at(format_args!("{} part {part}", day.date)),
    }
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

#[cfg(test)]
mod tests {
    use common::{Input, Puzzle};

    use super::*;
    use crate::day::PARTS;

    /// Part 1 panics, and part 2 has its own example and a wide answer.
    struct Awkward(u128, bool);

    impl Puzzle for Awkward {
        const YEAR: u16 = 2015;
        const DAY: u8 = 1;
        const TITLE: &str = "Awkward";
        const EXAMPLE: &str = "1";
        const EXAMPLE_2: &str = "100";

        fn parse(input: &Input) -> Result<Self> {
            Ok(Self(input.number(input)?, input.is_example()))
        }

        fn part1(&self) -> Result<Answer> {
            panic!("stuck on {}", self.0)
        }

        fn part2(&self) -> Result<Answer> {
            Ok(Answer::from(1_u128 << self.0).with_detail(format!("example: {}", self.1)))
        }
    }

    #[test]
    fn a_panic_stops_only_its_own_part() {
        let mut seen = Vec::new();
        let observe = |event| {
            seen.push(match event {
                Event::Parsed { .. } => "parsed".to_owned(),
                Event::Solved { answer, .. } => format!("{} {:?}", answer.text(), answer.detail()),
                Event::Stopped { problem, .. } => format!("{}: {problem}", problem.kind.name()),
            });
            Ok(())
        };
        run(&Day::of::<Awkward>(), &Source::Example, PARTS, observe).unwrap();
        let panicked = "failed: 2015 day 1 part 1: panicked: stuck on 1";
        let solved = "1267650600228229401496703205376 Some(\"example: true\")";
        assert_eq!(seen, ["parsed", panicked, "parsed", solved]);
    }
}
