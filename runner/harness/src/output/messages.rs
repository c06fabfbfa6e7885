//! Notes and errors.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use common::printable;

use crate::problem::Problem;

pub fn note(message: impl Display) {
    tell(AnsiColor::Cyan.on_default().bold(), "note", message);
}

pub fn print_error(problem: &Problem) {
    tell(AnsiColor::Red.on_default().bold(), "error", problem);
    if let Some(excerpt) = &problem.fault.excerpt {
        let _ = writeln!(io::stderr(), "{excerpt}");
    }
}

fn tell(style: Style, label: &str, message: impl Display) {
    let message = printable(&message.to_string());
    // There is nowhere to report that standard error is closed.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}
