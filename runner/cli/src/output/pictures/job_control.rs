//! Signals, and sharing a terminal with a shell. Only Unix has either.

#[cfg(not(unix))]
pub use elsewhere::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::time::Duration;
    use std::{io, thread};

    use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
    use rustix::termios::tcgetpgrp;
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    /// How long a terminal that takes no output may keep the process from ending.
    const PATIENCE: Duration = Duration::from_secs(1);

    /// On a signal that ends or stops the process, calls `around` with the function that does so.
    pub fn on_signal(around: fn(&dyn Fn())) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        thread::spawn(move || {
            for signal in signals.forever() {
                let obey = move || drop(emulate_default_handler(signal));
                if signal != SIGTSTP {
                    thread::spawn(move || {
                        thread::sleep(PATIENCE);
                        obey();
                    });
                } else if !can_suspend() {
                    continue;
                }
                around(&obey);
            }
        });
        Ok(())
    }

    /// Without a shell above this job, as under `ssh -t`, nothing could resume it.
    pub fn can_suspend() -> bool {
        getsid(None).is_ok_and(|session| session != getpgrp())
    }

    /// Does what Ctrl-Z does outside raw mode.
    pub fn suspend() -> io::Result<()> {
        Ok(kill_current_process_group(Signal::TSTP)?)
    }

    pub fn is_in_background() -> bool {
        tcgetpgrp(io::stdout()).is_ok_and(|foreground| foreground != getpgrp())
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use std::io;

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
