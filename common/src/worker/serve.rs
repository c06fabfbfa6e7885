//! The loop that answers the harness's requests for one day.

use std::io::{self, PipeReader, Write};
use std::process::{self, ExitCode};
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use filedescriptor::{FileDescriptor, StdioDescriptor};
use serde::Serialize;

use super::bench::bench;
use super::day::{Day, Parsed, STACK_BYTES, Text};
use super::fault::Fault;
use super::protocol::{Film, Picture, Reply, Request, decode, receive, send};
use crate::Puzzle;

/// The first argument of a day's process.
pub const SERVE_FLAG: &str = "--serve-day";

/// The whole of a day's `src/main.rs`. `cargo day` starts that binary and sends it the input.
///
/// ```no_run
/// # fn day<Solution: common::Puzzle + 'static>() {
/// common::serve::<Solution>();
/// # }
/// ```
pub fn serve<P: Puzzle + 'static>() {
    if std::env::args_os().nth(1).is_none_or(|argument| argument != SERVE_FLAG) {
        eprintln!("error: run this day with `cargo day {} {}`", P::YEAR, P::DAY);
        process::exit(2);
    }
    serve_day(&Day::of::<P>());
}

/// Answers requests from standard input until it closes.
pub fn serve_day(day: &Day) -> ExitCode {
    let Err(error) = listen(day) else { return ExitCode::SUCCESS };
    eprintln!("error: cannot serve {}: {error:#}", (day.name)());
    ExitCode::FAILURE
}

fn listen(day: &Day) -> Result<()> {
    // The pipes are taken out of the day's reach: it prints to standard error, and reads nothing.
    let replies = FileDescriptor::redirect_stdio(&io::stderr(), StdioDescriptor::Stdout)?;
    let mut pipe = FileDescriptor::redirect_stdio(&io::pipe()?.0, StdioDescriptor::Stdin)?;
    let (requests, mut relay) = io::pipe()?;
    thread::spawn(move || {
        let _ = io::copy(&mut pipe, &mut relay);
        // However the harness ended, its pipe closed. A day that loops must not outlive it.
        process::exit(0);
    });
    let mut server = Server { requests, replies };
    // A limit on address space may refuse the large stack, which most days do not need.
    for stack in [STACK_BYTES, STACK_BYTES / 64] {
        let builder = thread::Builder::new().name((day.name)().into()).stack_size(stack);
        let joined = thread::scope(|scope| {
            builder.spawn_scoped(scope, || server.run(day)).map(|thread| thread.join())
        });
        if let Ok(joined) = joined {
            return joined.ok().context("it panicked")?;
        }
    }
    bail!("there is no room for its stack")
}

struct Server {
    requests: PipeReader,
    replies: FileDescriptor,
}

impl Server {
    fn run(&mut self, day: &Day) -> Result<()> {
        match self.request()? {
            Request::About => self.reply(timed(|| Ok(day.about()))),
            Request::Bench(text, parts) => {
                self.reply(timed(|| bench(day, &day.input(&text)?, &parts)))
            }
            Request::Parse(text) => self.parse(day, &text),
            _ => bail!("nothing has been parsed"),
        }
    }

    fn parse(&mut self, day: &Day, text: &Text) -> Result<()> {
        let input = day.input(text).map_err(anyhow::Error::msg)?;
        let Reply { result, time } = timed(|| day.parse(&input));
        let result = result.and_then(|parsed| {
            day.check_settings(&input)?;
            Ok((Fault::catch(|| Ok(parsed.summary()))?, parsed))
        });
        match result {
            Ok((summary, parsed)) => {
                self.reply(Reply { result: Ok(summary), time })?;
                self.solve(&*parsed)
            }
            Err(fault) => self.reply(Reply::<()> { result: Err(fault), time }),
        }
    }

    fn solve(&mut self, parsed: &(dyn Parsed + 'static)) -> Result<()> {
        let mut animation = None;
        loop {
            match (self.request()?, &animation) {
                (Request::Solve(part), _) => self.reply(timed(|| parsed.solve(part)))?,
                (Request::Show(part), _) => self.attempt(|| {
                    let shown = animation.insert(parsed.show(part)?);
                    Ok(Film { frame_count: shown.frame_count(), legend: shown.legend().into() })
                })?,
                (Request::Frame(step), Some(shown)) => {
                    self.attempt(|| Ok(Picture::from(shown.frame(step))))?;
                }
                (Request::Moves, Some(shown)) => self.attempt(|| Ok(shown.moves()))?,
                _ => bail!("a request came out of order"),
            }
        }
    }

    fn request(&mut self) -> io::Result<Request> {
        decode(&receive(&mut self.requests)?)
    }

    fn attempt<T: Serialize>(&mut self, work: impl FnOnce() -> Result<T>) -> Result<()> {
        self.reply(timed(|| Fault::catch(work)))
    }

    fn reply<T: Serialize>(&mut self, reply: Reply<T>) -> Result<()> {
        // The day's last line may have no newline, and is to appear before its result does.
        let _ = io::stdout().flush();
        Ok(send(&mut self.replies, &reply)?)
    }
}

fn timed<T>(work: impl FnOnce() -> Result<T, Fault>) -> Reply<T> {
    let start = Instant::now();
    Reply { result: work(), time: start.elapsed() }
}
