//! What only `.ci/run` checks. A solver's `cargo test` must not fail for a lint in their own code
//! or in a later Rust, nor for a README that they have made their own.

use std::fs;

use super::trial::Trial;
use super::{CODE, manual_day};
use crate::cargo::ROOT;
use crate::sandbox::Outcome;

fn lint(trial: &Trial, packages: &str) {
    let formatted = trial.cargo(&format!("fmt --check {packages}"));
    assert_eq!(formatted.code, 0, "{formatted:#?}");
    trial.cargo(&format!("clippy --all-targets {packages} -- -D warnings")).says(0, "Finished");
}

#[test]
#[ignore = "for .ci/run"]
fn new_days_and_the_manuals_pass_the_lints() {
    let trial = Trial::new();
    manual_day(&trial, 1, "adding-a-day");
    manual_day(&trial, 2, "a-day-without-a-grid");
    trial.cargo("day new 2099 3").says(0, "created");
    let mut last_day = trial.command("day new 2099 12 --title");
    Outcome::of(last_day.arg("A \"title\" with a \\, a } and a\nnewline")).says(0, "created");
    lint(&trial, "-p day2099_01 -p day2099_02 -p day2099_03 -p day2099_12");
}

#[test]
#[ignore = "for .ci/run"]
fn the_readmes_day_gives_its_answers_and_its_snapshot() {
    let readme = fs::read_to_string(format!("{ROOT}/README.md")).unwrap();
    let section = readme.split("\n## ").find(|text| text.starts_with("A whole day")).unwrap();
    let fenced = section.split("```").skip(1).step_by(2);
    let blocks = Vec::from_iter(fenced.map(|block| block.split_once('\n').unwrap().1));
    let [example, answers, code, test, grid] = blocks[..] else { panic!("{blocks:#?}") };

    let trial = Trial::new();
    let tests = "day2099_01/tests/examples.rs";
    trial.cargo("day new 2099 1").says(0, "created");
    let list = trial.read("runner/src/days.rs");
    assert!(section.contains(list.lines().find(|line| line.contains("2099")).unwrap().trim()));
    trial.write("day2099_01/example.txt", example);
    trial.write("day2099_01/examples.toml", answers);
    trial.write(CODE, code);
    trial.write(tests, trial.read(tests) + test);
    lint(&trial, "-p day2099_01");

    let run = trial.cargo("day 2099 1");
    let in_the_runner = trial.cargo("run -p runner -- 2099 1");
    for printed in ["9  right", "12  right"] {
        run.says(0, printed);
        in_the_runner.says(0, printed);
        assert!(section.contains(&format!("`{printed}`")));
    }
    let mut test = trial.command("test --locked -p day2099_01");
    Outcome::of(test.env("INSTA_UPDATE", "always")).says(0, "2 passed");
    let snapshot = trial.read("day2099_01/tests/snapshots/examples__reach.snap");
    assert!(snapshot.ends_with(&format!("---\n{grid}")), "{snapshot}");
}
