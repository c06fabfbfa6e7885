//! A copy of this workspace with no day in it, to work in as a solver does.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::UNIX_EPOCH;

use crate::cargo::{ROOT, cargo};
use crate::sandbox::{Outcome, eventually};

/// The tests take turns in one copy, and so share its builds.
pub struct Trial {
    root: PathBuf,
    _turn: File,
}

impl Trial {
    pub fn new() -> Self {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("trial");
        fs::create_dir_all(&root).unwrap();
        let turn = File::create(root.with_extension("lock")).unwrap();
        turn.lock().unwrap();
        let copied = ["Cargo.toml", "Cargo.lock", ".cargo", ".rustfmt.toml", "common", "runner"];
        for entry in fs::read_dir(&root).unwrap().flatten() {
            if !copied.iter().any(|name| entry.file_name() == *name) {
                remove(&entry.path());
            }
        }
        copied.iter().for_each(|name| mirror(&Path::new(ROOT).join(name), &root.join(name)));
        let trial = Self { root, _turn: turn };
        for file in ["runner/Cargo.toml", "runner/src/days.rs"] {
            let names_a_day = |line: &&str| line.starts_with("day") || line.contains("Day::of");
            let text = trial.read(file);
            trial.write(
                file,
                text.split_inclusive('\n').filter(|l| !names_a_day(l)).collect::<String>(),
            );
        }
        trial
    }

    /// A second copy, with `edit` made to it, whose files all look older than any build.
    pub fn older_clone(&self, edit: impl Fn(&Path)) -> PathBuf {
        let clone = self.root.with_file_name("older-clone");
        mirror(&self.root, &clone);
        edit(&clone);
        backdate(&clone);
        clone
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.root.join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
    }

    #[track_caller]
    pub fn replace(&self, file: &str, old: &str, new: &str) {
        let text = self.read(file);
        assert!(text.contains(old), "{file} has no {old}");
        self.write(file, text.replace(old, new));
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = cargo(&self.root, arguments);
        self.enter(&mut command);
        command
    }

    pub fn enter<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("CARGO_TARGET_DIR", self.root.with_file_name("trial-target"));
        // Not a URL, so a test that forgets its stand-in server reaches nothing.
        command.env("AOC_BASE_URL", "").env_remove("AOC_INPUT_DIR").current_dir(&self.root)
    }

    pub fn cargo(&self, arguments: &str) -> Outcome {
        Outcome::of(&mut self.command(arguments))
    }

    /// Creates 2099 day 1, whose `impl Puzzle` has `items` and reads nothing.
    pub fn day_with(&self, items: &str) {
        if !self.path("day2099_01").exists() {
            self.cargo("day new 2099 1").says(0, "created");
        }
        let code = format!(
            "pub struct Solution; impl common::Puzzle for Solution {{ common::day!(\"Trial\");
             fn parse(_: &common::Input) -> common::Result<Self> {{ Ok(Self) }}\n{items}\n}}"
        );
        self.write("day2099_01/src/lib.rs", code);
        self.write("day2099_01/example.txt", "example");
    }

    pub fn watch(&self, command: &mut Command) -> Watch {
        let log = self.path("watched.txt");
        let file = File::create(&log).unwrap();
        self.enter(command).stdout(file.try_clone().unwrap()).stderr(file);
        Watch { process: command.spawn().unwrap(), log, seen: 0 }
    }
}

pub struct Watch {
    process: Child,
    log: PathBuf,
    seen: usize,
}

impl Watch {
    /// Waits for a round that prints `text` to end, and gives the output from `text` on.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> String {
        let start = self.expect_within_a_round(text);
        let end = self.expect_within_a_round("Ctrl-C stops");
        fs::read_to_string(&self.log).unwrap()[start..end].into()
    }

    /// Waits for `text`, and gives its place in the output.
    #[track_caller]
    pub fn expect_within_a_round(&mut self, text: &str) -> usize {
        let printed = || fs::read_to_string(&self.log).unwrap_or_default();
        let found = eventually(|| Some(self.seen + printed().get(self.seen..)?.find(text)?));
        self.seen = found.unwrap_or_else(|| panic!("no {text:?} in {}", printed()));
        self.seen
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// Makes `to` the same as `from`. It writes only what differs, so cargo builds only that again.
fn mirror(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for name in [from, to].map(|folder| fs::read_dir(folder).unwrap()).into_iter().flatten() {
            let name = name.unwrap().file_name();
            mirror(&from.join(&name), &to.join(&name));
        }
    } else if let Ok(bytes) = fs::read(from) {
        if fs::read(to).ok().as_ref() != Some(&bytes) {
            fs::write(to, bytes).unwrap();
        }
    } else {
        remove(to);
    }
}

pub fn backdate(path: &Path) {
    match fs::read_dir(path) {
        Ok(entries) => entries.for_each(|entry| backdate(&entry.unwrap().path())),
        Err(_) => File::options().write(true).open(path).unwrap().set_modified(UNIX_EPOCH).unwrap(),
    }
}

fn remove(path: &Path) {
    let _ = fs::remove_dir_all(path).or_else(|_| fs::remove_file(path));
}
