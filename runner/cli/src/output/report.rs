//! What the forms of a result have in common.

use std::io;

use crate::event::{Event, Subject};

/// One of the forms that results are printed in.
pub trait Report {
    fn event(&mut self, subject: &Subject, event: &Event) -> io::Result<()>;

    /// Before a subject's first event.
    fn begin(&mut self, _subject: &Subject) -> io::Result<()> {
        Ok(())
    }

    /// After a subject's last event.
    fn end(&mut self, _subject: &Subject) -> io::Result<()> {
        Ok(())
    }

    /// After the last subject.
    fn finish(&mut self) -> io::Result<()> {
        Ok(())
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
