//! Tells a broken connection from a finished one.
//!
//! When a reply states no length, ureq takes a reset for its end, and so half a reply for a whole.

use std::io::{self, ErrorKind};

use ureq::Error;
use ureq::unversioned::transport::{Buffers, ConnectionDetails, Connector, NextTimeout, Transport};

/// The last link in a chain of connectors.
#[derive(Debug)]
pub struct ReportResets;

impl<T: Transport> Connector<T> for ReportResets {
    type Out = Reporting<T>;

    fn connect(&self, _: &ConnectionDetails, inner: Option<T>) -> Result<Option<Self::Out>, Error> {
        Ok(inner.map(Reporting))
    }
}

#[derive(Debug)]
pub struct Reporting<T>(T);

impl<T: Transport> Transport for Reporting<T> {
    fn await_input(&mut self, timeout: NextTimeout) -> Result<bool, Error> {
        use ErrorKind::{ConnectionAborted, ConnectionReset, UnexpectedEof};
        self.0.await_input(timeout).map_err(|error| match &error {
            Error::Io(e)
                if matches!(e.kind(), ConnectionAborted | ConnectionReset | UnexpectedEof) =>
            {
                Error::Io(io::Error::other("the connection broke"))
            }
            _ => error,
        })
    }

    fn buffers(&mut self) -> &mut dyn Buffers {
        self.0.buffers()
    }

    fn transmit_output(&mut self, amount: usize, timeout: NextTimeout) -> Result<(), Error> {
        self.0.transmit_output(amount, timeout)
    }

    fn is_open(&mut self) -> bool {
        self.0.is_open()
    }

    fn is_tls(&self) -> bool {
        self.0.is_tls()
    }
}
