use std::fs::File;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::sandbox::{INPUT, Outcome, Sandbox, YARD};
use crate::stand_in::StandIn;

const TOKEN: &str = "c0ffee5ec2e7";
const FETCH: &str = "fetch 2020 10";
const SUBMIT: &str = "submit 2020 10 --part 2";

fn command(sandbox: &Sandbox, site: &StandIn, arguments: &str) -> Command {
    let mut command = sandbox.command(arguments);
    command.envs([("AOC_BASE_URL", &*site.url), ("AOC_SESSION", TOKEN), ("AOC_CONTACT", "a test")]);
    command
}

fn run(sandbox: &Sandbox, site: &StandIn, arguments: &str) -> Outcome {
    let outcome = Outcome::of(&mut command(sandbox, site, arguments));
    assert!(!format!("{outcome:?}").contains(TOKEN));
    outcome
}

fn with_input() -> Sandbox {
    Sandbox::new().with(INPUT, YARD)
}

#[test]
fn fetch_saves_the_input_byte_for_byte_and_only_once() {
    let (sandbox, site) = (Sandbox::new(), StandIn::replying(200, "<>^ \r\n\n"));
    run(&sandbox, &site, "fetch 2015 3").says(0, "saved");
    run(&sandbox, &site, "fetch 2015 3").says(0, "already exists");
    assert_eq!(sandbox.read("inputs/2015/03.txt"), "<>^ \r\n\n");
    assert!(!sandbox.read("inputs/site.json").contains(TOKEN));
    let [request] = &site.requests()[..] else { panic!("{:?}", site.requests()) };
    assert!(request.starts_with("GET /2015/day/3/input "));
    assert!(request.contains(&format!("cookie: session={TOKEN}\r\n")));
    let version = env!("CARGO_PKG_VERSION");
    assert!(request.contains(&format!("user-agent: aoc-workspace-runner/{version} (a test)\r\n")));
}

#[test]
fn requests_are_kept_apart() {
    let (sandbox, site, start) = (Sandbox::new(), StandIn::replying(404, ""), Instant::now());
    run(&sandbox, &site, FETCH).says(1, "locked");
    run(&sandbox, &site, FETCH).says(1, "locked");
    assert!(start.elapsed() > Duration::from_millis(2900));
}

#[test]
fn nothing_is_sent_without_good_reason() {
    let (sandbox, site) = (Sandbox::new(), StandIn::replying(200, "1\n"));
    run(&sandbox, &site, "fetch 9999 1").says(1, "locked for another");
    run(&sandbox, &site, "fetch 2025 13").says(2, "days 1 to 12");
    run(&sandbox, &site, "submit 2022 25 --part 2").says(2, "no second answer");
    run(&sandbox, &site, SUBMIT).says(1, "example");
    run(&sandbox, &site, "2020 10").says(0, "20");
    let with = |name, value| Outcome::of(command(&sandbox, &site, FETCH).env(name, value));
    with("AOC_CONTACT", "").says(1, "User-Agent");
    with("AOC_CONTACT", "a\r\nX-Evil: 1").says(1, "one line");
    with("AOC_SESSION", "").says(1, "no session token");
    with("AOC_SESSION", "a\r\nX-Evil: 1").says(1, "AOC_SESSION holds more");
    let example = "#.####\n#.>..#\n#..<.#\n####.#\n";
    for copy in [example.into(), format!("Day 24\n\n{}", example.replace('\n', " \n"))] {
        sandbox.write(INPUT, copy);
        run(&sandbox, &site, SUBMIT).says(1, "holds the example");
    }
    sandbox.write("inputs/2018/01.txt", "Parse\tone\ttwo");
    run(&sandbox, &site, "submit 2018 1 --part 1").says(1, "holds the example");
    sandbox.write("inputs/2018/01.txt", "parse several/lines");
    run(&sandbox, &site, "submit 2018 1 --part 1").says(1, "several lines");
    sandbox.write(INPUT, "");
    run(&sandbox, &site, FETCH).says(1, "is empty; delete it");
    File::create(sandbox.path(INPUT)).unwrap().set_len((64 << 20) + 1).unwrap();
    run(&sandbox, &site, FETCH).says(1, "over 64 MiB");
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
        let (sandbox, site) = (Sandbox::new(), StandIn::replying(400, ""));
        let mut command = command(&sandbox, &site, FETCH);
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
    for (status, body) in [(400, "Please log in"), (302, ""), (500, ""), (200, "<a>[Log In]</a>")] {
        for (sandbox, arguments) in [(Sandbox::new(), FETCH), (with_input(), SUBMIT)] {
            let site = StandIn::replying(status, body);
            run(&sandbox, &site, arguments).says(1, "token from AOC_SESSION").says(1, "cookie");
            assert_eq!(site.requests().len(), 1);
        }
    }
}

#[test]
fn a_plain_request_goes_through_no_proxy() {
    let (site, proxy) = (StandIn::replying(200, "1\n"), StandIn::replying(502, ""));
    let sandbox = Sandbox::new();
    let variables = [("ALL_PROXY", &*proxy.url), ("NO_PROXY", ""), ("no_proxy", "")];
    Outcome::of(command(&sandbox, &site, FETCH).envs(variables)).says(0, "saved");
    assert_eq!(proxy.requests(), [""; 0]);
}

#[test]
fn a_bad_reply_is_never_saved() {
    let replies = [
        (StandIn::replying(404, "not yet"), "locked"),
        (StandIn::replying(503, &format!("busy, {TOKEN}")), "503: busy"),
        (StandIn::replying(200, ""), "empty"),
        (StandIn::replying(200, "<!DOCTYPE html><html>"), "web page"),
        (StandIn::replying(200, "<!-- proxy -->\n<head>502"), "web page"),
        (StandIn::replying(200, "Please log in.\n"), "log in"),
        (StandIn::replying(200, &"1\n".repeat(33 << 20)), "no whole reply"),
        (StandIn::raw("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n1\n".into()), "no whole reply"),
        (StandIn::raw("HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n1\n2".into()), "cut off"),
    ];
    for (site, complaint) in replies {
        let sandbox = Sandbox::new();
        run(&sandbox, &site, FETCH).says(1, complaint);
        assert!(!sandbox.path("inputs/2020").exists());
    }
}

#[test]
fn a_right_answer_is_recorded_and_not_sent_again() {
    let (sandbox, site) = (with_input(), StandIn::judging("That's the right answer!"));
    run(&sandbox, &site, SUBMIT).says(0, "18 is right");
    run(&sandbox, &site, SUBMIT).says(0, "already judged right");
    sandbox.run("check").says(0, "ok: 18");
    let [request] = &site.requests()[..] else { panic!("{:?}", site.requests()) };
    assert!(
        request.starts_with("POST /2020/day/10/answer ")
            && request.ends_with("\nlevel=2&answer=18")
    );
}

#[test]
fn a_wrong_answer_and_its_wait_are_remembered() {
    let remarks = [
        (". Please wait one minute.", "18 is wrong; wait 1m"),
        ("; it is too high. Now wait 5 minutes.", "18 is too high; wait 5m"),
        ("; it is too low.", "18 is too low; wait 1m"),
        (". Oddly, it's the right answer for someone else.", "someone else"),
    ];
    for (remark, expected) in remarks {
        let site = StandIn::judging(&format!("That's not the right answer{remark}"));
        let sandbox = with_input();
        run(&sandbox, &site, SUBMIT).says(1, expected);
        run(&sandbox, &site, SUBMIT).says(1, "already judged");
        run(&sandbox, &site, "submit 2020 10 --part 1").says(1, "asked for a wait");
        sandbox.run("check --record").says(1, "18 cannot be right");
        assert_eq!(site.requests().len(), 1);
    }
}

#[test]
fn a_rejection_is_hidden_by_no_recording_closed_pipe_or_edit() {
    let (sandbox, site) = (with_input(), StandIn::judging("That's not the right answer."));
    sandbox.run("check --record").says(0, "recorded: 18");
    let (_, closed) = std::io::pipe().unwrap();
    assert_eq!(Outcome::of(command(&sandbox, &site, SUBMIT).stdout(closed)).code, 1);
    sandbox.run("check").says(1, "18 cannot be right");
    sandbox.write(INPUT, YARD.replace('>', "<"));
    run(&sandbox, &site, SUBMIT).says(1, "already judged wrong");
}

#[test]
fn a_lost_reply_says_that_the_answer_may_have_counted() {
    run(&with_input(), &StandIn::raw(String::new()), SUBMIT).says(1, "may or may not");
}

#[test]
fn an_answer_outside_a_known_bound_is_not_sent() {
    let stored = include_str!("stored/v1.answers.json").replace(r#""99""#, r#""10""#);
    let sandbox = with_input().with("inputs/2020/10.answers.json", stored);
    let site = StandIn::judging("That's the right answer!");
    run(&sandbox, &site, SUBMIT).says(1, "10 was already judged too high");
    assert_eq!(site.requests(), [""; 0]);
}

#[test]
fn a_reply_that_judges_nothing_records_nothing() {
    let replies = [
        ("You gave an answer too recently. There is 3m 30s left to wait.", "wait 3m 30s"),
        ("You don't seem to be solving the right level.", "not judged"),
        (&format!("Elves\x1b[2J on strike, {TOKEN}"), r"Elves\u{1b}[2J on strike, [token]"),
    ];
    for (reply, expected) in replies {
        let (sandbox, site) = (with_input(), StandIn::judging(reply));
        run(&sandbox, &site, SUBMIT).says(1, expected);
        assert_eq!(sandbox.list("inputs/2020"), ["10.txt"]);
        if reply.contains("recently") {
            run(&sandbox, &site, SUBMIT).says(1, "asked for a wait");
            assert_eq!(site.requests().len(), 1);
        }
    }
}
