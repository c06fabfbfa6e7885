//! Errors, sorted into the kinds that the output names.

use std::fmt::{self, Display};
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use common::{Failure, ParseError, printable};
use itertools::Itertools;

/// Wrong usage, which exits with status 2.
#[derive(Debug)]
pub struct Usage(pub String);

impl Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// As JSON spells it.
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

    /// As it stands in place of an answer.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::BadInput => "bad input",
            Self::NoSolution => "no solution",
            Self::Limit => "limit reached",
            Self::Io => "unreadable",
            Self::Failed | Self::NotOffered => "failed",
            Self::Unsolved => "not solved yet",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub kind: Kind,
    pub message: String,
    pub parse_error: Option<Box<ParseError>>,
    /// The input or the part that it is about.
    place: Option<String>,
}

impl Problem {
    pub fn at(self, place: impl Display) -> Self {
        Self { place: Some(place.to_string()), ..self }
    }

    pub fn print(&self) {
        let style = AnsiColor::Red.on_default().bold();
        tell(style, "error", self);
        if let Some(excerpt) = self.parse_error.as_ref().and_then(|error| error.excerpt()) {
            let _ = writeln!(io::stderr(), "{excerpt}");
        }
    }
}

impl From<&anyhow::Error> for Problem {
    fn from(error: &anyhow::Error) -> Self {
        if let Some(problem) = error.downcast_ref::<Self>() {
            return problem.clone();
        }
        let parse_error = error.downcast_ref::<ParseError>().cloned().map(Box::new);
        let kind = match error.downcast_ref() {
            Some(Failure::NoSolution(_)) => Kind::NoSolution,
            Some(Failure::Limit(_)) => Kind::Limit,
            Some(Failure::Unsolved) => Kind::Unsolved,
            Some(Failure::NotOffered) => Kind::NotOffered,
            _ if parse_error.is_some() => Kind::BadInput,
            _ if error.is::<io::Error>() => Kind::Io,
            _ => Kind::Failed,
        };
        let mut causes = error.chain().map(|cause| match cause.downcast_ref::<ParseError>() {
            Some(error) => error.message().to_owned(),
            None => cause.to_string(),
        });
        Self { kind, message: causes.join(": "), parse_error, place: None }
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            f.write_str(place)?;
            let position = self.parse_error.as_ref().and_then(|at| at.line().zip(at.column()));
            if let Some((line, column)) = position {
                write!(f, ":{line}:{column}")?;
            }
            f.write_str(": ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}

/// A remark on standard error.
pub fn note(message: impl Display) {
    tell(AnsiColor::Cyan.on_default().bold(), "note", message);
}

fn tell(style: Style, label: &str, message: impl Display) {
    let message = printable(&message.to_string());
    // There is nowhere to report that standard error is closed.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}
