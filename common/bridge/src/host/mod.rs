//! The three ways to run a day in this process: by itself, for the command line, and in its test.

mod alone;
mod bench;
mod check;
mod pipes;
mod serve;
mod stack;

pub use bench::{BENCH_TIME, Timings};
pub use check::mistakes;
pub use serve::serve;

use crate::Day;
use crate::protocol::SERVE_FLAG;

/// A day's whole `main`, which gives the exit status.
pub fn main(day: &Day) -> u8 {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    match &arguments[..] {
        [flag, ..] if flag == SERVE_FLAG => serve(day),
        _ => alone::run(day, &arguments),
    }
}
