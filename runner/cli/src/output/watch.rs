//! The screen of `watch`.

use std::io::{self, IsTerminal, Write};

use bridge::event::{Event, Source};
use bridge::print::{BOLD, DIM, stage_line};
use bridge::{Part, printable_name};
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, execute};

use crate::calendar::Date;

/// Starts a round: on an empty screen in a terminal, and below the last round in a pipe.
pub fn clear() -> io::Result<()> {
    if io::stdout().is_terminal() {
        execute!(io::stdout(), Clear(ClearType::All), cursor::MoveTo(0, 0))
    } else {
        writeln!(io::stdout())
    }
}

pub fn heading(date: Date, title: &str) -> io::Result<()> {
    writeln!(anstream::stdout(), "{BOLD}{date}: {}{BOLD:#}", printable_name(title))
}

pub fn event(source: &Source, event: &Event) -> io::Result<()> {
    let input = if source.is_built_in() { source.to_string() } else { "real input".into() };
    writeln!(anstream::stdout(), "{input:10}  {}", stage_line(event))
}

pub fn held_back(part: Part) -> io::Result<()> {
    writeln!(anstream::stdout(), "real input  part {part}  {DIM}waits for its examples{DIM:#}")
}

pub fn remark(text: &str) -> io::Result<()> {
    writeln!(anstream::stdout(), "{DIM}{}{DIM:#}", printable_name(text))
}
