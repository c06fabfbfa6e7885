//! `submit --wait`, during the wait that follows a wrong answer.

use std::fs::File;
use std::process::Child;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::sandbox::{Outcome, Sandbox, eventually, in_time};
use crate::site::with_input;
use crate::stand_in::{RIGHT, StandIn};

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
fn counting_down(site: &StandIn, sandbox: &Sandbox) -> Child {
    let notes = File::create(sandbox.path("notes")).unwrap();
    let child = site.command(sandbox, WAIT).stderr(notes).spawn().unwrap();
    let has_begun = eventually(|| sandbox.read("notes").contains("the wait ends in").then_some(()));
    assert!(has_begun.is_some(), "{}", sandbox.read("notes"));
    child
}

#[test]
fn it_sends_once_and_not_before_the_wait_is_over() {
    let (sandbox, site) = (with_input(), StandIn::judging(RIGHT));
    let end = begin_wait(&sandbox, Duration::from_secs(3));
    site.run(&sandbox, WAIT).says(0, "6 is right");
    assert!(SystemTime::now() > end);
    assert_eq!(site.requests().len(), 1);

    let site = StandIn::judging("You gave an answer too recently. You have 2s left to wait.");
    let outcome = site.run(&with_input(), WAIT);
    assert!(!outcome.says(1, "sent too soon").stderr.contains("the wait ends"));
    assert_eq!(site.requests().len(), 1);
}

#[test]
fn whatever_would_stop_it_does_so_before_the_wait() {
    let (sandbox, site) = (with_input(), StandIn::judging(RIGHT));
    begin_wait(&sandbox, HOUR);
    site.run(&sandbox, "submit 2020 10").says(1, "asked for a wait").says(1, "--wait");
    Outcome::of(site.command(&sandbox, WAIT).env("AOC_SESSION", "")).says(1, "no session token");
    sandbox.write("inputs/2019/01.txt", "z");
    site.run(&sandbox, "submit 2019 1 --part 2 --wait").says(1, "is held back");
    assert_eq!(site.requests(), [""; 0]);
}

#[test]
fn other_commands_run_meanwhile_and_ending_it_sends_nothing() {
    let (sandbox, site) = (with_input(), StandIn::judging(RIGHT));
    begin_wait(&sandbox, HOUR);
    let mut child = counting_down(&site, &sandbox);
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
        let (sandbox, site) = (with_input(), StandIn::judging(RIGHT));
        begin_wait(&sandbox, Duration::from_secs(10));
        let mut child = counting_down(&site, &sandbox);
        match expected {
            "asked for a wait" => _ = begin_wait(&sandbox, HOUR),
            _ => sandbox.write("inputs/2020/10.answers.json", &rejected),
        }
        assert_eq!(in_time(move || child.wait()).unwrap().code(), Some(1));
        assert!(sandbox.read("notes").contains(expected), "{}", sandbox.read("notes"));
        assert_eq!(site.requests(), [""; 0]);
    };
    std::thread::scope(|scope| {
        scope.spawn(|| interrupt("asked for a wait"));
        interrupt("already judged wrong");
    });
}
