//! Running cargo so that a short run is quiet and a long one is not.

use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};
use std::{env, fs};

use crate::ProcessTree;

/// How long cargo may take before it has to say what it is doing.
const PATIENCE: Duration = Duration::from_millis(1500);

pub struct Finished {
    pub succeeded: bool,
    pub stdout: Vec<u8>,
}

pub fn command() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    // `cargo run` sets these, and a build script that sees them change makes its crate build again.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(&name);
        }
    }
    cargo
}

/// Gives `show` each warning and error. If the run is long, it gets cargo's progress too.
pub fn run(mut cargo: Command, show: &mut dyn FnMut(&str)) -> io::Result<Finished> {
    let no_colour = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if io::stderr().is_terminal() && !no_colour && env::var_os("CARGO_TERM_COLOR").is_none() {
        cargo.env("CARGO_TERM_COLOR", "always");
    }
    cargo.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut tree = ProcessTree::start(&mut cargo)?;
    let mut stdout = tree.root.stdout.take().expect("it is piped");
    let stdout = thread::spawn(move || {
        let mut bytes = Vec::new();
        stdout.read_to_end(&mut bytes).map(|_| bytes)
    });
    let stderr = BufReader::new(tree.root.stderr.take().expect("it is piped"));
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        for line in stderr.split(b'\n').map_while(Result::ok) {
            let _ = sender.send(String::from_utf8_lossy(&line).into_owned());
        }
    });
    relay(&lines, PATIENCE, show);
    let stdout = stdout.join().expect("reading does not panic")?;
    Ok(Finished { succeeded: tree.root.wait()?.success(), stdout })
}

/// The workspace's files that the compiler read for the last good build of `binary`.
pub fn files_read_for(binary: &Path) -> io::Result<Vec<PathBuf>> {
    // It is a rule for `make`: the binary and a colon, and then what that is made from.
    let rule = fs::read_to_string(binary.with_extension("d"))?.replace("\\ ", "\0");
    Ok(rule.split_ascii_whitespace().skip(1).map(|file| file.replace('\0', " ").into()).collect())
}

fn relay(lines: &Receiver<String>, patience: Duration, show: &mut dyn FnMut(&str)) {
    let (start, mut held_back) = (Instant::now(), Vec::new());
    while let Some(left) = patience.checked_sub(start.elapsed()) {
        match lines.recv_timeout(left) {
            Ok(line) if verb(&line).is_some() => held_back.push(line),
            Ok(line) => show(&line),
            Err(RecvTimeoutError::Timeout) => break,
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
    // On a busy machine even a run with nothing to do is long, and says only that it finished.
    for line in held_back.into_iter().chain(lines) {
        if verb(&line) != Some("Finished") {
            show(&line);
        }
    }
}

/// The word that starts a line of progress. Cargo ends it in column 12, and may colour it.
fn verb(mut line: &str) -> Option<&str> {
    while let Some(style) = line.strip_prefix('\x1b') {
        line = style.split_once('m')?.1;
    }
    let (head, rest) = line.split_at_checked(12)?;
    let word = head.trim_start();
    let is_verb = word.starts_with(char::is_uppercase) && word.chars().all(char::is_alphabetic);
    (is_verb && rest.starts_with([' ', '\x1b'])).then_some(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINES: [&str; 5] = [
        "    Blocking waiting for file lock on artifact directory",
        "\x1b[1m\x1b[92m   Compiling\x1b[0m day v0.1.0",
        "warning: Compiling is slow",
        "           | Finished",
        "    Finished `dev` profile",
    ];

    fn shown(patience: Duration) -> Vec<String> {
        let (sender, lines) = mpsc::channel();
        LINES.into_iter().try_for_each(move |line| sender.send(line.into())).unwrap();
        let mut shown = Vec::new();
        relay(&lines, patience, &mut |line| shown.push(line.into()));
        shown
    }

    #[test]
    fn a_short_run_shows_only_messages_and_a_long_one_its_progress_too() {
        assert_eq!(shown(Duration::from_hours(1)), LINES[2..4]);
        assert_eq!(shown(Duration::ZERO), LINES[..4]);
    }
}
