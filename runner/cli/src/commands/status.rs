//! How a command ends.

/// How a command that ran to its end went. It has already reported any failure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Success,
    Failure,
}
