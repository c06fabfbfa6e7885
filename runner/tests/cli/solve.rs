use std::fs::File;
use std::io::Write;
use std::process::Stdio;

use crate::sandbox::{INPUT, Outcome, Sandbox, VALLEY};

#[test]
fn the_main_outputs() {
    let sandbox = Sandbox::new();
    sandbox.snapshot("help", "--help");
    sandbox.snapshot("valley_example", "2022 24");
    sandbox.snapshot("storage_example", "2016 22 --part 2");
    sandbox.snapshot("json", "2022 24 --json");
    sandbox.with(INPUT, VALLEY).snapshot("real_input", "2022 24");
}

#[test]
fn the_main_errors() {
    let sandbox = Sandbox::new()
        .with("typo.txt", "Day 24\r\n\r\n#.###\r\n#.2.#\r\n###.#\r\n")
        .with("one-way.txt", include_str!("../../../day2022_24/tests/cases/one-way.txt"))
        .with("login.txt", "Inputs are personal.  Please log in first.\n");
    sandbox.snapshot("bad_input", "2022 24 --input typo.txt");
    sandbox.snapshot("bad_input_json", "2022 24 --input typo.txt --json");
    sandbox.snapshot("no_solution", "2022 24 --input one-way.txt");
    sandbox.snapshot("login_page", "2016 22 --input login.txt");
    sandbox.run("2022 24 --input absent.txt --json").says(1, r#""error":"io""#);
}

#[test]
fn wrong_usage_exits_with_2() {
    let sandbox = Sandbox::new();
    sandbox.run("1999 1").says(2, "2016 22").says(2, "2022 24");
    sandbox.run("1999").says(2, "no crate for 1999");
    sandbox.run("chek").says(2, "or a command");
    sandbox.run("2022 24 --part 3").says(2, "--part");
    sandbox.run("2022 --input a.txt").says(2, "<DAY>");
    sandbox.run("--json check").says(2, "command first");
}

#[test]
fn a_table_goes_on_after_a_day_fails() {
    let sandbox = Sandbox::new().with("inputs/2016/22.txt", "nonsense").with(INPUT, VALLEY);
    let outcome = sandbox.run("");
    let row = |start| {
        let line = outcome.stdout.lines().find(|line| line.starts_with(start)).unwrap();
        line.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    assert!(row("2016 22").starts_with("2016 22 Grid Computing real bad input"));
    assert!(row("2022 24").starts_with("2022 24 Blizzard Basin real 3x2 valley 6 18"));
    outcome.says(1, "\ntotal").says(1, "no node line found");
    assert!(!sandbox.run("2022").stdout.contains("Grid Computing"));
}

#[test]
fn the_input_is_found_from_below_the_root_or_where_it_is_named() {
    let sandbox = Sandbox::new()
        .with("Cargo.toml", "[workspace]")
        .with("day/Cargo.toml", "[package]\nversion.workspace = true")
        .with("elsewhere/2022/24.txt", "#.#\n#.#\n#.#")
        .with(INPUT, VALLEY);
    let answer = |command: &mut _| Outcome::of(command).records()[0]["answer"].clone();
    let command = |more: &str| sandbox.command(&format!("2022 24 --json {more}"));
    assert_eq!(answer(command("").current_dir(sandbox.path("day"))), "6");
    assert_eq!(answer(&mut command("--example")), "18");
    assert_eq!(answer(&mut command("--input-dir elsewhere")), "2");
    assert_eq!(answer(command("").env("AOC_INPUT_DIR", "elsewhere")), "2");
    let file = File::open(sandbox.path("elsewhere/2022/24.txt")).unwrap();
    assert_eq!(answer(command("--input -").stdin(file)), "2");
}

#[test]
fn input_past_64_mib_is_a_limit_in_a_file_and_in_a_pipe() {
    let sandbox = Sandbox::new();
    File::create(sandbox.path("big")).unwrap().set_len((64 << 20) + 1).unwrap();
    sandbox.run("2022 24 --input big").says(1, "over 64 MiB");

    let (reader, mut writer) = std::io::pipe().unwrap();
    std::thread::spawn(move || while writer.write_all(&[b'#'; 1 << 16]).is_ok() {});
    Outcome::of(sandbox.command("2022 24 --input - --json").stdin(reader)).says(1, r#""limit""#);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let sandbox = Sandbox::new().with(INPUT, VALLEY);
    for arguments in ["2022 24", "2022 24 --json", "show 2022 24", "completions bash"] {
        let (_, writer) = std::io::pipe().unwrap();
        let outcome = Outcome::of(sandbox.command(arguments).stdout(Stdio::from(writer)));
        assert_eq!((outcome.code, &*outcome.stderr), (0, ""), "{arguments}");
    }
}

#[test]
fn a_closed_pipe_hides_no_failure() {
    let sandbox = Sandbox::new().with(INPUT, "#.#\n#>#\n#.#");
    for arguments in ["2022 24", "2022 24 --json", "check", "bench 2022 24 --json"] {
        let (_, writer) = std::io::pipe().unwrap();
        assert_eq!(Outcome::of(sandbox.command(arguments).stdout(writer)).code, 1, "{arguments}");
    }
}

#[test]
fn bench_reports_medians_or_the_failure() {
    let sandbox = Sandbox::new().with("storm.txt", "#.#\n#>#\n#.#");
    let records = sandbox.run("bench 2022 24 --json").records();
    assert!(records.len() == 1 && records[0]["median_nanos"].is_u64(), "{records:?}");
    sandbox.run("bench 2016 22").says(0, "median").says(0, "part 2");
    sandbox.run("bench 2022 24 --input storm.txt --json").says(1, "no_solution");
}

#[test]
fn completions_and_the_version_are_printed() {
    let sandbox = Sandbox::new();
    sandbox.run("completions fish").says(0, "-l gif");
    sandbox.run("--version").says(0, env!("CARGO_PKG_VERSION"));
}
