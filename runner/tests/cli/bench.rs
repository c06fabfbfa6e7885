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

#[test]
fn only_the_first_run_counts_of_a_day_that_keeps_a_cache() {
    assert_eq!(Sandbox::new().run("bench 2017 5 --part 1 --json").records()[0]["runs"], 1);
}

#[test]
fn the_readme_keeps_real_times_and_other_days_and_its_total_follows_its_rows() {
    let real = "| 2020 day 10 | Yard | ⭐⭐ | 1.0s | 2.0s | 3.0s | 6.0s |";
    let other =
        "| 2021 day 1 | A \\| B | ⭐ | 1.0s | - | 500.0ms | 1.5s |\n| | `slow` | |  | 9.0s |  |  |";
    let example = "| 2019 day 1 | Old (on the example) |  | 9.0s | 9.0s | 9.0s | 27.0s |";
    let removed =
        "| 2016 day 3 | Removed | ⭐ | 9.0s | 9.0s | 9.0s | 27.0s |\n| | `gone` | | | | | |";
    let rows = format!("{removed}\n{example}\n{real}\n{other}");
    let sandbox = workspace().with("README.md", format!("<!-- bench -->\n{rows}\n<!-- /bench -->"));
    let write = |days: &str, code| {
        sandbox.run(&format!("bench {days} --readme")).says(code, "wrote the table");
        sandbox.read("README.md")
    };
    write("2019 1", 0);
    let readme = write("2020 10", 0);
    assert!(readme.contains(r"Letter \| Count (on the example)") && !readme.contains("gone"));
    let total = "| **Total** | | 3 | 2.0s | 2.0s | 3.5s | 7.5s |";
    assert!(readme.contains(&format!("{real}\n{other}\n{total}")), "{readme}");

    sandbox.write(INPUT, "###");
    assert!(write("2020 10", 1).contains(real));
    sandbox.write(INPUT, YARD);
    let readme = write("2020 10", 0);
    assert!(
        readme.contains("| Yard |  |") && readme.contains("| **Total** | | 1 | 1.0s |"),
        "{readme}"
    );
    for option in ["--part 1", "--example", "--input a", "--set a=1"] {
        sandbox.run(&format!("bench 2020 10 --readme {option}")).says(2, "cannot be used with");
    }
}
