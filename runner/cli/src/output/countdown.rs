//! Waiting for a moment, in view.

use std::io::{self, IsTerminal};
use std::time::{Duration, SystemTime};

use super::messages::note;
use super::status_line::StatusLine;
use super::text::format_wait;

/// Returns at `moment`. The time left follows `label`: each second on a terminal, or else once.
pub fn count_down(label: &str, moment: SystemTime) {
    // The clock is read each time, since a sleep does not count the time that a laptop is shut.
    let time_left = || moment.duration_since(SystemTime::now()).ok();
    let Some(total) = time_left() else { return };
    if !io::stderr().is_terminal() {
        note(format!("{label} {}", format_wait(total)));
    }
    let mut line = StatusLine::default();
    while let Some(left) = time_left() {
        line.show(&format!("{label} {} ", format_wait(left)));
        std::thread::sleep(Duration::new(0, left.subsec_nanos()));
    }
}
