//! The tests in `cli/` cover the commands. These cover the days that are linked in.

use std::fs;
use std::path::Path;
use std::process::Command;

fn date_of(folder: &Path) -> Option<(u16, u8)> {
    let (year, day) = folder.file_name()?.to_str()?.strip_prefix("day")?.split_once('_')?;
    (year.len() == 4 && day.len() == 2).then_some((year.parse().ok()?, day.parse().ok()?))
}

#[test]
fn every_day_folder_is_registered_once() {
    // The complaint about a day that cannot exist lists those that do.
    let output = Command::new(env!("CARGO_BIN_EXE_runner")).arg("1999").output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    let registered: Vec<_> = complaint.trim().split([':', ',']).map(str::trim).collect();

    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).unwrap() {
        let folder = entry.unwrap().path();
        let Some((year, day)) = date_of(&folder).filter(|_| folder.join("src").is_dir()) else {
            continue;
        };
        let name = format!("{year} {day}");
        let count = registered.iter().filter(|&&listed| listed == name).count();
        assert_eq!(count, 1, "how often runner/src/days.rs lists {name}");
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
