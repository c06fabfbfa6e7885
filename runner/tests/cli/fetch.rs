use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use crate::sandbox::{INPUT, Outcome, Sandbox, in_time};
use crate::site::FETCH;
use crate::stand_in::{StandIn, TOKEN, reply};

#[test]
fn fetch_saves_the_input_byte_for_byte_and_only_once() {
    let sandbox = Sandbox::new();
    let site = StandIn::replying(200, "<>^ \r\n\n");
    site.run(&sandbox, "fetch 2015 3").says(0, "saved");
    site.run(&sandbox, "fetch 2015 3").says(0, "already exists");
    assert_eq!(sandbox.read("inputs/2015/03.txt"), "<>^ \r\n\n");
    assert!(!sandbox.read("inputs/site.json").contains(TOKEN));
    let [request] = &site.requests()[..] else { panic!("{:?}", site.requests()) };
    assert!(request.starts_with("GET /2015/day/3/input "));
    assert!(request.contains(&format!("cookie: session={TOKEN}\r\n")));
    let version = env!("CARGO_PKG_VERSION");
    assert!(request.contains(&format!("user-agent: aoc-workspace-runner/{version} (a test)\r\n")));
}

#[test]
fn a_bad_reply_is_never_saved() {
    let replies = [
        (StandIn::replying(404, "not yet"), "did not find 2020 day 10"),
        (StandIn::replying(503, &format!("busy, {TOKEN}")), "503: busy"),
        (StandIn::replying(200, ""), "empty"),
        (StandIn::replying(200, "<!DOCTYPE html><html>"), "web page"),
        (StandIn::replying(200, "<!-- proxy -->\n<head>502"), "web page"),
        (StandIn::replying(200, "Please log in.\n"), "log in"),
        (StandIn::replying(200, &"1\n".repeat(33 << 20)), "no whole reply"),
        (StandIn::raw("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n1\n"), "no whole reply"),
        (StandIn::raw("HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n1\n2"), "cut off"),
        (StandIn::raw("HTTP/1.1 200 OK\r\nContent-Encoding: br\r\n\r\n1\n"), "compressed"),
        (StandIn::raw(b"HTTP/1.1 200 OK\r\n\r\n\x1f\x8b\x08\n"), "compressed"),
        (StandIn::replying(200, "404 Not Found\n"), "error message"),
    ];
    for (site, complaint) in replies {
        let sandbox = Sandbox::new();
        site.run(&sandbox, FETCH).says(1, complaint);
        assert!(!sandbox.path("inputs/2020").exists());
    }
    // Over TLS, as from the real site, a reset shows even where the system hides it.
    let (site, certificate) = StandIn::resetting("HTTP/1.1 200 OK\r\n\r\n1\n2\n".into());
    let sandbox = Sandbox::new().with("own.pem", certificate);
    Outcome::of(site.command(&sandbox, FETCH).env("SSL_CERT_FILE", "own.pem"))
        .says(1, "the connection broke");
    assert!(!sandbox.path("inputs/2020").exists());
}

#[test]
fn a_reply_of_no_stated_length_is_saved_if_it_ends_in_order() {
    let sandbox = Sandbox::new();
    StandIn::raw("HTTP/1.0 200 OK\r\n\r\n1\n2\n").run(&sandbox, FETCH).says(0, "saved");
    assert_eq!(sandbox.read(INPUT), "1\n2\n");
}

#[test]
fn a_saved_error_is_no_input() {
    for (saved, what) in [(&b"404 Not Found\n"[..], "error message"), (b"\x1f\x8b\x08", "gzip")] {
        let sandbox = Sandbox::new().with(INPUT, saved);
        sandbox.run(FETCH).says(1, what).says(1, "delete it");
        sandbox.run("2020 10").says(1, what);
    }
}

/// Starts a runner, and gives the first thing that it has to say.
fn start(site: &StandIn, sandbox: &Sandbox, arguments: &str) -> (Child, String) {
    let mut child = site.command(sandbox, arguments).stderr(Stdio::piped()).spawn().unwrap();
    in_time(move || {
        let mut line = String::new();
        BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
        (child, line)
    })
}

#[test]
fn waiting_for_the_unlock_sends_nothing() {
    let sandbox = Sandbox::new();
    let site = StandIn::replying(200, "1\n");
    let (mut child, line) = start(&site, &sandbox, "fetch 9999 1 --wait");
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(line.starts_with("note: 9999 day 1 unlocks in "), "{line}");
    assert_eq!(site.requests(), [""; 0]);
    // With no way to reach the site, the wait would be for nothing.
    sandbox.run("fetch 9999 1 --wait").says(1, "AOC_BASE_URL");
    site.run(&sandbox, "fetch 2020 10 --wait").says(0, "saved");
}

#[test]
fn waiting_for_another_runner_says_so() {
    let sandbox = Sandbox::new().with("inputs/.lock", "");
    let site = StandIn::replying(200, "1\n");
    let lock = File::options().write(true).open(sandbox.path("inputs/.lock")).unwrap();
    lock.lock().unwrap();
    let (mut child, line) = start(&site, &sandbox, FETCH);
    assert!(line.contains("waiting for another runner"), "{line}");
    assert_eq!(site.requests(), [""; 0]);
    drop(lock);
    assert!(in_time(move || child.wait()).unwrap().success());
}

#[test]
fn only_a_folder_that_is_made_for_inputs_ignores_itself() {
    let sandbox = Sandbox::new().with("mine/notes", "");
    let site = StandIn::replying(200, "1\n");
    for folder in ["inputs", "some/where", "mine"] {
        site.run(&sandbox, &format!("{FETCH} --input-dir {folder}")).says(0, "saved");
    }
    assert_eq!(
        ["inputs", "some/where"].map(|f| sandbox.read(&format!("{f}/.gitignore"))),
        ["*\n"; 2]
    );
    assert_eq!(sandbox.list("mine"), [".lock", "2020", "notes", "site.json"]);
    assert_eq!(sandbox.list("mine/2020"), ["10.txt"]);
}

#[cfg(unix)]
#[test]
fn a_broken_link_on_the_way_to_an_input_is_named() {
    for link in ["inputs", "inputs/2020", INPUT] {
        let sandbox = Sandbox::new();
        let site = StandIn::replying(200, "1\n");
        std::fs::create_dir_all(sandbox.path(link).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink("unmounted", sandbox.path(link)).unwrap();
        for arguments in ["2020 10", "2020", "bench 2020 10", "check 2020", FETCH, "submit 2020 10"]
        {
            site.run(&sandbox, arguments).says(1, &format!("{link} is a broken link to unmounted"));
        }
        sandbox.run("2020 10 --example").says(0, "right");
        assert_eq!(site.requests(), [""; 0]);
    }
}

#[test]
fn a_link_that_was_checked_out_as_text_is_named() {
    for link in ["inputs", "inputs/2020", INPUT] {
        Sandbox::new().with(link, "../private/10.txt").run("2020 10").says(1, "core.symlinks");
    }
}

#[test]
fn a_year_is_fetched_until_a_failure_and_carried_on_from_there() {
    let sandbox = Sandbox::new();
    for day in [1, 2, 3, 4, 6, 7, 8, 10, 11] {
        sandbox.write(&format!("inputs/2025/{day:02}.txt"), "mine");
    }
    let replies = [reply(200, "5\n"), reply(400, ""), reply(200, "9\n"), reply(200, "12\n")];
    let site = StandIn::in_turn(&sandbox, replies);
    site.run(&sandbox, "fetch 2025").says(1, "day 9, 2 of 3").says(1, "refused the token");
    site.run(&sandbox, "fetch 2025").says(0, "day 12, 2 of 2");
    sandbox.write("inputs/2025/01.txt", "");
    site.run(&sandbox, "fetch 2025").says(1, "01.txt already exists, but is empty");
    site.run(&sandbox, "fetch 9999").says(1, "locked for another");
    assert_eq!(site.paths(), [5, 9, 9, 12].map(|day| format!("GET /2025/day/{day}/input")));
    assert_eq!(
        ["02", "05"].map(|day| sandbox.read(&format!("inputs/2025/{day}.txt"))),
        ["mine", "5\n"]
    );
}
