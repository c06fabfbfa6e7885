//! A block's sentences, with what they quote set apart from their words.

use crate::prose::Block;

/// Stands for each quote among a sentence's words.
pub const QUOTE: char = '\u{fffc}';

#[derive(Default)]
pub struct Sentence {
    /// In lower case.
    pub words: String,
    /// Its code, and its numbers that are emphasised alone.
    pub quotes: Vec<String>,
}

impl Sentence {
    pub fn says(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.words.contains(phrase))
    }

    pub fn each_word(&self) -> impl Iterator<Item = &str> {
        self.words.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
    }

    /// Unlike [`Sentence::says`], it looks for whole words.
    pub fn has_one_of(&self, words: &[&str]) -> bool {
        self.each_word().any(|word| words.contains(&word))
    }
}

/// Leaves out what is struck out, and asides in brackets unless they speak of an example.
pub fn sentences(block: &Block) -> Vec<Sentence> {
    let mut all = Vec::new();
    let mut sentence = Sentence::default();
    let mut open_asides = 0;
    let spans: Vec<_> = block.spans.iter().filter(|span| !span.style.is_struck).collect();
    for run in spans.chunk_by(|a, b| a.style.is_code && b.style.is_code) {
        let text: String = run.iter().map(|span| span.text.as_str()).collect();
        if run[0].style.is_code || run[0].style.is_emphasised && is_number(&text) {
            if open_asides == 0 {
                sentence.words.push(QUOTE);
                sentence.quotes.push(text.trim().into());
            }
            continue;
        }
        for (at, c) in text.char_indices() {
            let rest = &text[at + c.len_utf8()..];
            let is_on_an_example = || rest.split(')').next().is_some_and(|s| s.contains("example"));
            match c {
                '(' if open_asides > 0 || !is_on_an_example() => open_asides += 1,
                ')' if open_asides > 0 => open_asides -= 1,
                _ if open_asides > 0 || c == QUOTE => {}
                _ => sentence.words.push(c.to_ascii_lowercase()),
            }
            if open_asides == 0 && ".?!".contains(c) && !rest.starts_with(char::is_alphanumeric) {
                all.push(std::mem::take(&mut sentence));
            }
        }
    }
    all.push(sentence);
    all.retain(|sentence| sentence.words.contains(|c: char| c == QUOTE || c.is_alphabetic()));
    all
}

pub fn is_number(text: &str) -> bool {
    text.parse::<i128>().is_ok()
}
