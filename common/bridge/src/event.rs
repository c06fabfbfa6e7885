//! What running a day gives, for the output to print.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::examples::Task;
use crate::protocol::Reply;
use crate::{Answer, Diagnostic, ErrorKind, Failure, Part, days_in_year};

/// Where an input comes from.
#[derive(Clone, PartialEq, Eq)]
pub enum Source {
    /// With its number, unless the day is too broken to list its examples.
    Example(Option<usize>),
    Stdin,
    File(PathBuf),
}

impl Source {
    /// `-` is standard input.
    pub fn of_path(path: &Path) -> Self {
        if path == "-" { Self::Stdin } else { Self::File(path.into()) }
    }

    /// Whether it is one of the examples that are built into the day.
    pub fn is_built_in(&self) -> bool {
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
    pub comparison: Comparison,
}

/// How an answer compares with what is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// There is no answer, or it has not been compared.
    Unknown,
    /// It is a real input's, and nothing is known of it yet.
    New,
    Same(Authority),
    /// It is not the example's answer, which this gives.
    Wrong(String),
    /// With what speaks against an answer to a real input.
    Contradicted(String),
}

impl Comparison {
    /// What speaks against the answer.
    pub fn objection(&self) -> Option<String> {
        match self {
            Self::Unknown | Self::New | Self::Same(_) => None,
            Self::Wrong(expected) => Some(format!("wrong, expected {expected}")),
            Self::Contradicted(why) => Some(why.clone()),
        }
    }
}

/// Where a known answer comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Authority {
    Example,
    Record,
    Site,
    /// A kept page, which may be another account's.
    Page,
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
            Self::Finished(outcome) => outcome.is_failure(),
            _ => self.error().is_some(),
        }
    }
}

impl Outcome {
    /// Compares the reply with the example's answer, if the task has one.
    ///
    /// A part that the day leaves out is not solved yet. The exception is part 2 of a year's last
    /// day, which does not exist and so has no outcome.
    pub fn new(year: u16, day: u8, task: &Task, reply: Reply<Answer>) -> Option<Self> {
        let Reply { mut result, time } = reply;
        if let Err(error @ Diagnostic { kind: ErrorKind::NotOffered, .. }) = &mut result {
            if task.part == Part::Two && day == days_in_year(year) {
                return None;
            }
            error.kind = ErrorKind::Unsolved;
            error.message = Failure::Unsolved.to_string();
        }
        let comparison = match (&result, task.expected_answer()) {
            (Ok(answer), Some(expected)) if answer.agrees_with(expected) => {
                Comparison::Same(Authority::Example)
            }
            (Ok(_), Some(expected)) => Comparison::Wrong(expected.into()),
            _ => Comparison::Unknown,
        };
        Some(Self { task: task.clone(), result, time, comparison })
    }

    /// Whether it is an error, or an answer that its example contradicts.
    pub fn is_failure(&self) -> bool {
        self.result.as_ref().is_err_and(Diagnostic::is_failure)
            || matches!(self.comparison, Comparison::Wrong(_))
    }

    /// Whether the part is ready for the real input, as one that is not written yet is not.
    pub fn passes(&self) -> bool {
        !self.is_failure() && (self.result.is_ok() || self.task.expected.is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::examples::Examples;

    #[test]
    fn an_unwritten_part_is_no_failure_and_passes_only_with_no_answer_to_give() {
        let examples = Examples::read("[[example]]\npart1 = 7", "a").unwrap();
        let tasks = examples.tasks_on("a".into(), &Part::BOTH);
        let outcomes = |task| {
            let error = |kind| Err(Diagnostic::new(kind, ""));
            [Ok(7.into()), Ok(8.into()), error(ErrorKind::Unsolved), error(ErrorKind::Limit)].map(
                |result| {
                    Outcome::new(2015, 1, task, Reply { result, time: Duration::ZERO }).unwrap()
                },
            )
        };
        assert_eq!(outcomes(&tasks[0]).map(|o| o.passes()), [true, false, false, false]);
        assert_eq!(outcomes(&tasks[0]).map(|o| o.is_failure()), [false, true, false, true]);
        assert_eq!(outcomes(&tasks[1]).map(|o| o.passes()), [true, true, true, false]);
    }
}
