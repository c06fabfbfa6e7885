//! Saying what a long wait is for.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use bridge::printable;

use super::status_line::StatusLine;
use crate::job_control;

/// On a terminal, shows a label and the seconds since it started, until it is dropped. It shows
/// nothing for the first second.
pub struct Progress(Option<(Sender<()>, JoinHandle<()>)>);

impl Progress {
    pub fn start(label: String) -> Self {
        if !io::stderr().is_terminal() {
            return Self(None);
        }
        let (stop, stopped) = mpsc::channel();
        let ticker = thread::spawn(move || {
            let label = printable(&label);
            let start = job_control::now();
            let mut line = StatusLine::default();
            while stopped.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                line.show(&format!("{label}: {} s ", (job_control::now() - start).as_secs()));
            }
        });
        Self(Some((stop, ticker)))
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, ticker)) = self.0.take() {
            drop(stop);
            let _ = ticker.join();
        }
    }
}
