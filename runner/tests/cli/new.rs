//! On a miniature workspace. `workspace/` builds and runs days in a copy of the real one.

use std::process::{Command, Stdio};

use crate::pages::{PART_1, page};
use crate::sandbox::{INPUT, Outcome, Sandbox, YARD, in_time};
use crate::stand_in::{StandIn, reply};

const EDITED: [&str; 3] = ["runner/Cargo.toml", "runner/src/days.rs", "Cargo.lock"];

pub fn workspace() -> Sandbox {
    let mut root = String::from(
        "[workspace]\nmembers = ['runner', 'day*']\nresolver = '3'\nlints = {}\n\
         package = { version = '0.1.0', edition = '2024', rust-version = '1.85' }\n",
    );
    let sandbox = Sandbox::new();
    let manifest = |name| format!("[package]\nname = '{name}'\n\n[dependencies]\n");
    for name in ["anyhow", "common", "insta", "itertools", "pathfinding"] {
        root += &format!("dependencies.{name}.path = '{name}'\n");
        sandbox.write(&format!("{name}/Cargo.toml"), manifest(name));
        sandbox.write(&format!("{name}/src/lib.rs"), "");
    }
    sandbox
        .with("Cargo.toml", root)
        .with("Cargo.lock", "version = 4\n")
        .with("runner/Cargo.toml", manifest("runner"))
        .with("runner/src/main.rs", "")
        .with("runner/src/days.rs", "pub const DAYS: &[Day] = &[\n];\n")
}

fn new(sandbox: &Sandbox, date: &str) -> Command {
    sandbox.command(&format!("new {date}"))
}

#[test]
fn days_are_created_and_registered_in_order() {
    let sandbox = workspace();
    for date in ["2023 25", "2023 5", "2025 1"] {
        Outcome::of(&mut new(&sandbox, date))
            .says(0, "created")
            .says(0, "the input goes in inputs");
    }
    insta::assert_snapshot!("new_list", sandbox.read("runner/src/days.rs"));
    assert!(sandbox.read("day2023_05/src/lib.rs").contains("part2"));
    assert!(sandbox.read("runner/Cargo.toml").contains(r#"day2023_05 = { path = "../day2023_05""#));
    assert!(sandbox.read("Cargo.lock").contains(r#"name = "day2023_05""#));
    assert!(!sandbox.read("day2023_25/src/lib.rs").contains("part2"));
}

#[test]
fn days_created_at_once_are_all_registered() {
    let sandbox = workspace();
    let start = |day| new(&sandbox, &format!("2023 {day}")).stderr(Stdio::null()).spawn().unwrap();
    let children = [1, 2, 3, 4].map(start);
    for mut child in children {
        assert!(in_time(move || child.wait()).unwrap().success());
    }
    for file in EDITED {
        let text = sandbox.read(file);
        assert!((1..=4).all(|day| text.contains(&format!("day2023_0{day}"))), "{text}");
    }
}

#[test]
fn a_title_stays_text() {
    let sandbox = workspace();
    Outcome::of(new(&sandbox, "2023 5").args(["--title", "a\"; \\ $DAY\n$PART_2"]))
        .says(0, "created");
    let line = r#"common::day!("a\"; \\ $DAY\n$PART_2");"#;
    assert!(sandbox.read("day2023_05/src/lib.rs").contains(line));
}

#[test]
fn a_refusal_changes_nothing() {
    let sandbox = workspace();
    Outcome::of(&mut new(&sandbox, "2023 6")).says(0, "created");
    sandbox.write("day2023_07/notes.txt", "mine");
    let state =
        || (sandbox.list(""), sandbox.list("day2023_07"), EDITED.map(|file| sandbox.read(file)));
    let before = state();
    Outcome::of(&mut new(&sandbox, "2023 6")).says(1, "already exists");
    Outcome::of(&mut new(&sandbox, "2023 7")).says(1, "already exists");
    Outcome::of(&mut new(&sandbox, "2025 13")).says(2, "days 1 to 12");
    Outcome::of(&mut new(&sandbox, "2014 1")).says(2, "2015");
    assert_eq!(state(), before);
    Sandbox::new().run("new 2023 8").says(1, "only inside");
}

#[test]
fn when_cargo_fails_the_day_is_kept_and_the_same_command_finishes_it() {
    let sandbox = workspace().with("day_with_no_manifest/notes.txt", "");
    Outcome::of(&mut new(&sandbox, "2023 8")).says(1, "day2023_08 is kept");
    sandbox.write("day2023_08/src/lib.rs", "// mine");
    std::fs::remove_dir_all(sandbox.path("day_with_no_manifest")).unwrap();
    Outcome::of(&mut new(&sandbox, "2023 8")).says(0, "now registered");
    assert_eq!(sandbox.read("day2023_08/src/lib.rs"), "// mine");
    assert!(sandbox.read("Cargo.lock").contains("day2023_08"));
}

#[test]
fn a_run_that_was_interrupted_at_any_step_is_finished() {
    for done in 0..EDITED.len() {
        let sandbox = workspace();
        let before = EDITED.map(|file| sandbox.read(file));
        Outcome::of(&mut new(&sandbox, "2023 8")).says(0, "created");
        let after = EDITED.map(|file| sandbox.read(file));
        for (file, text) in EDITED.iter().zip(before).skip(done) {
            sandbox.write(file, text);
        }
        Outcome::of(&mut new(&sandbox, "2023 8")).says(0, "now registered");
        assert_eq!(EDITED.map(|file| sandbox.read(file)), after);
    }
}

#[test]
fn registering_adds_one_line_and_changes_nothing_else() {
    let above = "\u{feff}[package]\r\nname  =  'runner'\r\n[dependencies] # mine\r\ncommon.workspace = true\r\n";
    let below = "\r\n# day2023_08 is next\r\n[features]\r\n";
    let sandbox = workspace().with("runner/Cargo.toml", format!("{above}{below}"));
    Outcome::of(&mut new(&sandbox, "2023 8")).says(0, "created");
    let line = r#"day2023_08 = { path = "../day2023_08", version = "0.1.0" }"#;
    assert_eq!(sandbox.read("runner/Cargo.toml"), format!("{above}{line}\r\n{below}"));
}

#[test]
fn today_starts_the_puzzle_of_the_moment_or_says_when_the_next_one_is() {
    let sandbox = workspace();
    let site = StandIn::in_turn(&sandbox, [reply(200, &page(&[PART_1], &[])), reply(200, YARD)]);
    let today =
        |seconds: u64| Outcome::of(site.command(&sandbox, "today").env("NOW", seconds.to_string()));
    // When 2020 day 10 unlocked.
    let unlock = 1_607_576_400;
    today(unlock - 10 * 86_400)
        .says(1, "the next is 2020 day 1, on December 1 at 05:00 UTC, in 1d");
    today(unlock - 60).says(0, "created day2020_10");
    assert_eq!(site.paths(), ["GET /2020/day/10", "GET /2020/day/10/input"]);
    assert_eq!(sandbox.read(INPUT), YARD);
    assert!(sandbox.read("day2020_10/src/lib.rs").contains("Pegs"));
}

#[test]
fn there_is_somewhere_to_paste_the_input_which_git_ignores() {
    let sandbox = workspace();
    sandbox.run("new 2023 5").says(0, "created");
    assert_eq!(sandbox.list("inputs/2023"), [""; 0]);
    assert_eq!(sandbox.read("inputs/.gitignore"), "*\n");
}
