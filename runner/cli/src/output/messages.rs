//! Notes and errors.

use std::fmt::Display;
use std::io::Write;
use std::path::Path;

use anstyle::{AnsiColor, Style};
use bridge::{Diagnostic, printable};

pub fn note(message: impl Display) {
    tell(AnsiColor::Cyan.on_default().bold(), "note", &printable(&message.to_string()));
}

pub fn print_error(error: &Diagnostic) {
    tell(AnsiColor::Red.on_default().bold(), "error", &error.report());
}

/// For a wait for the lock on `folder`.
pub fn mention_wait(folder: &Path) {
    note(format!("waiting for another runner to finish with {}", folder.display()));
}

/// Passes on a line of cargo's.
pub fn relay(line: &str) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

fn tell(style: Style, label: &str, message: &str) {
    // There is nowhere to report that standard error is closed.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}
