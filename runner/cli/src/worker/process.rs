//! A day's process: starting it, asking it things, and making sure that it ends.

use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use bridge::protocol::{Reply, Request, SERVE_FLAG, decode, receive, send};
use bridge::{Diagnostic, ErrorKind};
use process_wrap::std::{ChildWrapper, CommandWrap};
use serde::de::DeserializeOwned;

use super::binary::Binary;
use crate::calendar::Date;
use crate::job_control;

/// How often a wait looks up to check its [`Limits`].
const TICK: Duration = Duration::from_millis(50);
/// How late a reply may come. It says how long the day's own code took, and that is what counts.
const REPLY_TIME: Duration = Duration::from_millis(250);
/// How long a process that is done gets to exit. A profiler writes its file then.
const EXIT_TIME: Duration = Duration::from_secs(30);

/// When to stop waiting for a day.
#[derive(Clone, Copy, Default)]
pub struct Limits<'a> {
    /// For parsing, and for each part.
    pub timeout: Option<Duration>,
    /// Says whether the result has ceased to be wanted.
    pub is_cancelled: Option<&'a dyn Fn() -> bool>,
}

pub struct Process {
    child: Box<dyn ChildWrapper>,
    pub has_ended: bool,
    replies: Receiver<Vec<u8>>,
}

impl Process {
    /// Whatever the day prints goes to `prints`.
    pub fn start(binary: &Binary, date: Date, prints: Stdio) -> Result<Self, Diagnostic> {
        let path =
            binary.path().map_err(|error| Diagnostic::failed(format!("no program: {error}")))?;
        let mut command = Command::new(&path);
        command.args([SERVE_FLAG, &date.crate_name()]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(prints);
        let mut child =
            job_control::start_day(&mut CommandWrap::from(command)).map_err(|error| {
                Diagnostic::failed(format!("cannot start {}: {error}", path.display()))
            })?;
        let mut pipe = child.stdout().take().expect("it is piped");
        // A pipe cannot be read with a timeout, and a channel can.
        let (sender, replies) = mpsc::channel();
        thread::spawn(
            move || while receive(&mut pipe).is_ok_and(|bytes| sender.send(bytes).is_ok()) {},
        );
        Ok(Self { child, has_ended: false, replies })
    }

    /// `T` is what the request is documented to give. If the process dies or is stopped, that is
    /// the reply's error.
    pub fn ask<T: DeserializeOwned>(&mut self, request: &Request, limits: Limits) -> Reply<T> {
        job_control::set_running_day(Some(self.child.id()));
        let start = job_control::now();
        self.send(request);
        let reply = self.wait(start, limits).and_then(|bytes| {
            decode(&bytes).map_err(|error| Diagnostic::failed(format!("bad reply: {error}")))
        });
        let waited = job_control::now() - start;
        let mut reply: Reply<T> = reply.unwrap_or_else(|error| {
            self.end();
            Reply { result: Err(error), time: waited }
        });
        // The day's own clock runs on under Ctrl-Z.
        reply.time = reply.time.min(waited);
        if let Some(timeout) = limits.timeout.filter(|&timeout| reply.time > timeout) {
            reply.result = Err(ran_out(timeout));
        }
        reply
    }

    /// This fails only if the process has died, which the wait for its reply reports.
    fn send(&mut self, request: &Request) {
        let _ = self.child.stdin().as_mut().map(|requests| send(requests, request));
    }

    /// Ends the day, and every program that it has started.
    fn end(&mut self) {
        // On macOS the kill fails if the whole group has exited, and the wait is still needed.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
        job_control::set_running_day(None);
        self.has_ended = true;
    }

    fn wait(&mut self, start: Instant, limits: Limits) -> Result<Vec<u8>, Diagnostic> {
        loop {
            match self.replies.recv_timeout(TICK) {
                Ok(bytes) => return Ok(bytes),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Diagnostic::failed(match self.child.inner_mut().wait() {
                        Ok(status) => cause_of_death(status),
                        Err(error) => format!("its process was lost: {error}"),
                    }));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            let waited = (job_control::now() - start).saturating_sub(REPLY_TIME);
            if let Some(timeout) = limits.timeout.filter(|&timeout| waited >= timeout) {
                return Err(ran_out(timeout));
            }
            if limits.is_cancelled.is_some_and(|is_cancelled| is_cancelled()) {
                return Err(Diagnostic::failed("cancelled"));
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.has_ended {
            self.send(&Request::Exit);
            // Its replies close as it exits.
            let _ = self.replies.recv_timeout(EXIT_TIME);
            self.end();
        }
    }
}

fn ran_out(timeout: Duration) -> Diagnostic {
    Diagnostic::new(ErrorKind::Limit, format!("limit reached: the timeout of {timeout:?} ran out"))
}

fn cause_of_death(status: ExitStatus) -> String {
    // Unix ends a crash with a signal, and Windows with a code from 0xC0000000.
    if status.code().is_some_and(|code| code as u32 >> 28 != 0xC) {
        return format!("its process exited ({status})");
    }
    format!(
        "its process crashed ({status}); the usual causes are a stack overflow and running out of \
         memory"
    )
}

#[cfg(test)]
mod tests {
    #[cfg(unix)]
    use std::os::unix::process::ExitStatusExt;
    #[cfg(windows)]
    use std::os::windows::process::ExitStatusExt;

    use super::*;

    #[test]
    fn a_crash_gets_the_hint_and_an_exit_does_not() {
        #[cfg(unix)]
        let [overflowed, exited] = [6, 3 << 8];
        #[cfg(windows)]
        let [overflowed, exited] = [0xC000_00FD, 3];
        assert!(cause_of_death(ExitStatus::from_raw(overflowed)).contains("stack overflow"));
        assert!(cause_of_death(ExitStatus::from_raw(exited)).starts_with("its process exited"));
    }
}
