//! The command line, files, terminal and network round the days.

mod answers;
mod bench;
mod calendar;
mod check;
mod cli;
mod day;
mod days;
mod files;
mod inputs;
mod new;
mod problem;
mod report;
mod run;
mod show;
mod site;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;

use cli::{Cli, Command};
use inputs::Inputs;
use problem::{Problem, Usage};

/// How a command that ran to its end went. It has already reported any failure.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Success,
    Failure,
}

fn main() -> ExitCode {
    match execute(Cli::read()) {
        Ok(Status::Success) => ExitCode::SUCCESS,
        Ok(Status::Failure) => ExitCode::FAILURE,
        // Whoever was reading has seen enough. Commands with a verdict to give never get here.
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            Problem::from(&error).print();
            ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
        }
    }
}

/// Only a bare error counts: one from a file or the network has context added.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let outermost = error.chain().next().and_then(|error| error.downcast_ref::<io::Error>());
    outermost.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn execute(cli: Cli) -> Result<Status> {
    let inputs = Inputs::locate(cli.input_dir)?;
    match cli.command {
        None => return report::solve(&cli.solve, &inputs),
        Some(Command::Check(args)) => return check::check(&args, &inputs),
        Some(Command::Submit { date, part }) => return site::submit(date, part, &inputs),
        Some(Command::Bench(args)) => return bench::bench(&args, &inputs),
        Some(Command::Show(args)) => show::show(&args, &inputs)?,
        Some(Command::New { date, title }) => new::new(date, title)?,
        Some(Command::Fetch { date }) => site::fetch(date, &inputs)?,
        Some(Command::Completions { shell }) => {
            // The generator panics on a failed write, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "runner", &mut script);
            io::stdout().write_all(&script)?;
        }
    }
    Ok(Status::Success)
}
