//! A bare `submit`, when part 1 was accepted without it.

use crate::pages::{PART_1, PART_2, page};
use crate::sandbox::{SCRIPT, Sandbox};
use crate::site::with_input;
use crate::stand_in::{RIGHT, StandIn, verdict};

const NEXT: &str = "submit` sends part 2";

fn solved_in_a_browser() -> Sandbox {
    with_input().with("inputs/2020/10.html", page(&[PART_1, PART_2], &["6"]))
}

#[test]
fn the_kept_page_settles_part_1_and_part_2_is_sent() {
    for (reply, code, news) in
        [(RIGHT, 0, "18 is right"), ("That's not the right answer", 1, "18 is wrong")]
    {
        let site = StandIn::judging(reply);
        let outcome = site.run(&solved_in_a_browser(), "submit 2020 10");
        outcome.says(code, "already solved with 6").says(code, news);
        let [request] = &site.requests()[..] else { panic!("{:?}", site.requests()) };
        assert!(request.ends_with("level=2&answer=18"));
    }
}

#[test]
fn so_does_another_version_of_the_input_with_no_request_for_the_page() {
    let sandbox = Sandbox::new().with(SCRIPT, "parse 100 7");
    let site = StandIn::in_turn(&sandbox, [RIGHT; 2].map(verdict));
    site.run(&sandbox, "submit 2018 1").says(0, "100 is right").says(0, NEXT);
    sandbox.write("inputs/2018/01.html", page(&[PART_1], &[]));
    sandbox.write(SCRIPT, "parse 100 8");
    site.run(&sandbox, "submit 2018 1").says(0, "already solved with 100").says(0, "8 is right");
    assert_eq!(site.paths(), ["POST /2018/day/1/answer"; 2]);
    sandbox.run("check").says(0, "ok: 100").says(0, "ok: 8");
}

#[test]
fn with_an_option_it_answers_one_part() {
    let site = StandIn::judging(RIGHT);
    for option in ["--part 1", "--answer 6", "--force"] {
        let outcome = site.run(&solved_in_a_browser(), &format!("submit 2020 10 {option}"));
        outcome.says(0, "already solved with 6").says(0, NEXT);
    }
    assert_eq!(site.requests(), [""; 0]);
}

#[test]
fn a_part_2_that_is_unwritten_or_does_not_exist_is_no_failure_at_first() {
    let sandbox = Sandbox::new();
    for day in ["02", "25"] {
        let accepted = day.trim_start_matches('0');
        sandbox.write(&format!("inputs/2018/{day}.txt"), "any");
        sandbox.write(&format!("inputs/2018/{day}.html"), page(&[PART_1, PART_2], &[accepted]));
    }
    sandbox.run("submit 2018 2").says(0, "already solved").says(0, "part 2 is not written yet");
    sandbox.run("submit 2018 2").says(1, "not solved yet");
    assert!(!sandbox.run("submit 2018 25").says(0, "already solved").stderr.contains("part 2"));
}
