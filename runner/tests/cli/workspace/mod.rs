//! New days in a copy of the real workspace, through cargo.

mod ci;
mod one_build;
mod trial;
mod watch;

use std::fs;

use crate::cargo::ROOT;
use crate::sandbox::{Outcome, Sandbox, YARD};
use crate::stand_in::{RIGHT, StandIn};
use trial::Trial;

const CODE: &str = "day2099_01/src/lib.rs";

/// Creates a day from the blocks that follow a `<!-- FILE -->` line on a page of the manual.
fn manual_day(trial: &Trial, day: u8, page: &str) {
    trial.cargo(&format!("day new 2099 {day}")).says(0, "created");
    let page = fs::read_to_string(format!("{ROOT}/docs/{page}.md")).unwrap();
    for block in page.split("<!-- ").skip(1) {
        let (file, rest) = block.split_once(" -->\n```").unwrap();
        let text = rest.split_once('\n').unwrap().1.split_once("```").unwrap().0;
        trial.write(&format!("day2099_0{day}/{file}"), text);
    }
}

#[test]
fn a_fresh_day_runs_every_way_among_folders_that_are_not_days() {
    let trial = Trial::new();
    for file in ["days_notes/a.txt", "day2099_04/a.txt", "day2099_01.bak/src/lib.rs"] {
        trial.write(file, "");
    }
    trial.cargo("day new 2099 1").says(0, "`cargo day watch`");
    let mut new = trial.command("run --locked -p runner -- new 2099 12 --title");
    Outcome::of(new.arg("A \"title\" with a \\, a } and a\nnewline")).says(0, "`runner watch`");
    trial.cargo("day 2099 1").says(0, "not solved yet");
    trial.cargo("run --locked -p runner -- 2099 12 --json").says(0, r#""error":"unsolved""#);
    trial.cargo("day 2099 12 --part 2").says(2, "has no part 2");
    trial.cargo("day --help").says(0, "Usage: cargo day [YEAR");
    let tested = trial.cargo("test --locked -p day2099_01");
    let runs_main = |line: &str| line.contains("Running") && line.contains("main.rs");
    assert!(!tested.says(0, "1 passed").stderr.lines().any(runs_main), "{tested:#?}");

    trial.replace(CODE, "bail!(Failure::Unsolved)", "Ok(self.lines.len() as u64)");
    trial.write("inputs/2099/01.txt", "a\n\nb\n");
    assert_eq!(trial.cargo("day 2099 1 --json").results(), ["3", "3"]);
}

#[test]
fn the_manuals_days_give_their_answers() {
    let trial = Trial::new();
    manual_day(&trial, 1, "adding-a-day");
    manual_day(&trial, 2, "a-day-without-a-grid");
    assert_eq!(trial.cargo("day 2099 --json").results(), ["16", "8", "4", "3", "27"]);
    let mut from_below = trial.command("run --locked -p day2099_01");
    Outcome::of(from_below.current_dir(trial.path("common"))).says(0, "16  right");

    let mut test = trial.command("test --locked -p day2099_01");
    Outcome::of(test.env("INSTA_UPDATE", "always")).says(0, "2 passed");
    let snapshot = trial.read("day2099_01/tests/snapshots/examples__maze.snap");
    assert!(snapshot.ends_with(&trial.read("day2099_01/example.txt")), "{snapshot}");

    trial.replace("day2099_01/examples.toml", "part1 = 16", "part1 = 61");
    trial.write("day2099_01/tests/cases/row.txt", "S.E");
    trial.write("day2099_01/tests/cases/expected.tsv", "row.txt\t2\t4\n");
    let test = || trial.cargo("test --locked -p day2099_01");
    test().says(101, "expected 61, got 16").says(101, "row.txt part 2: expected 4, got 3");
    trial.write("day2099_01/examples.toml", "[[example]]\nsettings = { raduis = 5 }");
    test().says(101, "examples.toml:2:14");
}

#[test]
fn assertions_and_overflow_checks_act_however_a_day_is_started() {
    let trial = Trial::new();
    trial.day_with(
        r#"fn part1(&self) -> u8 { debug_assert!(1 > 2, "asserted"); 1 }
           fn part2(&self) -> u8 { std::hint::black_box(255) + 1 }"#,
    );
    trial.write("day2099_01/examples.toml", "[[example]]\npart1 = 1\npart2 = 0");
    let ways = ["day 2099 1", "run -p day2099_01", "run -p runner -- 2099 1", "test -p day2099_01"];
    for (way, code) in ways.into_iter().zip([1, 1, 1, 101]) {
        trial.cargo(way).says(code, "panicked: asserted").says(code, "with overflow");
    }
}

#[test]
fn a_crate_that_a_day_or_common_adds_is_optimised_and_so_is_what_that_uses() {
    let trial = Trial::new();
    trial.day_with("fn part1(&self) -> &str { outer::LEVEL }");
    // Outside the workspace, they have the settings of a crate from the registry.
    trial.replace("Cargo.toml", "exclude = [", r#"exclude = ["outer", "inner", "#);
    let package = |name| format!("[package]\nname = '{name}'\nedition = '2024'\n");
    trial.write("outer/Cargo.toml", package("outer") + "[dependencies]\ninner.path = '../inner'");
    trial.write("outer/src/lib.rs", "pub use inner::LEVEL;");
    trial.write("inner/Cargo.toml", package("inner"));
    trial.write("inner/src/lib.rs", r#"pub const LEVEL: &str = env!("LEVEL");"#);
    let script = r#"println!("cargo::rustc-env=LEVEL={}", std::env::var("OPT_LEVEL").unwrap());"#;
    trial.write("inner/build.rs", format!("fn main() {{ {script} }}"));
    trial.replace(
        "day2099_01/Cargo.toml",
        "[dependencies]",
        "[dependencies]\nouter.path = '../outer'",
    );
    assert_eq!(trial.cargo("day 2099 1 --part 1 --json").results(), ["3"]);

    // That `.cargo/config.toml` has a setting for a name says nothing of what that crate uses.
    let listed = "\nweezl = { package = 'outer', path = '../outer' }";
    trial.replace("day2099_01/Cargo.toml", "\nouter.path = '../outer'", listed);
    trial.day_with("fn part1(&self) -> &str { weezl::LEVEL }");
    assert_eq!(trial.cargo("day 2099 1 --part 1 --json").results(), ["3"]);

    trial.replace("day2099_01/Cargo.toml", listed, "");
    trial.replace("common/Cargo.toml", "[dependencies]", "[dependencies]\nouter.path = '../outer'");
    trial.write("common/src/lib.rs", trial.read("common/src/lib.rs") + "pub use outer;");
    trial.day_with("fn part1(&self) -> &str { common::outer::LEVEL }");
    assert_eq!(trial.cargo("day 2099 1 --part 1 --json").results(), ["3"]);
}

#[test]
fn a_broken_day_harms_no_other_and_cargo_reports_it_in_its_own_way() {
    let trial = Trial::new();
    manual_day(&trial, 2, "a-day-without-a-grid");
    trial.day_with(r#"compile_error!("first line\n   Compiling the second");"#);
    let mut command = trial.command("day 2099");
    let outcome = Outcome::of(command.env("TERM", "dumb").env_remove("CARGO_TERM_COLOR"));
    outcome.says(1, "Compiling the second").says(1, "does not compile").says(1, "27 right");
    assert!(!outcome.stderr.contains('\x1b'));
    let alone = trial.cargo("day 2099 1");
    let last_line = alone.says(1, "Compiling the second").stderr.lines().last().unwrap();
    assert!(last_line.contains("could not compile") && alone.stdout.is_empty(), "{alone:#?}");
    assert_eq!(trial.cargo("day 2099 1 --json").results(), ["failed"]);
    trial.cargo("day new 2099 3").says(0, "created");

    let constants = r#"const YEAR: u16 = 2099; const DAY: u8 = 7; const TITLE: &str = "";
        const EXAMPLE: &str = ""; const EXAMPLES: &str = "";"#;
    trial.replace("day2099_03/src/lib.rs", r#"common::day!("Day 3");"#, constants);
    trial.cargo("day 2099 3").says(1, "says that it is YEAR 2099, DAY 7");
}

#[test]
fn what_is_no_answer_does_not_compile_and_the_error_says_what_to_write() {
    let trial = Trial::new();
    for part in [
        "f64 { 0.1 + 0.2 }",
        "Option<f32> { None }",
        "common::Grid<u32> { common::Grid::filled(1, 1, 1) }",
        "common::Result<common::Answer> { Ok((0.1 + 0.2).into()) }",
        "common::Result<common::Answer> { Ok(std::fmt::Error.into()) }",
        "common::Result<common::Failure> { Ok(common::Failure::Unsolved) }",
    ] {
        trial.day_with(&format!("fn part1(&self) -> {part}"));
        trial.cargo("day 2099 1").says(1, "for anything else, use `.to_string()`");
    }
}

#[test]
fn a_runner_that_was_built_earlier_sends_and_records_what_the_day_gives_now() {
    let trial = Trial::new();
    trial.cargo("day new 2020 10").says(0, "created");
    trial.write("inputs/2020/10.txt", YARD);
    // The test runner has a day of its own for this date, whose answers are 6 and 18.
    let site = StandIn::judging(RIGHT);
    let run = |arguments: &str, answer: u8| {
        let code = trial.read("day2020_10/src/lib.rs");
        let unsolved = "bail!(Failure::Unsolved)";
        trial.write("day2020_10/src/lib.rs", code.replacen(unsolved, &format!("Ok({answer})"), 1));
        let mut runner = site.command(&Sandbox::new(), arguments);
        // Cargo needs the real home.
        for name in ["HOME", "USERPROFILE"] {
            runner.envs(std::env::var_os(name).map(|home| (name, home)));
        }
        Outcome::of(trial.enter(&mut runner).env("AOC_BASE_URL", &site.url))
    };
    run("submit", 41).says(0, "answering 2020 day 10 part 1").says(0, "41 is right");
    run("check --record", 42).says(0, "part 2  recorded: 42");
    run("submit", 0).says(0, "answering 2020 day 10 part 2").says(0, "42 is right");
    // No page was fetched before, so none is now.
    assert_eq!(site.paths(), ["POST /2020/day/10/answer"; 2]);
}

#[test]
fn a_copy_runs_its_own_command_line_and_template() {
    let trial = Trial::new();
    trial.cargo("day --version").says(0, "runner ");
    trial.write("runner/cli/templates/lib.rs.in", "// My own, for $YEAR.");
    trial.cargo("day new 2099 1").says(0, "created");
    assert_eq!(trial.read(CODE), "// My own, for 2099.");
}

#[test]
fn a_clone_that_shares_the_target_folder_is_built_from_its_own_code() {
    let trial = Trial::new();
    trial.cargo("check -p cli").says(0, "Finished");
    let clone = trial
        .older_clone(|root| fs::write(root.join("runner/cli/src/main.rs"), "its_own").unwrap());
    Outcome::of(trial.command("check -p cli").current_dir(clone)).says(101, "its_own");
}

#[test]
fn removing_the_last_day_leaves_the_workspace_whole() {
    let trial = Trial::new();
    trial.cargo("day new 2099 1").says(0, "created");
    let before = trial.read("Cargo.toml");
    trial.cargo("remove --offline -p runner day2099_01").says(0, "Removing");
    fs::remove_dir_all(trial.path("day2099_01")).unwrap();
    trial.cargo("metadata --offline --no-deps --format-version=1").says(0, "runner");
    assert_eq!(trial.read("Cargo.toml"), before);
}
