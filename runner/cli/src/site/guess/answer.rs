//! Finding where a part gives an example's answer.

use itertools::Itertools;

use super::sentence::{QUOTE, Sentence, is_number, sentences};
use crate::prose::{Block, Kind, Span};

/// Words that any question may have, and so say nothing of its subject.
const FILLERS: [&str; 20] = [
    "all", "and", "are", "can", "does", "for", "have", "how", "many", "much", "that", "the",
    "this", "what", "which", "will", "with", "would", "you", "your",
];
const ASKS_FOR_A_NUMBER: [&str; 7] = ["how ", "number", "sum", "total", "value", "length", "score"];
/// What follows these is a reason or a detail, with numbers of its own.
const EXPLAINS: [&str; 4] = [":", ";", " because", " since"];

/// What a part asks. An answer without emphasis is believed only if it fits this.
#[derive(Default)]
pub struct Question {
    /// Its paragraph's place among the blocks.
    at: usize,
    /// The stems of its emphasised words.
    subject: Vec<String>,
    /// Its paragraph, up to the question mark.
    text: String,
    /// The sentences of that paragraph that ask.
    asking: Vec<Sentence>,
    wants_a_number: bool,
}

impl Question {
    pub fn of(blocks: &[Block]) -> Self {
        let asks = |block: &Block| block.kind == Kind::Paragraph && block.text().contains('?');
        let Some(at) = blocks.iter().rposition(asks) else {
            return Self { at: blocks.len(), ..Self::default() };
        };
        let emphasised = blocks[at].spans.iter().filter(|span| span.style.is_emphasised);
        let mut asking = sentences(&blocks[at]);
        asking.retain(|sentence| sentence.says(&["?"]));
        Self {
            at,
            subject: stems(&emphasised.map(|span| &span.text).join(" ").to_lowercase()),
            text: blocks[at].text().chars().take_while(|&c| c != '?').collect(),
            wants_a_number: asking.iter().any(|sentence| sentence.says(&ASKS_FOR_A_NUMBER)),
            asking,
        }
    }

    /// Whether the very sentence that asks has `value`. It is then a rule, however it is emphasised.
    pub fn is_asked_with(&self, value: &str) -> bool {
        self.asking.iter().any(|sentence| {
            let mut words = sentence.words.split_whitespace();
            sentence.quotes.iter().any(|quote| quote == value)
                || words.any(|word| word.trim_end_matches(['?', ',']) == value)
        })
    }

    fn is_subject_of(&self, sentence: &Sentence) -> bool {
        sentence.says(&["answer"])
            || stems(&sentence.words).iter().any(|stem| self.subject.contains(stem))
    }

    /// A value that the question itself has is one of the rules, as in "after `10` days".
    fn repeats(&self, quote: &str) -> bool {
        self.text.split(|c: char| !c.is_alphanumeric()).any(|word| word == quote)
    }

    /// `quote` or the result of its equation, if that is of the kind that is asked for.
    fn answer_in<'a>(&self, quote: &'a str) -> Option<&'a str> {
        let value = quote.rsplit(" = ").next()?.trim();
        let is_word = value.len() > 3 && value.chars().all(char::is_alphanumeric);
        (is_number(value) || is_word && !self.wants_a_number).then_some(value)
    }
}

fn stems(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphabetic());
    let words = words.filter(|word| word.len() > 2 && !FILLERS.contains(word));
    words.map(|word| word.trim_end_matches('s').chars().take(5).collect()).collect()
}

/// Where a worked example ends.
pub struct Conclusion {
    /// Its paragraph's place among the blocks.
    pub at: usize,
    /// None if it gives several, which the question goes on to combine.
    pub answer: Option<String>,
}

/// The last emphasised code in a paragraph.
pub fn emphasised(blocks: &[Block]) -> Option<Conclusion> {
    let paragraphs = blocks.iter().enumerate().filter(|(_, block)| block.kind == Kind::Paragraph);
    paragraphs.rev().find_map(|(at, block)| {
        let (before, answer) = emphasised_code(block)?;
        let is_one_of_several = before.ends_with(" and ");
        Some(Conclusion { at, answer: (!is_one_of_several).then(|| answer.into()) })
    })
}

/// The text before the last code that is emphasised for itself, and that code.
fn emphasised_code(block: &Block) -> Option<(&str, &str)> {
    let mut before = "";
    let mut found = None;
    for run in block.spans.chunk_by(|a, b| a.style.is_emphasised == b.style.is_emphasised) {
        if let [Span { text, style }] = run
            && style.is_emphasised
            && style.is_code
            && !style.is_struck
            // That would be a piece of longer code.
            && !before.ends_with(char::is_alphanumeric)
        {
            found = Some((before, text.trim()));
        }
        before = &run.last()?.text;
    }
    found
}

/// The last value in the paragraphs that close a part, if its sentence quotes nothing else and is
/// on the question's subject.
pub fn plain(blocks: &[Block], question: &Question) -> Option<Conclusion> {
    let closing = blocks.iter().enumerate().rev().take_while(|(_, b)| b.kind == Kind::Paragraph);
    for (at, block) in closing {
        let is_in_question = at >= question.at;
        for sentence in sentences(block).iter().rev().filter(|s| !s.words.ends_with(':')) {
            let is_symbol = |quote: &str| quote.len() == 1 && !is_number(quote);
            let quotes = sentence.quotes.iter().filter(|q| !is_symbol(q) && !question.repeats(q));
            let values = quotes.map(|quote| question.answer_in(quote)).unique().collect_vec();
            if values.iter().all(Option::is_none) || is_in_question && !sentence.says(&["example"])
            {
                continue;
            }
            let [Some(answer)] = values[..] else { return None };
            let fits = is_in_question || question.is_subject_of(sentence);
            return fits.then(|| Conclusion { at, answer: Some(answer.into()) });
        }
    }
    None
}

/// The inputs and answers in a list such as "`ab` and `ba` score `3`."
pub fn listed(items: &[Block], question: &Question) -> Vec<(String, String)> {
    let fits = |item: &Block| {
        emphasised_code(item).is_some() || sentences(item).iter().any(|s| question.is_subject_of(s))
    };
    if !items.iter().any(fits) {
        return Vec::new();
    }
    items.iter().filter_map(|item| cases(item, question)).flatten().collect()
}

/// An item's first code is an input, as is any joined to it by "and". Its last is the answer.
fn cases(item: &Block, question: &Question) -> Option<Vec<(String, String)>> {
    let sentence = sentences(item).into_iter().exactly_one().ok()?;
    let end = EXPLAINS.iter().filter_map(|mark| sentence.words.find(mark)).min();
    // Each quote, with the words that follow it.
    let claim = sentence.words[..end.unwrap_or(sentence.words.len())].split(QUOTE).skip(1);
    let quotes = sentence.quotes.iter().zip(claim).collect_vec();
    let count = 1 + quotes.iter().position(|&(_, words)| words != " and ")?;
    let (inputs, results) = quotes.split_at(count);
    let results = results.iter().filter(|(quote, _)| !question.repeats(quote)).collect_vec();
    // Among several numbers, the first may be only a piece of the input.
    if is_number(inputs[0].0) && inputs.len() + results.len() > 2 {
        return None;
    }
    let answer = match emphasised_code(item) {
        Some((_, answer)) if results.iter().any(|(quote, _)| quote.ends_with(answer)) => answer,
        _ => question.answer_in(results.last()?.0)?,
    };
    Some(inputs.iter().map(|&(input, _)| (input.clone(), answer.into())).collect())
}
