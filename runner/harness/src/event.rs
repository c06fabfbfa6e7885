//! What running a day gives, for the output to print.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use common::{Answer, Part};

use crate::calendar::Date;
use crate::problem::Problem;

pub const MAX_INPUT_BYTES: u64 = 64 << 20;

/// The day and the input that some events are about.
#[derive(Clone)]
pub struct Subject {
    pub date: Date,
    pub title: String,
    pub source: Source,
    /// Whether the text is an example, as a file's can be too.
    pub is_example: bool,
}

/// Where an input comes from.
#[derive(Clone, PartialEq, Eq)]
pub enum Source {
    /// With its number, unless the day is too broken to list its examples.
    Example(Option<usize>),
    Stdin,
    File(PathBuf),
}

impl Source {
    pub fn is_example(&self) -> bool {
        matches!(self, Self::Example(_))
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Example(Some(number)) => write!(f, "example {number}"),
            Self::Example(None) => f.write_str("example"),
            Self::Stdin => f.write_str("stdin"),
            Self::File(path) => path.display().fmt(f),
        }
    }
}

pub enum Event {
    Parsed {
        summary: Option<String>,
        time: Duration,
    },
    /// These parts cannot start: the day does not build, or its input cannot be read or parsed.
    Blocked {
        parts: Vec<Part>,
        problem: Problem,
        time: Duration,
    },
    Finished(Outcome),
}

/// How one part went.
pub struct Outcome {
    pub part: Part,
    /// The number of the example that it ran on, which may have come as a file.
    pub example: Option<usize>,
    /// That example's answer.
    pub expected: Option<String>,
    pub result: Result<Answer, Problem>,
    pub time: Duration,
}

impl Event {
    pub fn time(&self) -> Duration {
        match self {
            Self::Parsed { time, .. } | Self::Blocked { time, .. } => *time,
            Self::Finished(outcome) => outcome.time,
        }
    }

    /// What went wrong, unless it is only that a part is not written yet.
    pub fn failure(&self) -> Option<&Problem> {
        let problem = match self {
            Self::Parsed { .. } => None,
            Self::Blocked { problem, .. } => Some(problem),
            Self::Finished(outcome) => outcome.result.as_ref().err(),
        };
        problem.filter(|problem| problem.is_failure())
    }

    /// Whether it is an answer that its example contradicts.
    pub fn is_wrong(&self) -> bool {
        matches!(self, Self::Finished(outcome) if outcome.is_right() == Some(false))
    }
}

impl Outcome {
    /// Unknown unless there is both an answer and an example's answer to compare it with.
    pub fn is_right(&self) -> Option<bool> {
        Some(self.result.as_ref().ok()?.agrees_with(self.expected.as_ref()?))
    }

    /// Whether it gives its example's answer, or with none to give, at least does not fail.
    pub fn passes(&self) -> bool {
        match self.expected {
            Some(_) => self.is_right() == Some(true),
            None => !self.result.as_ref().is_err_and(Problem::is_failure),
        }
    }
}

/// How an answer for a real input compares with what is known.
pub enum Standing {
    JudgedRight,
    Recorded,
    New,
    /// From this recorded answer.
    Differs(String),
    /// With the verdict that rules it out.
    Rejected(String),
}
