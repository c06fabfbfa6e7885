//! The day and the input that some results are about.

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
