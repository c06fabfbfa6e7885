//! The command line's grammar and help.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};
use common::Part;

use crate::calendar::Date;

const EXAMPLES: &str = "\
Examples:
  runner 2022 24                    solve inputs/2022/24.txt, or else the example
  runner 2022 24 --input my.txt     solve another file (- is standard input)
  runner 2022                       a table of one year; with no year, of every day
  runner show 2022 24               watch the solution
  runner new 2022 12 --title Hills  start a new day

Exit status: 0 if all went well, 1 if anything failed, 2 for wrong usage or an unknown day.";

/// Solves, shows and checks Advent of Code puzzles.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
#[command(override_usage = "runner [YEAR [DAY]] [OPTIONS]\n       runner <COMMAND> ...")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: SolveArgs,
    /// Where inputs are kept [default: inputs/ at the workspace root]
    #[arg(long, global = true, env = "AOC_INPUT_DIR", hide_env_values = true, value_name = "DIR")]
    pub input_dir: Option<PathBuf>,
}

impl Cli {
    pub fn read() -> Self {
        let cli = Self::parse();
        // clap's own setting for this would refuse `--input-dir` before a command too.
        if cli.command.is_some() && cli.solve != SolveArgs::default() {
            let message = "put the command first, and its arguments after it";
            Self::command().error(ErrorKind::ArgumentConflict, message).exit();
        }
        cli
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a solution, or write it as frames, moves or a GIF
    Show(ShowArgs),
    /// Time parsing and each part
    Bench(BenchArgs),
    /// Create a crate for a day and register it
    New {
        #[command(flatten)]
        date: Date,
        /// The puzzle's name
        #[arg(long, value_name = "TEXT")]
        title: Option<String>,
    },
    /// Compare the answers for your inputs with the recorded ones
    Check(CheckArgs),
    /// Download your input from adventofcode.com
    Fetch {
        #[command(flatten)]
        date: Date,
    },
    /// Solve your input and send the answer to adventofcode.com
    Submit {
        #[command(flatten)]
        date: Date,
        /// The part to answer
        #[arg(long, value_parser = part())]
        part: Part,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args, Default, PartialEq)]
pub struct Selection {
    /// Only this year
    #[arg(value_parser = year)]
    pub year: Option<u16>,
    /// Only this day
    pub day: Option<u8>,
}

#[derive(Args, Default, PartialEq)]
pub struct SourceArgs {
    /// Read this file, or standard input for -
    #[arg(long, value_name = "FILE", requires = "day")]
    pub input: Option<PathBuf>,
    /// Use the built-in example
    #[arg(long, conflicts_with = "input")]
    pub example: bool,
}

#[derive(Args, Default, PartialEq)]
pub struct SolveArgs {
    #[command(flatten)]
    pub selection: Selection,
    #[command(flatten)]
    pub source: SourceArgs,
    /// Solve only this part
    #[arg(long, value_parser = part())]
    pub part: Option<Part>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct ShowArgs {
    #[command(flatten)]
    pub date: Date,
    #[command(flatten)]
    pub source: SourceArgs,
    /// The part to show [default: 2, if the day has one]
    #[arg(long, value_parser = part())]
    pub part: Option<Part>,
    /// Print only the picture after N moves
    #[arg(long, value_name = "N", group = "form")]
    pub step: Option<usize>,
    /// Print the moves, one a line
    #[arg(long, group = "form")]
    pub moves: bool,
    /// Write an animated GIF
    #[arg(long, value_name = "FILE", group = "form")]
    pub gif: Option<PathBuf>,
}

#[derive(Args)]
pub struct BenchArgs {
    #[command(flatten)]
    pub date: Date,
    #[command(flatten)]
    pub source: SourceArgs,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct CheckArgs {
    #[command(flatten)]
    pub selection: Selection,
    /// Record the answers that are not recorded yet
    #[arg(long)]
    pub record: bool,
}

/// A mistyped command lands here, so the message covers both.
fn year(word: &str) -> Result<u16, &'static str> {
    word.parse().map_err(|_| "expected a year such as 2022, or a command")
}

fn part() -> impl TypedValueParser<Value = Part> {
    PossibleValuesParser::new(["1", "2"])
        .map(|part| if part == "1" { Part::One } else { Part::Two })
}
