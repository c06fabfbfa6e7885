//! What speaks against an answer.

use std::fmt::{self, Display};

/// A case holds its message, unless it says otherwise.
#[derive(Debug, PartialEq, Eq)]
pub enum Objection {
    /// No answer of this kind is recorded or sent.
    Never(String),
    Verdict(String),
    Page(String),
    /// Holds the recorded answer.
    Record(String),
    /// The site accepted a different answer for another version of the input.
    OtherVersion {
        accepted: String,
        /// Whether this version has earned the other part's star.
        is_edit_for_one_part: bool,
    },
    /// Against part 2. Holds the accepted answer that part 1 no longer gives.
    ChangedPart1(String),
    Doubt(String),
}

impl Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Never(why) | Self::Verdict(why) | Self::Page(why) | Self::Doubt(why) => {
                why.fmt(f)
            }
            Self::Record(recorded) => write!(f, "differs from the recorded {recorded}"),
            Self::OtherVersion { accepted, .. } => {
                write!(f, "the site accepted {accepted} for another version of the input")
            }
            Self::ChangedPart1(accepted) => {
                write!(f, "part 1 does not give the accepted {accepted} for this input")
            }
        }
    }
}

impl std::error::Error for Objection {}
