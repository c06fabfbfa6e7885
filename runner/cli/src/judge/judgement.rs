//! What the judge is asked, and what it replies.

use bridge::event::Authority;

use super::objection::Objection;

/// What an answer is wanted for. These are the columns of the manual's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// In a run, in `watch`, or as a star.
    Show,
    Check,
    Record,
    Submit,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The answer is known already, and nothing is to be done.
    Confirmed(Authority),
    /// It was typed, and the site has accepted it for another version of the input.
    AcceptedElsewhere,
    /// It is neither confirmed nor contradicted, and nothing is to be done.
    Unknown,
    /// The objection is worth saying, but is no failure.
    Excused(Objection),
    /// `--force` would get past this.
    HeldBack(Objection),
    Against(Objection),
    Record,
    /// The site has accepted it already, so it need not be sent.
    RecordAsRight,
    Send,
    /// The next rule turns on this run. Add its result to the candidate, and judge again.
    Needs(Run),
}

/// A run of the day that may take long, and so is made only when a rule asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run {
    Examples,
    Part1,
}

impl Judgement {
    /// Whether acting on it may change the answers file.
    pub fn writes(&self) -> bool {
        matches!(self, Self::Record | Self::RecordAsRight | Self::Send)
    }
}
