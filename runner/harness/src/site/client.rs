//! The two requests, and everything that keeps the token safe in them.

use std::env;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use common::Part;
use ureq::http::{Response, Uri};
use ureq::tls::TlsConfig;
use ureq::{Agent, Body, Proxy};

use super::reply::{Reply, excerpt};
use super::token::Token;
use crate::calendar::Date;
use crate::event::MAX_INPUT_BYTES;

const SITE: &str = "https://adventofcode.com";
const TIMEOUT: Duration = Duration::from_secs(20);

pub struct Client {
    agent: Agent,
    base: String,
    token: Token,
}

impl Client {
    pub fn from_environment() -> Result<Self> {
        // A value that is set but unusable must not fall back to the real site.
        let base = env::var_os("AOC_BASE_URL")
            .map_or(SITE.into(), |url| url.to_string_lossy().into_owned());
        let contact = env::var("AOC_CONTACT").unwrap_or_default();
        let agent = agent(&base, contact.trim(), TIMEOUT)?;
        Ok(Self { agent, base: base.trim_end_matches('/').into(), token: Token::find()? })
    }

    pub fn input(&self, date: Date) -> Result<Vec<u8>> {
        let request = self.agent.get(self.url(date, "input")).header("Cookie", self.token.cookie());
        let response = request.call().map_err(|error| self.failure(error))?;
        let is_framed = ["content-length", "transfer-encoding"]
            .iter()
            .any(|&name| response.headers().contains_key(name));
        let body = self.body(response, date)?;
        // With no stated length, a missing last newline is the only sign of a cut.
        ensure!(is_framed || body.ends_with(b"\n"), "the reply was cut off, so nothing was saved");
        Ok(body)
    }

    pub fn answer(&self, date: Date, part: Part, answer: &str) -> Result<Reply> {
        let request =
            self.agent.post(self.url(date, "answer")).header("Cookie", self.token.cookie());
        let response = request.send_form([("level", &*part.to_string()), ("answer", answer)]);
        let response = response.map_err(|error| self.failure(error));
        let body =
            self.body(response.context("the answer may or may not have been judged")?, date)?;
        Ok(Reply::read(&self.token.redact(&String::from_utf8_lossy(&body))))
    }

    fn url(&self, Date { year, day }: Date, leaf: &str) -> String {
        format!("{}/{year}/day/{day}/{leaf}", self.base)
    }

    fn body(&self, mut response: Response<Body>, date: Date) -> Result<Vec<u8>> {
        let status = response.status().as_u16();
        match status {
            300..=400 | 500 => return Err(self.token.refusal(&format!("status {status}"))),
            404 => bail!("the site says that {date} is still locked (status 404)"),
            _ => {}
        }
        let body = response.body_mut().with_config().limit(MAX_INPUT_BYTES).read_to_vec();
        let body = body.map_err(|error| self.failure(error))?;
        let text = String::from_utf8_lossy(&body);
        ensure!(
            status == 200,
            "the site replied with status {status}: {}",
            excerpt(&self.token.redact(&text))
        );
        if text.contains("[Log In]") {
            return Err(self.token.refusal("it asks to log in"));
        }
        Ok(body)
    }

    fn failure(&self, error: ureq::Error) -> anyhow::Error {
        anyhow::anyhow!(
            "no whole reply came from {}: {}",
            self.base,
            self.token.redact(&error.to_string())
        )
    }
}

fn agent(base: &str, contact: &str, timeout: Duration) -> Result<Agent> {
    let is_local = vet(base)?;
    ensure!(
        !contact.is_empty(),
        "set AOC_CONTACT to your email address or repository: the site asks every tool to say in \
         its User-Agent who can be reached about its requests"
    );
    let fits_a_header = contact.chars().all(|c| c == ' ' || c.is_ascii_graphic());
    ensure!(fits_a_header, "AOC_CONTACT has to be one line of ASCII, since it goes in a header");
    let name = concat!("aoc-workspace-runner/", env!("CARGO_PKG_VERSION"));
    #[expect(deprecated, reason = "the post-quantum provider, aws-lc, is slow to build")]
    let crypto = Arc::new(rustls::crypto::ring::default_provider());
    let config = Agent::config_builder()
        .user_agent(format!("{name} ({contact})"))
        .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(crypto).build())
        // A proxy would see a plain request's token.
        .proxy(Proxy::try_from_env().filter(|_| !is_local))
        .max_redirects(0)
        .http_status_as_error(false)
        .timeout_global(Some(timeout));
    Ok(config.build().into())
}

/// Refuses a `base` that would expose the token, and says whether it is this machine.
fn vet(base: &str) -> Result<bool> {
    let uri: Uri = base.parse().context("AOC_BASE_URL is not a URL")?;
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let is_loopback = host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
    ensure!(
        uri.scheme_str() == Some("https") || uri.scheme_str() == Some("http") && is_loopback,
        "AOC_BASE_URL has to be https, or http on loopback, since the token is sent to it"
    );
    Ok(is_loopback)
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn plain_http_is_for_loopback_only() {
        let accepted = |base| agent(base, "contact", TIMEOUT).is_ok();
        let safe =
            ["https://a.invalid", "http://localhost:1", "http://127.0.0.2", "http://[::1]:1"];
        assert_eq!(safe.map(accepted), [true; 4]);
        let exposed = [
            "http://a.invalid",
            "http://localhost.a.invalid",
            "http://127.0.0.1@a.invalid",
            "ftp://localhost",
            "localhost",
            "",
        ];
        assert_eq!(exposed.map(accepted), [false; 6]);
    }

    #[test]
    fn a_silent_server_times_out() {
        let server = TcpListener::bind("127.0.0.1:0").unwrap();
        let base = format!("http://{}", server.local_addr().unwrap());
        let reply = agent(&base, "contact", Duration::from_millis(50)).unwrap().get(&base).call();
        assert!(matches!(reply, Err(ureq::Error::Timeout(_))));
    }
}
