//! What running a day gives, for the output to print.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use bridge::examples::{Grade, Task};
use bridge::{Answer, Diagnostic, Part};

use crate::calendar::Date;

/// The day and the input that some events are about.
#[derive(Clone)]
pub struct Subject {
    pub date: Date,
    pub title: String,
    pub source: Source,
    /// Whether the text is an example, as a file's can be too.
    pub is_example: bool,
}

impl Subject {
    /// The name of a part, or with none, of the parsing.
    pub fn stage_name(&self, part: Option<Part>) -> String {
        match part {
            Some(part) => format!("{} part {part}", self.date),
            None => format!("{}, parsing {}", self.date, self.source),
        }
    }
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
        error: Diagnostic,
        time: Duration,
    },
    Finished(Outcome),
}

/// How one part went.
pub struct Outcome {
    pub task: Task,
    pub result: Result<Answer, Diagnostic>,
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
    pub fn error(&self) -> Option<&Diagnostic> {
        let error = match self {
            Self::Parsed { .. } => None,
            Self::Blocked { error, .. } => Some(error),
            Self::Finished(outcome) => outcome.result.as_ref().err(),
        };
        error.filter(|error| error.is_failure())
    }

    /// Whether it is an error, or an answer that its example contradicts.
    pub fn is_failure(&self) -> bool {
        match self {
            Self::Finished(outcome) => outcome.grade().is_failure(),
            _ => self.error().is_some(),
        }
    }
}

impl Outcome {
    pub fn grade(&self) -> Grade {
        self.task.grade(&self.result)
    }
}
