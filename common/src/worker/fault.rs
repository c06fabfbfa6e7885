//! Errors, sorted into the kinds that the output names.

use std::fmt::{self, Display};
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::{Deserialize, Serialize};

use crate::{Failure, ParseError};

/// What went wrong, as plain data that can leave the day's process.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fault {
    /// Its kind.
    pub kind: Kind,
    /// The error and its causes.
    pub message: String,
    /// The line and column in the input, from 1.
    pub position: Option<(usize, usize)>,
    /// The line at fault, with a caret.
    pub excerpt: Option<String>,
}

/// The cases of [`Failure`], and the other ways to go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs)]
pub enum Kind {
    BadInput,
    NoSolution,
    Limit,
    Io,
    Failed,
    Unsolved,
    NotOffered,
}

impl Kind {
    /// As JSON and `expected.tsv` spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::BadInput => "bad_input",
            Self::NoSolution => "no_solution",
            Self::Limit => "limit",
            Self::Io => "io",
            Self::Failed | Self::NotOffered => "failed",
            Self::Unsolved => "unsolved",
        }
    }
}

impl Fault {
    /// A fault with no position.
    pub fn new(kind: Kind, message: impl Display) -> Self {
        Self { kind, message: message.to_string(), position: None, excerpt: None }
    }

    /// Runs a day's code, and makes a fault of its error or its panic.
    pub(crate) fn catch<T>(work: impl FnOnce() -> anyhow::Result<T>) -> Result<T, Self> {
        match catch_unwind(AssertUnwindSafe(work)) {
            Ok(result) => result.map_err(|error| Self::from(&error)),
            Err(payload) => {
                let formatted = payload.downcast_ref::<String>().map(String::as_str);
                let message = formatted.or_else(|| payload.downcast_ref::<&str>().copied());
                let message = message.unwrap_or("no message");
                Err(Self::new(Kind::Failed, format!("panicked: {message}")))
            }
        }
    }
}

impl From<&anyhow::Error> for Fault {
    fn from(error: &anyhow::Error) -> Self {
        let parse_error = error.downcast_ref::<ParseError>();
        let kind = match error.downcast_ref() {
            Some(Failure::NoSolution(_)) => Kind::NoSolution,
            Some(Failure::Limit(_)) => Kind::Limit,
            Some(Failure::Unsolved) => Kind::Unsolved,
            Some(Failure::NotOffered) => Kind::NotOffered,
            _ if parse_error.is_some() => Kind::BadInput,
            _ if error.is::<io::Error>() => Kind::Io,
            _ => Kind::Failed,
        };
        let causes = error.chain().map(|cause| match cause.downcast_ref::<ParseError>() {
            Some(error) => error.message().to_owned(),
            None => cause.to_string(),
        });
        Self {
            kind,
            message: causes.collect::<Vec<_>>().join(": "),
            position: parse_error.and_then(|error| error.line().zip(error.column())),
            excerpt: parse_error.and_then(ParseError::excerpt).map(str::to_owned),
        }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.excerpt.iter().try_for_each(|excerpt| write!(f, "\n{excerpt}"))
    }
}
