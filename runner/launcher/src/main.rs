//! `cargo day`: builds the command line and becomes it.
//!
//! A cargo alias is either always silent or never quiet. This program builds in a moment, and then
//! shows the long build that follows. It has a profile of its own, so it waits for no other build.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::SystemTime;

use launcher::{cargo, copy_to_run};

fn main() -> ExitCode {
    launch().unwrap_or_else(|error| {
        eprintln!("error: cannot start the command line: {error}");
        ExitCode::FAILURE
    })
}

fn launch() -> io::Result<ExitCode> {
    // This program is in target/launcher.
    let launcher = env::current_exe()?;
    let target = launcher.ancestors().nth(2).unwrap_or(Path::new("."));
    let cli = target.join("debug").join(format!("cli{EXE_SUFFIX}"));
    // Even with nothing to build, cargo would add a fifth to the time from an edit to its answer.
    let stamp = launcher.with_file_name("cli-was-current");
    if has_changed_since(&stamp, &launcher, &cli).unwrap_or(true) {
        let (mut build, start) = (cargo::command(), SystemTime::now());
        build.args(["build", "--package=cli"]);
        if !cargo::run(build, &mut |line| drop(writeln!(io::stderr(), "{line}")))?.succeeded {
            // As `cargo run` does.
            return Ok(ExitCode::from(101));
        }
        File::create(stamp)?.set_modified(start)?;
    }
    replace_with(Command::new(copy_to_run(&cli)?).args(env::args_os().skip(1)))
}

/// Whether anything that `cli` is built from is newer than `stamp`. A new compiler or new flags
/// show in the `launcher`, which they build again.
fn has_changed_since(stamp: &Path, launcher: &Path, cli: &Path) -> io::Result<bool> {
    let root = Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("../..");
    let settings = ["Cargo.toml", "Cargo.lock", ".cargo/config.toml"].map(|name| root.join(name));
    let mut files = cargo::files_read_for(cli)?;
    let manifests: Vec<_> = files
        .iter()
        .filter(|file| file.ends_with("src/lib.rs"))
        .map(|lib| lib.with_file_name("../Cargo.toml"))
        .collect();
    files.extend(manifests.into_iter().chain(settings).chain([launcher.into()]));
    let checked_at = stamp.metadata()?.modified()?;
    for file in files {
        if file.metadata()?.modified()? >= checked_at {
            return Ok(true);
        }
    }
    Ok(!cli.exists())
}

#[cfg(unix)]
fn replace_with(command: &mut Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(command))
}

#[cfg(not(unix))]
fn replace_with(command: &mut Command) -> io::Result<ExitCode> {
    std::process::exit(command.status()?.code().unwrap_or(1))
}
