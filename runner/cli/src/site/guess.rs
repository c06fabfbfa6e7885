//! Guessing a part's example and its answer from the way that puzzles are worded.
//!
//! The answer is the last emphasised code in a paragraph. The input is the last block before it
//! that is announced as an example. Puzzles with one-line inputs often have neither, and list
//! worked cases instead: "`abc` becomes `3`."

use std::collections::BTreeSet;

use crate::prose::{Block, Kind, Span};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Guess {
    pub input: Option<String>,
    pub answer: Option<String>,
}

const ANNOUNCES: [&str; 7] = [
    "for example",
    "an example",
    "another example",
    "larger example",
    "suppose",
    "consider",
    "might look like",
];
const REFERS_BACK: [&str; 3] = ["above", "the same", "again"];

/// Shorter code in a sentence is a number or a symbol, and not an input.
const SHORTEST_INPUT: usize = 5;

/// For part 2, `earlier` is part 1's input, which stands unless another like it is announced.
pub fn guess(blocks: &[Block], earlier: Option<&str>) -> Guess {
    // Part 1's rules come before its example, and may emphasise code too.
    let start =
        blocks.iter().position(|block| earlier.is_none() && block.text().contains("example"));
    let stated = blocks.iter().enumerate().rev().find_map(|(at, b)| Some((at, stated_answer(b)?)));
    let stated = stated.filter(|&(at, _)| at >= start.unwrap_or(0));
    if stated.is_none()
        && let Some(case) = blocks.iter().rev().find_map(worked_case)
    {
        return case;
    }
    let before = &blocks[..stated.map_or(blocks.len(), |(at, _)| at + 1)];
    let announced = before.windows(2).rev().find_map(|pair| announced_block(&pair[0], &pair[1]));
    let input = match earlier {
        Some(earlier) => {
            announced.filter(|text| looks_like(text, earlier)).or(Some(earlier.into()))
        }
        None => announced
            .or_else(|| before.iter().rev().find_map(announced_code))
            .or_else(|| before.iter().find(|b| b.kind == Kind::Preformatted).map(Block::text)),
    };
    Guess { input, answer: stated.map(|(_, answer)| answer.trim().into()) }
}

/// The last code in a paragraph that is emphasised for itself, and not with the words round it.
fn stated_answer(block: &Block) -> Option<&str> {
    let runs = block.spans.chunk_by(|a, b| a.style.is_emphasised == b.style.is_emphasised);
    let answer = runs.rev().find_map(|run| match run {
        [Span { text, style }] if style.is_emphasised && style.is_code => Some(text.as_str()),
        _ => None,
    });
    answer.filter(|_| block.kind == Kind::Paragraph)
}

/// A list item whose first code could be an input, and which ends in what could be an answer.
fn worked_case(block: &Block) -> Option<Guess> {
    let [words @ .., answer, end] = &block.spans[..] else { return None };
    let code = words.iter().skip_while(|span| !span.style.is_code);
    let input: String = code.take_while(|s| s.style.is_code).map(|s| s.text.as_str()).collect();
    let is_case = matches!(block.kind, Kind::Item(_))
        && input.len() >= SHORTEST_INPUT
        && answer.style.is_code
        && (answer.style.is_emphasised || answer.text.parse::<i128>().is_ok())
        && end.text.trim() == ".";
    is_case.then(|| Guess { input: Some(input), answer: Some(answer.text.clone()) })
}

fn announced_block(introduction: &Block, block: &Block) -> Option<String> {
    let is_example = block.kind == Kind::Preformatted
        && introduction.kind == Kind::Paragraph
        && announces(introduction.text().trim().rsplit(". ").next()?);
    is_example.then(|| block.text())
}

/// As in "For example, suppose that your key is `abcdef`."
fn announced_code(block: &Block) -> Option<String> {
    block.spans.windows(2).find_map(|pair| {
        let is_input = pair[1].style.is_code && pair[1].text.len() >= SHORTEST_INPUT;
        (is_input && announces(pair[0].text.rsplit(". ").next()?)).then(|| pair[1].text.clone())
    })
}

fn announces(sentence: &str) -> bool {
    let sentence = sentence.to_lowercase();
    let has_any = |phrases: &[&str]| phrases.iter().any(|phrase| sentence.contains(phrase));
    has_any(&ANNOUNCES) && !has_any(&REFERS_BACK)
}

/// Whether `text` has only the kinds of character that `input` has.
fn looks_like(text: &str, input: &str) -> bool {
    let kind = |c: char| match c {
        'a'..='z' => 'a',
        '0'..='9' => '0',
        _ => c,
    };
    let kinds = |text: &str| text.chars().map(kind).collect::<BTreeSet<_>>();
    kinds(text).is_subset(&kinds(input))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::html::sections;

    #[track_caller]
    fn assert_guess(html: &str, earlier: Option<&str>, expected: [Option<&str>; 2]) {
        let Guess { input, answer } = guess(&sections(html)[0].blocks, earlier);
        assert_eq!([input.as_deref(), answer.as_deref()], expected);
    }

    #[test]
    fn the_input_is_the_last_announced_block_before_the_answer() {
        let html = "<p>A sock:</p><pre>(_)</pre><p>For example:</p><pre>1</pre>\
            <p>Here is a larger example:</p><pre><code>1 &lt; <em>2</em>\n 3\n</code></pre>\
            <p>Consider the socks above, sorted:</p><pre>3 2 1</pre>\
            <p>Of <code><em>3</em></code> socks, <em><code>2</code></em> match.</p>\
            <p>For example:</p><pre>late</pre><p><em>How many of <code>9</code> match?</em></p>";
        assert_guess(html, None, [Some("1 < 2\n 3\n"), Some("2")]);
    }

    #[test]
    fn an_input_may_be_in_a_sentence_a_list_or_an_unannounced_block() {
        let sentence = "<p>Suppose your peg is <code>ab  cd</code>. It turns:</p><pre>cd ab</pre>";
        assert_guess(sentence, None, [Some("ab  cd"), None]);
        let list = "<p>Start at <code><em>0</em></code>.</p><p>For example:</p>\
            <ul><li><code><em>aa</em>bbc</code> scores <code>2</code>.</li>\
            <li><code>ddddd</code> is all <code>d</code>.</li></ul>";
        assert_guess(list, None, [Some("aabbc"), Some("2")]);
        let unannounced = "<pre>a</pre><p>This example has <code><em>1</em></code>.</p>";
        assert_guess(unannounced, None, [Some("a"), Some("1")]);
        assert_guess("<p>Count the <code>x</code>s.</p>", None, [None, None]);
    }

    #[test]
    fn part_2_keeps_the_input_unless_one_like_it_is_announced() {
        let html = |block| format!("<p>For example:<pre>{block}</pre><p><code><em>7</em></code>");
        assert_guess(&html("xy 34"), Some("ab 12"), [Some("xy 34"), Some("7")]);
        assert_guess(&html("xy -> 34"), Some("ab 12"), [Some("ab 12"), Some("7")]);
    }
}
