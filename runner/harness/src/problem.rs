//! What goes wrong, and where.

use std::fmt::{self, Display};

use common::worker::{Fault, Kind};

/// Wrong usage, which exits with status 2.
#[derive(Debug)]
pub struct Usage(pub String);

impl Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}

/// A fault, with the input or the part that it is about.
#[derive(Clone, Debug)]
pub struct Problem {
    pub fault: Fault,
    place: Option<String>,
}

impl Problem {
    pub fn new(fault: Fault, place: impl Display) -> Self {
        Self { fault, place: Some(place.to_string()) }
    }

    /// A part that is not written yet is no failure.
    pub fn is_failure(&self) -> bool {
        self.fault.kind != Kind::Unsolved
    }

    /// What stands in place of an answer.
    pub fn phrase(&self) -> &'static str {
        match self.fault.kind {
            Kind::BadInput => "bad input",
            Kind::NoSolution => "no solution",
            Kind::Limit => "limit reached",
            Kind::Io => "unreadable",
            Kind::Failed | Kind::NotOffered => "failed",
            Kind::Unsolved => "not solved yet",
        }
    }
}

impl From<&anyhow::Error> for Problem {
    fn from(error: &anyhow::Error) -> Self {
        let unplaced = || Self { fault: error.into(), place: None };
        error.downcast_ref::<Self>().map_or_else(unplaced, Self::clone)
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.place, self.fault.position) {
            (Some(place), Some((line, column))) => write!(f, "{place}:{line}:{column}: ")?,
            (Some(place), None) => write!(f, "{place}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.fault.message)
    }
}

impl std::error::Error for Problem {}
