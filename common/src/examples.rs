//! A day's tests, a line each.
//!
//! ```no_run
//! # use common::{Part, examples};
//! # fn tests<Solution: common::Puzzle + 'static>() {
//! examples::check::<Solution>();
//! let picture = examples::last_frame::<Solution>(Part::One); // for `insta::assert_snapshot!`
//! # }
//! ```

use std::fs;
use std::path::Path;
use std::thread;

use crate::picture::Frame;
use crate::worker::{Day, EXAMPLES_LINE, Fault, Kind, STACK_BYTES, Text};
use crate::{Answer, Input, Part, Puzzle};

/// Panics unless the day gives every answer in its `examples.toml`, and every outcome in its
/// `tests/cases/expected.tsv`. Both files are optional, and an example passes a part that is not
/// written yet.
///
/// The table's heading starts with `file`. Each other row has a file's name and an outcome for each part, with
/// tabs between. An outcome is an answer, or an error as JSON names it: `no_solution`, `bad_input`,
/// or `bad_input:7` to require line 7.
#[track_caller]
pub fn check<P: Puzzle + 'static>() {
    let day = Day::of::<P>();
    let run = move || Ok([wrong_examples(&day)?, wrong_cases(&day)?].concat());
    let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(run);
    let mistakes = or_panic(thread.expect("a thread starts").join().expect("the files are read"));
    assert!(mistakes.is_empty(), "{}", mistakes.join("\n"));
}

/// The first example, parsed with its settings, to take a snapshot of a grid from.
#[track_caller]
pub fn parsed<P: Puzzle + 'static>() -> P {
    parsed_for(Part::One)
}

/// The picture that `part` ends with, on the first example that is for that part.
#[track_caller]
pub fn last_frame<P: Puzzle + 'static>(part: Part) -> Frame {
    let puzzle = parsed_for::<P>(part);
    let animation = puzzle
        .show(part)
        .expect("the part should call `picture::record`, or the day implement `show`");
    animation.frame(animation.frame_count() - 1)
}

#[track_caller]
fn parsed_for<P: Puzzle + 'static>(part: Part) -> P {
    let day = Day::of::<P>();
    let about = day.about();
    let examples = or_panic(about.examples());
    let example = examples.iter().find(|example| example.is_for(part)).unwrap_or(&examples[0]);
    let input = or_panic(day.input(&about.text(example, part)));
    let puzzle = P::parse(&input).expect("the example parses");
    or_panic(day.check_settings(&input));
    puzzle
}

fn wrong_examples(day: &Day) -> Result<Vec<String>, Fault> {
    let (about, mut mistakes) = (day.about(), Vec::new());
    if about.examples_toml.is_empty() && fs::metadata("examples.toml").is_ok_and(|f| f.len() > 0) {
        mistakes.push(format!("examples.toml needs this in `impl Puzzle`: {EXAMPLES_LINE}"));
    }
    for example in about.examples()? {
        // Even with no answer to check, a setting can be misspelt.
        let input = day.input(&about.text(&example, Part::One))?;
        if !input.settings.is_empty() && day.parse(&input).is_ok() {
            day.check_settings(&input)?;
        }
        for part in Part::BOTH {
            let Some(expected) = example.answer(part) else { continue };
            let actual = match solve(day, &about.text(&example, part), part) {
                Ok(answer) if answer.agrees_with(expected) => continue,
                Err(Fault { kind: Kind::Unsolved | Kind::NotOffered, .. }) => continue,
                Ok(answer) => answer.text().to_owned(),
                Err(fault) => fault.to_string(),
            };
            let number = example.number;
            mistakes
                .push(format!("example {number} part {part}: expected {expected}, got {actual}"));
        }
    }
    Ok(mistakes)
}

fn wrong_cases(day: &Day) -> Result<Vec<String>, Fault> {
    // Cargo runs a crate's tests in the crate's folder.
    let folder = Path::new("tests/cases");
    if !folder.join("expected.tsv").exists() {
        return Ok(Vec::new());
    }
    let read = |file: &str| match fs::read(folder.join(file)) {
        Ok(bytes) => Ok(Input::new(bytes)),
        Err(error) => Err(Fault::new(Kind::Io, format!("cannot read tests/cases/{file}: {error}"))),
    };
    let (about, mut mistakes) = (day.about(), Vec::new());
    let examples = about.examples()?;
    for row in
        read("expected.tsv")?.lines().filter(|row| !row.is_empty() && !row.starts_with("file\t"))
    {
        let [file, part1, part2, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            mistakes.push(format!("expected a file and two outcomes, with tabs between: {row}"));
            continue;
        };
        let input = read(file)?;
        for (part, expected) in Part::BOTH.into_iter().zip([part1, part2]) {
            let actual = match solve(day, &about.recognise(&examples, &input, part), part) {
                Ok(answer) if answer.agrees_with(expected) => continue,
                Err(fault) if is_named(&fault, expected) => continue,
                Ok(answer) => answer.text().to_owned(),
                Err(fault) => fault.to_string(),
            };
            mistakes.push(format!("{file} part {part}: expected {expected}, got {actual}"));
        }
    }
    Ok(mistakes)
}

fn is_named(fault: &Fault, outcome: &str) -> bool {
    // A year's last day has no part 2, and so no outcome for it.
    let name = if fault.kind == Kind::NotOffered { "" } else { fault.kind.name() };
    outcome == name || fault.position.is_some_and(|(line, _)| outcome == format!("{name}:{line}"))
}

fn solve(day: &Day, text: &Text, part: Part) -> Result<Answer, Fault> {
    let input = day.input(text)?;
    let parsed = day.parse(&input)?;
    day.check_settings(&input)?;
    parsed.solve(part)
}

#[track_caller]
fn or_panic<T>(result: Result<T, Fault>) -> T {
    match result {
        Ok(value) => value,
        Err(fault) => panic!("{fault}"),
    }
}
