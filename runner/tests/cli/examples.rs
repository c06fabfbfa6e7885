use crate::sandbox::{INPUT, Sandbox, YARD};

#[test]
fn every_example_gets_a_verdict() {
    let sandbox = Sandbox::new();
    sandbox.snapshot("examples", "2019 1 --example");
    sandbox.snapshot("examples_table", "2019 --example --part 2");
    sandbox.snapshot("examples_json", "--example 2019 1 --json");
}

#[test]
fn one_example_can_be_chosen() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("2019 1 --example=2 --json").says(0, "expected").results(), ["4"]);
    assert_eq!(
        sandbox.run("2019 1 --example=2 --part 2 --json").says(0, "factor 2").results(),
        ["4"]
    );
    sandbox.run("2019 1 --example=3").says(1, "wrong, expected 7");
    sandbox.run("2019 1 --example=0").says(2, "1 to 6");
    sandbox.run("2019 1 --example=7").says(2, "1 to 6");
}

#[test]
fn a_copy_of_an_example_is_that_example() {
    let sandbox = Sandbox::new().with("copy.txt", "\u{feff}\r\nxy \r\n").with("other.txt", "xyz");
    let copy = sandbox.run("2019 1 --input copy.txt --json");
    assert_eq!(copy.says(1, "factor 3").results(), ["4", "6"]);
    assert_eq!(copy.records()[1]["example"], 3);
    sandbox.write("inputs/2019/01.txt", "xy");
    let table = sandbox.run("2019");
    assert!(
        table.says(1, "is a copy of example 2").row("2019 01").contains("Count example 4 right")
    );
    let other = sandbox.run("2019 1 --input other.txt --json");
    assert_eq!(other.says(0, "factor 1000").results(), ["3000", "3000"]);
}

#[test]
fn the_place_for_a_real_input_is_named_only_while_there_is_none() {
    for arguments in ["2020 10 --example", "2020 --example", "show 2020 10 --example"] {
        Sandbox::new().run(arguments).says(0, "a real input goes in");
        assert_eq!(Sandbox::new().with(INPUT, YARD).run(arguments).stderr, "");
    }
}

#[test]
fn an_example_saved_as_the_input_is_one_to_every_command() {
    let example = "#.####\n#.>..#\n#..<.#\n####.#\n";
    for saved in [example.into(), format!("Day 10\n{example}"), format!("```\n{example}```")] {
        let sandbox = Sandbox::new().with(INPUT, saved);
        assert!(sandbox.run("2020").row("2020 10").starts_with("2020 10 Yard example"));
        for command in ["check --record", "check", "submit 2020 10"] {
            sandbox.run(command).says(1, "holds the example");
        }
        assert_eq!(sandbox.list("inputs/2020"), ["10.txt"]);
    }
}

#[test]
fn answers_that_were_recorded_for_the_example_pass_nothing_and_earn_no_stars() {
    // The SHA-256 of the example.
    let answers = r#"{"version": 1, "inputs": {"d6a5d2e88f18352ae2e3c67f758bb8131352b5835f49a3bb4ed05ecb058d62b2": {"part1": {"answer": "8"}}}}"#;
    let sandbox = Sandbox::new()
        .with(INPUT, "#.####\n#.>..#\n#..<.#\n####.#\n")
        .with("inputs/2020/10.answers.json", answers);
    sandbox.run("check").says(1, "holds the example");
    sandbox.run("bench 2020 --markdown").says(0, "earns no stars").says(0, "| **Total** | | 0 |");
}

#[test]
fn a_setting_can_be_given_for_one_run() {
    let sandbox = Sandbox::new().with("inputs/2019/01.txt", "z");
    let results = |more| sandbox.run(&format!("2019 1 --json {more}")).results();
    assert_eq!(results("--set factor=2 --set factor=7"), ["7", "7"]);
    // The example's answer is for another factor.
    sandbox.run("2019 1 --example=2 --set factor=5").says(0, "10  unknown");
    for command in ["", "bench", "show"] {
        let run = |setting| sandbox.run(&format!("{command} 2019 1 --set {setting}"));
        run("facter=2").says(1, "never reads a setting named `facter`");
        run("factor=two").says(1, "`factor` cannot be two");
        run("factor").says(2, "NAME=VALUE");
    }
    for command in ["check --record", "submit"] {
        sandbox.run(&format!("{command} 2019 1 --set factor=2")).says(2, "--set");
    }
    assert_eq!(sandbox.list("inputs/2019"), ["01.txt"]);
}
