//! The command line, files, terminal and network round the days. It depends on no day, nor on
//! `common`. `docs/architecture.md` gives each module's job, and which may import which.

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
use std::time::SystemTime;

use bridge::Day;

use worker::{Catalogue, Rebuild};

/// Carries out the process's command line, on the `linked` days or else on the workspace's folders.
/// `today` picks its puzzle by `now`.
pub fn run(linked: Option<&[Day]>, now: SystemTime) -> ExitCode {
    usage::set_command(if linked.is_some() { "runner" } else { "cargo day" });
    let catalogue = linked.map_or(Catalogue::Folders(Rebuild::IfNewer), Catalogue::Linked);
    catalogue.serve_if_asked().unwrap_or_else(|| commands::run(catalogue, now))
}
