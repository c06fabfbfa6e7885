//! Whatever a day does costs only its own result.

use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;

use crate::sandbox::{Outcome, Sandbox};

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

#[test]
fn a_part_that_overruns_is_a_limit_in_every_command() {
    let outcome = run("parse loop 2", "2018 1 --json --timeout 1");
    assert_eq!(outcome.says(1, "timeout of 1s").results(), ["limit", "2"]);
    assert_eq!(run("loop", "2018 1 --json --timeout 0.1").results(), ["limit"]);
    assert_eq!(run("parse loop 2", "bench 2018 1 --json --timeout 0.1").results(), ["limit"]);
    run("parse loop 2", "check --timeout 1").says(1, "part 1  FAILED").says(1, "recorded: 2");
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

#[test]
fn finished_rows_are_printed_and_a_killed_runner_leaves_no_child() {
    let sandbox = Sandbox::new().with("inputs/2018/04.txt", "parse loop");
    let (output, writer) = std::io::pipe().unwrap();
    let mut command = sandbox.command("2018");
    command.stdout(Stdio::from(writer.try_clone().unwrap())).stderr(writer);
    let mut runner = command.spawn().unwrap();
    drop(command);
    let mut output = BufReader::new(output);
    let before: Vec<_> =
        (&mut output).lines().map(Result::unwrap).take_while(|line| line != "looping").collect();
    assert!(before.iter().any(|line| line.starts_with("2018 02")), "{before:?}");
    runner.kill().unwrap();
    runner.wait().unwrap();
    // The child holds the pipe open, so this returns only once it has gone.
    output.read_to_end(&mut Vec::new()).unwrap();
}
