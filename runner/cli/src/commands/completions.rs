//! `completions`: a script for a shell.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, Command, CommandFactory};
use clap_complete::Shell;

use super::arguments::RunArgs;
use super::cli::Cli;

pub fn run(shell: Shell) -> Result<()> {
    let mut command = if shell == Shell::Zsh { outline_for_zsh() } else { Cli::command() };
    // The generator panics on a failed write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "runner", &mut script);
    // To zsh, `<->` is any number.
    let script = String::from_utf8(script)?.replace("(2015)", "(<->)");
    Ok(io::stdout().write_all(script.as_bytes())?)
}

/// zsh's script would look for a command only after `[YEAR [DAY]]`. So there, a year is a command.
fn outline_for_zsh() -> Command {
    let whole = Cli::command();
    let year = RunArgs::augment_args(Command::new("2015")).about("Or any year: solve its days");
    Command::new("runner")
        .version(env!("CARGO_PKG_VERSION"))
        .args(whole.get_arguments().filter(|argument| !argument.is_positional()).cloned())
        .subcommands(whole.get_subcommands().cloned().chain([year]))
}
