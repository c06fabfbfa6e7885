//! `watch`, while a day is edited.

use std::fs;

use super::trial::{Trial, backdate};
use super::{CODE, manual_day};
use crate::sandbox::eventually;

#[test]
fn watch_follows_the_day_its_input_and_a_crate_that_it_shares() {
    let trial = Trial::new();
    manual_day(&trial, 1, "adding-a-day");
    trial.write("inputs/2099/01.txt", "S..E");
    let mut watch = trial.watch(&mut trial.command("day watch"));
    watch.expect("  3  new");
    trial.replace(CODE, r#""radius", 50"#, "mistake");
    watch.expect("could not compile");
    trial.replace(CODE, "mistake", r#""radius", 1"#);
    watch.expect("  2  new");
    trial.write("inputs/2099/01.txt", "S......E");
    watch.expect("  7  new");
    let starred = r#"{"version": 1, "inputs": {"0": {"part1": {"verdicts": {"3": "right"}}}}}"#;
    trial.write("inputs/2099/01.answers.json", starred);
    watch.expect("  7  the site accepted 3 for another version of the input");

    // Cargo alone would pass over a file that keeps an old time.
    trial.write("older", "SE");
    backdate(&trial.path("older"));
    fs::rename(trial.path("older"), trial.path("day2099_01/example.txt")).unwrap();
    watch.expect("1  wrong, expected 16");

    trial.write("vm/Cargo.toml", "[package]\nname = 'vm'\nedition = '2024'");
    trial.write("vm/src/lib.rs", "first_mistake");
    trial.replace("day2099_01/Cargo.toml", "[dependencies]", "[dependencies]\nvm.path = '../vm'");
    watch.expect("first_mistake");
    trial.write("vm/src/lib.rs", "second_mistake");
    watch.expect("second_mistake");
}

#[test]
fn watch_follows_an_included_file_with_a_build_target_set() {
    let trial = Trial::new();
    trial.day_with(r#"fn part1(&self) -> &str { include_str!("../../word") }"#);
    trial.write("word", "before");
    // The runner's `watch` is the same, and is built already, with no target.
    let mut command = std::process::Command::new(&*crate::cargo::TEST_RUNNER);
    let mut watch = trial.watch(command.arg("watch").env("CARGO_BUILD_TARGET", "host-tuple"));
    watch.expect("before");
    trial.write("word", "after");
    watch.expect("after");
}

#[test]
fn a_save_during_a_failing_build_is_not_lost() {
    let trial = Trial::new();
    trial.day_with("fn part1(&self) -> u8 { 77 }");
    // The build script keeps cargo running until the fix is saved, and then fails the build.
    let script = r#"fn main() {
        if std::fs::read_to_string("src/lib.rs").unwrap().contains("77") {
            std::fs::write("../building", "").unwrap();
            while !std::fs::exists("../saved").unwrap() { std::thread::yield_now() }
            panic!("the old error");
        }
    }"#;
    trial.write("day2099_01/build.rs", script);
    let mut watch = trial.watch(&mut trial.command("day watch"));
    eventually(|| trial.path("building").exists().then_some(())).unwrap();
    trial.replace(CODE, "77", "88");
    trial.write("saved", "");
    watch.expect("  88  ");
}

#[test]
fn a_save_stops_a_run() {
    let trial = Trial::new();
    trial.day_with(
        r#"fn part1(&self) -> u8 { eprintln!("looping"); loop { std::thread::park() } }"#,
    );
    let mut watch = trial.watch(&mut trial.command("day watch"));
    watch.expect_within_a_round("looping");
    trial.day_with("fn part1(&self) -> u8 { 77 }");
    watch.expect("  77  ");
}

#[test]
fn the_real_input_waits_for_its_examples_and_a_damaged_record_hides_no_answer() {
    let trial = Trial::new();
    manual_day(&trial, 1, "adding-a-day");
    trial.replace("day2099_01/examples.toml", "part1 = 16", "part1 = 61");
    trial.write("inputs/2099/01.txt", "S..E");
    let mut watch = trial.watch(&mut trial.command("day watch"));
    let screen = watch.expect("wrong, expected 61");
    let real: Vec<_> =
        screen.lines().filter_map(|line| line.strip_prefix("real input  ")).collect();
    let [one, parse, two] = real[..] else { panic!("{screen}") };
    assert_eq!(one, "part 1  waits for its examples");
    assert!(parse.starts_with("parse") && two.ends_with("  4  new"), "{screen}");

    for file in ["inputs/2099/01.html", "inputs/2099/01.answers.json"] {
        trial.write(file, "{");
        let screen = watch.expect("cannot read");
        assert!(
            screen
                .lines()
                .any(|line| line.starts_with("real input  part 2") && line.contains("  4"))
        );
    }
}

#[test]
fn watch_takes_the_options_of_a_plain_run() {
    let trial = Trial::new();
    manual_day(&trial, 1, "adding-a-day");
    trial.write("inputs/2099/01.txt", "S..E");
    let screen = |options: &str| {
        trial.watch(&mut trial.command(&format!("day watch {options}"))).expect("Hedge Maze")
    };
    let on_both = screen("--part 2 --set radius=1");
    assert!(on_both.contains("  8  right") && on_both.contains("  2\n"), "{on_both}");
    assert!(!on_both.contains("part 1"), "{on_both}");
    let on_one = screen("--example=1 --set radius=1");
    assert!(on_one.contains("  3  unknown"), "{on_one}");
    assert!(!on_one.contains("real input") && !on_one.contains("example 2"), "{on_one}");
    assert!(screen("--timeout 1e-9").contains("limit reached"));
}

#[test]
fn an_example_with_no_answer_is_named_when_it_holds_the_real_input_back() {
    let trial = Trial::new();
    manual_day(&trial, 1, "adding-a-day");
    trial.write("inputs/2099/01.txt", "S..E");
    trial.write("day2099_01/example.txt", "+--+ a drawing");
    trial.write("day2099_01/examples.toml", "[[example]]");
    let mut watch = trial.watch(&mut trial.command("day watch"));
    let screen = watch.expect("example.txt states no answer, and may not be an input");
    assert!(screen.contains("empty that file"), "{screen}");
    trial.write("day2099_01/example.txt", "");
    watch.expect("  3  new");

    // This one parses, and only part 1 fails on it.
    trial.write("day2099_01/examples.toml", "[[example]]\n[[example]]\ninput = 'S#E'");
    let screen = watch.expect("[[example]] number 2 in examples.toml states no answer");
    assert!(screen.contains("delete that entry"), "{screen}");
    trial.write("day2099_01/examples.toml", "[[example]]\ninput = 'S#E'\npart1 = 2");
    assert!(!watch.expect("waits for its examples").contains("may not be an input"));
}
