//! Adding lines to `examples.toml`. They are spliced into its text, because printing a parsed
//! document would change the user's line endings.

use std::ops::Range;

use anyhow::{Result, ensure};
use bridge::Part;
use bridge::examples::{Example, GUESS_COMMENT, read_listed};
use toml_edit::Value;

use crate::store::text_file::TextFile;

/// The examples of `toml`, or an error that calls it `name` if no line can be added to them.
pub fn entries(toml: &str, name: &str) -> Result<Vec<Example>> {
    let (examples, _) = read_listed(toml)?;
    let are_tables = examples.iter().all(|example| example.end.is_some());
    ensure!(are_tables, "{name} does not use [[example]], so it is left as it is");
    Ok(examples)
}

pub fn add_answer(file: &mut TextFile, entry: &Example, part: Part, answer: &str) {
    file.splice(place(&file.text, entry, part), &answer_line(part, answer));
}

pub fn add_example(file: &mut TextFile, input: &str, part: Part, answer: &str) {
    let input = Value::from(if input.contains('\n') { format!("{input}\n") } else { input.into() });
    file.append(&format!("\n[[example]]\ninput = {input}\n{}", answer_line(part, answer)));
}

/// The template's `# part1 = 0` among the comments after `entry`'s values, or else their start.
fn place(toml: &str, entry: &Example, part: Part) -> Range<usize> {
    let end = entry.end.unwrap_or(toml.len());
    let first = toml[end..].find('\n').map_or(toml.len(), |at| end + at + 1);
    let mut start = first;
    for line in toml[first..].split_inclusive('\n').take_while(|line| line.starts_with('#')) {
        if line.trim_end() == format!("# part{part} = 0") {
            return start..start + line.len();
        }
        start += line.len();
    }
    first..first
}

fn answer_line(part: Part, answer: &str) -> String {
    // As a number only if it reads back the same, which 007 would not.
    let number = answer.parse::<i64>().ok().filter(|number| number.to_string() == answer);
    let value = number.map_or(answer.into(), Value::from);
    format!("part{part} = {value} # {GUESS_COMMENT}: check it")
}
