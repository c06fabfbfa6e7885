//! Takes standard input and output out of a day's reach, to carry requests and replies. The day
//! then prints to standard error, and reads nothing.

use std::io::{self, Read, Write};

use anyhow::Result;

#[cfg(unix)]
pub fn take() -> Result<(impl Read + Send, impl Write)> {
    use std::fs::File;
    use std::os::fd::AsFd;

    let requests = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    let replies = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    rustix::stdio::dup2_stdin(io::pipe()?.0)?;
    rustix::stdio::dup2_stdout(io::stderr())?;
    Ok((requests, replies))
}

#[cfg(windows)]
pub fn take() -> Result<(impl Read + Send, impl Write)> {
    use filedescriptor::{FileDescriptor, StdioDescriptor};

    let requests = FileDescriptor::redirect_stdio(&io::pipe()?.0, StdioDescriptor::Stdin)?;
    let replies = FileDescriptor::redirect_stdio(&io::stderr(), StdioDescriptor::Stdout)?;
    Ok((requests, replies))
}
