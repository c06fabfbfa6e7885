//! A stand-in for the site, on loopback.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rustls::{ServerConfig, ServerConnection, StreamOwned};

use crate::sandbox::{Outcome, Sandbox};

pub const TOKEN: &str = "c0ffee5ec2e7";
pub const RIGHT: &str = "That's the right answer!";

/// A name that is reserved for loopback, but that the runner does not reach directly.
pub const BEHIND_A_PROXY: &str = "stand-in.localhost";

pub struct StandIn {
    pub url: String,
    requests: Log,
}

type Log = Arc<Mutex<Vec<String>>>;

pub fn reply(status: u16, body: &str) -> String {
    let length = body.len();
    format!(
        "HTTP/1.1 {status} X\r\nLocation: /moved\r\nConnection: close\r\n\
         Content-Length: {length}\r\n\r\n{body}"
    )
}

pub fn verdict(text: &str) -> String {
    reply(200, &format!("<html><main><article><p>{text}</p></article></main>"))
}

impl StandIn {
    pub fn replying(status: u16, body: &str) -> Self {
        Self::raw(reply(status, body))
    }

    pub fn judging(text: &str) -> Self {
        Self::raw(verdict(text))
    }

    /// Gives every request these bytes, and hangs up.
    pub fn raw(reply: impl Into<Vec<u8>>) -> Self {
        let reply = reply.into();
        Self::start("http", move |stream, log| exchange(stream, log, &reply))
    }

    /// Gives each request the next reply. It makes the runner forget each request, which spares
    /// the test the gap before the next.
    pub fn in_turn<const N: usize>(sandbox: &Sandbox, replies: [String; N]) -> Self {
        let pacing = sandbox.path("inputs/site.json");
        let mut replies = replies.into_iter();
        Self::start("http", move |stream, log| {
            std::fs::remove_file(&pacing)?;
            exchange(stream, log, replies.next().unwrap_or_default().as_bytes())
        })
    }

    /// Speaks TLS with a certificate of its own, which is returned as PEM.
    pub fn secure(reply: String) -> (Self, String) {
        Self::secure_after(reply, |_, _| Ok(()))
    }

    /// The same, and follows the reply with a reset.
    pub fn resetting(reply: String) -> (Self, String) {
        Self::secure_after(reply, |stream, _| {
            socket2::SockRef::from(stream).set_linger(Some(Duration::ZERO))
        })
    }

    /// A proxy that opens each tunnel to itself, and there plays the site at [`BEHIND_A_PROXY`].
    pub fn proxy(reply: String) -> (Self, String) {
        let (mut proxy, certificate) = Self::secure_after(reply, |stream, log| {
            exchange(stream, log, b"HTTP/1.1 200 OK\r\n\r\n")
        });
        proxy.url = proxy.url.replace("https", "http");
        (proxy, certificate)
    }

    fn secure_after(
        reply: String,
        prepare: fn(&TcpStream, &Log) -> io::Result<()>,
    ) -> (Self, String) {
        let names = ["127.0.0.1".into(), BEHIND_A_PROXY.into()];
        let identity = rcgen::generate_simple_self_signed(names).unwrap();
        let key = identity.signing_key.serialize_der().try_into().unwrap();
        #[expect(deprecated, reason = "it is the only provider that the command line builds")]
        let crypto = Arc::new(rustls::crypto::ring::default_provider());
        let config = ServerConfig::builder_with_provider(crypto);
        let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
        let config =
            Arc::new(config.with_single_cert(vec![identity.cert.der().clone()], key).unwrap());
        let site = Self::start("https", move |stream, log| {
            prepare(&stream, log)?;
            let connection = ServerConnection::new(Arc::clone(&config)).unwrap();
            exchange(StreamOwned::new(connection, stream), log, reply.as_bytes())
        });
        (site, identity.cert.pem())
    }

    /// Hangs up in the middle of every handshake.
    pub fn unreachable() -> Self {
        Self::start("https", |_, _| Ok(()))
    }

    fn start(
        scheme: &str,
        mut serve: impl FnMut(TcpStream, &Log) -> io::Result<()> + Send + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("{scheme}://{}", listener.local_addr().unwrap());
        let requests = Log::default();
        let log = Arc::clone(&requests);
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                // The client hangs up on an oversized reply or an unknown certificate.
                let _ = serve(stream, &log);
            }
        });
        Self { url, requests }
    }

    pub fn requests(&self) -> Vec<String> {
        self.requests.lock().unwrap().clone()
    }

    /// Each request's method and path.
    pub fn paths(&self) -> Vec<String> {
        self.requests().iter().map(|text| text.split(" HTTP/").next().unwrap().into()).collect()
    }

    /// A runner that talks to this stand-in.
    pub fn command(&self, sandbox: &Sandbox, arguments: &str) -> Command {
        let mut command = sandbox.command(arguments);
        command
            .env("AOC_BASE_URL", &self.url)
            .env("AOC_SESSION", TOKEN)
            .env("AOC_CONTACT", "a test");
        command
    }

    pub fn run(&self, sandbox: &Sandbox, arguments: &str) -> Outcome {
        let outcome = Outcome::of(&mut self.command(sandbox, arguments));
        assert!(!format!("{outcome:?}").contains(TOKEN));
        outcome
    }
}

fn exchange(mut stream: impl Read + Write, log: &Log, reply: &[u8]) -> io::Result<()> {
    let mut reader = BufReader::new(&mut stream);
    let mut request = String::new();
    while reader.read_line(&mut request)? > 2 {}
    let length = request.lines().find_map(|line| line.strip_prefix("content-length: "));
    let length = length.map_or(0, |length| length.parse().unwrap());
    reader.take(length).read_to_string(&mut request)?;
    log.lock().unwrap().push(request);
    stream.write_all(reply)
}
