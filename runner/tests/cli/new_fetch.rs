//! `new --fetch`, and what `submit` adds to such a day.

use toml_edit::DocumentMut;

use crate::new::workspace;
use crate::pages::{PART_1, PART_2, page};
use crate::sandbox::{INPUT, Sandbox, YARD};
use crate::stand_in::{RIGHT, StandIn, reply, verdict};

const GUESS_COMMENT: &str = "a guess from the puzzle's page";
const NEW: &str = "new 2020 10 --fetch";
const PAGE: &str = "inputs/2020/10.html";
const CODE: &str = "day2020_10/src/lib.rs";
const EXAMPLE: &str = "day2020_10/example.txt";
const EXAMPLES: &str = "day2020_10/examples.toml";

/// Each example's `input`, `part1` and `part2`, with `-` for one that it lacks.
fn examples(sandbox: &Sandbox) -> Vec<[String; 3]> {
    let toml: DocumentMut = sandbox.read(EXAMPLES).parse().unwrap();
    let text = |item: &toml_edit::Item| match item.as_integer() {
        Some(number) => number.to_string(),
        None => item.as_str().unwrap().into(),
    };
    let tables = toml["example"].as_array_of_tables().unwrap().iter();
    tables
        .map(|t| ["input", "part1", "part2"].map(|key| t.get(key).map_or("-".into(), text)))
        .collect()
}

/// With the input and a kept page.
fn workspace_with(articles: &[&str]) -> Sandbox {
    workspace().with(INPUT, YARD).with(PAGE, page(articles, &[]))
}

#[test]
fn a_day_starts_with_its_example_and_gains_part_2s_answer() {
    let sandbox = workspace();
    let replies = [
        reply(200, &page(&[PART_1], &[])),
        reply(200, YARD),
        verdict(RIGHT),
        reply(200, &page(&[PART_1, PART_2], &["6"])),
    ];
    let site = StandIn::in_turn(&sandbox, replies);
    site.run(&sandbox, NEW)
        .says(0, "example.txt is a guess")
        .says(0, "part1 = 2 is a guess")
        .says(0, "https://adventofcode.com/2020/day/10");
    assert!(sandbox.read(CODE).contains(r#"day!("Pegs & \"Socks\"");"#));
    assert_eq!([sandbox.read(EXAMPLE), sandbox.read(INPUT)], ["a < b\nc > d\n", YARD]);

    site.run(&sandbox, "submit 2020 10 --answer 6")
        .says(0, "6 is right")
        .says(0, "part2 = 007 is a guess");
    site.run(&sandbox, NEW).says(0, "already exists");
    site.run(&sandbox, "read").says(0, "It rains");
    insta::assert_snapshot!("guessed_examples", sandbox.read(EXAMPLES));
    assert_eq!(site.requests().len(), 4);
}

#[test]
fn part_2_is_asked_for_once_a_run_until_a_browser_has_opened_it() {
    let sandbox = workspace_with(&[PART_1]);
    let pages = [page(&[PART_1], &[]), page(&[PART_1, PART_2], &["6"])];
    let site = StandIn::in_turn(&sandbox, pages.map(|page| reply(200, &page)));
    site.run(&sandbox, NEW).says(0, "the page lacks part 2");
    assert_eq!(site.paths(), ["GET /2020/day/10"]);
    site.run(&sandbox, "read").says(0, "the page lacks part 2").says(0, NEW);
    assert_eq!(site.requests().len(), 1);
    for arguments in [NEW, NEW, "read"] {
        assert!(!site.run(&sandbox, arguments).says(0, "Pegs").stderr.contains("lacks"));
    }
    assert_eq!(examples(&sandbox), [["-", "2", "007"]]);
    assert_eq!(site.requests().len(), 2);
}

#[test]
fn the_kept_page_fills_the_day_if_a_newer_one_cannot_be_had() {
    let logged_out = format!("<a>[Log In]</a>{}", page(&[PART_1], &[]));
    for (reply, why) in [(reply(503, ""), "503"), (reply(200, &logged_out), "refused the token")] {
        let sandbox = workspace_with(&[PART_1]);
        let site = StandIn::raw(reply);
        site.run(&sandbox, NEW).says(0, "the kept page is used").says(0, why);
        assert_eq!(examples(&sandbox), [["-", "2", "-"]]);
        assert_eq!(sandbox.read(PAGE), page(&[PART_1], &[]));
        assert_eq!(site.requests().len(), 1);
    }
}

#[test]
fn a_years_last_day_has_no_part_2_to_ask_for() {
    let sandbox = workspace().with("inputs/2020/25.txt", YARD);
    sandbox.write("inputs/2020/25.html", page(&[PART_1], &[]));
    for arguments in ["new 2020 25 --fetch", "read"] {
        assert!(!sandbox.run(arguments).says(0, "Pegs").stderr.contains("part 2"));
    }
}

#[test]
fn after_a_failure_the_same_command_completes_the_day() {
    let sandbox = workspace();
    let replies = [reply(503, ""), reply(200, YARD), reply(200, &page(&[PART_1], &[]))];
    let site = StandIn::in_turn(&sandbox, replies);
    site.run(&sandbox, NEW).says(1, "the same command completes it");
    sandbox.write(CODE, sandbox.read(CODE) + "// mine\n");
    site.run(&sandbox, NEW).says(0, "is a guess");
    assert!(sandbox.read(CODE).contains("Pegs") && sandbox.read(CODE).ends_with("// mine\n"));
    assert_eq!(examples(&sandbox), [["-", "2", "-"]]);
    assert_eq!(site.paths(), ["GET /2020/day/10", "GET /2020/day/10/input", "GET /2020/day/10"]);
}

#[test]
fn nothing_is_sent_without_the_flag_or_before_the_unlock() {
    let sandbox = workspace().with(".tmp-runner-crate/left-by-a-kill", "");
    let site = StandIn::raw("");
    site.run(&sandbox, "new 2020 10").says(0, "created");
    site.run(&sandbox, "new 9999 1 --fetch").says(1, "created").says(1, "locked for another");
    assert_eq!(site.requests(), [""; 0]);
    assert!(!sandbox.path(".tmp-runner-crate").exists());
    assert!(!sandbox.path("day2020_10/left-by-a-kill").exists());
}

#[test]
fn what_the_user_wrote_stays_and_gets_no_other_examples_answer() {
    let sandbox = workspace_with(&[PART_1, PART_2]);
    sandbox.run("new 2020 10 --title Mine").says(0, "created");
    sandbox.write(EXAMPLE, "my own\n");
    let state = || [CODE, EXAMPLE, EXAMPLES].map(|file| sandbox.read(file));
    let before = state();
    sandbox.run(NEW).says(0, "part1 = 2 is a guess, left out");
    assert_eq!(state(), before);

    // The same answer to part 1 shows that it is the page's example after all.
    sandbox.write(EXAMPLES, "[[example]]\npart1  =  '2' # mine\n");
    sandbox.run(NEW).says(0, "part2 = 007");
    assert!(
        sandbox.read(EXAMPLES).starts_with("[[example]]\npart1  =  '2' # mine\npart2 = \"007\"")
    );
}

/// An article that lists short examples with their answers.
fn listing(heading: &str, cases: [(&str, u8); 3]) -> String {
    let items =
        cases.map(|(input, n)| format!("<li><code>{input}</code> has <code>{n}</code> pegs."));
    format!(
        "<h2>{heading}</h2><p>For example:<ul>{}</ul><p><em>How many pegs?</em>",
        items.concat()
    )
}

#[test]
fn each_listed_example_gets_an_entry_that_both_parts_share() {
    let first = listing("--- Day 10: Pegs ---", [("ab", 1), ("c'\\", 2), ("de", 3)]);
    let sandbox = workspace_with(&[&first, &listing("Two", [("de", 4), ("fg", 5), ("ab", 6)])]);
    sandbox.run(NEW).says(0, "part1 = 3 is a guess");
    assert_eq!(sandbox.read(EXAMPLE), "ab\n");
    let expected = [["-", "1", "6"], ["c'\\", "2", "-"], ["de", "3", "4"], ["fg", "-", "5"]];
    assert_eq!(examples(&sandbox), expected);
}

#[test]
fn every_byte_that_was_there_stays() {
    let guess = format!("# {GUESS_COMMENT}: check it");
    let other = "<h2>Two</h2><p>For example:<pre>e > f\ng > h</pre><p>So <em><code>3</code></em>.";
    let sandbox = workspace_with(&[PART_1, other]);
    sandbox.run("new 2020 10").says(0, "created");
    for (mark, newline) in [("", "\n"), ("\u{feff}", "\r\n")] {
        let saved = |text: &str| format!("{mark}{}", text.replace('\n', newline));
        let own = "solved=true\n[[example]]\ninput = '''\n# part1 = 0\n'''\n\n[[ example ]] # é\n";
        let settings = "[example.settings]\n# part1 = 0\nsize = 1  ";
        sandbox.write(EXAMPLE, saved("\n"));
        sandbox.write(EXAMPLES, saved(&format!("{own}{settings}")));
        sandbox.run(NEW).says(0, "part2 = 3 is a guess");
        assert_eq!(sandbox.read(EXAMPLE), saved("a < b\nc > d\n\n"));
        let expected = format!(
            "# example.txt is {GUESS_COMMENT}: check it. Keep this line, or part 1 is guessed again.\n\
             {own}part1 = 2 {guess}\n{settings}\n\n\
             [[example]]\ninput = \"\"\"\ne > f\ng > h\n\"\"\"\npart2 = 3 {guess}\n\n\
             # Part 2 has been guessed. Keep this line, or part 2 is guessed again.\n"
        );
        assert_eq!(sandbox.read(EXAMPLES), saved(&expected));
    }
}

#[test]
fn a_file_that_cannot_be_added_to_is_left_with_the_reason() {
    let sandbox = workspace_with(&[PART_1]);
    sandbox.run("new 2020 10").says(0, "created");
    let cases: [(_, &[u8], _); 6] = [
        (EXAMPLES, b"[[example]]\nprat1 = 2\n", "unknown field `prat1`"),
        (EXAMPLES, b"example = []\n", "duplicate key"),
        (EXAMPLES, b"# caf\xe9\n", "day2020_10/examples.toml is not UTF-8"),
        (EXAMPLES, b"example = [{}]", "does not use [[example]]"),
        (EXAMPLES, b"#\r\na = 1\r\na = 2\r\n", "toml:3:1: duplicate key\n  |\n3 | a = 2\n  | ^\n"),
        (EXAMPLE, b"\xff\xfe", "day2020_10/example.txt is not UTF-8"),
    ];
    for (file, bytes, reason) in cases {
        sandbox.write(file, bytes);
        let state = || [EXAMPLE, EXAMPLES].map(|file| std::fs::read(sandbox.path(file)).unwrap());
        let before = state();
        sandbox.run(NEW).says(1, reason);
        assert_eq!(state(), before);
    }
}

#[test]
fn a_pages_text_stays_text() {
    let text = "'''\"\"\"\\\x1b$DAY";
    let article = |heading: &str, input: &str| {
        format!(
            "<h2>{heading}</h2><p>For example:</p><pre>{input}</pre><p><em><code>{text}</code></em>"
        )
    };
    let first = format!("{text}\n[[a]]\n");
    let second = format!("[[b]]\n{text}\n");
    let heading = format!("--- Day 10: {text} ---");
    let sandbox = workspace_with(&[&article(&heading, &first), &article("Two", &second)]);
    assert!(!sandbox.run(NEW).says(0, "is a guess").stderr.contains('\x1b'));
    assert!(sandbox.read(CODE).contains(r#"day!("'''\"\"\"\\\u{1b}$DAY");"#));
    assert_eq!(examples(&sandbox), [["-", text, "-"], [&second, "-", text]]);
}

#[test]
fn a_run_that_ends_between_its_two_writes_is_finished_by_the_next() {
    let sandbox = workspace_with(&[PART_1, PART_2]);
    sandbox.run("new 2020 10").says(0, "created");
    let template = sandbox.read(EXAMPLES);
    sandbox.run(NEW).says(0, "is a guess");
    let whole = [EXAMPLE, EXAMPLES].map(|file| sandbox.read(file));
    let written_at = |file| sandbox.path(file).metadata().unwrap().modified().unwrap();
    assert!(written_at(EXAMPLE) <= written_at(EXAMPLES));
    sandbox.write(EXAMPLES, template);
    sandbox.run(NEW).says(0, "part1 = 2 is a guess");
    assert_eq!([EXAMPLE, EXAMPLES].map(|file| sandbox.read(file)), whole);
}

#[test]
fn an_emptied_example_stays_empty_and_gets_no_answer() {
    // The second is the line as it is stored without its last sentence.
    for cut in ["", " Keep this line, or part 1 is guessed again."] {
        let sandbox = workspace_with(&[PART_1]);
        sandbox.run(NEW).says(0, "example.txt is a guess");
        sandbox.write(EXAMPLES, sandbox.read(EXAMPLES).replace(cut, ""));
        sandbox.write(EXAMPLE, "\n");
        let state = || [EXAMPLE, EXAMPLES].map(|file| sandbox.read(file));
        let before = state();
        sandbox.write(PAGE, page(&[PART_1, PART_2], &["6"]));
        sandbox.run(NEW).says(0, "is left blank").says(0, "part2 = 007 is a guess, left out");
        sandbox.run("submit 2020 10 --answer 6").says(0, "part2 = 007 is a guess, left out");
        assert_eq!(state(), before);
    }
}

#[test]
fn a_deleted_answer_stays_deleted() {
    let sandbox = workspace_with(&[PART_1]);
    sandbox.write(PAGE, page(&[PART_1, PART_2], &["6"]));
    sandbox.run(NEW).says(0, "part2 = 007 is a guess");
    let guessed = sandbox.read(EXAMPLES);
    let kept: String =
        guessed.split_inclusive('\n').filter(|line| !line.starts_with("part")).collect();
    sandbox.write(EXAMPLES, &kept);
    sandbox.run(NEW).says(0, "Pegs");
    sandbox.run("submit 2020 10 --answer 6").says(0, "already solved");
    assert_eq!(sandbox.read(EXAMPLES), kept);
}

#[test]
fn a_deleted_example_stays_deleted_beside_the_users_own() {
    let first = listing("--- Day 10: Pegs ---", [("ab", 1), ("cd", 2), ("de", 3)]);
    let sandbox = workspace_with(&[&first]);
    sandbox.run("new 2020 10").says(0, "created");
    sandbox.write(EXAMPLE, "my own\n");
    sandbox.run(NEW).says(0, "part1 = 3 is a guess");
    sandbox.write(EXAMPLES, sandbox.read(EXAMPLES).lines().last().unwrap());
    sandbox.write(PAGE, page(&[&first, &listing("Two", [("de", 4), ("fg", 5), ("ab", 6)])], &[]));
    sandbox.run(NEW).says(0, "part2 = 4 is a guess, left out");
    assert_eq!(examples(&sandbox), [["-", "-", "-"], ["fg", "-", "5"]]);
}

#[test]
fn the_deleted_entry_of_an_emptied_example_stays_deleted() {
    let sandbox = workspace_with(&[PART_1, PART_2]);
    sandbox.run("new 2020 10").says(0, "created");
    sandbox.write(EXAMPLES, "# example.txt is a guess\n");
    sandbox.run(NEW).says(0, "part2 = 007 is a guess, left out");
    assert_eq!(sandbox.read(EXAMPLES), "# example.txt is a guess\n");
}
