//! The command line, files, terminal and network round the days. It depends on no day.
//!
//! Each module imports only from those below it:
//!
//! | Module | Job |
//! |---|---|
//! | `commands` | A file a command. Only these see the parsed command line |
//! | `worker` | Finds, builds, starts and stops a day's process |
//! | `store` | The workspace, the inputs, and what is remembered about them |
//! | `site` | Requests and replies |
//! | `output` | Text, tables, JSON and pictures |
//! | `event`, `problem`, `calendar` | What they all speak of |

mod calendar;
mod commands;
mod event;
mod output;
mod problem;
mod site;
mod store;
mod worker;

use std::process::ExitCode;

pub use calendar::Date;
pub use common::worker::Day;
pub use worker::Days;

/// Carries out the process's command line.
pub fn run(days: Days) -> ExitCode {
    days.serve_if_asked().unwrap_or_else(|| commands::run(days))
}
