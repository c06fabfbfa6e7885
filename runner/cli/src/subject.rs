//! The day and the input that some results are about.

use bridge::Part;
use bridge::event::Source;

use crate::calendar::Date;

#[derive(Clone)]
pub struct Subject {
    pub date: Date,
    pub title: String,
    pub source: Source,
    /// Whether the text is an example, as a file's can be too.
    pub is_example: bool,
}

impl Subject {
    /// The name of a part, or with none, of the parsing.
    pub fn stage_name(&self, part: Option<Part>) -> String {
        match part {
            Some(part) => format!("{} part {part}", self.date),
            None => format!("{}, parsing {}", self.date, self.source),
        }
    }
}
