use crate::new::workspace;
use crate::sandbox::{INPUT, Sandbox, YARD};

#[test]
fn one_day_reports_medians_or_the_failure() {
    let sandbox = Sandbox::new().with("wall.txt", "###");
    let records = sandbox.run("bench 2020 10 --json --part 2").records();
    assert!(records.len() == 1 && records[0]["median_nanos"].is_u64(), "{records:?}");
    assert!(records[0]["part1_nanos"] == 0 && records[0]["part2_nanos"] != 0, "{records:?}");
    sandbox.run("bench 2020 10").says(0, "median").says(0, "part 2");
    sandbox.run("bench 2020 10 --input wall.txt --json").says(1, "no_solution");
}

#[test]
fn a_year_has_a_total_and_shares_and_goes_on_after_a_failure() {
    let outcome = Sandbox::new().with("inputs/2018/01.txt", "parse exit").run("bench 2018");
    assert!(outcome.says(1, "\ntotal").row("2018 01").ends_with("failed"));
    let shares = outcome.stdout.split_whitespace().filter_map(|word| word.strip_suffix('%'));
    let shares: Vec<f64> = shares.map(|share| share.parse().unwrap()).collect();
    assert!(shares.len() == 3 && (shares.iter().sum::<f64>() - 100.0).abs() < 0.2, "{shares:?}");
}

#[test]
fn markdown_has_titles_stars_and_times_but_no_answers() {
    let sandbox = Sandbox::new().with(INPUT, YARD);
    sandbox.run("check --record").says(0, "recorded");
    sandbox.snapshot("markdown", "bench 2020 --markdown");
    sandbox.run("bench 2019 --markdown").says(0, r"| Letter \| Count (on the example) |  |");
}

#[test]
fn the_readme_gets_one_table_between_its_marks_and_keeps_every_other_byte() {
    let above = "\u{feff}# Mine \r\n```a``` b\n~~~\r\n```\n<!-- bench -->\r\n<!-- /bench -->\r\n~~~\n<!-- bench -->\r\n";
    let below = "<!-- /bench -->\nno newline";
    let sandbox = workspace().with("README.md", format!("{above}old\r\n{below}"));
    for _ in 0..2 {
        sandbox.run("bench 2019 --readme").says(0, "wrote the table");
        let readme = sandbox.read("README.md");
        let table = readme.strip_prefix(above).unwrap().strip_suffix(below).unwrap();
        let rows: Vec<_> = table.trim().split("\r\n").collect();
        assert!(
            rows.len() == 4 && rows[2].starts_with(r"| 2019 day 1 | Letter \| Count"),
            "{table}"
        );
    }
}

#[test]
fn without_both_marks_nothing_is_timed_or_changed() {
    for readme in ["", "<!-- bench -->\n", "<!-- /bench -->\n<!-- bench -->\n"] {
        let sandbox = workspace().with("README.md", readme).with("inputs/2018/01.txt", "eprint");
        let outcome = sandbox.run("bench 2018 --readme");
        assert!(!outcome.says(1, "add a line <!-- bench -->").stderr.contains('#'));
        assert_eq!(sandbox.read("README.md"), readme);
    }
}
