//! Borrowing the terminal for playback, and giving it back however playback ends.
//!
//! Keys and signals each have a thread, so that both work while a day is busy drawing a frame.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::{cursor, execute, terminal};

use crate::job_control;

/// How often a wait looks whether the terminal has closed, or is free to be taken again.
const TICK: Duration = Duration::from_millis(100);

static STATE: Mutex<State> = Mutex::new(State::Free);

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// To be taken as soon as this job is in the foreground.
    Free,
    /// Raw, on the alternate screen, with no cursor.
    Taken,
    /// Not to be taken, because the process is about to stop or end.
    GivenBack,
}

pub enum Action {
    Key(KeyCode),
    /// The screen has a new size, or has been someone else's.
    Redraw,
    Quit,
}

/// Gives the terminal back when dropped, which an error or a panic does too.
pub struct Terminal {
    actions: Receiver<io::Result<Action>>,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        job_control::on_signal(|stop_or_end| {
            let mut state = give_back();
            stop_or_end();
            *state = State::Free;
        })?;
        let (sender, actions) = mpsc::channel();
        let terminal = Self { actions };
        take_if_free()?;
        thread::spawn(move || {
            let end = read_keys(&sender);
            drop(give_back());
            sender.send(end.map(|()| Action::Quit))
        });
        Ok(terminal)
    }

    /// Columns and rows. Serial lines and some containers report none of either.
    pub fn size(&self) -> (u16, u16) {
        let (columns, rows) = terminal::size().unwrap_or_default();
        (if columns == 0 { 80 } else { columns }, if rows == 0 { 24 } else { rows })
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let state = lock();
        if *state == State::Taken {
            io::stdout().write_all(bytes)?;
            io::stdout().flush()?;
        }
        Ok(())
    }

    /// The next action, unless `deadline` comes first. Playback stands still in the background.
    pub fn wait(&self, deadline: Option<Instant>) -> io::Result<Option<Action>> {
        // crossterm never reports a closed terminal: it reads from it for ever.
        while io::stdout().is_terminal() {
            if take_if_free()? {
                return Ok(Some(Action::Redraw));
            }
            let deadline = deadline.filter(|_| *lock() == State::Taken);
            let left = deadline.map_or(TICK, |end| end.saturating_duration_since(Instant::now()));
            match self.actions.recv_timeout(left.min(TICK)) {
                Ok(action) => return action.map(Some),
                Err(RecvTimeoutError::Timeout) if left < TICK => return Ok(None),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Ok(Some(Action::Quit))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        drop(give_back());
    }
}

/// Passes on keys until one of them quits.
fn read_keys(actions: &Sender<io::Result<Action>>) -> io::Result<()> {
    loop {
        let action = match event::read()? {
            Event::Key(key) if key.kind != KeyEventKind::Release => match (key.code, key.modifiers)
            {
                (KeyCode::Char('c'), KeyModifiers::CONTROL) => return Ok(()),
                (KeyCode::Char('q') | KeyCode::Esc, _) => return Ok(()),
                (KeyCode::Char('z'), KeyModifiers::CONTROL) if job_control::can_suspend() => {
                    // First, since the shell takes over as soon as a script round this one stops.
                    drop(give_back());
                    job_control::suspend()?;
                    continue;
                }
                (code, _) => Action::Key(code),
            },
            _ => Action::Redraw,
        };
        let _ = actions.send(Ok(action));
    }
}

/// Says whether it was taken just now.
fn take_if_free() -> io::Result<bool> {
    let mut state = lock();
    if *state != State::Free || job_control::is_in_background() {
        return Ok(false);
    }
    terminal::enable_raw_mode()?;
    *state = State::Taken;
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        terminal::DisableLineWrap,
        cursor::Hide
    )?;
    Ok(true)
}

fn give_back() -> MutexGuard<'static, State> {
    let mut state = lock();
    if std::mem::replace(&mut *state, State::GivenBack) == State::Taken {
        let _ = terminal::disable_raw_mode();
        let _ = execute!(
            io::stdout(),
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
    }
    state
}

fn lock() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}
