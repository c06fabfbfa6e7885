//! Timing a job.

use std::process::Stdio;
use std::time::Duration;

use bridge::examples::Task;
use bridge::host::{BENCH_TIME, Timings};
use bridge::protocol::Request;
use bridge::{Diagnostic, Part};

use super::job::Job;
use super::process::Limits;

/// For sorting the times of a million rounds.
const SUMMING_UP: Duration = Duration::from_secs(10);

/// Parses and solves `parts` over and over, with whatever the day prints thrown away.
pub fn time_rounds(job: &Job, parts: &[Part], limits: Limits) -> Result<Timings, Diagnostic> {
    // The last round may start as the time runs out, and has three stages.
    let last_round = limits.timeout.map(|stage| stage.saturating_mul(3));
    let timeout = last_round.map(|round| round.saturating_add(BENCH_TIME + SUMMING_UP));
    let mut all = Timings::default();
    for tasks in Task::by_text(job.tasks()?) {
        let own_parts = tasks.iter().map(|task| task.part).filter(|part| parts.contains(part));
        let mut process = job.program.start(&tasks[0].text, Stdio::null())?;
        let request = Request::Bench(own_parts.collect(), job.alternative.clone());
        all.add(&process.ask(&request, Limits { timeout, ..limits }).result?);
    }
    Ok(all)
}
