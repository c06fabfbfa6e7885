//! Saying what is being waited for, and for how long.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::{Duration, SystemTime};

use bridge::print::note;
use itertools::Itertools;

use super::status_line::StatusLine;

/// Allows for a clock that is slightly ahead of the site's.
const MARGIN: Duration = Duration::from_secs(1);

/// Returns [`MARGIN`] after `moment`. The time left follows `label`: each second on a terminal, or
/// else once.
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
        let to_the_next_second = Duration::new(0, left.subsec_nanos());
        std::thread::sleep(to_the_next_second);
    }
    std::thread::sleep(MARGIN);
}

/// For a wait for the lock on `folder`.
pub fn mention_wait(folder: &Path) {
    note(format!("waiting for another runner to finish with {}", folder.display()));
}

/// Such as `2h 5s`, rounded up.
pub fn format_wait(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000).max(1);
    let amounts = [seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60];
    let units = amounts.into_iter().zip("dhms".chars()).filter(|&(amount, _)| amount > 0);
    units.map(|(amount, unit)| format!("{amount}{unit}")).join(" ")
}
