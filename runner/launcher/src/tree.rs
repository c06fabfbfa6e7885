//! A child process that takes whatever it has started with it when it ends.

use std::io;
use std::process::{Child, Command, Stdio};

/// Ends when it is dropped. On Unix it also ends when this process does, however that happens.
pub struct ProcessTree {
    pub root: Child,
    /// On Unix, the shell that runs [`GUARD`].
    guard: Option<Child>,
}

/// The tree is a process group of its own, which can be killed whole, but which the terminal's keys
/// no longer reach. This script stays in our group to pass on Ctrl-Z, and kills the tree once our
/// end of its input closes. No signal handler could do that after `kill -9`.
#[cfg_attr(not(unix), expect(dead_code))]
const GUARD: &str = r#"
trap '' HUP INT QUIT TERM
pause() {
    kill -s STOP -- "-$group"
    trap - TSTP; kill -s TSTP $$; trap pause TSTP
    kill -s CONT -- "-$group"
    waiting=yes
}
read -r group || exit
trap pause TSTP
waiting=yes
while [ "$waiting" ]; do waiting=; read -r _; done
kill -s KILL -- "-$group"
"#;

impl ProcessTree {
    #[cfg(unix)]
    pub fn start(command: &mut Command) -> io::Result<Self> {
        use std::io::Write;
        use std::os::unix::process::CommandExt;

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", GUARD]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let Ok(guard) = shell.spawn() else {
            return Ok(Self { root: command.spawn()?, guard: None });
        };
        let root = command.process_group(0).spawn()?;
        let _ = writeln!(guard.stdin.as_ref().expect("it is piped"), "{}", root.id());
        Ok(Self { root, guard: Some(guard) })
    }

    /// Ctrl-C reaches every process on the console.
    #[cfg(not(unix))]
    pub fn start(command: &mut Command) -> io::Result<Self> {
        Ok(Self { root: command.spawn()?, guard: None })
    }

    pub fn kill(&mut self) {
        if let Some(mut guard) = self.guard.take() {
            // This closes its input first.
            let _ = guard.wait();
        } else if cfg!(windows) && matches!(self.root.try_wait(), Ok(None)) {
            let mut taskkill = Command::new("taskkill");
            taskkill.args(["/F", "/T", "/PID", &self.root.id().to_string()]);
            let _ = taskkill.stdout(Stdio::null()).stderr(Stdio::null()).status();
        }
        let _ = self.root.kill();
        let _ = self.root.wait();
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.kill();
    }
}
