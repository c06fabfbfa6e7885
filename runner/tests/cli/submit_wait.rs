//! `submit --wait`, during the wait that follows a wrong answer.

use std::fs::File;
use std::process::{Child, Stdio};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::pages::{PART_1, PART_2, page};
use crate::sandbox::{Outcome, SCRIPT, Sandbox, eventually, in_time};
use crate::site::with_input;
use crate::stand_in::{RIGHT, StandIn, verdict};

const WAIT: &str = "submit 2020 10 --wait";
const HOUR: Duration = Duration::from_hours(1);

/// Stores a wait, and gives its end.
fn begin_wait(sandbox: &Sandbox, length: Duration) -> SystemTime {
    let end = SystemTime::now() + length;
    let milliseconds = end.duration_since(UNIX_EPOCH).unwrap().as_millis();
    let pacing = format!(r#"{{"version": 1, "no_answer_before": {milliseconds}}}"#);
    sandbox.write("inputs/site.json", pacing);
    end
}

/// A runner that is counting down, and writes its notes to the file `notes`.
fn counting_down(site: &StandIn, sandbox: &Sandbox, arguments: &str) -> Child {
    let notes = File::create(sandbox.path("notes")).unwrap();
    let child =
        site.command(sandbox, arguments).stdout(Stdio::null()).stderr(notes).spawn().unwrap();
    let has_begun = eventually(|| sandbox.read("notes").contains("the wait ends in").then_some(()));
    assert!(has_begun.is_some(), "{}", sandbox.read("notes"));
    child
}

/// Does something while a runner counts down, and gives the runner's exit status.
fn during_the_wait(site: &StandIn, sandbox: &Sandbox, arguments: &str, act: impl FnOnce()) -> i32 {
    begin_wait(sandbox, Duration::from_secs(10));
    let mut child = counting_down(site, sandbox, arguments);
    act();
    in_time(move || child.wait()).unwrap().code().unwrap()
}

#[test]
fn it_sends_once_and_not_before_the_wait_is_over() {
    let sandbox = with_input();
    let site = StandIn::judging(RIGHT);
    let end = begin_wait(&sandbox, Duration::from_secs(3));
    site.run(&sandbox, WAIT).says(0, "6 is right");
    assert!(SystemTime::now() > end);
    assert_eq!(site.requests().len(), 1);
}

#[test]
fn a_wait_that_only_the_site_knew_of_is_sat_out_once() {
    let too_soon = verdict("You gave an answer too recently. You have 1s left to wait.");
    for (second, code, news) in
        [(verdict(RIGHT), 0, "6 is right"), (too_soon.clone(), 1, "run this again")]
    {
        let sandbox = with_input();
        let site = StandIn::in_turn(&sandbox, [too_soon.clone(), second]);
        let outcome = site.run(&sandbox, WAIT);
        assert!(!outcome.says(code, news).stderr.contains("--wait"));
        assert_eq!(site.requests().len(), 2);
    }
}

#[test]
fn what_is_sent_is_what_the_day_gives_when_the_wait_ends() {
    let cases = [
        ("", "parse 18 7", "the day now gives 18, not 19", 0),
        ("", "parse panic 7", "19 was not sent", 0),
        ("", "parse 19 8", "it is solved again", 1),
        ("--answer 19", "parse 18 7", "19 will be sent", 1),
    ];
    std::thread::scope(|scope| {
        for (option, input, expected, requests) in cases {
            scope.spawn(move || {
                let sandbox = Sandbox::new().with(SCRIPT, "parse 19 7");
                let site = StandIn::judging(RIGHT);
                let arguments = format!("submit 2018 1 --wait {option}");
                let code =
                    during_the_wait(&site, &sandbox, &arguments, || sandbox.write(SCRIPT, input));
                assert!(sandbox.read("notes").contains(expected), "{}", sandbox.read("notes"));
                assert_eq!(site.requests().len(), requests);
                assert_eq!(code, if requests == 0 { 1 } else { 0 });
                if input == "parse 19 8" {
                    sandbox.run("check").says(0, "ok: 19");
                }
            });
        }
    });
}

#[test]
fn the_part_never_changes_after_the_wait() {
    let sandbox = with_input();
    let site = StandIn::judging(RIGHT);
    let solve_in_a_browser =
        || sandbox.write("inputs/2020/10.html", page(&[PART_1, PART_2], &["6"]));
    assert_eq!(during_the_wait(&site, &sandbox, WAIT, solve_in_a_browser), 0);
    assert_eq!(site.requests(), [""; 0]);
}

#[test]
fn whatever_would_stop_it_does_so_before_the_wait() {
    let sandbox = with_input();
    let site = StandIn::judging(RIGHT);
    begin_wait(&sandbox, HOUR);
    site.run(&sandbox, "submit 2020 10").says(1, "asked for a wait").says(1, "--wait");
    Outcome::of(site.command(&sandbox, WAIT).env("AOC_SESSION", "")).says(1, "no session token");
    sandbox.write("inputs/2019/01.txt", "z");
    site.run(&sandbox, "submit 2019 1 --part 2 --wait").says(1, "is held back");
    assert_eq!(site.requests(), [""; 0]);
}

#[test]
fn other_commands_run_meanwhile_and_ending_it_sends_nothing() {
    let sandbox = with_input();
    let site = StandIn::judging(RIGHT);
    begin_wait(&sandbox, HOUR);
    let mut child = counting_down(&site, &sandbox, WAIT);
    let meanwhile = sandbox.run("check --record");
    child.kill().and_then(|()| child.wait()).unwrap();
    meanwhile.says(0, "recorded: 6");
    assert!(sandbox.read("notes").contains("6 will be sent"));
    assert_eq!(site.requests(), [""; 0]);
}

#[test]
fn a_new_wait_or_verdict_stops_it() {
    let rejected = include_str!("stored/v1.answers.json").replace(r#""right""#, r#""wrong""#);
    let interrupt = |expected| {
        let sandbox = with_input();
        let site = StandIn::judging(RIGHT);
        let act = || match expected {
            "asked for a wait" => _ = begin_wait(&sandbox, HOUR),
            _ => sandbox.write("inputs/2020/10.answers.json", &rejected),
        };
        assert_eq!(during_the_wait(&site, &sandbox, WAIT, act), 1);
        assert!(sandbox.read("notes").contains(expected), "{}", sandbox.read("notes"));
        assert_eq!(site.requests(), [""; 0]);
    };
    std::thread::scope(|scope| {
        scope.spawn(|| interrupt("asked for a wait"));
        interrupt("already judged wrong");
    });
}
