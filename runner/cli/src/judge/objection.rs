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
    /// Holds the answer that the site accepted for another version of the input.
    Edited(String),
    Doubt(String),
}

impl Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Never(why) | Self::Verdict(why) | Self::Page(why) | Self::Doubt(why) => {
                why.fmt(f)
            }
            Self::Record(recorded) => write!(f, "differs from the recorded {recorded}"),
            Self::Edited(accepted) => write!(
                f,
                "the input has changed from one for which the site accepted {accepted} (restore it \
                 if that was an accident)"
            ),
        }
    }
}

impl std::error::Error for Objection {}
