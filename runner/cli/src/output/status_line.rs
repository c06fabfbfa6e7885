//! A line on standard error that is rewritten in place.

use std::io::{self, IsTerminal};

use crossterm::cursor::MoveToColumn;
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};

/// It shows only on a terminal, and is rubbed out when it is dropped.
#[derive(Default)]
pub struct StatusLine {
    is_shown: bool,
}

impl StatusLine {
    pub fn show(&mut self, text: &str) {
        if io::stderr().is_terminal() {
            self.is_shown = true;
            let _ =
                execute!(io::stderr(), MoveToColumn(0), Clear(ClearType::CurrentLine), Print(text));
        }
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        if self.is_shown {
            self.show("");
        }
    }
}
