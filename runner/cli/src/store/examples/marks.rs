//! The comments in `examples.toml` that remember which parts have been guessed. A part is guessed
//! only once, so what the user then removes stays removed.

use bridge::Part;
use bridge::examples::GUESS_COMMENT;

use crate::store::text_file::TextFile;

const ON_THE_TEXT: &str = "# example.txt is a guess";

pub fn is_guessed(toml: &str, part: Part) -> bool {
    let has_line = |start: &str| toml.lines().any(|line| line.trim_start().starts_with(start));
    has_line(&on_the_answers(part)) || part == Part::One && has_line(ON_THE_TEXT)
}

/// Says that `example.txt` is a guess, which also stands for the answers to part 1.
pub fn mark_the_text(toml: &mut TextFile) {
    let line = format!("# example.txt is {GUESS_COMMENT}: check it. {}", keep_it(Part::One));
    toml.splice(0..0, &line);
}

pub fn mark_the_answers(toml: &mut TextFile, part: Part) {
    toml.append(&format!("\n{}. {}", on_the_answers(part), keep_it(part)));
}

fn on_the_answers(part: Part) -> String {
    format!("# Part {part} has been guessed")
}

fn keep_it(part: Part) -> String {
    format!("Keep this line, or part {part} is guessed again.")
}
