//! The commands, a file each.

mod arguments;
mod bench;
mod check;
mod cli;
mod completions;
mod download;
mod fetch;
mod judging;
mod leaderboard;
mod new;
mod read;
mod show;
mod solve;
mod solving;
mod submit;
mod today;
mod watch;

use std::process::ExitCode;
use std::time::SystemTime;

use anyhow::Result;

use crate::output::{is_closed_pipe, print_last_error};
use crate::store::Inputs;
use crate::usage::Usage;
use crate::worker::Catalogue;
use cli::{Cli, Command};

pub fn run(catalogue: Catalogue, now: SystemTime) -> ExitCode {
    match execute(Cli::read(), catalogue, now) {
        // A command that ran to its end has already reported any failure.
        Ok(status) => status,
        // Whoever was reading has seen enough. Commands with a verdict to give never get here.
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            print_last_error(&error);
            ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
        }
    }
}

fn execute(cli: Cli, catalogue: Catalogue, now: SystemTime) -> Result<ExitCode> {
    let inputs = &Inputs::locate(cli.input_dir)?;
    match cli.command {
        None => return solve::run(&cli.solve, catalogue, inputs),
        Some(Command::Check(args)) => return check::run(&args, catalogue, inputs),
        Some(Command::Submit(args)) => return submit::run(&args, catalogue, inputs),
        Some(Command::Bench(args)) => return bench::run(&args, catalogue, inputs),
        Some(Command::Fetch(args)) => return fetch::run(&args, inputs),
        Some(Command::Watch(args)) => watch::run(&args, inputs)?,
        Some(Command::Show(args)) => show::run(&args, catalogue, inputs)?,
        Some(Command::New(args)) => new::run(&args, inputs)?,
        Some(Command::Today) => today::run(inputs, now)?,
        Some(Command::Read(args)) => read::run(&args, catalogue, inputs)?,
        Some(Command::Leaderboard(args)) => leaderboard::run(&args, inputs)?,
        Some(Command::Completions { shell }) => completions::run(shell)?,
    }
    Ok(ExitCode::SUCCESS)
}
