//! Any error, as the plain data that is reported. It can leave the day's process.

use std::fmt::{self, Display};
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::{Deserialize, Serialize};

use crate::{Failure, ParseError, printable};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Diagnostic {
    pub kind: ErrorKind,
    /// The error and its causes.
    pub message: String,
    /// The input or the part that it is about.
    pub place: Option<String>,
    /// The line and column in the input, from 1.
    pub position: Option<(usize, usize)>,
    /// The line, with a caret.
    pub excerpt: Option<String>,
}

/// The cases of [`Failure`], and the other ways to go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ErrorKind {
    BadInput,
    NoSolution,
    Limit,
    Io,
    Failed,
    /// Cargo could not build the day, and has said why.
    NotBuilt,
    Unsolved,
    NotOffered,
}

impl ErrorKind {
    /// As JSON and `expected.tsv` have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::BadInput => "bad_input",
            Self::NoSolution => "no_solution",
            Self::Limit => "limit",
            Self::Io => "io",
            Self::Failed | Self::NotBuilt | Self::NotOffered => "failed",
            Self::Unsolved => "unsolved",
        }
    }
}

impl Diagnostic {
    pub fn new(kind: ErrorKind, message: impl Display) -> Self {
        Self { kind, message: message.to_string(), place: None, position: None, excerpt: None }
    }

    pub fn failed(message: impl Display) -> Self {
        Self::new(ErrorKind::Failed, message)
    }

    pub fn at(self, place: impl Display) -> Self {
        Self { place: Some(place.to_string()), ..self }
    }

    /// A part that is not written yet is no failure.
    pub fn is_failure(&self) -> bool {
        !matches!(self.kind, ErrorKind::Unsolved | ErrorKind::NotOffered)
    }

    /// What stands in place of an answer.
    pub fn phrase(&self) -> &'static str {
        match self.kind {
            ErrorKind::BadInput => "bad input",
            ErrorKind::NoSolution => "no solution",
            ErrorKind::Limit => "limit reached",
            ErrorKind::Io => "unreadable",
            ErrorKind::Failed | ErrorKind::NotBuilt => "failed",
            ErrorKind::Unsolved | ErrorKind::NotOffered => "not solved yet",
        }
    }

    /// All of it, excerpt included, and safe to print.
    pub fn report(&self) -> String {
        let line = printable(&self.to_string());
        match &self.excerpt {
            Some(excerpt) => format!("{line}\n{excerpt}"),
            None => line,
        }
    }

    /// Runs a day's code, and gives its error or its panic.
    pub(crate) fn catch<T>(work: impl FnOnce() -> anyhow::Result<T>) -> Result<T, Self> {
        match catch_unwind(AssertUnwindSafe(work)) {
            Ok(result) => result.map_err(|error| Self::from(&error)),
            Err(payload) => {
                let formatted = payload.downcast_ref::<String>().map(String::as_str);
                let message = formatted.or_else(|| payload.downcast_ref::<&str>().copied());
                Err(Self::failed(format!("panicked: {}", message.unwrap_or("no message"))))
            }
        }
    }
}

impl From<&anyhow::Error> for Diagnostic {
    fn from(error: &anyhow::Error) -> Self {
        if let Some(diagnostic) = error.downcast_ref::<Self>() {
            return diagnostic.clone();
        }
        let parse_error = error.downcast_ref::<ParseError>();
        let kind = match error.downcast_ref() {
            Some(Failure::NoSolution(_)) => ErrorKind::NoSolution,
            Some(Failure::Limit(_)) => ErrorKind::Limit,
            Some(Failure::Unsolved) => ErrorKind::Unsolved,
            Some(Failure::NotOffered) => ErrorKind::NotOffered,
            _ if parse_error.is_some() => ErrorKind::BadInput,
            _ if error.is::<io::Error>() => ErrorKind::Io,
            _ => ErrorKind::Failed,
        };
        let causes = error.chain().map(|cause| match cause.downcast_ref::<ParseError>() {
            Some(error) => error.message().to_owned(),
            None => cause.to_string(),
        });
        let in_the_input = parse_error.filter(|error| error.is_in(None));
        Self {
            position: in_the_input.and_then(|error| error.line().zip(error.column())),
            excerpt: in_the_input.and_then(ParseError::excerpt).map(str::to_owned),
            ..Self::new(kind, causes.collect::<Vec<_>>().join(": "))
        }
    }
}

impl Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.place, self.position) {
            (Some(place), Some((line, column))) => write!(f, "{place}:{line}:{column}: ")?,
            (Some(place), None) => write!(f, "{place}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Diagnostic {}
