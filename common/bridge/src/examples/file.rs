//! Reading `examples.toml`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::{Arc, OnceLock};

use serde::Deserialize;
use serde_spanned::Spanned;

use super::{Example, Expected, GUESS_COMMENT};
use crate::text::Setting;
use crate::{Diagnostic, ParseError, clean};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    solved: bool,
    #[serde(default)]
    example: Vec<Entry>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Entry {
    input: Option<String>,
    part1: Option<Spanned<AnswerValue>>,
    part2: Option<Spanned<AnswerValue>>,
    settings: BTreeMap<Spanned<String>, SettingValue>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "an answer has to be a whole number or a string")]
enum AnswerValue {
    Number(i64),
    Text(String),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a setting has to be a number, a string, true or false")]
enum SettingValue {
    Integer(i64),
    Float(f64),
    Truth(bool),
    Text(String),
}

/// The examples, of which there is always one, and whether the file says `solved = true`.
pub(super) fn read(toml: &str) -> Result<(Vec<Example>, bool), Diagnostic> {
    let mut file: File = toml_edit::de::from_str(toml).map_err(|error| {
        let hint = match error.message() {
            message if message.contains("overflow") => "; put it in quotes",
            message if message.contains("a sequence") => "; write [[example]], in two brackets",
            _ => "",
        };
        mistake(toml, error.span().unwrap_or_default().start, format!("{}{hint}", error.message()))
    })?;
    if file.example.is_empty() {
        file.example.push(Entry::default());
    }
    let examples = file.example.into_iter().zip(1..).map(|(entry, number)| Example {
        number,
        input: entry.input.map(|input| Arc::new(clean(input.as_bytes()))),
        answers: [entry.part1, entry.part2].map(|answer| Some(expected(toml, answer?))),
        settings: entry
            .settings
            .into_iter()
            .map(|(name, value)| setting(toml, name, value))
            .collect(),
    });
    Ok((examples.collect(), file.solved))
}

fn expected(toml: &str, value: Spanned<AnswerValue>) -> Expected {
    let (before, after) = toml.split_at(value.span().end);
    let is_guess = after.lines().next().is_some_and(|comment| comment.contains(GUESS_COMMENT));
    let answer = match value.into_inner() {
        AnswerValue::Number(number) => number.to_string(),
        AnswerValue::Text(text) => text,
    };
    Expected { answer, guessed_on_line: is_guess.then(|| before.lines().count()) }
}

fn setting(toml: &str, name: Spanned<String>, value: SettingValue) -> Setting {
    let value = match value {
        SettingValue::Integer(number) => number.to_string(),
        SettingValue::Float(number) => number.to_string(),
        SettingValue::Truth(truth) => truth.to_string(),
        SettingValue::Text(text) => text,
    };
    let place = mistake(toml, name.span().start, "");
    Setting { name: name.into_inner(), value, place, outcome: OnceLock::new() }
}

/// The position goes in the message, since a diagnostic's own is a place in the puzzle's input.
fn mistake(toml: &str, offset: usize, message: impl Display) -> Diagnostic {
    let error = ParseError::at(toml, toml.floor_char_boundary(offset), message);
    let excerpt = error.excerpt().map(str::to_owned);
    Diagnostic { excerpt, ..Diagnostic::failed(format!("examples.toml:{error}")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_is_named_with_its_line() {
        let mistakes = [
            ("[[example]]\n\nprat1 = 1", "3:1: unknown field `prat1`, expected one of `input`"),
            ("\n[example]\npart1 = 1", "2:1: invalid type: map, expected a sequence; write [[ex"),
            ("[[examples]]", "1:3: unknown field `examples`"),
            ("# none\npart1 = 1", "2:1: unknown field `part1`"),
            ("[[example]]\npart2 = 1.5", "2:9: an answer has to be a whole number"),
            ("[[example]]\ninput = 12", "2:9: invalid type: integer `12`, expected a string"),
            ("[[example]]\nsettings = 3", "2:12: invalid type: integer `3`, expected a map"),
            ("[[example]]\nsettings = { size = [1] }", "2:21: a setting has to be a number"),
            ("[[example]]\npart1 = 1\npart1 = 2", "3:1: duplicate key"),
            ("[[example]]\npart1 = 18446744073709551615", "2:9: integer number overflowed; put it"),
            ("[[example]]\npart1 = ABC", "2:9: "),
        ];
        for (text, expected) in mistakes {
            let message = read(text).err().unwrap().message;
            assert!(message.starts_with(&format!("examples.toml:{expected}")), "{message}");
        }
    }

    /// Users keep these files, so each form must open in every release.
    #[test]
    fn every_form_of_table_and_value_opens() {
        let forms = [
            "[[example]]\npart1 = 0x10\nsettings = { a = 1, b = 0.5, c = true, d = 'x' }",
            "[[example]]\npart1 = '16'\n[example.settings]\na = 1\nb = 0.5\nc = true\nd = 'x'",
            "[[example]]\npart1 = 16\nsettings.a = 1\nsettings.b = 5e-1\nsettings.c = true\nsettings.d = 'x'",
            "example = [{ part1 = 16, settings = { a = 1, b = 0.5, c = true, d = 'x' } }]",
        ];
        for toml in forms {
            let example = read(toml).unwrap().0.remove(0);
            assert_eq!(example.answers[0].as_ref().unwrap().answer, "16");
            let values: Vec<_> = example.settings.iter().map(|setting| &*setting.value).collect();
            assert_eq!(values, ["1", "0.5", "true", "x"]);
        }
    }

    #[test]
    fn a_guess_is_known_by_the_comment_on_its_line() {
        let toml = format!("[[example]]\npart1 = 1\npart2 = 2 # {GUESS_COMMENT}: check it");
        let example = read(&toml).unwrap().0.remove(0);
        assert_eq!(example.answers.map(|answer| answer.unwrap().guessed_on_line), [None, Some(3)]);
    }
}
