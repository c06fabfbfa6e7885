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
            || is_smaller && sentence.has_one_of("above earlier previous first full")
    })
}

/// Whether the block at `at` is a second input, or quotes one. `blocks` start with the first.
fn is_another_input(blocks: &[Block], at: usize, input: &str, question: &Question) -> bool {
    let is_alike = |text: &str| looks_like(text, input) && looks_like(input, text);
    let has_answer = |blocks| emphasised(blocks).or(plain(blocks, question)).is_some();
    if blocks[at].kind != Kind::Preformatted {
        let mut quotes = sentences(&blocks[at]).into_iter().flat_map(|sentence| sentence.quotes);
        let is_new = |quote: &str| is_alike(quote) && !is_number(quote) && !input.contains(quote);
        let opens_one = OPENS.iter().any(|words| blocks[at].text().starts_with(words));
        return has_answer(&blocks[..at]) && quotes.any(|quote| opens_one || is_new(&quote));
    }
    let (text, lead) = (blocks[at].text(), introduction(blocks, at).unwrap_or_default());
    // The answer leads into this block, so any one sign shows that it may be this block's own.
    if at + 1 == blocks.len() {
        let [text, input] = [&*text, input].map(str::to_lowercase);
        let is_akin = looks_like(&text, &input) || looks_like(&input, &text);
        return is_akin || is_announced(blocks, at) || has_answer(&blocks[..at - 1]);
    }
    let is_a_stage = lead.has_one_of(ILLUSTRATES) || lead.says(&["would", "above"]);
    // Each of these signs alone is common within one example.
    let signs = [has_answer(&blocks[..at]), is_alike(&text), !is_a_stage];
    signs.into_iter().filter(|&sign| sign).count() >= 2
}
