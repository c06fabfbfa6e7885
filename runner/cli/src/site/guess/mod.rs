//! Guessing a part's examples and their answers from the way that puzzles are worded.
//!
//! A part works through one example and ends on its answer, or lists short ones: "`abc` scores
//! `3`." A wrong pair holds a right solution back, so a rule that is in doubt gives nothing.

mod answer;
mod input;
mod moving_on;
mod sentence;
#[cfg(test)]
mod tests;

use itertools::Itertools;

use crate::prose::{Block, Kind};
use answer::{Conclusion, Question};
use moving_on::moves_on;
use sentence::{Sentence, sentences};

#[derive(Clone)]
pub struct Guess {
    pub input: String,
    pub answer: Option<String>,
}

/// Part 1's examples. If no rule is sure of one, an input alone is still of use, and misleads less.
pub fn part_1(blocks: &[Block]) -> Vec<Guess> {
    let sure = guess(blocks, None);
    if sure.is_empty() { input_alone(blocks) } else { sure }
}

/// Part 2's examples, given the text of both parts.
pub fn part_2(first: &[Block], second: &[Block]) -> Vec<Guess> {
    let sure = guess(first, None);
    let found = guess(second, Some(&sure));
    if !sure.is_empty() || !found.is_empty() {
        return found;
    }
    // An unsure input gets no answer, but it shows what part 2's own example would look like.
    let unsure = input_alone(first);
    let mut own = guess(second, Some(&unsure));
    own.retain(|guess| unsure.iter().all(|earlier| earlier.input != guess.input));
    own
}

fn input_alone(blocks: &[Block]) -> Vec<Guess> {
    Vec::from_iter(input::first_announced(blocks).map(|input| Guess { input, answer: None }))
}

/// The examples of `blocks`. For part 2, `part_1` is what was guessed for part 1.
fn guess(blocks: &[Block], part_1: Option<&[Guess]>) -> Vec<Guess> {
    let question = Question::of(blocks);
    // The rules come before the example, and have values too. Part 2 may not mention its example.
    let is_on_example = |s: &Sentence| s.says(&["example"]) || s.says(&input::ANNOUNCES);
    let start = blocks.iter().position(|block| sentences(block).iter().any(is_on_example));
    let follows_rules = |found: &Conclusion| start.is_some_and(|start| start <= found.at);
    let conclusion = answer::emphasised(blocks)
        .filter(|found| part_1.is_some() || follows_rules(found))
        .or_else(|| answer::plain(blocks, &question).filter(follows_rules));
    let end = conclusion.as_ref().map(|conclusion| conclusion.at + 1);
    let worked = &blocks[..end.unwrap_or(blocks.len())];
    let input = match part_1 {
        None => input::first(worked),
        Some(earlier) => input::second(worked, &earlier.iter().map(|g| &*g.input).collect_vec()),
    };
    // An answer may lead into its own input, as in "This one gives `3`:", or just into a picture.
    let below = blocks[worked.len()..].iter().take_while(|b| b.kind == Kind::Preformatted).count();
    let input = input.filter(|input| !moves_on(&blocks[..worked.len() + below], input, &question));
    let worked = input.map(|input| Guess { input, answer: conclusion.and_then(|c| c.answer) });

    let listed = last_list(blocks, end.unwrap_or(0), &question);
    let mut guesses = match worked {
        // Beside an input of several lines, a list has only pieces of inputs.
        Some(worked) if worked.answer.is_some() && worked.input.trim().contains('\n') => {
            vec![worked]
        }
        Some(worked) if listed.is_empty() => vec![worked],
        _ => {
            let all = worked.filter(|worked| worked.answer.is_some()).into_iter().chain(listed);
            all.unique_by(|guess| guess.input.trim().to_owned()).collect()
        }
    };
    for guess in &mut guesses {
        guess.answer.take_if(|answer| question.is_asked_with(answer));
    }
    guesses
}

/// The examples in the list that closes a part, if it starts at `earliest` or later.
fn last_list(blocks: &[Block], earliest: usize, question: &Question) -> Vec<Guess> {
    let end = blocks.iter().rposition(|b| b.kind != Kind::Paragraph).map_or(0, |at| at + 1);
    let start = blocks[..end].iter().rposition(|b| b.kind != Kind::Item(0)).map_or(0, |at| at + 1);
    // After a sentence that gives an input, a list has the steps of that one example.
    let is_announced = input::introduction(blocks, start)
        .is_some_and(|sentence| sentence.says(&["example"]) && sentence.quotes.is_empty());
    let cases = answer::listed(&blocks[start..end], question);
    let are_distinct = cases.iter().map(|(input, _)| input).all_unique();
    if start < earliest || !is_announced || cases.len() < 2 || !are_distinct {
        return Vec::new();
    }
    cases.into_iter().map(|(input, answer)| Guess { input, answer: Some(answer) }).collect()
}
