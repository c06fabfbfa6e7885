//! What holds for every request.

use std::fs::File;
use std::time::{Duration, Instant};

use crate::sandbox::{INPUT, Outcome, Sandbox, YARD};
use crate::stand_in::{BEHIND_A_PROXY, StandIn, TOKEN, reply};

pub const FETCH: &str = "fetch 2020 10";
pub const SUBMIT: &str = "submit 2020 10 --part 2";

pub fn with_input() -> Sandbox {
    Sandbox::new().with(INPUT, YARD)
}

#[test]
fn requests_are_kept_apart() {
    let sandbox = Sandbox::new();
    let site = StandIn::replying(404, "");
    let start = Instant::now();
    site.run(&sandbox, FETCH).says(1, "404");
    site.run(&sandbox, FETCH).says(1, "404");
    assert!(start.elapsed() > Duration::from_millis(2900));
}

#[test]
fn nothing_is_sent_without_good_reason() {
    let sandbox = Sandbox::new();
    let site = StandIn::replying(200, "1\n");
    site.run(&sandbox, "fetch 9999 1").says(1, "locked for another");
    site.run(&sandbox, "read 9999 1").says(1, "locked for another");
    site.run(&sandbox, "fetch 2025 13").says(2, "days 1 to 12");
    site.run(&sandbox, "submit 2022 25 --part 2").says(2, "no second answer");
    site.run(&sandbox, SUBMIT).says(1, "example");
    site.run(&sandbox, "2020 10").says(0, "20  (2 x (6 + 4))");
    let with = |name, value| Outcome::of(site.command(&sandbox, FETCH).env(name, value));
    with("AOC_CONTACT", "").says(1, "User-Agent");
    with("AOC_CONTACT", "a\r\nX-Evil: 1").says(1, "one line");
    with("AOC_SESSION", "").says(1, "no session token");
    with("AOC_SESSION", "a\r\nX-Evil: 1").says(1, "AOC_SESSION holds more");
    let example = "#.####\n#.>..#\n#..<.#\n####.#\n";
    for copy in [example.into(), format!("Day 24\n\n{}", example.replace('\n', " \n"))] {
        sandbox.write(INPUT, copy);
        site.run(&sandbox, SUBMIT).says(1, "holds the example");
    }
    sandbox.write("inputs/2018/01.txt", "Parse\tone\ttwo");
    site.run(&sandbox, "submit 2018 1 --part 1").says(1, "holds the example");
    sandbox.write("inputs/2018/01.txt", "parse several/lines");
    site.run(&sandbox, "submit 2018 1 --part 1").says(1, "several lines");
    sandbox.write(INPUT, "");
    site.run(&sandbox, FETCH).says(1, "is empty; delete it");
    File::create(sandbox.path(INPUT)).unwrap().set_len((64 << 20) + 1).unwrap();
    site.run(&sandbox, FETCH).says(1, "over 64 MiB");
    assert_eq!(site.requests(), [""; 0]);
}

#[test]
fn the_token_is_found_in_each_known_place() {
    let config = match std::env::consts::OS {
        "macos" => "Library/Application Support/adventofcode.session",
        "windows" => "adventofcode.session",
        _ => ".config/adventofcode.session",
    };
    for place in ["ADVENT_OF_CODE_SESSION", ".config/aocd/token", ".adventofcode.session", config] {
        let sandbox = Sandbox::new();
        let site = StandIn::replying(400, "");
        let mut command = site.command(&sandbox, FETCH);
        command.envs([("AOC_SESSION", ""), ("ADVENT_OF_CODE_SESSION", "")]);
        if place.contains('.') {
            sandbox.write(place, "\u{feff}session=abc123\r\n");
        } else {
            command.env(place, "abc123\n");
        }
        Outcome::of(&mut command).says(1, place.rsplit('/').next().unwrap());
        assert!(site.requests()[0].contains("cookie: session=abc123\r\n"), "{place}");
    }
}

#[test]
fn a_refused_token_is_explained_and_follows_no_redirect() {
    for (status, body) in [(400, "Please log in"), (302, ""), (200, "<a>[Log In]</a>")] {
        for (sandbox, arguments) in [(Sandbox::new(), FETCH), (with_input(), SUBMIT)] {
            let site = StandIn::replying(status, body);
            site.run(&sandbox, arguments).says(1, "token from AOC_SESSION").says(1, "cookie");
            assert_eq!(site.requests().len(), 1);
        }
    }
}

#[test]
fn a_plain_request_goes_through_no_proxy() {
    let site = StandIn::replying(200, "1\n");
    let proxy = StandIn::replying(502, "");
    let sandbox = Sandbox::new();
    let variables = [("ALL_PROXY", &*proxy.url), ("NO_PROXY", ""), ("no_proxy", "")];
    Outcome::of(site.command(&sandbox, FETCH).envs(variables)).says(0, "saved");
    assert_eq!(proxy.requests(), [""; 0]);
}

#[test]
fn aocds_token_is_found_in_its_chosen_folder_and_before_a_comment() {
    for (variable, folder) in [("AOCD_CONFIG_DIR", "aocd"), ("AOCD_DIR", "~/aocd")] {
        let sandbox = Sandbox::new()
            .with("aocd/token", "abc123  # work account\nexpires in May\n")
            .with(".config/aocd/token", "outdated");
        let site = StandIn::replying(200, "1\n");
        let variables = [("AOC_SESSION", ""), (variable, folder)];
        Outcome::of(site.command(&sandbox, FETCH).envs(variables)).says(0, "saved");
        assert!(site.requests()[0].contains("cookie: session=abc123\r\n"), "{variable}");
    }
}

#[test]
fn a_token_file_that_starts_with_something_else_is_refused() {
    let site = StandIn::replying(200, "1\n");
    let others = ["Cookie: session=abc", "cookie:abc", "# mine\nabc", "'abc'"];
    let assignments = ["AOC_SESSION=abc", "export AOC_SESSION=abc", "session = \"abc\"", "a =abc"];
    for saved in others.into_iter().chain(assignments) {
        let sandbox = Sandbox::new().with(".adventofcode.session", saved);
        Outcome::of(site.command(&sandbox, FETCH).env("AOC_SESSION", ""))
            .says(1, ".adventofcode.session holds more than a session token");
    }
    assert_eq!(site.requests(), [""; 0]);
}

#[test]
fn a_500_may_be_an_outage() {
    let outcome = StandIn::replying(500, "").run(&Sandbox::new(), FETCH);
    outcome.says(1, "either an outage or a bad token from AOC_SESSION");
}

#[test]
fn tls_trusts_a_certificate_only_once_it_is_named() {
    let (site, certificate) = StandIn::secure(reply(200, "1\n"));
    site.run(&with_input(), SUBMIT).says(1, "was not sent").says(1, "certificate");
    assert_eq!(site.requests(), [""; 0]);

    let sandbox = Sandbox::new().with("own.pem", certificate);
    Outcome::of(site.command(&sandbox, FETCH).env("SSL_CERT_FILE", "own.pem")).says(0, "saved");
    assert_eq!(sandbox.read(INPUT), "1\n");
}

#[test]
fn a_certificate_file_that_is_missing_is_named() {
    let (site, _) = StandIn::secure(reply(200, "1\n"));
    let sandbox = Sandbox::new();
    Outcome::of(site.command(&sandbox, FETCH).env("SSL_CERT_FILE", "absent.pem"))
        .says(1, "absent.pem");
}

/// Fetches from behind a proxy, with `HTTPS_PROXY` the only variable that names one.
fn fetch_through(proxy: &StandIn, url: &str, sandbox: &Sandbox) -> Outcome {
    let mut command = proxy.command(sandbox, FETCH);
    command.envs(["ALL_PROXY", "all_proxy", "NO_PROXY", "no_proxy"].map(|name| (name, "")));
    let port = proxy.url.rsplit(':').next().unwrap();
    command.env("AOC_BASE_URL", format!("https://{BEHIND_A_PROXY}:{port}"));
    Outcome::of(command.env("HTTPS_PROXY", url).env("SSL_CERT_FILE", "own.pem"))
}

#[test]
fn a_secure_request_goes_through_the_proxy_which_sees_no_token() {
    let (proxy, certificate) = StandIn::proxy(reply(200, "1\n"));
    fetch_through(&proxy, &proxy.url, &Sandbox::new().with("own.pem", certificate))
        .says(0, "saved");
    let [tunnel, request] = &proxy.requests()[..] else { panic!("{:?}", proxy.requests()) };
    assert!(tunnel.starts_with(&format!("CONNECT {BEHIND_A_PROXY}:")) && !tunnel.contains(TOKEN));
    assert!(request.starts_with("GET /2020/day/10/input "));
}

#[test]
fn a_proxy_that_is_misspelt_or_does_not_answer_is_named_without_its_password() {
    let proxy = StandIn::raw("");
    let with_user = |user: &str| proxy.url.replace("//", &format!("//{user}:secret@"));
    for (url, complaint, requests) in [
        (with_user("me") + " ", "HTTPS_PROXY is not a proxy's URL", 0),
        (with_user(r"CORP\me"), "HTTPS_PROXY is not a proxy's URL", 0),
        (with_user("CORP%5Cme"), "through the proxy that HTTPS_PROXY names", 1),
    ] {
        let outcome = fetch_through(&proxy, &url, &Sandbox::new());
        let said = &outcome.says(1, complaint).stderr;
        assert!(!said.contains("secret") && !said.contains(BEHIND_A_PROXY), "{said}");
        assert_eq!(proxy.requests().len(), requests);
    }
}
