//! What the forms of a result have in common.

use std::io;

use bridge::event::Event;
use bridge::print::{Stages, print_error, print_heading};
use bridge::{Diagnostic, ErrorKind};

use crate::worker::Job;

/// One of the forms that results are printed in.
pub trait Report {
    fn event(&mut self, job: &Job, event: &Event) -> io::Result<()>;

    /// Before a job's first event.
    fn begin(&mut self, _job: &Job) -> io::Result<()> {
        Ok(())
    }

    /// After a job's last event.
    fn end(&mut self, _job: &Job) -> io::Result<()> {
        Ok(())
    }

    /// After the last job.
    fn finish(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// One day's results.
impl Report for Stages {
    fn begin(&mut self, job: &Job) -> io::Result<()> {
        print_heading(job.program.date, &job.program.title, &job.source)
    }

    fn event(&mut self, _: &Job, event: &Event) -> io::Result<()> {
        self.print(event)
    }

    fn end(&mut self, _: &Job) -> io::Result<()> {
        self.print_total()
    }
}

/// Prints the error that a command or a round of `watch` ends with, unless cargo has printed it.
pub fn print_last_error(error: &anyhow::Error) {
    let error = Diagnostic::from(error);
    if error.kind != ErrorKind::NotBuilt {
        print_error(&error);
    }
}

/// Passes over a closed pipe, so that the exit status still tells how the work went.
pub fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

/// Only a bare error counts: one from a file or the network has context added.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let outermost = error.chain().next().and_then(|error| error.downcast_ref::<io::Error>());
    outermost.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
