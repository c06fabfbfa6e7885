//! A runner with invented days, for the tests in `../cli`.

mod cached;
mod largest;
mod letter_count;
mod unruly;
mod yard;

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use common::Day;

const DAYS: &[Day] = &[
    Day::of::<yard::Yard>(),
    Day::of::<cached::Cached>(),
    Day::of::<largest::Largest>(),
    Day::of::<letter_count::LetterCount>(),
    Day::of::<unruly::Unruly<1>>(),
    Day::of::<unruly::Unruly<4>>(),
    // Two that leave out part 2, of which only the year's last day has none.
    Day::of::<unruly::HalfDone<2>>(),
    Day::of::<unruly::HalfDone<25>>(),
    // Two that claim one date.
    Day::of::<unruly::Unruly<3>>(),
    Day::of::<unruly::HalfDone<3>>(),
];

fn main() -> std::process::ExitCode {
    if std::env::args().any(|argument| argument == unruly::LINGER) {
        unruly::linger();
    }
    // As a day's own binary.
    match std::env::var("ALONE").as_deref() {
        Ok("yard") => common::serve::<yard::Yard>(),
        Ok("letters") => common::serve::<letter_count::LetterCount>(),
        _ => return cli::run(Some(&DAYS.iter().map(Day::for_bridge).collect::<Vec<_>>()), now()),
    }
    std::process::ExitCode::SUCCESS
}

/// A test may set the time, in seconds since 1970.
fn now() -> SystemTime {
    let seconds = std::env::var("NOW").map(|seconds| seconds.parse().unwrap());
    seconds.map_or(SystemTime::now(), |seconds| UNIX_EPOCH + Duration::from_secs(seconds))
}
