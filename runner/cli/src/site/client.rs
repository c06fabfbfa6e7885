//! The requests, and what it means when one fails.

use std::io::Cursor;
use std::time::Duration;
use std::{env, fmt};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use bridge::Part;
use ureq::http::Response;
use ureq::{Agent, Body, SendBody};

use super::agent::{agent, proxy_variable};
use super::leaderboard::{Member, members};
use super::page::Page;
use super::reply::{SiteReply, excerpt};
use super::token::Token;
use crate::calendar::{Date, SITE};

const TIMEOUT: Duration = Duration::from_secs(20);
/// How far ahead this machine's clock might plausibly be.
const CLOCK_ERROR: Duration = Duration::from_mins(10);

const UNCERTAIN: &str = "the answer may or may not have been judged";

/// Marks the error of a request that counts toward the site's limit, although it brought nothing.
#[derive(Debug)]
pub struct Spent;

impl fmt::Display for Spent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no leaderboard came")
    }
}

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

    pub fn input(&self, date: Date) -> Result<String> {
        let response = self.get(&self.url(date, "/input"))?;
        let is_framed = ["content-length", "transfer-encoding"]
            .iter()
            .any(|&name| response.headers().contains_key(name));
        let text = self.text(response, date)?;
        self.ensure_logged_in(&text)?;
        // With no stated length, a missing last newline is the only sign of an early close.
        ensure!(is_framed || text.ends_with('\n'), "the reply was cut off, so nothing was saved");
        Ok(text)
    }

    pub fn page(&self, date: Date) -> Result<Page> {
        let html = self.token.redact(&self.text(self.get(&self.url(date, ""))?, date)?);
        // One that stops between two articles would look whole.
        let is_whole = !html.contains("<main") || html.contains("</main>");
        ensure!(is_whole, "the reply was cut off, so nothing was saved");
        Page::read(html.clone()).or_else(|error| {
            self.ensure_logged_in(&html)?;
            Err(error.context("the reply was not saved"))
        })
    }

    pub fn answer(&self, date: Date, part: Part, answer: &str) -> Result<SiteReply> {
        let fields = [("level", &*part.to_string()), ("answer", answer)];
        let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        let request = (self.agent.post(self.url(date, "/answer")))
            .header("Cookie", self.token.cookie())
            .header("Content-Length", form.len())
            .content_type("application/x-www-form-urlencoded");
        // ureq reads the form only once it is connected, so an unread form never left.
        let mut form = Cursor::new(form);
        let response = request.send(SendBody::from_reader(&mut form));
        let fate = if form.position() == 0 { "the answer was not sent" } else { UNCERTAIN };
        let response = response.map_err(|error| self.failure(error)).context(fate)?;

        let is_turned_away = (300..500).contains(&response.status().as_u16());
        let fate = if is_turned_away { "the answer was not judged" } else { UNCERTAIN };
        let page = self.text(response, date).context(fate)?;
        self.ensure_logged_in(&page)?;
        SiteReply::read(&self.token.redact(&page)).context(UNCERTAIN)
    }

    /// The reply as it came, to keep, and the members that it lists.
    pub fn leaderboard(&self, year: u16, id: u64) -> Result<(String, Vec<Member>)> {
        let mut response =
            self.get(&format!("{}/{year}/leaderboard/private/view/{id}.json", self.base))?;
        let status = response.status().as_u16();
        let not_ours =
            format!("leaderboard {id} does not exist for {year}, or is not this user's to see");
        if status == 400
            && response
                .body_mut()
                .read_to_string()
                .is_ok_and(|text| text.contains("have permission"))
        {
            bail!(not_ours);
        }
        ensure!(
            !matches!(status, 302 | 404),
            "{not_ours} (status {status}); if it is yours, the token from {} may have expired",
            self.token.origin()
        );
        let reply = match self.text(response, Date { year, day: 1 }) {
            Err(error) if status == 429 || status >= 500 => return Err(error.context(Spent)),
            reply => self.token.redact(&reply?),
        };
        // A member may be named "[Log In]".
        if !reply.starts_with('{') {
            self.ensure_logged_in(&reply)?;
        }
        let members = members(&reply).context(Spent)?;
        Ok((reply, members))
    }

    /// The error for a page that asks to log in.
    pub fn logged_out(&self) -> Error {
        self.token.refusal("it asks to log in")
    }

    fn ensure_logged_in(&self, text: &str) -> Result<()> {
        if text.contains("[Log In]") { Err(self.logged_out()) } else { Ok(()) }
    }

    fn url(&self, Date { year, day }: Date, leaf: &str) -> String {
        format!("{}/{year}/day/{day}{leaf}", self.base)
    }

    fn get(&self, url: &str) -> Result<Response<Body>> {
        let request = self.agent.get(url).header("Cookie", self.token.cookie());
        request.call().map_err(|error| self.failure(error))
    }

    /// The body of a reply with status 200.
    fn text(&self, mut response: Response<Body>, date: Date) -> Result<String> {
        let status = response.status().as_u16();
        match status {
            300..=400 => return Err(self.token.refusal(&format!("status {status}"))),
            404 => bail!(not_found(date, date.unlock().elapsed().unwrap_or_default())),
            500 => bail!(
                "the site failed (status 500), which is either an outage or a bad token from {}; \
                 try again later, and if it lasts, copy the `session` cookie afresh",
                self.token.origin()
            ),
            _ => {}
        }
        let is_encoded =
            response.headers().get("content-encoding").is_some_and(|e| e != "identity");
        let body = response.body_mut().with_config().limit(bridge::inputs::MAX_BYTES).read_to_vec();
        let body = body.map_err(|error| self.failure(error))?;
        ensure!(
            status == 200,
            "the site replied with status {status}: {}",
            excerpt(&self.token.redact(&String::from_utf8_lossy(&body)))
        );
        let text = String::from_utf8(body).ok().filter(|_| !is_encoded);
        text.context("the reply is compressed or is not text, though plain text was asked for")
    }

    fn failure(&self, error: ureq::Error) -> Error {
        let mut cause = self.token.redact(&error.to_string());
        if cause.contains("certificate") {
            // Such as an `SSL_CERT_FILE` that is not there.
            let unread = rustls_native_certs::load_native_certs().errors;
            cause.extend(unread.iter().map(|error| format!("; {error}")));
        } else if let (Some(_), Some(name)) = (self.agent.config().proxy(), proxy_variable()) {
            return anyhow!("no whole reply came through the proxy that {name} names: {cause}");
        }
        anyhow!("no whole reply came from {}: {cause}", self.base)
    }
}

/// Nothing is asked for before its unlock, so only a wrong clock makes a 404 mean "locked".
fn not_found(date: Date, since_unlock: Duration) -> String {
    if since_unlock < CLOCK_ERROR {
        format!(
            "{date} may still be locked (status 404), if this machine's clock is ahead; try again"
        )
    } else {
        format!("the site did not find {date} (status 404), though its day has come")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_404_means_locked_only_just_after_the_unlock() {
        let says_locked = |seconds| {
            not_found(Date { year: 2022, day: 1 }, Duration::from_secs(seconds)).contains("locked")
        };
        assert_eq!([2, 3600].map(says_locked), [true, false]);
    }
}
