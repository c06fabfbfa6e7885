//! One child process: starting it, asking it things, and making sure that it ends.

use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use common::worker::{Fault, Kind, Reply, Request, SERVE_FLAG, decode, receive, send};
use serde::de::DeserializeOwned;

use crate::calendar::Date;

/// How often a wait looks up to check its [`Limits`].
const TICK: Duration = Duration::from_millis(50);

/// When to stop waiting for a day.
#[derive(Clone, Copy, Default)]
pub struct Limits<'a> {
    /// For parsing, and for each part.
    pub timeout: Option<Duration>,
    /// Says whether the result has ceased to be wanted.
    pub is_cancelled: Option<&'a dyn Fn() -> bool>,
}

/// A program that serves a day: the day's own binary, or the runner.
pub struct Executable {
    pub path: PathBuf,
    pub date: Date,
}

pub struct Process {
    child: Child,
    requests: ChildStdin,
    replies: Receiver<Vec<u8>>,
}

impl Process {
    /// Whatever the day prints goes to `prints`.
    pub fn start(executable: &Executable, prints: Stdio) -> Result<Self, Fault> {
        let mut command = Command::new(&executable.path);
        command.args([SERVE_FLAG, &executable.date.crate_name()]);
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(prints).spawn();
        let mut child = child.map_err(|error| {
            Fault::new(Kind::Failed, format!("cannot start {}: {error}", executable.path.display()))
        })?;
        let requests = child.stdin.take().expect("it is piped");
        let mut pipe = child.stdout.take().expect("it is piped");
        // A pipe cannot be read with a timeout, and a channel can.
        let (sender, replies) = mpsc::channel();
        thread::spawn(
            move || while receive(&mut pipe).is_ok_and(|bytes| sender.send(bytes).is_ok()) {},
        );
        Ok(Self { child, requests, replies })
    }

    /// `T` is what the request is documented to give. If the process dies or is stopped, that is
    /// the reply's fault.
    pub fn ask<T: DeserializeOwned>(&mut self, request: &Request, limits: Limits) -> Reply<T> {
        // This fails only if the process has died, which the wait reports.
        let _ = send(&mut self.requests, request);
        let start = Instant::now();
        let reply = self.wait(start, limits).and_then(|bytes| {
            decode(&bytes).map_err(|error| Fault::new(Kind::Failed, format!("bad reply: {error}")))
        });
        reply.unwrap_or_else(|fault| {
            let time = start.elapsed();
            self.stop();
            Reply { result: Err(fault), time }
        })
    }

    pub fn has_ended(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    fn wait(&mut self, start: Instant, limits: Limits) -> Result<Vec<u8>, Fault> {
        loop {
            let left = limits.timeout.map_or(TICK, |all| all.saturating_sub(start.elapsed()));
            match self.replies.recv_timeout(left.min(TICK)) {
                Ok(bytes) => return Ok(bytes),
                Err(RecvTimeoutError::Disconnected) => return Err(self.cause_of_death()),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if let Some(timeout) = limits.timeout.filter(|&timeout| start.elapsed() >= timeout) {
                let message = format!("limit reached: the timeout of {timeout:?} ran out");
                return Err(Fault::new(Kind::Limit, message));
            }
            if limits.is_cancelled.is_some_and(|is_cancelled| is_cancelled()) {
                return Err(Fault::new(Kind::Failed, "cancelled"));
            }
        }
    }

    fn cause_of_death(&mut self) -> Fault {
        let message = match self.child.wait() {
            Ok(status) if status.code().is_some() => format!("its process exited ({status})"),
            Ok(status) => format!(
                "its process crashed ({status}); the usual causes are a stack overflow and running \
                 out of memory"
            ),
            Err(error) => format!("its process was lost: {error}"),
        };
        Fault::new(Kind::Failed, message)
    }

    fn stop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}
