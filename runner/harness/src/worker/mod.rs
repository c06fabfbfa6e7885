//! Running a day, always in a process of its own. Whatever the day does there, whether it prints,
//! loops, overflows its stack or exits, costs only its own result.
//!
//! [`Days`] finds and builds a [`Day`], a [`Job`] pairs that with an input, and [`solve()`] turns the
//! job into events. Every command gets its answers that way.

mod bench;
mod build;
mod day;
mod days;
mod job;
mod process;
mod show;
mod solve;

pub use bench::{Measured, bench};
pub use build::discard_build;
pub use day::Day;
pub use days::Days;
pub use job::{Choice, Job};
pub use process::Limits;
pub use show::Show;
pub use solve::{outcomes, solve};
