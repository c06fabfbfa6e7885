//! What is sent or recorded comes from one build, of the files that are on disk.

use std::fs;
use std::process::Command;
use std::thread;

use super::trial::{Trial, backdate};
use crate::pages::{PART_1, PART_2, page};
use crate::sandbox::{Outcome, eventually};
use crate::stand_in::{RIGHT, StandIn, TOKEN};

const CODE: &str = "day2020_10/src/lib.rs";

/// A day that is unlocked, with an example and an input, and with `body` for part 1.
fn day(trial: &Trial, body: &str) {
    trial.cargo("day new 2020 10").says(0, "created");
    trial.write(CODE, trial.read(CODE).replacen("bail!(Failure::Unsolved)", body, 1));
    trial.write("day2020_10/example.txt", "small");
    trial.write("inputs/2020/10.txt", "12345");
}

fn submit_command(trial: &Trial, site: &StandIn) -> Command {
    let variables = [("AOC_BASE_URL", &*site.url), ("AOC_SESSION", TOKEN), ("AOC_CONTACT", "me")];
    let mut command = trial.command("day submit 2020 10");
    command.envs(variables);
    command
}

fn submit(trial: &Trial, site: &StandIn) -> Outcome {
    Outcome::of(&mut submit_command(trial, site))
}

#[test]
fn a_file_that_is_moved_back_with_its_older_time_is_the_one_used() {
    let trial = Trial::new();
    day(&trial, "Ok(100 + common::ADDED)");
    let toolkit = "common/src/lib.rs";
    trial.write(toolkit, trial.read(toolkit) + "/// A trial.\npub const ADDED: u64 = 200;\n");
    let try_and_move_back = |file: &str, number: &str, trial_answer: &str| {
        trial.write("aside", trial.read(file));
        backdate(&trial.path("aside"));
        trial.replace(file, number, "799");
        assert_eq!(trial.cargo("day 2020 10 --part 1 --json").results(), [trial_answer]);
        fs::rename(trial.path("aside"), trial.path(file)).unwrap();
    };
    try_and_move_back(CODE, "100", "999");
    trial.cargo("day check 2020 10 --record").says(0, "recorded: 300");
    try_and_move_back(toolkit, "200", "899");
    submit(&trial, &StandIn::judging(RIGHT)).says(0, "300 is right");
}

#[test]
fn cargos_error_is_printed_once_and_one_from_a_stale_build_stops_nothing() {
    let trial = Trial::new();
    let site = StandIn::judging(RIGHT);
    day(&trial, "Ok(common::ADDED)");
    trial.cargo("day 2020 10").says(1, "could not compile");
    for outcome in [submit(&trial, &site), trial.cargo("day check --record")] {
        let printed = &outcome.says(1, "ADDED").stderr;
        let counts =
            ["error[E0425]", "could not compile"].map(|text| printed.matches(text).count());
        assert_eq!(counts, [1, 1], "{printed}");
    }
    let toolkit = "common/src/lib.rs";
    trial.write(toolkit, trial.read(toolkit) + "/// A trial.\npub const ADDED: u64 = 200;\n");
    backdate(&trial.path(toolkit));
    submit(&trial, &site).says(0, "200 is right");
}

#[test]
fn the_examples_run_on_the_build_that_gave_the_answer() {
    let trial = Trial::new();
    let slow_and_wrong = r#"if self.lines[0] == "12345" {
        std::fs::write("solving", "")?;
        while !std::fs::exists("go")? { std::thread::yield_now() }
    } Ok(111)"#;
    day(&trial, slow_and_wrong);
    trial.write("day2020_10/examples.toml", "[[example]]\npart1 = 222");
    let site = StandIn::judging(RIGHT);
    thread::scope(|scope| {
        let submitting = scope.spawn(|| submit(&trial, &site));
        eventually(|| trial.path("solving").exists().then_some(())).unwrap();
        trial.replace(CODE, "111", "222");
        let mended = trial.cargo("day 2020 10 --example");
        trial.write("go", "");
        mended.says(0, "222  right");
        submitting.join().unwrap().says(1, "111 is held back, since example 1 gives 111");
    });
    assert_eq!(site.requests(), [""; 0]);
}

#[test]
fn a_day_that_is_mended_during_the_wait_is_built_again() {
    let trial = Trial::new();
    day(&trial, r#"Ok(include_str!("../number.txt").parse()?)"#);
    trial.write("day2020_10/number.txt", "19");
    let site = StandIn::judging("You gave an answer too recently. You have 5s left to wait.");
    let mut command = submit_command(&trial, &site);
    thread::scope(|scope| {
        let submitting = scope.spawn(|| Outcome::of(command.arg("--wait")));
        eventually(|| site.requests().pop()).unwrap();
        trial.write("day2020_10/number.txt", "18");
        submitting.join().unwrap().says(1, "the day now gives 18, not 19");
    });
    assert_eq!(site.requests().len(), 1);
}

#[test]
fn part_2_faces_the_example_that_the_same_command_has_added() {
    let trial = Trial::new();
    day(&trial, "Ok(2)");
    trial.replace(CODE, "bail!(Failure::Unsolved)", "Ok(3)");
    trial.write("day2020_10/example.txt", "a < b\nc > d\n");
    trial.write("inputs/2020/10.html", page(&[PART_1, PART_2], &["2"]));
    let site = StandIn::judging(RIGHT);
    submit(&trial, &site).says(1, "already solved with 2").says(1, "example 1 gives 3, not 007");
    assert_eq!(site.requests(), [""; 0]);
}

#[test]
fn a_blank_example_file_holds_nothing_back_but_an_empty_input_does() {
    let trial = Trial::new();
    day(&trial, "Ok(111)");
    trial.write("day2020_10/example.txt", " \n");
    trial.write("day2020_10/examples.toml", "[[example]]\ninput = ''\npart1 = 222");
    let site = StandIn::judging(RIGHT);
    submit(&trial, &site).says(1, "example 1 gives 111, not 222");
    trial.write("day2020_10/examples.toml", "[[example]]\npart1 = 222");
    trial.cargo("day check --record").says(0, "example 1 is empty").says(0, "recorded: 111");
    submit(&trial, &site).says(0, "example 1 is empty").says(0, "111 is right");
}
