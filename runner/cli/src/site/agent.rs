//! How the site is reached: the certificates, the proxy, and all that keeps the token safe.

use std::env;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use ureq::http::Uri;
use ureq::tls::{Certificate, TlsConfig};
use ureq::unversioned::resolver::DefaultResolver;
use ureq::unversioned::transport::{Connector, DefaultConnector};
use ureq::{Agent, Proxy, ProxyProtocol};

use super::reset::ReportResets;

/// In the order in which they are tried.
const PROXY_VARIABLES: [&str; 6] =
    ["ALL_PROXY", "all_proxy", "HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];

pub fn agent(base: &str, contact: &str, timeout: Duration) -> Result<Agent> {
    let uri: Uri = base.parse().context("AOC_BASE_URL is not a URL")?;
    let is_local = vet(&uri)?;
    ensure!(
        !contact.is_empty(),
        "set AOC_CONTACT to your email address or repository: the site asks every tool to say in \
         its User-Agent who can be reached about its requests"
    );
    let fits_a_header = contact.chars().all(|c| c == ' ' || c.is_ascii_graphic());
    ensure!(fits_a_header, "AOC_CONTACT has to be one line of ASCII, since it goes in a header");
    let name = concat!("aoc-workspace-runner/", env!("CARGO_PKG_VERSION"));
    // A proxy would see a plain request's token.
    let is_direct = is_local
        || is_listed(&uri, ["NO_PROXY", "no_proxy"].map(|name| env::var(name).unwrap_or_default()));
    let config = Agent::config_builder()
        .user_agent(format!("{name} ({contact})"))
        .accept_encoding("identity")
        .tls_config(tls())
        .proxy(if is_direct { None } else { proxy()? })
        .max_redirects(0)
        .http_status_as_error(false)
        .timeout_global(Some(timeout));
    let connector = DefaultConnector::new().chain(ReportResets);
    Ok(Agent::with_parts(config.build(), connector, DefaultResolver::default()))
}

/// The first of the proxy variables that is not empty.
pub fn proxy_variable() -> Option<&'static str> {
    PROXY_VARIABLES.into_iter().find(|name| env::var_os(name).is_some_and(|url| !url.is_empty()))
}

/// ureq would pass over a value that it cannot parse, and connect directly.
fn proxy() -> Result<Option<Proxy>> {
    let Some(name) = proxy_variable() else { return Ok(None) };
    let proxy = env::var(name).ok().and_then(|url| Proxy::new(&url).ok());
    // The value is not shown, since it may hold a password.
    proxy.map(Some).with_context(|| {
        format!("{name} is not a proxy's URL; remove any space, and write a \\ in a name as %5C")
    })
}

/// Trusts Mozilla's certificates and the system's. `SSL_CERT_FILE` replaces the system's.
fn tls() -> TlsConfig {
    let system = rustls_native_certs::load_native_certs();
    let roots = system.certs.iter().chain(webpki_root_certs::TLS_SERVER_ROOT_CERTS);
    #[expect(deprecated, reason = "aws-lc is slow to build, and graviola needs a recent CPU")]
    let crypto = Arc::new(rustls::crypto::ring::default_provider());
    TlsConfig::builder()
        .root_certs(roots.map(|der| Certificate::from_der(der).to_owned()).into())
        .unversioned_rustls_crypto_provider(crypto)
        .build()
}

/// ureq lets an empty `NO_PROXY` hide `no_proxy`, and takes a space for part of a name.
fn is_listed(uri: &Uri, lists: [String; 2]) -> bool {
    let mut rules = Proxy::builder(ProxyProtocol::Http);
    for host in lists.join(",").replace(',', " ").split_whitespace() {
        rules = rules.no_proxy(host);
    }
    rules.build().is_ok_and(|rules| rules.is_no_proxy(uri))
}

/// Refuses an address that would expose the token, and says whether it is this machine.
fn vet(uri: &Uri) -> Result<bool> {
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
        let accepted = |base| agent(base, "contact", Duration::MAX).is_ok();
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
    fn no_proxy_may_have_spaces_round_its_hosts_and_follow_an_empty_list() {
        let listed = |list: &str| {
            is_listed(&Uri::from_static("https://b.invalid"), ["".into(), list.into()])
        };
        let with = ["b.invalid", "a.invalid, b.invalid", " B.invalid ,a", "a .invalid", "a, *"];
        assert_eq!(with.map(listed), [true; 5]);
        assert_eq!(["", " , ", "a.invalid, ab.invalid"].map(listed), [false; 3]);
    }

    #[test]
    fn a_silent_server_times_out() {
        let server = TcpListener::bind("127.0.0.1:0").unwrap();
        let base = format!("http://{}", server.local_addr().unwrap());
        let reply = agent(&base, "contact", Duration::from_millis(50)).unwrap().get(&base).call();
        assert!(matches!(reply, Err(ureq::Error::Timeout(_))));
    }
}
