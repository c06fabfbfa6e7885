use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::pages::{PART_1, PART_2, page};
use crate::sandbox::{Sandbox, in_time};
use crate::site::with_input;
use crate::stand_in::{StandIn, TOKEN, reply};

const READ: &str = "read 2020 10";
const PAGE: &str = "inputs/2020/10.html";

fn with_part_1_right() -> Sandbox {
    with_input().with("inputs/2020/10.answers.json", include_str!("stored/v1.answers.json"))
}

#[test]
fn a_pipe_gets_markdown_in_which_text_stays_text() {
    let awkward = "<h2>--- Part Two ---</h2><p>1. Not *bold*, [no](link), &lt;b&gt; or \x1b[2J.<br>\
        - See <a href='https://a.invalid/(b)'>this <em>page</em></a> and <a href='/2020'>that</a>.</p>\
        <ul>\n<li>A <em>wet <code>`sock`</code> </em>drips:<ul><li>slowly</li></ul></li>\n\
        <li>A dry one does <s><em>often</em> </s>not.</li></ul><p><code>a<br>b<br></code>c</p>\
        <pre><code>```<s>1</s>\n\t\x07\n</code></pre>";
    let sandbox = Sandbox::new().with(PAGE, page(&[PART_1, awkward], &["6"]));
    sandbox.snapshot("read_markdown", READ);
}

#[test]
fn the_page_is_fetched_once_and_kept_without_the_token() {
    let sandbox = Sandbox::new();
    let site = StandIn::replying(200, &(page(&[PART_1], &[]) + TOKEN));
    site.run(&sandbox, READ).says(0, "**two lines**");
    site.run(&sandbox, READ).says(0, "**two lines**");
    assert_eq!(site.paths(), ["GET /2020/day/10"]);
    assert!(!sandbox.read(PAGE).contains(TOKEN));
}

#[test]
fn four_at_once_make_one_request() {
    let sandbox = Sandbox::new();
    let site = StandIn::replying(200, &page(&[PART_1], &[]));
    // Holding the lock makes each of them find no page before any can fetch it.
    sandbox.write("inputs/.lock", "");
    let lock = File::options().write(true).open(sandbox.path("inputs/.lock")).unwrap();
    lock.lock().unwrap();
    let waiting = [(); 4].map(|()| {
        let mut command = site.command(&sandbox, READ);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut notes = BufReader::new(child.stderr.take().unwrap()).lines();
        assert!(in_time(move || notes.any(|note| note.unwrap().contains("waiting for another"))));
        child
    });
    drop(lock);
    for child in waiting {
        let output = in_time(|| child.wait_with_output().unwrap());
        assert!(output.status.success());
        assert!(String::from_utf8(output.stdout).unwrap().contains("two lines"));
    }
    assert_eq!(site.paths(), ["GET /2020/day/10"]);
}

#[test]
fn the_page_is_fetched_again_until_it_has_an_open_part_2() {
    let first = page(&[PART_1], &[]);
    let both = page(&[PART_1, PART_2], &["6"]);
    let sandbox = with_part_1_right().with(PAGE, &first);
    let replies = [reply(200, &format!("<a>[Log In]</a>{first}")), reply(200, &both)];
    let site = StandIn::in_turn(&sandbox, replies);
    site.run(&sandbox, READ).says(1, "two lines").says(1, "refused the token");
    assert_eq!(sandbox.read(PAGE), first);
    site.run(&sandbox, READ).says(0, "It rains");
    site.run(&sandbox, READ).says(0, "It rains");
    assert_eq!(site.requests().len(), 2);
}

#[test]
fn a_dead_token_gets_part_1_and_a_new_one_the_rest() {
    let sandbox = Sandbox::new();
    let logged_out = format!("<a>[Log In]</a>{}", page(&[PART_1], &[]));
    let pages = [&logged_out, &logged_out, &page(&[PART_1, PART_2], &["6"])];
    let site = StandIn::in_turn(&sandbox, pages.map(|page| reply(200, page)));
    for _ in 0..2 {
        site.run(&sandbox, READ).says(0, "two lines").says(0, "refused the token");
    }
    site.run(&sandbox, READ).says(0, "It rains");
}

#[test]
fn only_a_whole_puzzle_is_kept() {
    let cut = page(&[PART_1], &[]).replace("</main>", "");
    for (body, complaint) in
        [("<h1>Hotel Wi-Fi</h1>", "not a puzzle's page: Hotel"), (&cut, "cut off")]
    {
        let sandbox = Sandbox::new();
        StandIn::replying(200, body).run(&sandbox, READ).says(1, complaint);
        assert!(!sandbox.path(PAGE).exists());
    }
}

#[test]
fn a_link_to_another_day_keeps_its_target() {
    let links = "<h2>Two</h2><p><a href='5#part2'>Pegs</a> and <a href='/2019/day/9'>lines</a>.";
    let outcome = Sandbox::new().with(PAGE, page(&[PART_1, links], &[])).run(READ);
    outcome.says(0, "[Pegs](<https://adventofcode.com/2020/day/5#part2>)");
    outcome.says(0, "[lines](<https://adventofcode.com/2019/day/9>)");
}
