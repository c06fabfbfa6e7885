//! An answer, with all that the day says about it.

use bridge::Answer;

use super::shape::odd_shape;

pub struct Candidate {
    pub answer: Answer,
    pub origin: Origin,
    /// Whether another solution of the part gave a different answer.
    pub is_disputed: bool,
    /// What the day's examples or its part 1 say against it.
    pub doubt: Option<String>,
}

#[derive(PartialEq, Eq)]
pub enum Origin {
    RealInput,
    /// With the name of the example, or of the file that holds it.
    Example(String),
    Keyboard,
}

impl Candidate {
    pub fn new(answer: Answer, origin: Origin) -> Self {
        Self { answer, origin, is_disputed: false, doubt: None }
    }

    /// An odd shape is a sign of a faulty day, so it does not count against what the user typed.
    pub(super) fn own_doubt(&self) -> Option<String> {
        let odd = odd_shape(&self.answer).filter(|_| self.origin != Origin::Keyboard);
        odd.or_else(|| self.doubt.clone())
    }
}
