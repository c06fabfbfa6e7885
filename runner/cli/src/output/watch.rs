//! The screen of `watch`.

use std::io::{self, IsTerminal, Write};

use bridge::{Part, printable};
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, execute};

use super::text::{BAD, BOLD, DIM, GOOD, answer, grade, timed_line};
use crate::calendar::Date;
use crate::event::{Event, Source};
use crate::store::Standing;

/// Starts a round: on an empty screen in a terminal, and below the last round in a pipe.
pub fn clear() -> io::Result<()> {
    if io::stdout().is_terminal() {
        execute!(io::stdout(), Clear(ClearType::All), cursor::MoveTo(0, 0))
    } else {
        writeln!(io::stdout())
    }
}

pub fn heading(date: Date, title: &str) -> io::Result<()> {
    writeln!(anstream::stdout(), "{BOLD}{date}: {}{BOLD:#}", printable(title))
}

pub fn event(source: &Source, event: &Event, standing: Option<Standing>) -> io::Result<()> {
    let line = match event {
        Event::Parsed { .. } => return Ok(()),
        Event::Blocked { error, time, .. } => timed_line("parse", *time, error.phrase()),
        Event::Finished(outcome) => {
            let remark = match standing {
                None => grade(outcome),
                Some(Standing::JudgedRight) => format!("{GOOD}judged right by the site{GOOD:#}"),
                Some(Standing::Recorded) => format!("{GOOD}as recorded{GOOD:#}"),
                Some(Standing::New) => "new".into(),
                Some(Standing::Differs(old)) => {
                    format!("{BAD}{} is recorded{BAD:#}", printable(&old))
                }
                Some(Standing::Rejected(why)) => format!("{BAD}{}{BAD:#}", printable(&why)),
            };
            timed_line(
                &format!("part {}", outcome.task.part),
                outcome.time,
                &answer(outcome, &remark),
            )
        }
    };
    let input = if source.is_example() { source.to_string() } else { "real input".into() };
    writeln!(anstream::stdout(), "{input:10}  {line}")
}

pub fn held_back(part: Part) -> io::Result<()> {
    writeln!(anstream::stdout(), "real input  part {part}  {DIM}waits for its examples{DIM:#}")
}

pub fn remark(text: &str) -> io::Result<()> {
    writeln!(anstream::stdout(), "{DIM}{}{DIM:#}", printable(text))
}
