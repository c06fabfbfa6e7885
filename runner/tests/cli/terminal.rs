//! Playback and job control, on a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::Duration;

use rustix::fs::{Mode, OFlags};
use rustix::io::FdFlags;
use rustix::process::{self, Pid, Signal};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{LocalModes, tcgetattr};

use crate::cargo::TEST_RUNNER;
use crate::sandbox::{Sandbox, eventually};

const SHOW: &str = r#""$0" show 2020 10"#;
const LAST_ROW: &str = "q quit";
/// Shows the cursor, wraps lines, and leaves the alternate screen.
const GIVEN_BACK: &str = "\x1b[?25h\x1b[?7h\x1b[?1049l";

/// A shell script on a terminal of its own, which reports a size of 0x0.
struct Session {
    shell: Child,
    /// There is none once the terminal has closed.
    master: Option<File>,
    slave: File,
    unread: Vec<u8>,
    sandbox: Sandbox,
}

impl Session {
    /// In `script`, `$0` is the runner.
    fn start(script: &str) -> Self {
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&master, FdFlags::CLOEXEC).unwrap();
        rustix::io::ioctl_fionbio(&master, true).unwrap();
        pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
        let name = pty::ptsname(&master, []).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = File::from(rustix::fs::open(name, flags, Mode::empty()).unwrap());

        let sandbox = Sandbox::new();
        let mut command = Command::new("sh");
        command.args(["-c", script]).arg(&*TEST_RUNNER);
        command.current_dir(sandbox.path("")).env_remove("AOC_INPUT_DIR");
        let stream = || slave.try_clone().unwrap();
        command.stdin(stream()).stdout(stream()).stderr(stream());
        let terminal = stream();
        let adopt =
            move || Ok(process::setsid().and_then(|_| process::ioctl_tiocsctty(&terminal))?);
        #[expect(unsafe_code)]
        // SAFETY: it only makes two system calls, which is allowed between fork and exec.
        let shell = unsafe { command.pre_exec(adopt) }.spawn().unwrap();
        Self { shell, master: Some(master.into()), slave, unread: Vec::new(), sandbox }
    }

    /// Reads up to the end of `text`.
    #[track_caller]
    fn expect(&mut self, text: &str) {
        let found = eventually(|| {
            // It stops with an error when there is no more for now.
            let _ = self.master.as_ref()?.read_to_end(&mut self.unread);
            self.unread.windows(text.len()).position(|window| window == text.as_bytes())
        });
        let Some(start) = found else {
            panic!("no {text:?} in {:?}", String::from_utf8_lossy(&self.unread));
        };
        self.unread.drain(..start + text.len());
    }

    fn press(&self, keys: &str) {
        self.master.as_ref().unwrap().write_all(keys.as_bytes()).unwrap();
    }

    fn is_raw(&self) -> bool {
        !tcgetattr(&self.slave).unwrap().local_modes.contains(LocalModes::ICANON)
    }

    fn status(&mut self) -> ExitStatus {
        eventually(|| self.shell.try_wait().unwrap()).expect("it ends")
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.shell.kill();
        let _ = self.shell.wait();
    }
}

#[test]
fn it_plays_to_the_end_on_a_terminal_with_no_size() {
    for quit in ["q", "\x03"] {
        let mut session = Session::start(&format!("NO_COLOR=1 exec {SHOW} --every 5"));
        session.expect("@.####");
        session.expect("#.###@");
        session.press(quit);
        session.expect(GIVEN_BACK);
        assert!(session.status().success());
    }
}

#[test]
fn a_signal_gives_the_terminal_back_and_ends_the_process() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        // The shell outlives the runner, as a user's does, and so keeps the terminal open.
        let script = format!("sh -c 'echo $$ >pid; exec {SHOW}' \"$0\"; echo status $?; read _");
        let mut session = Session::start(&script);
        session.expect(LAST_ROW);
        assert!(session.is_raw());
        let pid = session.sandbox.read("pid").trim().parse().unwrap();
        process::kill_process(Pid::from_raw(pid).unwrap(), signal).unwrap();
        session.expect(GIVEN_BACK);
        session.expect(&format!("status {}", 128 + signal.as_raw()));
        assert!(!session.is_raw());
    }
}

#[test]
fn ctrl_z_suspends_until_fg() {
    let mut session = Session::start(&format!("set -m; {SHOW}; echo back; read _; fg"));
    session.expect(LAST_ROW);
    session.press("\x1a");
    session.expect(GIVEN_BACK);
    session.expect("back");
    assert!(!session.is_raw());
    session.press("\n");
    session.expect(LAST_ROW);
    assert!(session.is_raw());
    session.press("q");
    session.expect(GIVEN_BACK);
    assert!(session.status().success());
}

#[test]
fn ctrl_z_does_nothing_with_no_shell_to_go_back_to() {
    let mut session = Session::start(&format!("exec {SHOW}"));
    session.expect(LAST_ROW);
    session.press("\x1aq");
    session.expect(GIVEN_BACK);
    assert!(session.status().success());
}

#[test]
fn it_ends_when_the_terminal_closes_with_no_signal() {
    // Only the shell is sent HUP, and ignores it.
    let mut session = Session::start(&format!("trap '' HUP; {SHOW} --every 5; exit 7"));
    session.expect("paused");
    session.master = None;
    assert_eq!(session.status().code(), Some(7));
}

#[test]
fn a_day_can_print_under_tostop() {
    let mut session =
        Session::start(r#"set -m; stty tostop; echo 0 eprint 2 >a; "$0" 2018 1 --input a"#);
    session.expect("total");
    assert!(session.status().success());
}

#[test]
fn ctrl_z_stops_the_day_and_its_timeout() {
    let day = r#"echo 0 await 2 >a; "$0" 2018 1 --input a --timeout 5 --json"#;
    let mut session = Session::start(&format!("set -m; {day}; echo back; read _; fg"));
    session.expect("awaiting");
    session.press("\x1a");
    session.expect("back");
    // A day that ran on would see this file come and go, and never wait for the second.
    session.sandbox.write("go", "");
    thread::sleep(Duration::from_secs(6));
    std::fs::remove_file(session.sandbox.path("go")).unwrap();
    session.press("\n");
    thread::sleep(Duration::from_millis(300));
    let _ = session.master.as_ref().unwrap().read_to_end(&mut session.unread);
    assert!(!String::from_utf8_lossy(&session.unread).contains(r#""part":1"#));
    session.sandbox.write("go", "");
    session.expect(r#""answer":"await""#);
}
