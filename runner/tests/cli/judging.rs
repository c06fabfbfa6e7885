//! Every command believes the same of an answer.

use crate::pages::{PART_1, PART_2, page};
use crate::sandbox::{INPUT, SCRIPT, Sandbox, YARD};
use crate::site::with_input;
use crate::stand_in::{RIGHT, StandIn, reply, verdict};

const PAGE: &str = "inputs/2020/10.html";
const ANSWERS: &str = "inputs/2020/10.answers.json";
const SCRIPT_ANSWERS: &str = "inputs/2018/01.answers.json";

#[test]
fn an_answer_that_the_kept_page_contradicts_is_not_recorded_passed_or_starred() {
    let sandbox = with_input().with(PAGE, page(&[PART_1, PART_2], &["301"]));
    sandbox
        .run("check --record")
        .says(1, "6 differs from the accepted 301")
        .says(1, "recorded: 18");
    assert!(!sandbox.read(ANSWERS).contains(r#""6""#));
    sandbox.run("check --record --force").says(0, "recorded: 6");
    sandbox.run("2020 10").says(0, "differs from the accepted 301").says(0, "delete that page");
    sandbox.run("check").says(1, "6 differs from the accepted 301");
    sandbox.run("bench 2020 --markdown").says(0, "| **Total** | | 1 |");
    std::fs::remove_file(sandbox.path(PAGE)).unwrap();
    sandbox.run("check").says(0, "ok: 6");
}

#[test]
fn another_accounts_answer_is_never_stored_and_ours_can_still_be_sent() {
    let sandbox = with_input();
    let wrong_level = verdict("You don't seem to be solving the right level.");
    let theirs = reply(200, &page(&[PART_1, PART_2], &["555"]));
    let site = StandIn::in_turn(&sandbox, [wrong_level, theirs, verdict(RIGHT)]);
    site.run(&sandbox, "submit 2020 10").says(1, "differs from the accepted 555");
    assert!(!sandbox.path(ANSWERS).exists());
    site.run(&sandbox, "submit 2020 10 --force").says(0, "6 is right");
    sandbox.run("check").says(0, "ok: 6");
}

/// Part 1 is right with 100, and the input has then changed so that the parts give 60 and 8.
fn changed_after_a_star() -> (Sandbox, StandIn) {
    let sandbox = Sandbox::new().with(SCRIPT, "parse 100 7");
    let site = StandIn::in_turn(&sandbox, [RIGHT; 3].map(verdict));
    site.run(&sandbox, "submit 2018 1").says(0, "100 is right");
    sandbox.write(SCRIPT, "parse 60 8");
    (sandbox, site)
}

#[test]
fn no_command_ignores_the_answer_accepted_for_another_version() {
    let (sandbox, site) = changed_after_a_star();
    let stored = sandbox.read(SCRIPT_ANSWERS);
    for arguments in ["2018 1", "2018 1 --json"] {
        sandbox.run(arguments).says(0, "the site accepted 100 for another version of the input");
    }
    for arguments in ["submit 2018 1", "submit 2018 1 --answer 60", "check --record", "check"] {
        let outcome = site.run(&sandbox, arguments);
        outcome.says(1, "has changed").says(1, "accepted 100").says(1, "an accident");
        assert_eq!(outcome.stderr.contains("--part 2"), arguments.starts_with("submit"));
    }
    sandbox.run("check --record").says(1, "8 is not recorded, since part 1 does not give");
    site.run(&sandbox, "submit 2018 1 --answer 100").says(0, "100 is accepted already");
    site.run(&sandbox, "submit 2018 1 --part 2 --answer 100").says(1, "part 1's answer too");
    assert_eq!(sandbox.read(SCRIPT_ANSWERS), stored);
    assert_eq!(site.requests().len(), 1);

    sandbox.write("other.txt", "parse 61 9");
    for file in ["other.txt", SCRIPT] {
        let outcome = sandbox.run(&format!("2018 1 --input {file}"));
        assert!(!outcome.says(0, "part 1").stdout.contains("accepted"));
    }
}

#[test]
fn force_gets_past_the_answer_accepted_for_another_version() {
    let (sandbox, site) = changed_after_a_star();
    sandbox.run("check --record --force").says(0, "recorded: 60").says(0, "recorded: 8");
    sandbox.run("check").says(0, "ok: 60");
    sandbox.run("check --record").says(0, "ok: 60");
    site.run(&sandbox, "submit 2018 1 --force").says(0, "60 is right");
}

#[test]
fn a_changed_input_records_only_what_the_site_confirms_and_still_fails() {
    let sandbox = Sandbox::new().with(SCRIPT, "parse 100 8");
    let site = StandIn::in_turn(&sandbox, [RIGHT; 2].map(verdict));
    site.run(&sandbox, "submit 2018 1").says(0, "100 is right");
    site.run(&sandbox, "submit 2018 1").says(0, "8 is right");
    sandbox.write(SCRIPT, "parse 60 8");
    sandbox.run("check --record").says(1, "part 2  recorded: 8");
    sandbox.run("check").says(1, "part 1  FAILED").says(1, "accepted 100");
}

#[test]
fn each_version_of_an_input_may_earn_one_star() {
    let (sandbox, site) = changed_after_a_star();
    site.run(&sandbox, "submit 2018 1 --part 2").says(0, "8 is right");
    for (input, accepted) in [("parse 60 8", "accepted 100"), ("parse 100 7", "accepted 8")] {
        sandbox.write(SCRIPT, input);
        for (arguments, code) in [("check", 0), ("check --record", 1), ("submit 2018 1", 1)] {
            let outcome = site.run(&sandbox, arguments);
            outcome.says(code, accepted).says(code, "make the edit in the day's code");
            assert!(!outcome.stderr.contains("accident") && !outcome.stderr.contains("--part 2"));
        }
        site.run(&sandbox, "submit 2018 1").says(1, "both parts are accepted");
    }
    assert_eq!(site.requests().len(), 2);
}

#[test]
fn a_recorded_answer_that_the_page_shows_counts_as_accepted() {
    let sandbox = with_input().with(PAGE, page(&[PART_1, PART_2], &["6"]));
    sandbox.run("check --record").says(0, "recorded: 6");
    sandbox.write(INPUT, YARD.replace("\n###.#", ""));
    sandbox.run("check").says(1, "the site accepted 6 for part 1");
    sandbox.run("check --record").says(1, "3 is not recorded, since the site accepted 6");
    sandbox.run("submit 2020 10").says(1, "3 is held back").says(1, "accepted 6");
}

#[test]
fn a_page_fetched_for_a_typed_answer_may_show_that_it_is_another_versions() {
    let sandbox = with_input();
    sandbox.run("check --record").says(0, "recorded: 6");
    let stored = sandbox.read(ANSWERS);
    sandbox.write(INPUT, YARD.replace("\n###.#", ""));
    let wrong_level = verdict("You don't seem to be solving the right level.");
    let solved = reply(200, &page(&[PART_1, PART_2], &["6"]));
    let site = StandIn::in_turn(&sandbox, [wrong_level, solved]);
    site.run(&sandbox, "submit 2020 10 --answer 6").says(0, "6 is accepted already");
    assert_eq!(sandbox.read(ANSWERS), stored);
}

#[test]
fn force_gets_past_a_verdict_but_not_past_a_wait_and_resends_nothing_right() {
    let sandbox = with_input();
    let refusal = verdict("That's not the right answer, but the right answer for someone else.");
    let site = StandIn::in_turn(&sandbox, [refusal, verdict(RIGHT)]);
    let way_out = "submit 2020 10 --part 1 --force";
    site.run(&sandbox, "submit 2020 10").says(1, "someone else").says(1, way_out);
    site.run(&sandbox, "submit 2020 10").says(1, "already judged wrong").says(1, way_out);
    sandbox.run("check --record --force").says(1, "6 cannot be right").says(1, way_out);
    site.run(&sandbox, way_out).says(1, "asked for a wait");
    sandbox.write("inputs/site.json", r#"{"version": 1}"#);
    site.run(&sandbox, way_out).says(0, "6 is right");
    site.run(&sandbox, way_out).says(0, "already judged right");
    sandbox.run("check").says(0, "ok: 6");
    assert_eq!(site.requests().len(), 2);
}

#[test]
fn what_submit_holds_back_is_recorded_only_by_force() {
    for (answers, why) in [
        ("Some(3) 2", "it has '('"),
        (".../... 2", "it is a blank picture"),
        ("5 5", "it is part 1's answer too"),
    ] {
        let sandbox = Sandbox::new().with(SCRIPT, format!("parse {answers}"));
        sandbox.run("check --record").says(1, &format!("is not recorded, since {why}"));
        sandbox.run("bench 2018 1 --markdown").says(0, "| **Total** | | 1 |");
        sandbox.run("check --record --force").says(0, "recorded");
        sandbox.run("bench 2018 1 --markdown").says(0, "| **Total** | | 2 |");
    }
    Sandbox::new().with(SCRIPT, "parse #./.# 2").run("check --record").says(0, "recorded:\n#.");
}

#[test]
fn a_picture_that_broke_after_its_letters_were_right_is_not_recorded() {
    let sandbox = Sandbox::new().with(SCRIPT, "parse #./.# 2");
    let site = StandIn::judging(RIGHT);
    site.run(&sandbox, "submit 2018 1 --answer HI").says(0, "picture is recorded");
    // As if the day had drawn readable letters then.
    let answers = "inputs/2018/01.answers.json";
    let letters = sandbox.read(answers).replace(r"#.\n.#", "HI");
    sandbox.write(answers, &letters);
    site.run(&sandbox, "submit 2018 1 --part 1 --answer HI").says(0, "already judged right");
    assert_eq!(sandbox.read(answers), letters);
    sandbox.run("check --record").says(1, "expected: HI");

    // The same if the letters were only recorded, and are called right now.
    sandbox.write(answers, letters.replace(r#""HI": "right""#, ""));
    site.run(&sandbox, "submit 2018 1 --answer HI").says(0, "HI is right");
    assert_eq!(sandbox.read(answers), letters);
}

#[test]
fn submit_says_what_the_day_read_before_it_sends() {
    StandIn::unreachable().run(&with_input(), "submit 2020 10").says(1, "10.txt: 5x4 yard");
}

#[cfg(unix)]
#[test]
fn a_folder_for_inputs_is_never_left_without_its_gitignore() {
    let sandbox = Sandbox::new();
    let site = StandIn::replying(200, "1\n");
    // With a file size limit of 0, every write fails, as on a full disk.
    let runner = site.command(&sandbox, "");
    let mut full = std::process::Command::new("sh");
    full.args(["-c", r#"trap '' XFSZ; ulimit -f 0; exec "$0" fetch 2020 10"#])
        .arg(runner.get_program());
    full.envs(runner.get_envs().filter_map(|(name, value)| Some((name, value?))));
    crate::sandbox::Outcome::of(full.env_remove("AOC_INPUT_DIR").current_dir(sandbox.path("")))
        .says(1, "cannot create");
    site.run(&sandbox, "fetch 2020 10").says(0, "saved");
    assert_eq!(sandbox.read("inputs/.gitignore"), "*\n");
}

#[test]
fn part_1s_answer_is_known_from_the_day_or_the_page_despite_an_old_record() {
    let sandbox = Sandbox::new().with(SCRIPT, "parse 6 6");
    sandbox.run("check --record").says(1, "recorded: 6");
    sandbox.write(SCRIPT_ANSWERS, sandbox.read(SCRIPT_ANSWERS).replace(r#""6""#, r#""5""#));
    sandbox.run("check --record").says(1, "part 1's answer too");

    let sandbox = with_input().with(PAGE, page(&[PART_1, PART_2], &["6"]));
    sandbox.run("submit 2020 10 --part 2 --answer 6").says(1, "part 1's answer too");
}

#[test]
fn a_blank_picture_is_not_recorded_for_letters_that_were_typed() {
    let sandbox = Sandbox::new().with(SCRIPT, "parse ../.. 2");
    StandIn::judging(RIGHT).run(&sandbox, "submit 2018 1 --answer HI").says(0, "HI is right");
    sandbox.run("check").says(1, "expected: HI");
}
