//! An invented page for each rule.

use super::*;
use crate::site::html::sections;

const HOW_MANY: &str = "<p>After `9` days, <em>how many socks are dry?</em></p>";

/// In `page`, `` `x` `` is code and `*x*` is emphasised code.
fn blocks(page: &str) -> Vec<Block> {
    let tag = |text: &str, mark: char, open: &str, close: &str| {
        let marked =
            |(at, piece)| if at % 2 == 1 { [open, piece, close].concat() } else { piece.into() };
        text.split(mark).enumerate().map(marked).join("")
    };
    let html = tag(&tag(page, '`', "<code>", "</code>"), '*', "<code><em>", "</em></code>");
    sections(&html).remove(0).blocks
}

/// By the rules that are sure of an input.
fn guessed(page: &str, part_1: Option<&[Guess]>) -> Vec<Guess> {
    guess(&blocks(page), part_1)
}

/// Each as `input => answer`, or as the input alone.
fn pairs(guesses: Vec<Guess>) -> Vec<String> {
    guesses.into_iter().map(|g| [Some(g.input), g.answer].iter().flatten().join(" => ")).collect()
}

#[track_caller]
fn assert_part_1(text: &str, expected: &[&str]) {
    assert_eq!(pairs(guessed(&format!("{text}{HOW_MANY}"), None)), expected);
}

#[test]
fn the_input_is_the_last_announced_block_before_the_answer() {
    let page = "<p>A sock:</p><pre>(_)</pre><p>For example:</p><pre>1</pre>\
        <p>Here is a larger example:</p><pre><code>1 &lt; <em>2</em>\n 3</code></pre>\
        <p>Consider the socks above, sorted:</p><pre>3 2 1</pre>\
        <p>Suppose it rains; they would be:</p><pre>0 0 0</pre>\
        <p>Of *3* socks, <em>`2`</em> match, <s>or *4*</s> as in <code>ab<em>c</em></code>.</p>\
        <p>For example:</p><pre>late</pre><p><em>Do `9` match?</em></p>";
    assert_part_1(page, &["1 < 2\n 3 => 2"]);
}

#[test]
fn an_unannounced_block_needs_a_paragraph_on_the_example_or_the_input() {
    let page = |words| format!("<p>{words}. See:</p><pre>a</pre><p>This example has *1*.</p>");
    assert_part_1(&page("It is your puzzle input"), &["a => 1"]);
    assert_part_1(&page("A sock has a heel"), &[]);
}

#[test]
fn a_second_example_has_the_form_of_the_one_called_the_input() {
    let first = "<p>It is your puzzle input. For example:</p><pre>ab 1</pre>";
    let page = |block| format!("{first}<p>Consider this:</p><pre>{block}</pre><p>So *1*.</p>");
    assert_part_1(&page("cd 23"), &["cd 23 => 1"]);
    assert_part_1(&page("#.#"), &[]);
}

#[test]
fn a_drawing_is_no_input() {
    let page =
        |words, block| format!("<p>{words} For example:</p><pre>{block}</pre><p>So *1*.</p>");
    assert_part_1(&page("", "ab\n\nAfter a day:\nba"), &[]);
    assert_part_1(&page("", "== Day 1 ==\nOne sock dries."), &[]);
    assert_part_1(&page("", "ab   the peg"), &[]);
    assert_part_1(&page("It is your puzzle input.", "a   b"), &["a   b => 1"]);
}

#[test]
fn columns_that_line_up_are_an_input() {
    let page = |block| format!("<p>For example:</p><pre>{block}</pre><p>So *1*.</p>");
    for table in ["Cost:   4 7\nGain:   9 1", " 3    4\n10   12\n"] {
        assert_part_1(&page(table), &[&format!("{table} => 1")]);
    }
    for drawing in ["ab   the peg\ncd   the wet sock", "#   #\n##   #", "o--o   o\n|      |"] {
        assert_part_1(&page(drawing), &[]);
    }
}

#[test]
fn an_input_may_be_the_only_code_in_a_supposition() {
    assert_part_1("<p>Suppose your peg is `ab  cd` (not `e`). It holds *2*.</p>", &["ab  cd => 2"]);
    assert_part_1("<p>Suppose you have `120` pegs and `340` socks. Then *2* fall.</p>", &[]);
    assert_part_1("<p>Suppose you have `120`. Suppose I have `340`. Then *2* fall.</p>", &[]);
}

#[test]
fn a_list_that_is_summed_up_has_the_lines_of_one_input() {
    let list = "<p>For example:<ul><li>`ab` dries `1` sock.</li><li>`cd` dries `2`.</li></ul>";
    assert_part_1(&format!("{list}<p>These dry `1 + 2 = 3` socks.</p>"), &["ab\ncd => 3"]);
}

#[test]
fn an_answer_without_emphasis_is_alone_in_a_sentence_on_the_subject() {
    let answer = |closing: &str| {
        let page = format!("<p>For example:</p><pre>a</pre>{closing}");
        guessed(&page, None).remove(0).answer
    };
    let before_question = |words| answer(&format!("<p>{words}</p>{HOW_MANY}"));
    for words in [
        "So `4` socks are left. Well done!",
        "So <em>4</em> socks (not `5`) are left on peg `a` after `9` days.",
        "The answer is `2 + 2 = 4`.",
    ] {
        assert_eq!(before_question(words).as_deref(), Some("4"), "{words}");
    }
    for words in [
        "So `4` pegs are left.",
        "Socks `4` and `5` are left.",
        "With `wool`, `4` socks are left.",
        "The socks spell `wool`.",
        "So <s>`4`</s> socks are left.",
        "It dries *3* red socks and *4* blue ones.",
    ] {
        assert_eq!(before_question(words), None, "{words}");
    }
    let word = "<p>The socks spell `wool`.</p><p><em>What do your socks spell?</em></p>";
    assert_eq!(answer(word).as_deref(), Some("wool"));
    assert_eq!(answer("<p>How many? (In the example, `4`.)</p>").as_deref(), Some("4"));
}

#[test]
fn a_value_in_the_rules_is_no_answer() {
    assert_part_1("<p>Start with *0* socks.</p><p>For example:</p><pre>a</pre>", &["a"]);
}

#[test]
fn each_item_of_a_closing_list_is_an_example() {
    let page = "<p>Suppose you have `abc`. It dries *1*.</p><p>More examples:</p><ul>\
        <li>`a` and `b` both dry `2` socks (of `7`).</li>\
        <li>With `cc`, `5` fall and `3` dry in `9` days, because `1` is wool.</li>\
        <li>`12` gives *4*.</li>\
        <li>`13` pegs on `2` lines dry `5`.</li>\
        <li>`dd` dries none.</li></ul>";
    assert_part_1(page, &["abc => 1", "a => 2", "b => 2", "cc => 3", "12 => 4"]);
}

#[test]
fn other_lists_have_no_examples() {
    let list = |[a, b]: [&str; 2], what| {
        format!("<ul><li>`{a}` gives `1` {what}.</li><li>`{b}` gives `2` {what}.</li></ul>")
    };
    let socks = list(["ab", "cd"], "socks");
    assert_part_1(&format!("<p>For example:</p>{socks}"), &["ab => 1", "cd => 2"]);
    assert_part_1(&format!("<p>The rules are:</p>{socks}"), &[]);
    assert_part_1(&format!("<p>For example, on peg `x`:</p>{socks}"), &[]);
    assert_part_1(&format!("<p>For example:</p>{}", list(["ab", "cd"], "pegs")), &[]);
    assert_part_1(&format!("<p>For example:</p>{}", list(["ab", "ab"], "socks")), &[]);
    let pieces = format!("<p>For example:<pre>x\nab</pre><p>So *3*. More examples:</p>{socks}");
    assert_part_1(&pieces, &["x\nab => 3"]);
}

#[test]
fn part_2_keeps_the_input_unless_another_is_announced() {
    let part_2 = |inputs: &[&str], page: &str| {
        let part_1 = inputs.iter().map(|&input| Guess { input: input.into(), answer: None });
        pairs(guessed(page, Some(&part_1.collect_vec())))
    };
    let page = |block, words| format!("<p>For example:<pre>{block}</pre><p>{words} *7*.</p>");
    assert_eq!(part_2(&["ab 12"], "<p>Now it is *7*.</p>"), ["ab 12 => 7"]);
    assert_eq!(part_2(&["ab 12"], &page("xy 34", "So")), ["xy 34 => 7"]);
    assert_eq!(part_2(&["ab 12"], &page("xy 34", "With the socks as before,")), [""; 0]);
    assert_eq!(part_2(&["ab 12"], &page("12", "So")), ["ab 12 => 7"]);
    assert_eq!(part_2(&["ab 12"], &page("x -> y", "The same socks give")), ["ab 12 => 7"]);
    assert_eq!(part_2(&["ab 12"], &page("x -> y", "So")), [""; 0]);
    assert_eq!(part_2(&["ab", "cd"], "<p>Now it is *7*.</p>"), [""; 0]);
}

#[test]
fn a_drawing_or_a_step_of_the_example_is_no_input_for_part_2() {
    let part_2 = |inputs: &[&str], words: &str, block: &str| {
        let part_1 = inputs.iter().map(|&input| Guess { input: input.into(), answer: None });
        let page = format!("<p>{words}:<pre>{block}</pre><p>So *7*.</p>");
        pairs(guessed(&page, Some(&part_1.collect_vec())))
    };
    let line = ["#..\n.#."];
    assert_eq!(part_2(&line, "For example", "##\n.."), ["##\n.. => 7"]);
    assert_eq!(part_2(&line, "For example", "..#\n#.."), [""; 0]);
    assert_eq!(part_2(&line, "For example, the line grows into this", "##\n.."), [""; 0]);
    assert_eq!(part_2(&["3,4"], "For example, one day later your list is", "2,3"), [""; 0]);
    for inputs in [&line[..], &[]] {
        assert_eq!(
            part_2(inputs, "It is your puzzle input. For example, after a day", "##\n.."),
            [""; 0]
        );
        assert_eq!(part_2(inputs, "Consider the pegs, with socks marked", "##\n.."), [""; 0]);
    }
    assert_eq!(part_2(&["ab", "cd"], "For example", "a-b\n|/"), [""; 0]);
}

/// Checks that `page` gives nothing, with its answers emphasised or plain, as either part.
#[track_caller]
fn assert_nothing(page: &str) {
    let part_1 = [Guess { input: "7 8 9".into(), answer: None }];
    for page in [page.to_owned(), page.replace('*', "`")] {
        for part_1 in [None, Some(&part_1[..])] {
            assert_eq!(pairs(guessed(&format!("{page}{HOW_MANY}"), part_1)), [""; 0], "{page}");
        }
    }
}

const FIRST: &str = "<p>For example:</p><pre>1 2</pre><p>So *3* socks are dry.</p>";

#[test]
fn an_answer_does_not_reach_back_past_another_input() {
    for words in [
        "<p>Here is a second example:</p>",
        "<p>A third example follows.</p>",
        "<p>Here is another:</p>",
        "<p>One more:</p>",
        "<p>Now try this list:</p>",
        "<p>The same rules apply to the pegs that hang next door:</p>",
        "",
    ] {
        for block in ["4 5 6", "-4\n5", "wool", "2"] {
            assert_nothing(&format!("{FIRST}{words}<pre>{block}</pre><p>So *15* socks dry.</p>"));
        }
    }
}

#[test]
fn another_input_counts_even_if_the_first_had_no_answer() {
    for words in ["Now try this list:", "The line next door holds some more of them:"] {
        let second = format!("<p>{words}</p><pre>4 5 6</pre><p>So *15* socks dry.</p>");
        assert_nothing(&format!("<p>For example:</p><pre>1 2</pre>{second}"));
    }
}

#[test]
fn an_answer_may_lead_into_its_own_input() {
    assert_nothing(&format!("{FIRST}<p>In this one, *15* socks dry:</p><pre>4 5 6</pre>"));
    let first = "<p>For example:</p><pre>A B\nB C</pre>";
    // The first has its answer already, or the second is announced, or the two are alike.
    for (between, words, block) in [
        ("<p>So *2* socks dry.</p>", "For example, on this line", "A B\nB A"),
        ("<p>So *2* socks dry.</p>", "On the next line,", "#-#"),
        ("", "For example, on this line", "#-#"),
        ("", "On the next line,", "D E\nE F"),
        ("", "On the next line,", "A B\nB -"),
        ("", "On the next line,", "AB"),
    ] {
        let second = format!("<p>{words} *5* socks dry:</p><pre>{block}</pre>");
        assert_part_1(&format!("{first}{between}{second}"), &[]);
    }
    for second in [
        "<p>Another line dries *5* socks.</p><p>It looks like this:</p><pre>A B</pre>",
        "<p>Here is a line that dries *5* socks:</p><ul><li>`A B`</li></ul>",
    ] {
        assert_part_1(&format!("{first}<p>So *2* socks dry.</p>{second}"), &[]);
    }
}

#[test]
fn an_answer_for_an_example_by_another_name_is_not_taken() {
    for name in [
        "the larger example from above",
        "the first example",
        "the earlier example",
        "the previous example",
        "the original example",
        "the other example",
        "the example from before",
        "the original list",
    ] {
        let large = "<p>Consider these socks:</p><pre>4 5 6</pre>";
        assert_nothing(&format!("{large}{FIRST}<p>In {name}, *15* socks dry.</p>"));
        assert_nothing(&format!("{large}{FIRST}<p>Take {name}.</p><p>So *15* socks dry.</p>"));
    }
}

#[test]
fn the_other_example_is_not_the_one_called_another() {
    let another = "<p>Here is another example:</p><pre>4 5</pre>";
    assert_nothing(&format!("{FIRST}{another}<p>In the other example, *3* socks dry.</p>"));
}

#[test]
fn part_2_may_be_about_another_example_than_the_one_kept_from_part_1() {
    let part_1 = [Guess { input: "4 5 6".into(), answer: None }];
    let part_2 = |page| pairs(guessed(page, Some(&part_1)));
    assert_eq!(part_2("<p>The example from above gives *7*.</p>"), ["4 5 6 => 7"]);
    assert_eq!(part_2("<p>The first example gives *7*.</p>"), [""; 0]);
    assert_eq!(part_2("<p>It gives *7*. Now try:</p><pre>1 2</pre><p>So *2*.</p>"), [""; 0]);
}

#[test]
fn an_example_keeps_its_answer_through_its_own_name_and_its_stages() {
    let larger = format!("{FIRST}<p>Here is a larger example:</p><pre>6 5 4</pre>");
    for words in [
        "<p>In the larger example,",
        "<p>In the example above,",
        "<p>After a day:</p><pre>5 4 3</pre><p>So",
        "<p>On peg `1`, the socks hang like this:</p><pre>|-|</pre><p>So",
        "<p>First *2* socks dry. The line above is now:</p><pre>|-|</pre><p>So",
        "<p>The pegs hang in a row:</p><pre>|-|-|</pre><p>So",
    ] {
        assert_part_1(&format!("{larger}{words} *15* socks dry.</p>"), &["6 5 4 => 15"]);
    }
    assert_part_1(&format!("{larger}<p>So *15* socks dry:</p><pre>|-|</pre>"), &["6 5 4 => 15"]);
}

#[test]
fn another_input_may_be_only_code_in_a_sentence() {
    assert_nothing(&format!("{FIRST}<p>Now try `4 5 6`.</p><p>So *15* socks dry.</p>"));
}

#[test]
fn a_small_block_does_not_take_the_answer_of_a_larger_one_above() {
    for name in ["the example above", "the first list", "the full line"] {
        let large = "<p>Consider these socks:</p><pre>4 5 6</pre>";
        assert_nothing(&format!("{large}{FIRST}<p>In {name}, *15* socks dry.</p>"));
    }
}

/// The second grid may be another input, so the answer is unsure.
const UNSURE: &str = "<p>A sock, for example:</p><pre>(_)</pre>\
    <p>You draw the line (your puzzle input).</p><p>For example:</p><pre>#..\n.#.</pre>\
    <p>Then the wind blows:</p><pre>.#.\n..#</pre><p>So *3* socks are dry.</p>";

#[test]
fn an_input_whose_answer_is_unsure_is_given_alone() {
    let found = |page: &str| pairs(part_1(&blocks(&format!("{page}{HOW_MANY}"))));
    assert_eq!(found(UNSURE), ["#..\n.#."]);
    assert_eq!(found(&UNSURE.replace("puzzle input", "notes")), [""; 0]);
    assert_eq!(found(&UNSURE.replace("#..\n.#.", "#..\nAfter a day:\n.#.")), [""; 0]);
    let sure = "<p>It is your puzzle input. For example:</p><pre>1</pre>\
        <p>Here is a larger example:</p><pre>22</pre><p>So *3*.</p>";
    assert_eq!(found(sure), ["22 => 3"]);
}

#[test]
fn after_an_unsure_input_part_2_answers_only_its_own_example() {
    let found = |page| pairs(part_2(&blocks(UNSURE), &blocks(page)));
    assert_eq!(found("<p>In the example above, *7* are wet.</p>"), [""; 0]);
    assert_eq!(found("<p>For example:</p><pre>##\n..</pre><p>So *7*.</p>"), ["##\n.. => 7"]);
    let new_form =
        "<p>Read your puzzle input again.</p><p>For example:</p><pre>a</pre><p>So *7*.</p>";
    assert_eq!(found(new_form), ["a => 7"]);
}

#[test]
fn a_number_that_the_question_repeats_is_no_answer() {
    let part_1 = [Guess { input: "a\nb".into(), answer: None }];
    let found = |question: &str| {
        let page = format!(
            "<p>One load gave *4* socks.</p><p>The load really comes *7000* times.</p>\
             <p>For example:</p><ul><li>`ab` gives *1*.</li><li>`cd` gives *2*.</li></ul>\
             <p>{question}</p>"
        );
        pairs(guessed(&page, Some(&part_1)))
    };
    for number in ["`7000`", "7000", "*7000*"] {
        assert_eq!(found(&format!("<em>What is the sum after {number} loads?</em>")), ["a\nb"]);
    }
    assert_eq!(found("So there are `7000`. What is the sum after 70000?"), ["a\nb => 7000"]);
}
