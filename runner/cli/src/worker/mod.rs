//! Running a day, always in a process of its own. Whatever the day does there, whether it prints,
//! loops, overflows its stack or exits, costs only its own result.
//!
//! The [`Catalogue`] finds and builds a [`Program`], a [`Job`] pairs that with an input, and
//! [`solve()`] turns the job into events. Every command gets its answers that way.

mod bench;
mod binary;
mod build;
mod catalogue;
mod job;
mod optimise;
mod process;
mod program;
mod show;
mod solve;

pub use bench::time_rounds;
pub use binary::Binary;
pub use build::Rebuild;
pub use catalogue::Catalogue;
pub use job::Job;
pub use process::Limits;
pub use program::Program;
pub use show::Show;
pub use solve::solve;
