//! Signs that the text has left an input behind, so that a later answer may be another example's.

use itertools::Itertools;

use super::answer::{Question, emphasised, plain};
use super::input::{ILLUSTRATES, RETURNS, introduction, is_announced, last_announced, looks_like};
use super::sentence::{is_number, sentences};
use crate::prose::{Block, Kind};

/// Any other word before "example", such as "first" or "larger", picks one of several.
const NEAREST: [&str; 7] = ["the", "this", "for", "an", "our", "above", "same"];
/// How a paragraph starts on a new example.
const OPENS: [&str; 3] = ["Another ", "Here is ", "For example, here "];

/// `blocks` end with the answer.
pub fn moves_on(blocks: &[Block], input: &str, question: &Question) -> bool {
    let start = blocks.iter().rposition(|block| block.text() == input).unwrap_or(0);
    points_elsewhere(blocks, start, input)
        || (start + 1..blocks.len())
            .any(|at| is_another_input(&blocks[start..], at - start, input, question))
}

/// Whether a sentence after the input, which is at `start`, refers to some other example.
fn points_elsewhere(blocks: &[Block], start: usize, input: &str) -> bool {
    let own = introduction(blocks, start).unwrap_or_default();
    let is_own = |name: &str| NEAREST.contains(&name) || own.says(&[&format!(" {name} example")]);
    let earlier = last_announced(&blocks[..start]).map(|at| blocks[at].text());
    // A block that is smaller than the one before it may only illustrate a rule.
    let is_smaller = earlier.as_ref().is_some_and(|earlier| earlier.len() > input.len());
    blocks[start..].iter().flat_map(sentences).any(|sentence| {
        let mut pairs = sentence.each_word().tuple_windows();
        let names_another = pairs.any(|(name, noun)| noun == "example" && !is_own(name));
        names_another && sentence.quotes != [input]
            || earlier.is_some() && sentence.says(&RETURNS)
            || is_smaller && sentence.has_one_of(&["above", "earlier", "previous", "first", "full"])
    })
}

/// Whether the block at `at` is a second input, or quotes one. `blocks` start with the first.
fn is_another_input(blocks: &[Block], at: usize, input: &str, question: &Question) -> bool {
    if blocks[at].kind != Kind::Preformatted {
        quotes_an_input(&blocks[at], input) && has_answer(&blocks[..at], question)
    } else if at + 1 == blocks.len() {
        may_own_the_answer(blocks, at, input, question)
    } else {
        shows_an_input(blocks, at, input, question)
    }
}

/// Whether `prose` has code that could be an input other than `input`.
fn quotes_an_input(prose: &Block, input: &str) -> bool {
    let opens_an_example = OPENS.iter().any(|words| prose.text().starts_with(words));
    let is_new =
        |quote: &str| are_alike(quote, input) && !is_number(quote) && !input.contains(quote);
    let mut quotes = sentences(prose).into_iter().flat_map(|sentence| sentence.quotes);
    quotes.any(|quote| opens_an_example || is_new(&quote))
}

/// The answer leads into the block at `at`, so any one sign shows that it may be that block's own.
fn may_own_the_answer(blocks: &[Block], at: usize, input: &str, question: &Question) -> bool {
    let text = blocks[at].text().to_lowercase();
    let input = input.to_lowercase();
    let is_akin = looks_like(&text, &input) || looks_like(&input, &text);
    is_akin || is_announced(blocks, at) || has_answer(&blocks[..at - 1], question)
}

/// For a block between the input and the answer. Each sign alone is common within one example, so
/// it takes two.
fn shows_an_input(blocks: &[Block], at: usize, input: &str, question: &Question) -> bool {
    let lead = introduction(blocks, at).unwrap_or_default();
    let is_a_stage = lead.has_one_of(&ILLUSTRATES) || lead.says(&["would", "above"]);
    let signs =
        [has_answer(&blocks[..at], question), are_alike(&blocks[at].text(), input), !is_a_stage];
    signs.into_iter().filter(|&sign| sign).count() >= 2
}

fn are_alike(one: &str, other: &str) -> bool {
    looks_like(one, other) && looks_like(other, one)
}

fn has_answer(blocks: &[Block], question: &Question) -> bool {
    emphasised(blocks).is_some() || plain(blocks, question).is_some()
}
