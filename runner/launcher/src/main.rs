//! `cargo day`: builds the command line and becomes it.
//!
//! A cargo alias is either always silent or never quiet. This program builds in a moment, and then
//! shows the long build that follows. It has a profile of its own, so it waits for no other build.

use std::env::{self, consts::EXE_SUFFIX};
use std::io::{self, Write};
use std::process::{Command, ExitCode};

use launcher::{cargo, copy_to_run};

fn main() -> ExitCode {
    launch().unwrap_or_else(|error| {
        eprintln!("error: cannot start the command line: {error}");
        ExitCode::FAILURE
    })
}

fn launch() -> io::Result<ExitCode> {
    let mut build = cargo::command();
    build.args(["build", "--package=cli"]);
    if !cargo::run(build, &mut |line| drop(writeln!(io::stderr(), "{line}")))?.succeeded {
        // As `cargo run` does.
        return Ok(ExitCode::from(101));
    }
    // This program is in target/launcher.
    let mut target = env::current_exe()?;
    target.pop();
    target.pop();
    let mut cli =
        Command::new(copy_to_run(&target.join("debug").join(format!("cli{EXE_SUFFIX}")))?);
    replace_with(cli.args(env::args_os().skip(1)))
}

#[cfg(unix)]
fn replace_with(command: &mut Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(command))
}

#[cfg(not(unix))]
fn replace_with(command: &mut Command) -> io::Result<ExitCode> {
    std::process::exit(command.status()?.code().unwrap_or(1))
}
