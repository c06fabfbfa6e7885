//! An answer, with all that the day says about it.

use bridge::{Answer, Part};

pub struct Candidate {
    pub part: Part,
    pub answer: Answer,
    pub origin: Origin,
    /// Whether another solution of the part gave a different answer.
    pub is_disputed: bool,
    /// How the part fails one of its examples.
    pub failed_example: Fact<String>,
    /// What the day's part 1 gives for the same input.
    pub part_1: Fact<Answer>,
}

#[derive(PartialEq, Eq)]
pub enum Origin {
    RealInput,
    /// From `--input`, so it need not be a version of the real input.
    NamedFile,
    /// With the name of the example, or of the file that holds it.
    Example(String),
    Keyboard,
}

/// What a [`Run`](super::Run) has found.
#[derive(Clone)]
pub enum Fact<T> {
    NotAsked,
    /// The run was made and found none: no example fails, or part 1 gives no answer.
    Absent,
    Found(T),
}

impl<T> From<Option<T>> for Fact<T> {
    fn from(result: Option<T>) -> Self {
        result.map_or(Self::Absent, Self::Found)
    }
}

impl Candidate {
    pub fn new(part: Part, answer: Answer, origin: Origin) -> Self {
        Self {
            part,
            answer,
            origin,
            is_disputed: false,
            failed_example: Fact::NotAsked,
            part_1: Fact::NotAsked,
        }
    }
}
