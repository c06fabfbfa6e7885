use crate::pages::{PART_1, PART_2, page};
use crate::sandbox::{INPUT, Outcome, SCRIPT, Sandbox, YARD};
use crate::site::{SUBMIT, with_input};
use crate::stand_in::{RIGHT, StandIn, TOKEN, reply, verdict};

const WRONG_LEVEL: &str = "You don't seem to be solving the right level.";

const HI: &str = "#..#.###/#..#..#./####..#./#..#..#./#..#..#./#..#.###";

#[test]
fn a_right_answer_is_recorded_and_not_sent_again() {
    let sandbox = with_input();
    let site = StandIn::judging(RIGHT);
    site.run(&sandbox, SUBMIT).says(0, "18 is right");
    site.run(&sandbox, SUBMIT).says(0, "already judged right");
    sandbox.run("check").says(0, "ok: 18");
    let [request] = &site.requests()[..] else { panic!("{:?}", site.requests()) };
    assert!(
        request.starts_with("POST /2020/day/10/answer ")
            && request.ends_with("\nlevel=2&answer=18")
    );
}

#[test]
fn a_wrong_answer_and_its_wait_are_remembered() {
    let remarks = [
        (". Please wait one minute.", "18 is wrong; wait 1m"),
        ("; it is too high. Now wait 5 minutes.", "18 is too high; wait 5m"),
        ("; it is too low.", "18 is too low; wait 1m"),
        (". Oddly, it's the right answer for someone else.", "someone else"),
    ];
    for (remark, expected) in remarks {
        let site = StandIn::judging(&format!("That's not the right answer{remark}"));
        let sandbox = with_input();
        site.run(&sandbox, SUBMIT).says(1, expected);
        site.run(&sandbox, SUBMIT).says(1, "already judged");
        site.run(&sandbox, "submit 2020 10 --part 1").says(1, "asked for a wait");
        sandbox.run("check --record").says(1, "18 cannot be right");
        assert_eq!(site.requests().len(), 1);
    }
}

#[test]
fn a_rejection_is_hidden_by_no_recording_closed_pipe_or_edit() {
    let sandbox = with_input();
    let site = StandIn::judging("That's not the right answer.");
    sandbox.run("check --record").says(0, "recorded: 18");
    let (_, closed) = std::io::pipe().unwrap();
    assert_eq!(Outcome::of(site.command(&sandbox, SUBMIT).stdout(closed)).code, 1);
    sandbox.run("check").says(1, "18 cannot be right");
    sandbox.write(INPUT, YARD.replace('>', "<"));
    site.run(&sandbox, SUBMIT).says(1, "already judged wrong");
}

#[test]
fn an_answer_outside_a_known_bound_is_not_sent() {
    let stored = include_str!("stored/v1.answers.json").replace(r#""99""#, r#""10""#);
    let sandbox = with_input().with("inputs/2020/10.answers.json", stored);
    let site = StandIn::judging(RIGHT);
    site.run(&sandbox, SUBMIT).says(1, "10 was already judged too high");
    assert_eq!(site.requests(), [""; 0]);
}

#[test]
fn a_reply_that_judges_nothing_records_nothing() {
    let replies = [
        ("You gave an answer too recently. There is 3m 30s left to wait.", "wait 3m 30s"),
        (&format!("Elves\x1b[2J on strike, {TOKEN}"), r"Elves\u{1b}[2J on strike, [token]"),
    ];
    for (reply, expected) in replies {
        let sandbox = with_input();
        let site = StandIn::judging(reply);
        site.run(&sandbox, SUBMIT).says(1, expected);
        assert_eq!(sandbox.list("inputs/2020"), ["10.txt"]);
        if reply.contains("recently") {
            site.run(&sandbox, SUBMIT).says(1, "asked for a wait");
            assert_eq!(site.requests().len(), 1);
        }
    }
}

#[test]
fn an_answer_may_have_been_judged_only_if_it_left_and_was_not_turned_away() {
    let uncertain = "may or may not have been judged";
    let sites = [
        (StandIn::unreachable(), "was not sent"),
        (StandIn::replying(404, ""), "was not judged"),
        (StandIn::raw(""), uncertain),
        (StandIn::replying(500, ""), uncertain),
        (StandIn::replying(504, ""), uncertain),
        (StandIn::raw("HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n<article>"), uncertain),
        (StandIn::raw("HTTP/1.1 200 OK\r\n\r\n<article>That's"), uncertain),
    ];
    for (site, fate) in sites {
        let outcome = site.run(&with_input(), SUBMIT);
        assert_eq!(outcome.says(1, fate).stderr.contains(uncertain), fate == uncertain);
    }
}

#[test]
fn a_doubtful_answer_is_held_back_unless_forced() {
    let sandbox = Sandbox::new().with("inputs/2019/01.txt", "z").with(SCRIPT, "parse 5 5");
    let site = StandIn::in_turn(&sandbox, [RIGHT; 3].map(verdict));
    site.run(&sandbox, "submit 2019 1 --part 2")
        .says(1, "example 3 gives 6, not 7")
        .says(1, "line 13 of examples.toml is a guess");
    site.run(&sandbox, "submit 2018 1 --part 2").says(1, "part 1's answer too");
    assert_eq!(site.requests(), [""; 0]);
    // The examples that fail are for another part, or give no answer.
    site.run(&sandbox, "submit 2019 1").says(0, "1000 is right");
    site.run(&sandbox, "submit 2019 1 --answer 1000").says(1, "part 1's answer too");
    site.run(&sandbox, "submit 2019 1 --force").says(0, "part 2: 1000 is right");
    site.run(&sandbox, "submit 2018 1 --part 2 --force").says(0, "5 is right");
}

#[test]
fn a_picture_is_sent_as_its_letters() {
    let sandbox = Sandbox::new().with(SCRIPT, format!("parse {HI} 2"));
    let site = StandIn::judging(RIGHT);
    sandbox.run("check --record").says(0, "recorded: HI");
    // As older runners recorded it.
    let answers = "inputs/2018/01.answers.json";
    sandbox.write(answers, sandbox.read(answers).replace("HI", &HI.replace('/', r"\n")));
    sandbox.run("check").says(0, "ok: HI");
    assert!(
        !site.run(&sandbox, "submit 2018 1").says(0, "HI is right").stderr.contains("replaces")
    );
    assert!(site.requests()[0].ends_with("level=1&answer=HI"));
    sandbox.run("check").says(0, "ok: HI");
}

#[test]
fn a_picture_that_the_user_read_passes_check() {
    let sandbox = Sandbox::new().with(SCRIPT, "parse #.#/.#. 2");
    let site = StandIn::judging(RIGHT);
    site.run(&sandbox, "submit 2018 1").says(1, "--answer");
    site.run(&sandbox, "submit 2018 1 --answer V&=").says(0, "V&= is right");
    assert!(site.requests()[0].ends_with("level=1&answer=V%26%3D"));
    sandbox.run("check").says(0, "ok:\n#.#\n.#.");

    // As if the day had drawn another picture then.
    let answers = "inputs/2018/01.answers.json";
    sandbox.write(answers, sandbox.read(answers).replace("#.#", "###"));
    site.run(&sandbox, "submit 2018 1 --part 1 --answer V&=").says(0, "already judged right");
    sandbox.run("check").says(1, "expected:\n###");
}

#[test]
fn a_typed_answer_does_not_vouch_for_another_of_the_days() {
    let sandbox = with_input();
    let site = StandIn::judging(RIGHT);
    site.run(&sandbox, "submit 2020 10 --answer=").says(2, "one line");
    site.run(&sandbox, "submit 2020 10 --answer -7").says(0, "-7 is right");
    sandbox.run("check").says(1, "6 cannot be right: -7 was already judged right");
}

#[test]
fn a_part_solved_elsewhere_is_read_from_the_page_and_recorded() {
    let sandbox = with_input();
    let solved = reply(200, &page(&[PART_1, PART_2], &["6", "19"]));
    let site = StandIn::in_turn(
        &sandbox,
        [verdict(WRONG_LEVEL), solved.clone(), verdict(WRONG_LEVEL), solved],
    );
    site.run(&sandbox, "submit 2020 10")
        .says(0, "already solved with 6")
        .says(0, "ours agrees")
        .says(0, "sends part 2");
    site.run(&sandbox, "submit 2020 10").says(1, "18 is held back").says(1, "accepted 19");
    assert_eq!(site.paths(), ["POST /2020/day/10/answer", "GET /2020/day/10"]);
    site.run(&sandbox, "submit 2020 10 --force").says(1, "already solved, and ours differs");
    assert!(!sandbox.read("inputs/2020/10.answers.json").contains(r#""19""#));
    sandbox.run("check").says(1, "ok: 6").says(1, "18 differs from the accepted 19");
}

#[test]
fn a_page_replaces_a_record_only_with_an_answer_of_ours() {
    let sandbox = with_input();
    let solved = page(&[PART_1, PART_2], &["7"]);
    sandbox.run("check --record").says(0, "recorded: 6");
    let before = sandbox.read("inputs/2020/10.answers.json");
    let site = StandIn::in_turn(&sandbox, [verdict(WRONG_LEVEL), reply(200, &solved)]);
    for _ in ["fresh", "kept"] {
        site.run(&sandbox, "submit 2020 10").says(1, "accepted 7").says(1, "delete that page");
        assert_eq!(sandbox.read("inputs/2020/10.answers.json"), before);
    }
    site.run(&sandbox, "submit 2020 10 --answer 7").says(0, "replaces the recorded answer 6");
    assert_eq!(site.requests().len(), 2);
}

#[test]
fn only_what_looks_like_an_answer_is_sent_unless_forced() {
    let submit = |answer: &str, more: &str| {
        let sandbox = Sandbox::new().with(SCRIPT, format!("0 {answer}"));
        let site = StandIn::judging(RIGHT);
        (site.run(&sandbox, &format!("submit 2018 1 {more}")), site.requests().len())
    };
    for answer in
        ["300.00000000000006", "NaN", "-inf", "3,NaN", "Some(5)", "None", "[1]", "--", "−3"]
    {
        let (outcome, sent) = submit(answer, "");
        outcome.says(1, "is held back");
        assert_eq!(sent, 0);
    }
    for answer in ["-17", "0123", "2-=10", "4,3,2", "banana", "infinite", "1e999"] {
        submit(answer, "").0.says(0, "is right");
    }
    submit("NaN", "--force").0.says(0, "NaN is right");
}

#[test]
fn a_part_that_is_not_open_records_nothing() {
    let sandbox = with_input();
    let site =
        StandIn::in_turn(&sandbox, [verdict(WRONG_LEVEL), reply(200, &page(&[PART_1], &[]))]);
    site.run(&sandbox, SUBMIT).says(1, "part 2 is not open");
    assert_eq!(sandbox.list("inputs/2020"), ["10.html", "10.txt"]);
}

#[test]
fn a_right_answer_stays_right_if_part_2_cannot_be_fetched() {
    let sandbox = with_input().with("inputs/2020/10.html", page(&[PART_1], &[]));
    let site = StandIn::in_turn(&sandbox, [verdict(RIGHT), reply(503, "")]);
    site.run(&sandbox, "submit 2020 10").says(0, "6 is right").says(0, "tries again");
}

#[test]
fn a_typed_answer_may_start_with_a_dash_but_is_never_an_option() {
    let sandbox = with_input();
    let site = StandIn::judging(RIGHT);
    site.run(&sandbox, "submit 2020 10 --answer --force").says(2, "found an option");
    site.run(&sandbox, "submit 2020 10 --answer -3,4").says(0, "-3,4 is right");
}

#[test]
fn the_last_day_says_how_the_final_star_is_earned() {
    let sandbox = Sandbox::new().with("inputs/2018/25.txt", "any");
    StandIn::judging(RIGHT).run(&sandbox, "submit 2018 25").says(0, "every other star");
}

#[test]
fn a_typed_answer_needs_its_year_and_day() {
    let sandbox = crate::new::workspace().with(INPUT, YARD).with("day2020_10/src/lib.rs", "");
    let site = StandIn::judging(RIGHT);
    for arguments in ["submit --answer 5", "submit 10 --answer 5"] {
        site.run(&sandbox, arguments).says(2, "<DAY>");
    }
    assert_eq!(site.requests(), [""; 0]);
}
