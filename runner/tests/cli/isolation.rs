//! Whatever a day does costs only its own result.

use std::io::{BufRead, BufReader, Read};
use std::process::Child;

use crate::sandbox::{Outcome, Sandbox, assert_nothing_lingered, in_time};

fn run(script: &str, arguments: &str) -> Outcome {
    Sandbox::new().with("inputs/2018/01.txt", script).run(arguments)
}

#[test]
fn a_part_that_dies_is_named_and_the_other_still_runs() {
    let deaths = [
        ("panic", "panicked: on purpose"),
        ("overflow", "panicked: attempt to multiply with overflow"),
        ("exit", "its process exited"),
        ("bottomless", "its process"),
    ];
    for (word, cause) in deaths {
        let script = format!("parse {word} 2");
        assert_eq!(run(&script, "2018 1 --json").results(), ["failed", "2"], "{word}");
        run(&script, "2018 1").says(1, &format!("2018 day 1 part 1: {cause}"));
    }
    run("exit", "2018").says(1, "2018 day 1, parsing").says(1, "2018 25");
    run("exit", "show 2018 1").says(1, "2018 day 1, parsing");
    run("parse exit", "submit 2018 1 --part 1").says(1, "2018 day 1 part 1");
}

#[test]
fn a_million_calls_deep_is_fine() {
    assert_eq!(run("parse recurse 2", "2018 1 --json").results(), ["1000000", "2"]);
}

/// Only the day's own code is timed, and the stages that have to pass take microseconds.
#[test]
fn a_part_that_overruns_is_a_limit_in_every_command() {
    let outcome = run("parse loop 2", "2018 1 --json --timeout 3");
    assert_eq!(outcome.says(1, "timeout of 3s").results(), ["limit", "2"]);
    assert_eq!(run("loop", "2018 1 --json --timeout 0.1").results(), ["limit"]);
    assert_eq!(run("loop", "bench 2018 1 --json --timeout 0.1").results(), ["limit"]);
    run("loop", "check --timeout 0.1").says(1, "limit reached");
}

#[test]
fn a_stage_that_ends_late_is_a_limit_too() {
    assert_eq!(run("print 1 2", "2018 1 --json --timeout 1e-9").results(), ["limit"]);
}

#[test]
fn what_a_day_prints_goes_to_standard_error_once() {
    let outcome = run("print print eprint", "2018 1 --json");
    assert_eq!((outcome.results().len(), &*outcome.stderr), (2, "###\n"));
    let outcome = run("print print eprint", "bench 2018 1 --json");
    assert!(outcome.records()[0]["runs"].as_u64() > Some(0));
    assert_eq!(outcome.stderr.matches('#').count(), 3);
}

#[test]
fn a_day_that_reads_standard_input_finds_it_empty() {
    assert_eq!(run("parse read 2", "2018 1 --json").results(), ["0", "2"]);
}

/// Starts a runner whose day loops, and gives its output from then on and its lines until then.
fn start_looping(sandbox: &Sandbox, arguments: &str) -> (Child, impl Read + use<>, Vec<String>) {
    let (output, writer) = std::io::pipe().unwrap();
    let mut command = sandbox.command(arguments);
    let runner = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
    drop(command);
    in_time(move || {
        let mut output = BufReader::new(output);
        let lines = (&mut output).lines().map(Result::unwrap);
        let before = lines.take_while(|line| line != "looping").collect();
        (runner, output, before)
    })
}

/// Whatever is left running holds the pipe open.
fn kill_and_wait_for_all(mut runner: Child, output: impl Read + Send + 'static) {
    runner.kill().unwrap();
    runner.wait().unwrap();
    assert_nothing_lingered(&in_time(move || std::io::read_to_string(output).unwrap()));
}

#[test]
fn finished_rows_are_printed_and_a_killed_runner_leaves_no_child() {
    let sandbox = Sandbox::new().with("inputs/2018/04.txt", "parse loop");
    let (runner, output, before) = start_looping(&sandbox, "2018");
    assert!(before.iter().any(|line| line.starts_with("2018 02")), "{before:?}");
    kill_and_wait_for_all(runner, output);
}

/// The output ends only once every program that holds it has.
#[test]
fn a_program_that_a_day_starts_ends_at_the_timeout() {
    run("parse spawn-and-loop", "2018 1 --part 1 --timeout 2").says(1, "limit reached");
}

#[test]
fn a_program_that_a_day_starts_ends_with_the_day_and_with_the_runner() {
    run("parse spawn 2", "2018 1").says(0, "spawn");
    let sandbox = Sandbox::new().with("inputs/2018/01.txt", "parse spawn-and-loop");
    let (runner, output, _) = start_looping(&sandbox, "2018 1");
    kill_and_wait_for_all(runner, output);
}

#[test]
fn a_thread_that_keeps_the_lock_on_standard_output_holds_no_answer_back() {
    assert_eq!(run("parse hog 2", "2018 1 --json").results(), ["hog", "2"]);
}

#[test]
fn a_static_carries_nothing_from_one_input_to_the_next() {
    assert_eq!(Sandbox::new().run("2017 5 --json").results(), ["1", "3"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_runner_that_is_replaced_as_it_runs_keeps_to_its_own_build() {
    let sandbox = Sandbox::new().with("a", "await exit 2");
    // The link has to be on the runner's own file system.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let path = folder.path().join("runner");
    std::fs::hard_link(&*crate::cargo::TEST_RUNNER, &path).unwrap();
    let mut command = std::process::Command::new(&path);
    command.args(["2018", "1", "--input", "a", "--json"]).current_dir(sandbox.path(""));
    let piped = std::process::Stdio::piped;
    let mut runner = command.stdout(piped()).stderr(piped()).spawn().unwrap();
    BufReader::new(runner.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    std::fs::remove_file(&path).unwrap();
    std::fs::write(&path, "another build").unwrap();
    sandbox.write("go", "");
    // Part 1 ends its process, so part 2 needs a new one.
    let output = in_time(move || runner.wait_with_output().unwrap().stdout);
    assert!(String::from_utf8(output).unwrap().contains(r#""answer":"2""#));
}
