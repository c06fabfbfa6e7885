//! Runs every input that a day lists in `tests/cases/expected.tsv`.

use std::fs;

use crate::sandbox::{Outcome, Sandbox};

#[test]
fn each_listed_case_gives_its_expected_outcome() {
    let (sandbox, mut count) = (Sandbox::new(), 0);
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).unwrap() {
        let entry = entry.unwrap();
        let cases = entry.path().join("tests/cases");
        let Ok(table) = fs::read_to_string(cases.join("expected.tsv")) else { continue };
        let date = entry.file_name().to_str().unwrap().replace("day", "").replace('_', " ");
        for row in table.lines().skip(1) {
            let [file, part1, part2, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
                panic!("expected a file and two outcomes in {row:?}");
            };
            let mut command = sandbox.command(&format!("{date} --json --input"));
            let outcome = Outcome::of(command.arg(cases.join(file)));
            let records = outcome.records();
            // A failure before the parts is one record for both.
            for (record, expected) in records.iter().cycle().zip([part1, part2]) {
                let got = record.get("answer").unwrap_or(&record["error"]).as_str().unwrap();
                let with_line = format!("{got}:{}", record["line"]);
                assert!(expected == got || expected == with_line, "{date} {row}: {record}");
                count += 1;
            }
            let failed = records.iter().any(|record| record.get("error").is_some());
            assert!(!records.is_empty() && outcome.code == i32::from(failed), "{date} {row}");
        }
    }
    assert!(count > 100);
}
