use crate::pages::{PART_1, page};
use crate::sandbox::{INPUT, Sandbox, YARD};
use crate::stand_in::StandIn;

const ANSWERS: &str = "inputs/2020/10.answers.json";

fn recorded() -> Sandbox {
    let sandbox = Sandbox::new().with(INPUT, YARD);
    sandbox.run("check --record").says(0, "part 2  recorded: 18");
    sandbox
}

#[test]
fn recorded_answers_pass_however_the_input_is_saved_again() {
    let sandbox = recorded();
    insta::assert_snapshot!("answers_file", sandbox.read(ANSWERS));
    sandbox.write(INPUT, YARD.replace('\n', "\r\n"));
    sandbox.snapshot("check_passes", "check");
}

/// Users keep these files, so these texts must open in every release.
#[test]
fn version_1_files_open() {
    let sandbox = Sandbox::new()
        .with(INPUT, YARD)
        .with(ANSWERS, include_str!("stored/v1.answers.json"))
        .with("inputs/site.json", include_str!("stored/v1.site.json"));
    sandbox.run("check").says(0, "ok: 6").says(0, "not recorded: 18");
    sandbox.run("submit 2020 10 --part 1").says(0, "already judged right");
    sandbox.run("submit 2020 10 --part 2").says(1, "asked for a wait");
    sandbox.run("check --record").says(0, "recorded: 18");
    assert!(sandbox.read(ANSWERS).contains(r#""99": "too_high""#));
}

#[test]
fn a_different_answer_fails_and_is_replaced_only_by_force() {
    let sandbox = recorded();
    let edited = sandbox.read(ANSWERS).replace(r#""18""#, r#""19""#);
    sandbox.write(ANSWERS, &edited);
    sandbox.snapshot("check_differs", "check 2020 10");
    sandbox.run("check --record").says(1, "--force records");
    assert_eq!(sandbox.read(ANSWERS), edited);
    sandbox.run("check --force").says(2, "--record");
    sandbox.run("check --record --force").says(0, "replaces the recorded answer 19");
    sandbox.run("check").says(0, "ok: 18");
}

#[test]
fn a_changed_input_is_reported_as_that_and_loses_nothing() {
    let sandbox = recorded().with(INPUT, "#.#\n#.#\n#.#");
    assert_eq!(sandbox.run("check").says(1, "has changed").stdout, "");
    sandbox.run("check --record").says(0, "has changed").says(0, "recorded: 1");
    sandbox.write(INPUT, YARD);
    sandbox.run("check").says(0, "ok: 18");
    std::fs::remove_file(sandbox.path(INPUT)).unwrap();
    sandbox.run("check").says(1, "is missing");
}

#[test]
fn a_file_that_is_not_understood_is_left_alone() {
    for text in ["{", r#"{"version": 2}"#, r#"{"version": 1, "inputs": {}, "mine": 0}"#] {
        let sandbox = Sandbox::new().with(INPUT, YARD).with(ANSWERS, text);
        sandbox.run("check --record").says(1, "left as it is");
        assert_eq!(sandbox.read(ANSWERS), text);
    }
}

#[test]
fn checking_nothing_is_not_a_pass() {
    Sandbox::new().run("check --record").says(1, "nothing was checked");
    Sandbox::new().with(INPUT, YARD).run("check").says(1, "nothing was checked");
}

#[test]
fn bad_input_keeps_its_position_whichever_stage_finds_it() {
    for (script, place) in [("\n misread", "01.txt:2:2:"), ("parse\none misread", "01.txt:2:5:")] {
        Sandbox::new().with("inputs/2018/01.txt", script).run("check").says(1, place).says(1, "^");
    }
}

#[test]
fn a_repeated_key_is_reported_and_left_alone() {
    let stored = include_str!("stored/v1.answers.json");
    let fingerprint = stored.split('"').find(|word| word.len() == 64).unwrap();
    let keys = ["inputs", fingerprint, "part1", "verdicts"].map(|key| (key, "{}"));
    for (key, value) in keys.into_iter().chain([("17", r#""wrong""#)]) {
        let merged =
            stored.replacen(&format!("\"{key}\":"), &format!("\"{key}\": {value}, \"{key}\":"), 1);
        let sandbox = Sandbox::new().with(INPUT, YARD).with(ANSWERS, &merged);
        sandbox.run("check --record").says(1, "duplicate").says(1, "at line");
        assert_eq!(sandbox.read(ANSWERS), merged);
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_nothing_is_reported_and_left_alone() {
    let sandbox = Sandbox::new().with(INPUT, YARD);
    for (link, arguments) in [(ANSWERS, "check --record"), ("a.gif", "show 2020 10 --gif a.gif")] {
        std::os::unix::fs::symlink("unmounted/file", sandbox.path(link)).unwrap();
        sandbox.run(arguments).says(1, "a link to a file that does not exist");
        assert!(sandbox.path(link).is_symlink());
    }
}

#[test]
fn a_rejected_answer_is_not_recorded_for_the_input_saved_again() {
    let sandbox = Sandbox::new().with("inputs/2018/01.txt", "parse 1 2");
    StandIn::judging("That's not the right answer.")
        .run(&sandbox, "submit 2018 1")
        .says(1, "wrong");
    sandbox.write("inputs/2018/01.txt", "\nparse 1 2");
    sandbox.run("check --record").says(1, "part 1  FAILED: 1 cannot be right");
    sandbox.run("check").says(1, "part 1  FAILED: 1 cannot be right");
}

#[test]
fn a_doubled_byte_order_mark_is_the_same_input_and_its_old_entry_opens() {
    let sandbox = recorded().with(INPUT, format!("\u{feff}\u{feff}{YARD}"));
    sandbox.run("check").says(0, "ok: 18");
    sandbox.run("submit 2020 10 --part 2 --answer 6").says(1, "part 1's answer too");

    // The SHA-256 of the yard with one mark left.
    let marked = "ce377bed36cbfc9d832d8f5341ec5d963219ee28a16521665d4a4c676390c7aa";
    let verdicts = r#"{"part2": {"verdicts": {"10": "too_high"}}}"#;
    sandbox.write(ANSWERS, format!(r#"{{"version": 1, "inputs": {{"{marked}": {verdicts}}}}}"#));
    sandbox.run("check --record").says(1, "recorded: 6").says(1, "10 was already judged too high");
    assert!(sandbox.read(ANSWERS).contains("too_high"));
}

#[test]
fn an_encrypted_input_is_neither_solved_nor_recorded_nor_sent() {
    let sandbox = Sandbox::new().with("inputs/2019/01.txt", b"\0GITCRYPT\0\x93q\xf1");
    assert_eq!(sandbox.run("2019 1 --json").results(), ["bad_input"]);
    for command in ["check --record", "submit 2019 1", "submit 2019 1 --answer 5", "fetch 2019 1"] {
        sandbox.run(command).says(1, "not text").says(1, "encrypted or compressed");
    }
    assert_eq!(sandbox.list("inputs/2019"), ["01.txt"]);
}

#[test]
fn a_grid_of_truths_is_a_picture_and_agrees_with_its_old_record() {
    let sandbox = Sandbox::new().with("inputs/2018/01.txt", "parse truths 2");
    sandbox.run("2018 1").says(0, "  L\n#...\n");
    sandbox.run("check --record").says(0, "recorded: L");
    let displayed = r"truefalsefalsefalse\n".repeat(5) + "truetruetruetrue";
    let answers = "inputs/2018/01.answers.json";
    sandbox.write(answers, sandbox.read(answers).replace('L', &displayed));
    sandbox.run("check").says(0, "ok: L");
}

#[test]
fn a_part_that_fails_its_example_is_not_recorded() {
    let sandbox = Sandbox::new().with("inputs/2019/01.txt", "z");
    let outcome = sandbox.run("check --record");
    outcome
        .says(1, "part 1  recorded: 1000")
        .says(1, "not recorded, since example 3 gives 6, not 7");
    sandbox.run("check").says(0, "part 2  not recorded");
}

#[test]
fn a_plain_run_says_when_its_answer_is_not_the_known_one() {
    let sandbox = recorded();
    assert!(!sandbox.run("2020 10").says(0, "18").stdout.contains("recorded"));
    sandbox.write(ANSWERS, sandbox.read(ANSWERS).replace(r#""18""#, r#""19""#));
    for arguments in ["2020 10", "2020", "2020 10 --json"] {
        sandbox.run(arguments).says(0, "differs from the recorded 19");
    }
    sandbox.write(ANSWERS, "{");
    sandbox.run("2020 10").says(0, "left as it is").says(0, "18");
    std::fs::remove_file(sandbox.path(ANSWERS)).unwrap();
    sandbox.write("inputs/2020/10.html", page(&[PART_1], &["7"]));
    sandbox.run("2020 10").says(0, "differs from the accepted 7");
}

#[test]
fn a_recorded_answer_that_the_site_rejects_earns_no_star() {
    let sandbox = recorded();
    StandIn::judging("That's not the right answer.")
        .run(&sandbox, "submit 2020 10")
        .says(1, "wrong");
    sandbox.run("bench 2020 --markdown").says(0, "| **Total** | | 1 |");
}

#[test]
fn what_only_says_that_there_is_no_answer_is_not_recorded() {
    let outcome = Sandbox::new().with("inputs/2018/01.txt", "parse NaN").run("check --record");
    outcome.says(1, "since NaN is what").says(1, "since it is empty");
}
