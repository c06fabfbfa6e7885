//! Noticing saves, for `watch`.

use std::cell::Cell;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use super::day_files::{Stamps, stamps};

/// A day has few files, so looking at them is cheap, and works however an editor saves.
const POLL: Duration = Duration::from_millis(50);

/// Files and folders, with the times that they had before a build.
pub struct Followed {
    paths: Vec<PathBuf>,
    at_first: Stamps,
    started: SystemTime,
    /// Remembered, so that a run that was cut short is repeated even if the change is undone.
    have_changed: Cell<bool>,
}

impl Followed {
    pub fn start(paths: Vec<PathBuf>) -> Self {
        let started = SystemTime::now();
        let at_first = stamps_of(&paths);
        Self { paths, at_first, started, have_changed: Cell::new(false) }
    }

    /// Adds files that the build turned out to read, such as those of `include_str!`. One that was
    /// saved during the build counts as changed.
    pub fn add(&mut self, more: &[PathBuf]) {
        let is_new = |file: &PathBuf| !self.paths.iter().any(|followed| file.starts_with(followed));
        let new: Vec<_> = more.iter().filter(|path| is_new(path)).cloned().collect();
        let added = stamps_of(&new);
        let during_the_build = self.started..SystemTime::now();
        let added: Stamps = added.into_iter().filter(|(file, _)| is_new(file)).collect();
        *self.have_changed.get_mut() |= added.values().any(|time| during_the_build.contains(time));
        self.at_first.extend(added);
        self.paths.extend(new);
    }

    pub fn have_changed(&self) -> bool {
        self.have_changed.set(self.have_changed.get() || stamps_of(&self.paths) != self.at_first);
        self.have_changed.get()
    }

    /// Waits for a change, and then until the files hold still, since a save can take a few steps.
    pub fn wait_for_a_save(&self) {
        while !self.have_changed() {
            sleep(POLL);
        }
        loop {
            let saved = stamps_of(&self.paths);
            sleep(POLL);
            if stamps_of(&self.paths) == saved {
                return;
            }
        }
    }

    /// The files that have changed and yet look older than the build, as one moved into place may.
    pub fn backdated(&self) -> Vec<PathBuf> {
        let mut now = stamps_of(&self.paths);
        now.retain(|file, time| *time < self.started && self.at_first.get(file) != Some(time));
        now.into_keys().collect()
    }
}

fn stamps_of(paths: &[PathBuf]) -> Stamps {
    paths.iter().flat_map(|path| stamps(path)).collect()
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};

    use super::*;

    #[test]
    fn a_save_during_the_build_is_not_lost_when_its_folder_is_added() {
        for saved in ["src/lib.rs", "src/new.rs", "data.txt"] {
            let folder = tempfile::tempdir().unwrap();
            let save = |file, time| {
                File::create(folder.path().join(file)).unwrap().set_modified(time).unwrap();
            };
            fs::create_dir(folder.path().join("src")).unwrap();
            save("src/lib.rs", SystemTime::UNIX_EPOCH);
            save("data.txt", SystemTime::UNIX_EPOCH);
            let [mut quiet, mut busy] =
                [(); 2].map(|()| Followed::start(vec![folder.path().join("src")]));
            quiet.add(&[folder.path().into()]);
            assert!(!quiet.have_changed());
            save(saved, SystemTime::now());
            busy.add(&[folder.path().into()]);
            assert!(busy.have_changed(), "{saved}");
        }
    }
}
