//! The command line's outline and help. Each command's own arguments are in its file.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use super::arguments::RunArgs;
use super::{bench, check, fetch, leaderboard, new, read, show, submit, watch};
use crate::usage;

fn examples(name: &str) -> String {
    format!(
        "\
Examples:
  {name} 2022 24                    solve inputs/2022/24.txt, or else the examples
  {name} 2022 24 --input my.txt     solve another file (- is standard input)
  {name} 2022                       a table of one year; with no year, of every day
  {name} show 2022 24               play the solution
  {name} new 2022 12 --fetch        start a new day, with its input and example
  {name} watch                      run the day that you are editing on each save
  {name} submit                     send that day's next answer

`runner` has every day built in, and `cargo day` builds only the days asked for.

Exit status: 0 if all went well, 1 if anything failed, 2 for wrong usage or an unknown day."
    )
}

/// Solves, shows and checks Advent of Code puzzles.
#[derive(Parser)]
#[command(name = "runner", bin_name = usage::command(), version)]
#[command(after_help = examples(usage::command()))]
#[command(override_usage = format!("{0} [YEAR [DAY]] [OPTIONS]\n       {0} <COMMAND> ...", usage::command()))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: RunArgs,
    /// Where inputs are kept [default: AOC_INPUT_DIR, or inputs/ at the workspace root]
    #[arg(long, global = true, value_name = "DIR")]
    pub input_dir: Option<PathBuf>,
}

impl Cli {
    pub fn read() -> Self {
        let cli = Self::parse();
        // clap's own setting for this would refuse `--input-dir` before a command too.
        if cli.command.is_some() && cli.solve != RunArgs::default() {
            let message = "put the command first, and its arguments after it";
            Self::command().error(ErrorKind::ArgumentConflict, message).exit();
        }
        cli
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// On each save, build a day and run its examples and then its real input
    Watch(watch::Args),
    /// Play a solution, or write it as frames, moves or a GIF
    Show(show::Args),
    /// Time parsing and each part
    Bench(bench::Args),
    /// Compare the answers for your inputs with the recorded ones
    Check(check::Args),
    /// Create a crate for a day and register it
    New(new::Args),
    /// Start today's puzzle as `new --fetch` does, waiting for its unlock
    Today,
    /// Show a puzzle's text
    Read(read::Args),
    /// Download your input for a day or a year from adventofcode.com
    Fetch(fetch::Args),
    /// Solve your input and send the answer to adventofcode.com
    Submit(submit::Args),
    /// Show a private leaderboard
    Leaderboard(leaderboard::Args),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}
