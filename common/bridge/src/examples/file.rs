//! Reading `examples.toml`.

use std::fmt::Display;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use toml_edit::{Document, Item, Key, TableLike, Value};

use super::{Example, Expected, GUESS_COMMENT};
use crate::text::Setting;
use crate::{Diagnostic, ParseError, clean};

type Result<T> = std::result::Result<T, Diagnostic>;

/// The examples that the file lists, and whether it says `solved = true`.
pub fn read(toml: &str) -> Result<(Vec<Example>, bool)> {
    let document = Document::parse(toml).map_err(|error| {
        let hint = if error.message().contains("overflow") { "; put it in quotes" } else { "" };
        mistake(toml, error.span(), format!("{}{hint}", error.message()))
    })?;
    let mut examples = Vec::new();
    let mut is_solved = false;
    for (name, item) in document.iter() {
        let expected = |what| mistake(toml, item.span(), format!("expected {what}"));
        match name {
            "solved" => is_solved = item.as_bool().ok_or_else(|| expected("true or false"))?,
            "example" => {
                let tables =
                    tables(item).ok_or_else(|| expected("[[example]], in two brackets"))?;
                for (table, number) in tables.into_iter().zip(1..) {
                    examples
                        .push(Example { end: end(item, number), ..example(toml, table, number)? });
                }
            }
            _ => return Err(unknown(toml, document.as_table(), name, "`solved` or [[example]]")),
        }
    }
    Ok((examples, is_solved))
}

/// From `[[example]]`, or from `example = [{ ... }]`.
fn tables(item: &Item) -> Option<Vec<&dyn TableLike>> {
    match item {
        Item::ArrayOfTables(tables) => Some(tables.iter().map(|table| table as _).collect()),
        _ => item.as_array()?.iter().map(|value| Some(value.as_inline_table()? as _)).collect(),
    }
}

fn end(examples: &Item, number: usize) -> Option<usize> {
    let table = examples.as_array_of_tables()?.get(number - 1)?;
    let values = table.get_values().into_iter().filter_map(|(_, value)| value.span());
    values.chain(table.span()).map(|span| span.end).max()
}

fn example(toml: &str, table: &dyn TableLike, number: usize) -> Result<Example> {
    let mut example = Example { number, ..Example::default() };
    for (name, item) in table.iter() {
        match name {
            "input" => {
                let text =
                    item.as_str().ok_or_else(|| mistake(toml, item.span(), "expected a string"))?;
                example.input = Some(Arc::new(clean(text.as_bytes())));
            }
            "part1" => example.answers[0] = Some(answer(toml, item)?),
            "part2" => example.answers[1] = Some(answer(toml, item)?),
            "settings" => example.settings = settings(toml, item)?.into(),
            _ => return Err(unknown(toml, table, name, "`input`, `part1`, `part2` or `settings`")),
        }
    }
    Ok(example)
}

fn answer(toml: &str, item: &Item) -> Result<Expected> {
    let answer = match item.as_value() {
        Some(Value::Integer(number)) => number.value().to_string(),
        Some(Value::String(text)) => text.value().clone(),
        _ => {
            let message = "an answer has to be a whole number or a string";
            return Err(mistake(toml, item.span(), message));
        }
    };
    let (before, after) = toml.split_at(item.span().unwrap_or_default().end);
    let is_guess = after.lines().next().is_some_and(|comment| comment.contains(GUESS_COMMENT));
    Ok(Expected { answer, guessed_on_line: is_guess.then(|| before.lines().count()) })
}

fn settings(toml: &str, item: &Item) -> Result<Vec<Setting>> {
    let table =
        item.as_table_like().ok_or_else(|| mistake(toml, item.span(), "expected a table"))?;
    let mut settings = Vec::new();
    for (name, item) in table.iter() {
        let value = match item.as_value() {
            Some(Value::Integer(number)) => number.value().to_string(),
            Some(Value::Float(number)) => number.value().to_string(),
            Some(Value::Boolean(truth)) => truth.value().to_string(),
            Some(Value::String(text)) => text.value().clone(),
            _ => {
                let message = "a setting has to be a number, a string, true or false";
                return Err(mistake(toml, item.span(), message));
            }
        };
        let place = mistake(toml, table.key(name).and_then(Key::span), "");
        settings.push(Setting { name: name.into(), value, place, outcome: OnceLock::new() });
    }
    Ok(settings)
}

fn unknown(toml: &str, table: &dyn TableLike, name: &str, known: &str) -> Diagnostic {
    let message = format!("unknown field `{name}`, expected {known}");
    mistake(toml, table.key(name).and_then(Key::span), message)
}

/// The position goes in the message, since a diagnostic's own is a place in the puzzle's input.
fn mistake(toml: &str, span: Option<Range<usize>>, message: impl Display) -> Diagnostic {
    let before = &toml[..toml.floor_char_boundary(span.unwrap_or_default().start)];
    // The excerpt would show the CR of a CRLF.
    let [toml, before] = [toml, before].map(|text| text.replace("\r\n", "\n"));
    let error = ParseError::at(&toml, before.len(), message);
    let excerpt = error.excerpt().map(str::to_owned);
    Diagnostic { excerpt, ..Diagnostic::failed(format!("examples.toml:{error}")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_is_named_with_its_line() {
        let mistakes = [
            ("[[example]]\n\nprat1 = 1", "3:1: unknown field `prat1`, expected `input`"),
            ("\n[example]\npart1 = 1", "2:1: expected [[example]], in two brackets"),
            ("[[examples]]", "1:3: unknown field `examples`"),
            ("# none\npart1 = 1", "2:1: unknown field `part1`"),
            ("[[example]]\npart2 = 1.5", "2:9: an answer has to be a whole number"),
            ("[[example]]\ninput = 12", "2:9: expected a string"),
            ("[[example]]\nsettings = 3", "2:12: expected a table"),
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
