//! Reading `examples.toml`.

use std::sync::{Arc, OnceLock};

use toml_edit::{Document, Item, TableLike, Value};

use super::fault::{Fault, Kind};
use crate::setting::Setting;
use crate::{Input, ParseError, Part};

/// The line of a day's `impl Puzzle` that builds the file in.
pub const EXAMPLES_LINE: &str = r#"const EXAMPLES: &str = include_str!("../examples.toml");"#;

/// One `[[example]]`.
#[derive(Clone, Debug, Default)]
pub struct Example {
    /// Its place in the file, from 1.
    pub number: usize,
    /// Without one, the example is `example.txt`.
    pub(super) input: Option<String>,
    answers: [Option<String>; 2],
    pub(super) settings: Vec<Setting>,
}

impl Example {
    /// The answer that the file gives for `part`.
    pub fn answer(&self, part: Part) -> Option<&str> {
        self.answers[part as usize - 1].as_deref()
    }

    /// An example is for the parts that it has an answer for, or for both if it has none.
    pub fn is_for(&self, part: Part) -> bool {
        self.answer(part).is_some() || self.answers == [None, None]
    }
}

/// The text of an `examples.toml`.
pub(super) struct ExampleFile<'a>(pub &'a str);

impl ExampleFile<'_> {
    /// There is always one: a file with no example stands for `example.txt`, with no answers.
    pub fn examples(&self) -> Result<Vec<Example>, Fault> {
        let document = Document::parse(self.0).map_err(|error| {
            let is_too_large = error.message().contains("overflow");
            let hint = if is_too_large { "; put it in quotes" } else { "" };
            self.fault(error.span().unwrap_or_default().start, format!("{}{hint}", error.message()))
        })?;
        let mut examples = Vec::new();
        for (key, offset, item) in entries(document.as_table()) {
            let tables = item.clone().into_array_of_tables().ok().filter(|_| key == "example");
            let tables = tables.ok_or_else(|| {
                self.fault(offset, format!("expected [[example]], in two brackets, above `{key}`"))
            })?;
            for table in &tables {
                examples.push(self.example(examples.len() + 1, table)?);
            }
        }
        if examples.is_empty() {
            examples.push(Example { number: 1, ..Example::default() });
        }
        Ok(examples)
    }

    fn example(&self, number: usize, table: &dyn TableLike) -> Result<Example, Fault> {
        let mut example = Example { number, ..Example::default() };
        for (key, offset, item) in entries(table) {
            let expected = |what| self.fault(offset, format!("`{key}` has to be {what}"));
            let answer = || match item.as_value() {
                Some(Value::String(text)) => Ok(Some(text.value().clone())),
                Some(Value::Integer(number)) => Ok(Some(number.value().to_string())),
                _ => Err(expected("a whole number or a string")),
            };
            match key {
                "input" => {
                    example.input = Some(item.as_str().ok_or_else(|| expected("a string"))?.into());
                }
                "part1" => example.answers[0] = answer()?,
                "part2" => example.answers[1] = answer()?,
                "settings" => {
                    let table = item.as_table_like();
                    let table = table.ok_or_else(|| expected("a table, such as { steps = 6 }"))?;
                    example.settings = self.settings(table)?;
                }
                _ => {
                    let known = "input, part1, part2 or settings";
                    return Err(self.fault(offset, format!("expected {known}, found `{key}`")));
                }
            }
        }
        Ok(example)
    }

    fn settings(&self, table: &dyn TableLike) -> Result<Vec<Setting>, Fault> {
        let mut settings = Vec::new();
        for (name, offset, item) in entries(table) {
            let value = match item.as_value() {
                Some(Value::String(text)) => text.value().clone(),
                Some(Value::Integer(number)) => number.value().to_string(),
                Some(Value::Float(number)) => number.value().to_string(),
                Some(Value::Boolean(truth)) => truth.value().to_string(),
                _ => {
                    let message = format!("`{name}` has to be a number, a string, true or false");
                    return Err(self.fault(offset, message));
                }
            };
            settings.push(Setting { name: name.into(), value, offset, outcome: OnceLock::new() });
        }
        Ok(settings)
    }

    /// Fails unless each setting of `input` has been read, as a type that it fits.
    pub fn check_settings(&self, input: &Input) -> Result<(), Fault> {
        for Setting { name, value, offset, outcome } in Arc::as_ref(&input.settings) {
            let message = match outcome.get() {
                Some(Ok(())) => continue,
                Some(Err(why)) => format!("the setting `{name}` cannot be {value}: {why}"),
                None => format!("`parse` never reads a setting named `{name}`"),
            };
            return Err(self.fault(*offset, message));
        }
        Ok(())
    }

    /// The position goes in the message, since a fault's own is a place in the puzzle's input.
    fn fault(&self, offset: usize, message: impl Into<String>) -> Fault {
        let error = ParseError::at(self.0, self.0.floor_char_boundary(offset), message.into());
        let excerpt = error.excerpt().map(str::to_owned);
        Fault { excerpt, ..Fault::new(Kind::Failed, format!("examples.toml:{error}")) }
    }
}

/// Each key, where it starts, and its value.
fn entries(table: &dyn TableLike) -> impl Iterator<Item = (&str, usize, &Item)> {
    table.iter().map(|(key, item)| {
        let span = table.key(key).and_then(|key| key.span());
        (key, span.unwrap_or_default().start, item)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_example_is_for_the_parts_that_it_answers_or_else_for_both() {
        let text = "[[example]]\npart1 = '016'\n[[example]]\npart2 = 1_000\n[[example]]\n";
        let examples = ExampleFile(text).examples().unwrap();
        let parts = examples.iter().map(|example| Part::BOTH.map(|part| example.is_for(part)));
        assert_eq!(parts.collect::<Vec<_>>(), [[true, false], [false, true], [true, true]]);
        assert_eq!(examples[0].answer(Part::One), Some("016"));
        assert_eq!(examples[1].answer(Part::Two), Some("1000"));
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        let mistakes = [
            ("[[example]]\n\nprat1 = 1", "3:1: expected input, part1, part2 or settings"),
            ("\n[example]\npart1 = 1", "2:2: expected [[example]]"),
            ("[[examples]]", "1:3: expected [[example]]"),
            ("# none\npart1 = 1", "2:1: expected [[example]]"),
            ("[[example]]\npart2 = 1.5", "2:1: `part2` has to be a whole number"),
            ("[[example]]\ninput = 12", "2:1: `input` has to be a string"),
            ("[[example]]\nsettings = 3", "2:1: `settings` has to be a table"),
            ("[[example]]\nsettings = { size = [1] }", "2:14: `size` has to be a number"),
            ("[[example]]\npart1 = 1\npart1 = 2", "3:1: duplicate key"),
            ("[[example]]\npart1 = 18446744073709551615", "2:9: integer number overflowed; put it"),
            ("[[example]]\npart1 = ABC", "2:9: "),
        ];
        for (text, expected) in mistakes {
            let message = ExampleFile(text).examples().unwrap_err().message;
            assert!(message.starts_with(&format!("examples.toml:{expected}")), "{message}");
        }
    }
}
