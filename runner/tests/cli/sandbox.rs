//! An empty folder to run in, away from the user's inputs, tokens and network.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

use crate::cargo::TEST_RUNNER;

/// Not the example: its answers are 6 and 18.
pub const YARD: &str = "#.###\n#..>#\n#...#\n###.#\n";
pub const INPUT: &str = "inputs/2020/10.txt";
/// The real input of a day that answers with the words after `parse`.
pub const SCRIPT: &str = "inputs/2018/01.txt";

pub struct Sandbox(TempDir);

#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(self, file: &str, contents: impl AsRef<[u8]>) -> Self {
        self.write(file, contents);
        self
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), contents).unwrap();
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&*TEST_RUNNER);
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        for variable in [
            "AOC_INPUT_DIR",
            "AOC_SESSION",
            "ADVENT_OF_CODE_SESSION",
            "AOC_CONTACT",
            "AOCD_CONFIG_DIR",
            "AOCD_DIR",
            "CLICOLOR_FORCE",
            "NO_COLOR",
            "XDG_CONFIG_HOME",
        ] {
            command.env_remove(variable);
        }
        for variable in ["HOME", "USERPROFILE", "APPDATA"] {
            command.env(variable, self.0.path());
        }
        command.env("CARGO", env!("CARGO"));
        // Not a URL, so a test that forgets its stand-in server reaches nothing.
        command.env("AOC_BASE_URL", "");
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        Outcome::of(&mut self.command(arguments))
    }

    /// Snapshots the exit status and both streams, without what changes from run to run.
    pub fn snapshot(&self, name: &str, arguments: &str) {
        let filters = vec![
            (r" +\d+\.\d(ns|µs|ms|s)\b", " [time]"),
            (r#""nanos":\d+"#, r#""nanos":0"#),
            (r"inputs\\(\d+)\\", "inputs/$1/"),
            (r"runner\.exe", "runner"),
        ];
        let mut command = self.command(arguments);
        // The snapshot's header would record the sandbox's path.
        for variable in ["HOME", "USERPROFILE", "APPDATA"] {
            command.env(variable, "nowhere");
        }
        command.env("CARGO", "cargo");
        insta::with_settings!({ filters => filters, prepend_module_to_snapshot => false }, {
            insta_cmd::assert_cmd_snapshot!(name, command);
        });
    }
}

/// Gives up only so that a failing test ends, however busy the machine is.
#[track_caller]
pub fn in_time<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, result) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    result.recv_timeout(Duration::from_mins(15)).expect("it ends")
}

/// What `look` finds, once it does. This too gives up only so that a failing test ends.
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < Duration::from_mins(3) {
        if let Some(found) = look() {
            return Some(found);
        }
        thread::sleep(Duration::from_millis(10));
    }
    None
}

#[track_caller]
pub fn assert_nothing_lingered(output: &str) {
    assert!(!output.contains("nobody ended this process"), "{output}");
}

/// Whether `output` has `text`, other than as part of a longer word or number.
fn has_whole(output: &str, text: &str) -> bool {
    let are_joined = |left: &str, right: &str| {
        let is_decimal = |left: &str, right: &str| {
            left.ends_with(char::is_numeric) && right.starts_with(char::is_numeric)
        };
        left.ends_with(char::is_alphanumeric) && right.starts_with(char::is_alphanumeric)
            || left.strip_suffix('.').is_some_and(|left| is_decimal(left, right))
            || right.strip_prefix('.').is_some_and(|right| is_decimal(left, right))
    };
    output.match_indices(text).any(|(at, _)| {
        !are_joined(&output[..at], text) && !are_joined(text, &output[at + text.len()..])
    })
}

#[test]
fn a_number_is_not_said_by_a_longer_one() {
    assert!(!has_whole("2020 day 10: 20.5ms, 1.20", "20"));
    assert!(has_whole("2020 day 10: 20.", "20"));
}

impl Outcome {
    /// Uses the command up.
    pub fn of(command: &mut Command) -> Self {
        let mut command = std::mem::replace(command, Command::new(""));
        let output = in_time(move || command.output().unwrap());
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|s| String::from_utf8(s).unwrap());
        assert_nothing_lingered(&stderr);
        Self { code: output.status.code().unwrap(), stdout, stderr }
    }

    pub fn records(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Each record's answer, or else its error.
    pub fn results(&self) -> Vec<String> {
        let result = |record: Value| {
            record.get("answer").unwrap_or(&record["error"]).as_str().unwrap().to_owned()
        };
        self.records().into_iter().map(result).collect()
    }

    /// The line that starts with `start`, with single spaces.
    #[track_caller]
    pub fn row(&self, start: &str) -> String {
        let line = self.stdout.lines().find(|line| line.starts_with(start)).expect(&self.stdout);
        line.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Asserts the exit status, and that `text` is whole on either stream.
    #[track_caller]
    pub fn says(&self, code: i32, text: &str) -> &Self {
        let is_said = has_whole(&self.stdout, text) || has_whole(&self.stderr, text);
        assert!(self.code == code && is_said, "expected {code} and {text:?}, got {self:#?}");
        self
    }
}
