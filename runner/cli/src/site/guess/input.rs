//! Finding the input of the example that a part works through.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::sentence::{QUOTE, Sentence, is_number, sentences};
use crate::prose::{Block, Kind};

pub const ANNOUNCES: [&str; 7] = [
    "for example",
    "for instance",
    "an example",
    // Another, larger or simpler one.
    "er example",
    "suppose",
    "consider",
    "might look like",
];
const SUPPOSES: [&str; 3] = ["suppose", "consider", "example, if"];
/// What "would" happen is a result, and not an input.
const RESULTS: [&str; 1] = ["would"];
const REFERS_BACK: [&str; 3] = ["above", "the same", "again"];
/// "Above" is not among these, since it may mean the nearest block.
pub const RETURNS: [&str; 5] =
    ["same example", "as above", "as before", "example from", "original"];

/// What puzzles count their steps in, as in the heading `== Round 2 ==`.
const STEPS: [&str; 6] = ["step", "round", "turn", "second", "minute", "day"];
/// A sentence that gives an input has one of these words, unless it is as short as "For example:".
const GIVES: [&str; 11] = [
    "suppose",
    "consider",
    "following",
    "given",
    "another",
    "different",
    "new",
    "larger",
    "smaller",
    "you",
    "your",
];
/// One that shows a drawing or a stage of some work may have those too, but with one of these.
pub const ILLUSTRATES: [&str; 16] = [
    "after",
    "later",
    "becomes",
    "final",
    "result",
    "step",
    "round",
    "minute",
    "turn",
    "diagram",
    "drawn",
    "drawing",
    "picture",
    "marked",
    "highlighted",
    "shown",
];

/// Shorter code in a sentence is a symbol or a small number, and not an input.
const SHORTEST_INPUT: usize = 3;

/// The last input that `blocks` announce. A block goes before code in a sentence.
pub fn first(blocks: &[Block]) -> Option<String> {
    if let Some(at) = last_announced(blocks)
        && !is_drawing(blocks, at)
    {
        // A second example has the form of the first. Anything else may be a picture of it.
        let text = blocks[at].text();
        let is_input = |&at: &usize| is_announced(blocks, at) && is_called_input(blocks, at);
        let earlier = (0..at).rfind(is_input).map(|at| blocks[at].text());
        let is_alike = earlier.is_none_or(|e| looks_like(&text, &e) || looks_like(&e, &text));
        return is_alike.then_some(text);
    }
    listed_lines(blocks).or_else(|| supposed(blocks)).or_else(|| unannounced(blocks))
}

/// The first block that is announced once the text has said "puzzle input".
pub fn first_announced(blocks: &[Block]) -> Option<String> {
    let start = blocks.iter().position(mentions_the_input)?;
    let at = (start..blocks.len()).find(|&at| is_announced(blocks, at))?;
    (!is_drawing(blocks, at)).then(|| blocks[at].text())
}

/// Part 1's input if it has only one among `earlier`, unless `blocks` announce another.
pub fn second(blocks: &[Block], earlier: &[&str]) -> Option<String> {
    let same_again = earlier.iter().exactly_one().ok().map(|&input| input.to_owned());
    let Some(at) = last_announced(blocks) else { return same_again };
    let text = blocks[at].text();
    let goes_on_to_say = |words| blocks[at..].iter().flat_map(sentences).any(|s| s.says(words));
    if same_again.as_ref().is_some_and(|input| input.contains(text.trim())) {
        return same_again;
    }
    let is_alike = |input: &&str| looks_like(&text, input) && !is_state_of(&text, input);
    let is_input = match earlier {
        // With no input to hold it against, only the page's own word tells it from a picture.
        [] => is_called_input(blocks, at) && !is_drawing(blocks, at),
        _ => earlier.iter().any(is_alike),
    };
    if is_input && is_given(blocks, at) {
        // It may only show a new rule, before the text returns to part 1's example.
        return (!goes_on_to_say(&RETURNS[..])).then_some(text);
    }
    // It is a picture or a new form of input, and only the text after it can tell which.
    same_again.filter(|_| goes_on_to_say(&REFERS_BACK[..]))
}

/// Whether the words before a block offer it as an input.
fn is_given(blocks: &[Block], at: usize) -> bool {
    let Some(sentence) = introduction(blocks, at) else { return false };
    let is_short = sentence.each_word().count() <= 4;
    (is_short || sentence.has_one_of(&GIVES)) && !sentence.has_one_of(&ILLUSTRATES)
}

/// Whether `text` could be `input` after some steps: it has the same outline, and is a grid or
/// has no character of its own.
fn is_state_of(text: &str, input: &str) -> bool {
    let outline = |text: &str| text.trim().lines().map(|line| line.trim_end().len()).collect_vec();
    let is_rearranged = !text.contains(' ') || text.trim().chars().all(|c| input.contains(c));
    outline(input).len() > 1 && outline(text) == outline(input) && is_rearranged
}

/// The sentence that leads into the block at `at`.
pub fn introduction(blocks: &[Block], at: usize) -> Option<Sentence> {
    sentences(blocks[..at].last().filter(|block| block.kind == Kind::Paragraph)?).pop()
}

fn announces(sentence: &Sentence) -> bool {
    sentence.says(&ANNOUNCES) && !sentence.says(&REFERS_BACK)
}

pub fn last_announced(blocks: &[Block]) -> Option<usize> {
    (0..blocks.len()).rfind(|&at| is_announced(blocks, at))
}

pub fn is_announced(blocks: &[Block], at: usize) -> bool {
    blocks[at].kind == Kind::Preformatted
        && introduction(blocks, at).is_some_and(|s| announces(&s) && !s.says(&RESULTS))
}

fn is_called_input(blocks: &[Block], at: usize) -> bool {
    blocks[..at].iter().rev().take(2).any(mentions_the_input)
}

fn mentions_the_input(block: &Block) -> bool {
    block.text().contains("puzzle input")
}

/// Whether the block shows one step after another, or is laid out for the eye and not in columns.
fn is_drawing(blocks: &[Block], at: usize) -> bool {
    let text = blocks[at].text();
    let heads_a_step = |line: &str| {
        let words = line.trim_matches(['=', '-', ':', ' ']).to_lowercase();
        words.split_once(' ').is_some_and(|(unit, count)| STEPS.contains(&unit) && is_number(count))
    };
    let is_narrated = text.contains("\nAfter ") || text.lines().any(heads_a_step);
    let values = |line: &str| line.split(' ').filter(|w| w.contains(char::is_alphanumeric)).count();
    let is_a_table = text.trim().contains('\n')
        && text.trim().lines().map(values).all_equal_value().is_ok_and(|columns| columns > 0);
    is_narrated || text.contains("   ") && !is_a_table && !is_called_input(blocks, at)
}

/// The code that starts each item of the last list, if the conclusion is about them together.
fn listed_lines(blocks: &[Block]) -> Option<String> {
    let end = 1 + blocks.iter().rposition(|block| block.kind != Kind::Paragraph)?;
    let start = 1 + blocks[..end].iter().rposition(|block| block.kind != Kind::Item(0))?;
    let sums_up = sentences(blocks[end..].last()?).iter().any(|s| s.says(&["above", "these"]));
    if end - start < 2 || !sums_up || !announces(&introduction(blocks, start)?) {
        return None;
    }
    let line = |item: &Block| {
        let sentence = sentences(item).into_iter().next()?;
        sentence.quotes.into_iter().next().filter(|_| sentence.words.starts_with(QUOTE))
    };
    Some(blocks[start..end].iter().map(line).collect::<Option<Vec<_>>>()?.join("\n"))
}

/// As in "Suppose that your key is `abc`." With more code, no one piece is the whole input.
fn supposed(blocks: &[Block]) -> Option<String> {
    let paragraphs = blocks.iter().filter(|block| block.kind == Kind::Paragraph);
    let supposes = |s: &Sentence| s.says(&SUPPOSES) && announces(s) && !s.quotes.is_empty();
    let quotes = paragraphs.flat_map(sentences).filter(supposes).flat_map(|s| s.quotes);
    quotes.unique().exactly_one().ok().filter(|quote| quote.len() >= SHORTEST_INPUT)
}

/// The first block, if its paragraph at least speaks of an example or of the input.
fn unannounced(blocks: &[Block]) -> Option<String> {
    let at = blocks.iter().position(|block| block.kind == Kind::Preformatted)?;
    let is_input = last_announced(blocks).is_none()
        && !introduction(blocks, at)?.says(&RESULTS)
        && (blocks[at - 1].text().contains("example") || mentions_the_input(&blocks[at - 1]))
        && !is_drawing(blocks, at);
    is_input.then(|| blocks[at].text())
}

/// Whether `text` has only the kinds of character that `input` has.
pub fn looks_like(text: &str, input: &str) -> bool {
    let kind = |c: char| match c {
        'a'..='z' => 'a',
        '0'..='9' => '0',
        _ => c,
    };
    let kinds = |text: &str| text.trim_end().chars().map(kind).collect::<BTreeSet<_>>();
    kinds(text).is_subset(&kinds(input))
}
