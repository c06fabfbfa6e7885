//! One day's results, a line a stage.

use std::io::{self, Write};
use std::time::Duration;

use bridge::printable;

use super::report::Report;
use super::text::{answer, grade, heading, timed_line};
use crate::event::{Event, Subject};

#[derive(Default)]
pub struct OneDay {
    total: Option<Duration>,
}

impl Report for OneDay {
    fn begin(&mut self, subject: &Subject) -> io::Result<()> {
        writeln!(anstream::stdout(), "{}", heading(subject))
    }

    fn event(&mut self, _: &Subject, event: &Event) -> io::Result<()> {
        let line = match event {
            Event::Parsed { summary, time } => {
                timed_line("parse", *time, &printable(summary.as_deref().unwrap_or_default()))
            }
            Event::Finished(outcome) => {
                let text = answer(outcome, &grade(outcome));
                timed_line(&format!("part {}", outcome.task.part), outcome.time, &text)
            }
            // A failure is on standard error already.
            Event::Blocked { error, .. } if error.is_failure() => return Ok(()),
            Event::Blocked { error, time, .. } => timed_line("parse", *time, error.phrase()),
        };
        *self.total.get_or_insert_default() += event.time();
        writeln!(anstream::stdout(), "{line}")
    }

    fn end(&mut self, _: &Subject) -> io::Result<()> {
        let Some(total) = self.total.take() else { return Ok(()) };
        writeln!(anstream::stdout(), "{}", timed_line("total", total, ""))
    }
}
