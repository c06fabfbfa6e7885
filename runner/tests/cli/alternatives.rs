//! A day with several solutions of a part.

use crate::sandbox::Sandbox;
use crate::stand_in::{RIGHT, StandIn};

const INPUT: &str = "inputs/2021/01.txt";

#[test]
fn check_names_one_that_disagrees_and_records_nothing_for_that_part() {
    let sandbox = Sandbox::new().with(INPUT, "3 9 4");
    let outcome = sandbox.run("check --record");
    outcome.says(1, "part 2, by_sorting  agrees").says(1, "part 1  recorded: 3");
    outcome.says(1, "part 2, the_last_one  FAILED: it gives 4, not 9");
    sandbox.run("check --record --force").says(1, "part 2  not recorded: 9");
    sandbox.run("check").says(1, "part 2  not recorded: 9");
    sandbox.write(INPUT, "3 4 9");
    sandbox.run("check --record").says(0, "part 2  recorded: 9");
}

#[test]
fn bench_gives_each_a_row() {
    let sandbox = Sandbox::new();
    let record = sandbox.run("bench 2021 1 --part 2 --json").records().remove(0);
    let timed = record["alternatives"].as_array().unwrap();
    assert!(timed.iter().map(|one| &one["name"]).eq(["by_sorting", "the_last_one"]), "{record}");
    assert!(timed.iter().all(|one| one["part"] == 2 && one["nanos"].is_u64()), "{record}");
    sandbox.run("bench 2021 1 --part 1").says(0, "  counted\n");
    sandbox.run("bench 2021 --part 1").says(0, "\n         counted ");
    sandbox.run("bench 2021 --part 1 --markdown").says(0, "| | `counted` |");
}

#[test]
fn a_plain_run_and_submit_use_only_the_part() {
    let sandbox = Sandbox::new().with(INPUT, "3 9 4");
    assert_eq!(sandbox.run("2021 1").says(0, "  9\n").stderr, "");
    let site = StandIn::judging(RIGHT);
    site.run(&sandbox, "submit 2021 1 --part 2").says(0, "9 is right");
}

#[test]
fn none_is_no_solution() {
    let outcome = Sandbox::new().with(INPUT, "no numbers").run("2021 1 --json");
    assert_eq!(outcome.results(), ["0", "no_solution"]);
}

#[test]
fn one_that_takes_too_long_is_not_compared_and_holds_nothing_back() {
    let sandbox = Sandbox::new().with(INPUT, "0 4 9");
    let outcome = sandbox.run("check --record");
    outcome.says(0, "by_sorting  not compared").says(0, "of 10s").says(0, "part 2  recorded: 9");
    sandbox.run("check --timeout 2").says(0, "of 2s").says(0, "part 2  ok: 9");
    sandbox.run("bench 2021 1 --part 2 --timeout 2").says(0, "part 2 not compared  by_sorting");
}
