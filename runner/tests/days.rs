//! The harness's own tests cover the commands. These cover the list of days.

use std::fs;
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
