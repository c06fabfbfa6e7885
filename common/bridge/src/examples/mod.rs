//! A day's examples: which are for a part, whether a text is one, and whether an answer passes.

mod copies;
mod file;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Diagnostic, Part, Text, clean};
use copies::{is_copy, resembles};
pub use file::read as read_listed;

/// Follows what `new --fetch` writes into `examples.toml`, as a comment.
pub const GUESS_COMMENT: &str = "a guess from the puzzle's page";

#[derive(Serialize, Deserialize)]
pub struct Examples {
    /// Never empty: a file with no `[[example]]` stands for `example.txt`, with no answers.
    listed: Vec<Example>,
    /// It is an example even if the file does not list it.
    example_txt: Arc<String>,
    /// Whether the file says that every part is written.
    pub is_solved: bool,
}

/// One `[[example]]`.
#[derive(Default, Serialize, Deserialize)]
pub struct Example {
    /// Its place in the file, from 1.
    number: usize,
    /// Without one, it is `example.txt`.
    pub input: Option<Arc<String>>,
    answers: [Option<Expected>; 2],
    settings: Arc<[crate::text::Setting]>,
    /// The offset in the file at which a line can be added to it. An inline table has none.
    pub end: Option<usize>,
}

/// An example's answer.
#[derive(Clone, Serialize, Deserialize)]
pub struct Expected {
    pub answer: String,
    /// Its line in `examples.toml`, while a comment there marks it as a guess.
    pub guessed_on_line: Option<usize>,
}

/// One part, on one text.
#[derive(Clone)]
pub struct Task {
    pub part: Part,
    pub text: Text,
    /// The number of the example whose settings and answer apply.
    pub example: Option<usize>,
    pub expected: Option<Expected>,
}

impl Task {
    pub fn expected_answer(&self) -> Option<&str> {
        self.expected.as_ref().map(|expected| &*expected.answer)
    }

    /// What to add when the example fails, if its answer is only a guess.
    pub fn guess_warning(&self) -> Option<String> {
        let line = self.expected.as_ref()?.guessed_on_line?;
        Some(format!(
            "the answer on line {line} of examples.toml is {GUESS_COMMENT}, and may be what is wrong"
        ))
    }

    /// `tasks` in runs that need parsing only once.
    pub fn by_text(tasks: &[Self]) -> impl Iterator<Item = &[Self]> {
        tasks.chunk_by(|one, other| one.text.is_same_as(&other.text))
    }
}

impl Example {
    pub fn answer(&self, part: Part) -> Option<&str> {
        self.answers[part as usize - 1].as_ref().map(|expected| &*expected.answer)
    }

    /// An example is for the parts that it has an answer for, or for both if it has none.
    fn is_for(&self, part: Part) -> bool {
        self.answer(part).is_some() || self.answers.iter().all(Option::is_none)
    }
}

impl Examples {
    pub(crate) fn read(toml: &str, example_txt: &str) -> Result<Self, Diagnostic> {
        let (mut listed, is_solved) = file::read(&clean(toml.as_bytes()))?;
        if listed.is_empty() {
            listed.push(Example { number: 1, ..Example::default() });
        }
        Ok(Self { listed, example_txt: clean(example_txt.as_bytes()).into(), is_solved })
    }

    pub fn count(&self) -> usize {
        self.listed.len()
    }

    pub fn has_one_for(&self, part: Part) -> bool {
        self.listed.iter().any(|example| example.is_for(part))
    }

    /// The tasks of each example that is for any of `parts`, or `only` of the one with that number.
    /// If none is for them, the first runs them anyway.
    pub fn tasks(&self, parts: &[Part], only: Option<usize>) -> Vec<Vec<Task>> {
        let is_chosen = |example: &&Example| only.is_none_or(|number| number == example.number);
        let mut all = Vec::new();
        for example in self.listed.iter().filter(is_chosen) {
            let own_parts = parts.iter().filter(|&&part| example.is_for(part));
            let tasks: Vec<_> = own_parts.map(|&part| self.task(example, part)).collect();
            if !tasks.is_empty() {
                all.push(tasks);
            }
        }
        if all.is_empty()
            && let Some(first) = self.listed.iter().find(is_chosen)
        {
            all.push(parts.iter().map(|&part| self.task(first, part)).collect());
        }
        all
    }

    /// The tasks on a text from a file. A copy of an example runs as that example.
    pub fn tasks_on(&self, cleaned: String, parts: &[Part]) -> Vec<Task> {
        let text = Text::new(cleaned);
        let mut tasks = Vec::new();
        for &part in parts {
            let copies = self.listed.iter().filter(|e| is_copy(&text.cleaned, self.input(e)));
            // One text is often listed once for each part, with other settings.
            tasks.push(match copies.min_by_key(|example| !example.is_for(part)) {
                Some(example) => {
                    let mut task = self.task(example, part);
                    task.text.cleaned = Arc::clone(&text.cleaned);
                    task
                }
                None => Task { part, text: text.clone(), example: None, expected: None },
            });
        }
        tasks
    }

    /// What to add when the example with this number fails a part that it has no answer for.
    pub fn input_warning(&self, number: usize) -> String {
        let example = &self.listed[number - 1];
        let entry = format!("[[example]] number {number} in examples.toml");
        let (name, remedy) = match (number, &example.input) {
            (1, None) => ("example.txt", "empty that file"),
            _ => (&*entry, "delete that entry"),
        };
        if example.answers.iter().any(Option::is_some) {
            return format!(
                "{name} may not be an input for this part; without --part, it is skipped"
            );
        }
        format!("{name} states no answer, and may not be an input; to be rid of it, {remedy}")
    }

    /// Whether `task` is on an `example.txt` that has nothing in it. An `input = ""` is a real example.
    pub fn is_blank_file(&self, task: &Task) -> bool {
        let is_on_the_file = |number: usize| self.listed[number - 1].input.is_none();
        self.example_txt.is_empty() && task.example.is_some_and(is_on_the_file)
    }

    /// Whether `text` is one of the examples, however it was saved.
    pub fn include(&self, text: &str) -> bool {
        let inputs = self.listed.iter().filter_map(|example| example.input.as_ref());
        let mut examples = inputs.chain([&self.example_txt]);
        examples.any(|example| is_copy(text, example) || resembles(text, example))
    }

    fn input<'a>(&'a self, example: &'a Example) -> &'a Arc<String> {
        example.input.as_ref().unwrap_or(&self.example_txt)
    }

    fn task(&self, example: &Example, part: Part) -> Task {
        let cleaned = Arc::clone(self.input(example));
        Task {
            part,
            text: Text { cleaned, settings: Arc::clone(&example.settings) },
            example: Some(example.number),
            expected: example.answers[part as usize - 1].clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_example_is_for_the_parts_that_it_answers_or_else_for_both() {
        let toml = "[[example]]\npart1 = '016'\n[[example]]\npart2 = 1_000\n[[example]]\n";
        let all = Examples::read(toml, "a").unwrap().tasks(&Part::BOTH, None);
        let tasks = all.iter().flatten();
        let tasks = tasks.map(|t| (t.example.unwrap(), &**t.text.cleaned, t.expected_answer()));
        let expected =
            [(1, "a", Some("016")), (2, "a", Some("1000")), (3, "a", None), (3, "a", None)];
        assert_eq!(tasks.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_text_that_only_resembles_an_example_gets_neither_its_settings_nor_its_answer() {
        let toml = "[[example]]\npart1 = 7\nsettings = { size = 3 }";
        let examples = Examples::read(toml, "aB cd").unwrap();
        let run = |text: &str| {
            let task = examples.tasks_on(text.into(), &[Part::One]).remove(0);
            (examples.include(text), task.text.setting::<u8>("size"), task.expected.is_some())
        };
        assert_eq!(run("Day 5\naB cd "), (true, Some(3), true));
        assert_eq!(run("ab  cd"), (true, None, false));
        assert_eq!(run("aB ce"), (false, None, false));
    }
}
