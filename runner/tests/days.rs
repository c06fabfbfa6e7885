//! The harness's own tests cover the commands. These cover the days that are linked in.

use std::fs;
use std::path::Path;
use std::process::Command;

#[test]
fn every_day_folder_is_registered_once() {
    // The complaint about a day that cannot exist lists those that do.
    let output = Command::new(env!("CARGO_BIN_EXE_runner")).arg("0").output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    let registered: Vec<_> = complaint.trim().split([':', ',']).map(str::trim).collect();

    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).unwrap() {
        let folder = entry.unwrap().path();
        let date = harness::Date::of_crate(&folder.file_name().unwrap().to_string_lossy());
        let Some(date) = date.filter(|_| folder.join("src").is_dir()) else { continue };
        let name = format!("{} {}", date.year, date.day);
        let count = registered.iter().filter(|&&listed| listed == name).count();
        assert_eq!(count, 1, "how often runner/src/days.rs lists {date}");
    }
}

/// The owner's own commands, each for as long as its day is in the workspace.
#[test]
fn the_built_in_days_solve_their_examples() {
    for (year, day, answers) in [("2022", "24", ["18", "54"]), ("2016", "22", ["7", "7"])] {
        if !Path::new(&format!("../day{year}_{day}")).exists() {
            continue;
        }
        let mut runner = Command::new(env!("CARGO_BIN_EXE_runner"));
        let output = runner.args([year, day]).env("AOC_INPUT_DIR", "no inputs").output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success(), "{text}");
        // Such as `part 1  1.2µs  18  right`.
        let parts = text.lines().filter(|line| line.starts_with("part") && line.ends_with("right"));
        assert!(parts.filter_map(|line| line.split_whitespace().nth(3)).eq(answers), "{text}");
    }
}
