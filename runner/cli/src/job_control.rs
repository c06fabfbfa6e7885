//! Signals, and sharing a terminal with a shell. Only Unix has either.
//!
//! A day runs in a process group of its own, which the terminal's keys do not reach. So Ctrl-Z is
//! passed on to it from here.

use std::sync::Mutex;
use std::time::{Duration, Instant};

#[cfg(not(unix))]
pub use elsewhere::*;
#[cfg(unix)]
pub use unix::*;

/// The time spent under Ctrl-Z. It is locked for as long as that lasts.
static SUSPENDED: Mutex<Duration> = Mutex::new(Duration::ZERO);

/// A clock that stands still under Ctrl-Z.
pub fn now() -> Instant {
    let suspended = SUSPENDED.lock().expect("no holder panics");
    Instant::now() - *suspended
}

#[cfg(unix)]
mod unix {
    use std::sync::atomic::{AtomicU32, Ordering};
    use std::sync::{Once, OnceLock};
    use std::time::{Duration, Instant};
    use std::{io, thread};

    use nix::sys::signal::{SigSet, Signal::SIGTTIN, Signal::SIGTTOU};
    use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};
    use rustix::process::{Pid, Signal, getpgrp, getsid, kill_process_group};
    use rustix::termios::tcgetpgrp;
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    /// How long a terminal that takes no output may keep the process from ending.
    const PATIENCE: Duration = Duration::from_secs(1);

    /// The group of the day that is running, or 0.
    static DAY: AtomicU32 = AtomicU32::new(0);
    static AROUND: OnceLock<fn(&dyn Fn())> = OnceLock::new();

    /// Starts a day so that whatever it starts can be ended with it.
    pub fn start_day(command: &mut CommandWrap) -> io::Result<Box<dyn ChildWrapper>> {
        listen_for_ctrl_z();
        // The day inherits this. Otherwise the terminal would stop it for reading, or under
        // `stty tostop` for printing.
        let stops = SigSet::from_iter([SIGTTIN, SIGTTOU]);
        stops.thread_block()?;
        let child = command.wrap(ProcessGroup::leader()).spawn();
        stops.thread_unblock()?;
        child
    }

    /// Names the process that Ctrl-Z is to stop too.
    pub fn set_running_day(id: Option<u32>) {
        DAY.store(id.unwrap_or(0), Ordering::SeqCst);
    }

    /// On a signal that ends or stops the process, calls `around` with the function that does so.
    pub fn on_signal(around: fn(&dyn Fn())) -> io::Result<()> {
        AROUND.get_or_init(|| around);
        listen_for_ctrl_z();
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        thread::spawn(move || {
            for signal in signals.forever() {
                let obey = move || drop(emulate_default_handler(signal));
                thread::spawn(move || {
                    thread::sleep(PATIENCE);
                    obey();
                });
                around(&obey);
            }
        });
        Ok(())
    }

    fn listen_for_ctrl_z() {
        static LISTENING: Once = Once::new();
        LISTENING.call_once(|| {
            let Ok(mut signals) = Signals::new([SIGTSTP]) else { return };
            thread::spawn(move || {
                for _ in signals.forever().filter(|_| can_suspend()) {
                    match AROUND.get() {
                        Some(around) => around(&stop_with_the_day),
                        None => stop_with_the_day(),
                    }
                }
            });
        });
    }

    /// Returns once the shell resumes this process.
    fn stop_with_the_day() {
        let mut suspended = super::SUSPENDED.lock().expect("no holder panics");
        let day = Pid::from_raw(DAY.load(Ordering::SeqCst) as i32);
        let start = Instant::now();
        let _ = day.map(|day| kill_process_group(day, Signal::STOP));
        let _ = emulate_default_handler(SIGTSTP);
        *suspended += start.elapsed();
        let _ = day.map(|day| kill_process_group(day, Signal::CONT));
    }

    /// Without a shell above this job, as under `ssh -t`, nothing could resume it.
    pub fn can_suspend() -> bool {
        getsid(None).is_ok_and(|session| session != getpgrp())
    }

    /// Does what Ctrl-Z does outside raw mode.
    pub fn suspend() -> io::Result<()> {
        Ok(kill_process_group(getpgrp(), Signal::TSTP)?)
    }

    pub fn is_in_background() -> bool {
        tcgetpgrp(io::stdout()).is_ok_and(|foreground| foreground != getpgrp())
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use std::io;

    use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};

    /// The system ends the job when this process ends, however that happens.
    pub fn start_day(command: &mut CommandWrap) -> io::Result<Box<dyn ChildWrapper>> {
        command.wrap(JobObject).wrap(KillOnDrop).spawn()
    }

    pub fn set_running_day(_: Option<u32>) {}

    pub fn on_signal(_: fn(&dyn Fn())) -> io::Result<()> {
        Ok(())
    }

    pub fn can_suspend() -> bool {
        false
    }

    pub fn suspend() -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn is_in_background() -> bool {
        false
    }
}
