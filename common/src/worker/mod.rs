//! A day's own process, and what it and the harness say to each other.
//!
//! A day needs only [`serve`]. The rest is public for the harness, and may change in any release.

mod bench;
mod day;
mod example;
mod fault;
mod protocol;
mod serve;

pub use bench::{BENCH_TIME, Quartiles, Timings};
pub use day::{About, Day, STACK_BYTES, Text};
pub use example::{EXAMPLES_LINE, Example};
pub use fault::{Fault, Kind};
pub use protocol::{Film, Picture, Reply, Request, decode, receive, send};
pub use serve::{SERVE_FLAG, serve, serve_day};
