use std::fs::File;
use std::io::Write;
use std::process::Stdio;

use crate::sandbox::{INPUT, Outcome, Sandbox, YARD};

const WALL: &str = "###\n###\n###";

#[test]
fn the_main_outputs() {
    let sandbox = Sandbox::new();
    sandbox.snapshot("help", "--help");
    sandbox.snapshot("example", "2020 10");
    sandbox.snapshot("table", "2020");
    sandbox.snapshot("json", "2020 10 --json");
    sandbox.with(INPUT, YARD).snapshot("real_input", "2020 10");
}

#[test]
fn the_main_errors() {
    let sandbox = Sandbox::new()
        .with("typo.txt", "#.###\r\n#...#\r\n#.2.#\r\n###.#\r\n")
        .with("wall.txt", WALL)
        .with("login.txt", "Inputs are personal.  Please log in first.\n");
    sandbox.snapshot("bad_input", "2020 10 --input typo.txt");
    sandbox.snapshot("bad_input_json", "2020 10 --input typo.txt --json");
    sandbox.snapshot("no_solution", "2020 10 --input wall.txt");
    sandbox.snapshot("login_page", "2020 10 --input login.txt");
    sandbox.run("2020 10 --input absent.txt --json").says(1, r#""error":"io""#);
}

#[test]
fn wrong_usage_exits_with_2() {
    let sandbox = Sandbox::new();
    sandbox.run("1999 1").says(2, "2018 1").says(2, "2020 10");
    sandbox.run("1999").says(2, "no crate for 1999");
    sandbox.run("chek").says(2, "or a command");
    sandbox.run("2020 10 --part 3").says(2, "--part");
    sandbox.run("2020 --input a.txt").says(2, "<DAY>");
    sandbox.run("2020 10 --timeout 0").says(2, "above 0");
    sandbox.run("2020 10 --timeout nan").says(2, "above 0");
    sandbox.run("watch").says(2, "give a year and a day");
    sandbox.run("--json check").says(2, "command first");
}

#[test]
fn a_table_goes_on_after_a_day_fails() {
    let sandbox = Sandbox::new().with("inputs/2018/01.txt", "misread").with(INPUT, YARD);
    let outcome = sandbox.run("");
    assert!(outcome.row("2018 01").starts_with("2018 01 Unruly real bad input"));
    assert!(outcome.row("2020 10").starts_with("2020 10 Yard real 5x4 yard 6 18"));
    outcome.says(1, "\ntotal").says(1, "expected another word");
    assert!(!sandbox.run("2020").stdout.contains("Unruly"));
}

#[test]
fn bad_input_stands_under_the_part_that_was_asked_for() {
    let table = Sandbox::new().with(INPUT, "?").run("2020 --part 2").stdout;
    let lines: Vec<_> = table.lines().collect();
    assert_eq!(lines[0].find("part 2"), lines[1].find("bad input"), "{table}");
}

#[test]
fn a_part_2_left_out_is_unsolved_unless_the_day_has_none() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("2018 2 --json").says(0, "").results(), ["2", "unsolved"]);
    assert_eq!(sandbox.run("2018 25 --json").says(0, "").results(), ["25"]);
    sandbox.run("2018 25 --part 2").says(2, "has no part 2");
}

#[test]
fn two_days_with_one_date_are_named_and_neither_runs() {
    let outcome = Sandbox::new().run("2018 3 --json");
    outcome.says(1, "Unruly<3> and ").says(1, "HalfDone<3> have the same YEAR and DAY");
    assert_eq!(outcome.results(), ["failed"]);
}

#[test]
fn the_input_is_found_from_below_the_root_or_where_it_is_named() {
    let sandbox = Sandbox::new()
        .with("Cargo.toml", "[workspace]")
        .with("day/Cargo.toml", "[package]\nversion.workspace = true")
        .with("elsewhere/2020/10.txt", "#.#\n#.#\n#.#")
        .with(INPUT, YARD);
    let answer = |command: &mut _| Outcome::of(command).records()[0]["answer"].clone();
    let command = |more: &str| sandbox.command(&format!("2020 10 --json {more}"));
    assert_eq!(answer(command("").current_dir(sandbox.path("day"))), "6");
    assert_eq!(answer(&mut command("--example")), "8");
    assert_eq!(answer(&mut command("--input-dir elsewhere")), "1");
    assert_eq!(answer(command("").env("AOC_INPUT_DIR", "elsewhere")), "1");
    assert_eq!(answer(command("").env("AOC_INPUT_DIR", "")), "6");
    let file = File::open(sandbox.path("elsewhere/2020/10.txt")).unwrap();
    assert_eq!(answer(command("--input -").stdin(file)), "1");
}

#[test]
fn input_past_64_mib_is_a_limit_in_a_file_and_in_a_pipe() {
    let sandbox = Sandbox::new();
    File::create(sandbox.path("big")).unwrap().set_len((64 << 20) + 1).unwrap();
    sandbox.run("2020 10 --input big").says(1, "over 64 MiB");

    let (reader, mut writer) = std::io::pipe().unwrap();
    std::thread::spawn(move || while writer.write_all(&[b'#'; 1 << 16]).is_ok() {});
    Outcome::of(sandbox.command("2020 10 --input - --json").stdin(reader)).says(1, r#""limit""#);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let sandbox = Sandbox::new().with(INPUT, YARD);
    for arguments in ["2020 10", "2020 10 --json", "show 2020 10", "completions bash"] {
        let (_, writer) = std::io::pipe().unwrap();
        let outcome = Outcome::of(sandbox.command(arguments).stdout(Stdio::from(writer)));
        assert_eq!((outcome.code, &*outcome.stderr), (0, ""), "{arguments}");
    }
}

#[test]
fn a_closed_pipe_hides_no_failure() {
    let sandbox = Sandbox::new().with(INPUT, WALL);
    for arguments in ["2020 10", "2020 10 --json", "check", "bench 2020 10 --json"] {
        let (_, writer) = std::io::pipe().unwrap();
        assert_eq!(Outcome::of(sandbox.command(arguments).stdout(writer)).code, 1, "{arguments}");
    }
}

#[test]
fn completions_and_the_version_are_printed() {
    let sandbox = Sandbox::new();
    sandbox.run("completions fish").says(0, "-l gif");
    // zsh's script takes the command from a fixed place among the words.
    sandbox.run("completions zsh").says(0, "case $line[1] in").says(0, "(<->)");
    sandbox.run("--version").says(0, env!("CARGO_PKG_VERSION"));
}

#[test]
fn a_lone_day_is_of_the_latest_year_that_has_it() {
    let sandbox = Sandbox::new().with("a.txt", YARD);
    sandbox.run("1").says(0, "2021 day 1: Largest");
    assert_eq!(sandbox.run("10 --input a.txt --json").results(), ["6", "18"]);
    sandbox.run("show 10 --step 0").says(0, "10 is taken for 2020 day 10");
    sandbox.run("17").says(2, "no year has a crate for day 17");
    sandbox.run("26").says(2, "no crate for 26");
}

#[test]
fn a_long_or_wide_answer_keeps_the_columns() {
    let long = "1234567890".repeat(4);
    let table =
        Sandbox::new().with("inputs/2018/01.txt", format!("0 {long} 雪")).run("2018").stdout;
    let rows: Vec<_> =
        table.lines().take(3).map(|row| row.replace('雪', "..").chars().count()).collect();
    assert_eq!(rows, [rows[0]; 3], "{table}");
    assert!(table.contains(&long), "{table}");
}

#[test]
fn a_place_in_a_text_that_the_day_made_is_not_shown_as_one_in_the_file() {
    for script in ["misread-a-copy\n1", "parse\nmisread-a-copy"] {
        let outcome = Sandbox::new().with("inputs/2018/01.txt", script).run("2018 1");
        assert!(!outcome.says(1, "01.txt: expected one of #, found '?'").stderr.contains('^'));
    }
}
