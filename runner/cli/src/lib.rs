//! The command line, files, terminal and network round the days. It depends on no day, nor on
//! `common`. Each module imports only from the rows below it:
//!
//! | Module | Job |
//! |---|---|
//! | `commands` | A file a command. Only these see the parsed command line, and only these print |
//! | `output` | How text, tables, JSON and pictures are written |
//! | `worker` | Finds, builds, starts and stops a day's process |
//! | `store` | The workspace, the inputs, and what is remembered about them |
//! | `judge` | What to believe of an answer |
//! | `site` | Requests and replies |
//! | `calendar`, `job_control`, `prose`, `usage` | What they share |

mod calendar;
mod commands;
mod job_control;
mod judge;
mod output;
mod prose;
mod site;
mod store;
mod usage;
mod worker;

use std::process::ExitCode;

use bridge::Day;

use worker::{Catalogue, Rebuild};

/// Carries out the process's command line, on the `linked` days or else on the workspace's folders.
pub fn run(linked: Option<&[Day]>) -> ExitCode {
    usage::set_command(if linked.is_some() { "runner" } else { "cargo day" });
    let catalogue = linked.map_or(Catalogue::Folders(Rebuild::IfNewer), Catalogue::Linked);
    catalogue.serve_if_asked().unwrap_or_else(|| commands::run(catalogue))
}
