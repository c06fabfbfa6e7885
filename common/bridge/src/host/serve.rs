//! The loop that answers the command line's requests for one day.

use std::io::{self, Write};
use std::process;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use serde::Serialize;

use super::bench::bench;
use super::{pipes, stack};
use crate::protocol::{About, Reply, Request, decode, receive, send};
use crate::{Day, Diagnostic, Parsed, Text};

/// How long a thread of the day that holds standard output's lock may delay a reply.
const FLUSH_TIME: Duration = Duration::from_millis(200);

/// Answers requests from standard input until it is told to exit, and gives the exit status.
pub fn serve(day: &Day) -> u8 {
    let name = (day.name)();
    let Err(error) = stack::with_room(name, || Server::start()?.run(day)) else {
        return 0;
    };
    eprintln!("error: cannot serve {name}: {error:#}");
    1
}

struct Server {
    requests: Receiver<Vec<u8>>,
    replies: Box<dyn Write>,
}

impl Server {
    fn start() -> Result<Self> {
        let (mut pipe, replies) = pipes::take()?;
        let (sender, requests) = mpsc::channel();
        thread::spawn(move || {
            while receive(&mut pipe).is_ok_and(|bytes| sender.send(bytes).is_ok()) {}
            end_with_children();
        });
        Ok(Self { requests, replies: Box::new(replies) })
    }

    fn run(&mut self, day: &Day) -> Result<()> {
        let text = match self.request()? {
            Request::About => {
                let alternatives = day.all_alternatives();
                let examples = day.examples();
                let Day { year, day, title, .. } = *day;
                let about = About { year, day, title: title.into(), alternatives, examples };
                return self.attempt(|| Ok(about));
            }
            Request::Load(text) => text,
            _ => bail!("no input has been loaded"),
        };
        self.attempt(|| Ok(()))?;
        match self.request()? {
            Request::Bench(parts, by) => {
                self.reply(timed(|| bench(day, &text, &parts, by.as_ref())))
            }
            Request::Parse => self.parse(day, &text),
            _ => bail!("nothing has been parsed"),
        }
    }

    fn parse(&mut self, day: &Day, text: &Text) -> Result<()> {
        let Reply { result, time } = timed(|| day.read(text));
        let parsed = match result {
            Ok(parsed) => parsed,
            Err(error) => return self.reply(Reply::<()> { result: Err(error), time }),
        };
        self.reply(Reply { result: Diagnostic::catch(|| Ok(parsed.summary())), time })?;
        self.solve(&*parsed)
    }

    fn solve(&mut self, parsed: &(dyn Parsed + 'static)) -> Result<()> {
        let mut animation = None;
        loop {
            match (self.request()?, &animation) {
                (Request::Solve(part, by), _) => {
                    self.reply(timed(|| parsed.solve(part, by.as_ref())))?;
                }
                (Request::Show { part, every }, _) => {
                    self.attempt(|| Ok(animation.insert(parsed.show(part, every)?).info()))?;
                }
                (Request::Frame(step), Some(shown)) => self.attempt(|| Ok(shown.frame(step)))?,
                (Request::Moves, Some(shown)) => self.attempt(|| Ok(shown.moves()))?,
                _ => bail!("a request came out of order"),
            }
        }
    }

    fn request(&mut self) -> Result<Request> {
        match decode(&self.requests.recv()?)? {
            Request::Exit => process::exit(0),
            request => Ok(request),
        }
    }

    fn attempt<T: Serialize>(&mut self, work: impl FnOnce() -> Result<T>) -> Result<()> {
        self.reply(timed(|| Diagnostic::catch(work)))
    }

    fn reply<T: Serialize>(&mut self, reply: Reply<T>) -> Result<()> {
        flush_what_the_day_printed();
        Ok(send(&mut self.replies, &reply)?)
    }
}

/// Its last line may have no newline, and is to appear before its result does.
fn flush_what_the_day_printed() {
    let flush = thread::spawn(|| io::stdout().flush());
    let start = Instant::now();
    while !flush.is_finished() && start.elapsed() < FLUSH_TIME {
        thread::yield_now();
    }
}

/// For when the command line has died, and so cannot end the process group that it made.
fn end_with_children() -> ! {
    #[cfg(unix)]
    {
        use rustix::process::{Signal, getpid, kill_process_group};
        let _ = kill_process_group(getpid(), Signal::KILL);
    }
    process::exit(1)
}

pub(super) fn timed<T>(work: impl FnOnce() -> Result<T, Diagnostic>) -> Reply<T> {
    let start = Instant::now();
    Reply { result: work(), time: start.elapsed() }
}
