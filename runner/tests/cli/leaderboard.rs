use std::fs::File;
use std::time::{Duration, SystemTime};

use serde_json::json;

use crate::sandbox::Sandbox;
use crate::stand_in::{StandIn, reply};

const SHOW: &str = "leaderboard 2025 77";
const KEPT: &str = "inputs/2025/leaderboard-77.json";

fn board() -> String {
    // When 2025 day 2 unlocked.
    let star = |seconds: u64| json!({"get_star_ts": 1_764_651_600 + seconds, "star_index": 1});
    let members = json!({
        "1": {"name": "Ann", "local_score": 9, "completion_day_level": {"2": {"1": star(65)}}},
        "2": {"name": "Ann", "local_score": 9, "new_field": [], "completion_day_level": {
            "2": {"1": star(100), "2": star(90_000)}, "12": {"1": {"get_star_ts": "1765515600"}}
        }},
        "3": {"name": null, "local_score": 12},
        "4": {"name": "雪\u{1b}[2J\n[Log In]"},
    });
    json!({"event": "2025", "members": members}).to_string()
}

#[test]
fn a_board_is_shown_by_score_by_day_and_as_json() {
    let sandbox = Sandbox::new().with(KEPT, board());
    insta::assert_snapshot!("leaderboard", sandbox.run(SHOW).says(0, " old, ").stdout);
    insta::assert_snapshot!("leaderboard_day", sandbox.run(&format!("{SHOW} --day 2")).stdout);
    let records = sandbox.run(&format!("{SHOW} --day 2 --json")).records();
    let fields = ["id", "stars", "part1_seconds", "gap_seconds"].map(|name| &records[0][name]);
    assert_eq!(json!(fields), json!(["2", 3, 100, 89_900]));
    assert!(records.len() == 4 && records[2]["name"].is_null());
    sandbox.run(&format!("{SHOW} --day 13")).says(2, "days 1 to 12");
}

#[test]
fn a_reply_is_used_for_15_minutes() {
    let sandbox = Sandbox::new();
    let site = StandIn::in_turn(&sandbox, [reply(200, &board()), reply(200, &board())]);
    site.run(&sandbox, SHOW).says(0, "Ann");
    for (minutes, requests, age) in [(14, 1, "is 14m"), (16, 2, "is 1s old")] {
        let kept = File::options().write(true).open(sandbox.path(KEPT)).unwrap();
        kept.set_modified(SystemTime::now() - Duration::from_mins(minutes)).unwrap();
        drop(kept);
        site.run(&sandbox, SHOW).says(0, age);
        assert_eq!(site.paths(), vec!["GET /2025/leaderboard/private/view/77.json"; requests]);
    }
}

#[test]
fn what_is_no_board_is_explained_and_not_kept() {
    for (status, body, complaint) in [
        (302, "", "does not exist for 2025, or is not this user's"),
        (
            400,
            "You don't have permission to view that private leaderboard",
            "not this user's to see\n",
        ),
        (400, "Please log in", "refused the token"),
        (200, &board().replace("1765515600", "soon"), "member 2 on day 12 cannot be read"),
        (200, "<a>[Log In]</a>", "refused the token"),
        (200, &board()[..40], "no leaderboard"),
        (200, "{}", "no members"),
    ] {
        let sandbox = Sandbox::new();
        StandIn::replying(status, body).run(&sandbox, SHOW).says(1, complaint);
        assert!(!sandbox.path(KEPT).exists());
    }
}

#[test]
fn a_failure_of_the_site_starts_the_15_minutes_and_a_refused_token_does_not() {
    for (status, requests) in [(429, 1), (500, 1), (400, 2)] {
        let sandbox = Sandbox::new();
        let site = StandIn::in_turn(&sandbox, [(); 3].map(|()| reply(status, "")));
        site.run(&sandbox, SHOW).says(1, &format!("status {status}"));
        site.run(&sandbox, SHOW).says(1, if requests == 1 { "may be made in" } else { "token" });
        assert_eq!(site.requests().len(), requests);
        if let Ok(mark) =
            File::options().write(true).open(sandbox.path(KEPT).with_extension("failed"))
        {
            mark.set_modified(SystemTime::now() - Duration::from_mins(16)).unwrap();
        }
        site.run(&sandbox, SHOW).says(1, &format!("status {status}"));
    }
}

#[test]
fn a_name_is_shown_as_written_unless_it_could_move_the_cursor_or_reorder_the_line() {
    let name = "I ❤\u{fe0f} Rust, नमस्ते, 👩\u{200d}💻";
    let board =
        json!({"members": {"1": {"name": format!("{name}\u{202e}\u{2067}\u{9b}\u{2028}\r")}}});
    let outcome = Sandbox::new().with(KEPT, board.to_string()).run(SHOW);
    outcome.says(0, &format!("{name}{}\n", r"\u{202e}\u{2067}\u{9b}\u{2028}\r"));
}
