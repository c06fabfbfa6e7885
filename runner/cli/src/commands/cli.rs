//! The command line's outline and help. Each command's own arguments are in its file.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use super::{bench, check, fetch, new, read, show, solve, submit, watch};

const EXAMPLES: &str = "\
Examples:
  runner 2022 24                    solve inputs/2022/24.txt, or else the examples
  runner 2022 24 --input my.txt     solve another file (- is standard input)
  runner 2022                       a table of one year; with no year, of every day
  runner show 2022 24               play the solution
  runner new 2022 12 --fetch        start a new day, with its input and example
  runner watch                      run the day that you are editing on each save
  runner submit                     send that day's next answer

In the workspace, `cargo day` takes the same arguments and builds only the days asked for.

Exit status: 0 if all went well, 1 if anything failed, 2 for wrong usage or an unknown day.";

/// Solves, shows and checks Advent of Code puzzles.
#[derive(Parser)]
#[command(name = "runner", bin_name = "runner", version, after_help = EXAMPLES)]
#[command(override_usage = "runner [YEAR [DAY]] [OPTIONS]\n       runner <COMMAND> ...")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: solve::Args,
    /// Where inputs are kept [default: AOC_INPUT_DIR, or inputs/ at the workspace root]
    #[arg(long, global = true, value_name = "DIR")]
    pub input_dir: Option<PathBuf>,
}

impl Cli {
    pub fn read() -> Self {
        let cli = Self::parse();
        // clap's own setting for this would refuse `--input-dir` before a command too.
        if cli.command.is_some() && cli.solve != solve::Args::default() {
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
    /// Download your input from adventofcode.com
    Fetch(fetch::Args),
    /// Solve your input and send the answer to adventofcode.com
    Submit(submit::Args),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}
