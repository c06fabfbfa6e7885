//! A day's examples: which are for a part, whether a text is one, and whether an answer passes.

mod copies;
mod file;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Answer, Diagnostic, Part, Text, clean};
use copies::{is_copy, resembles};

/// Follows what `new --fetch` writes into `examples.toml`, as a comment.
pub const GUESS_COMMENT: &str = "a guess from the puzzle's page";

/// For a day whose `examples.toml` is not built in.
pub const UNUSED_FILE: &str = "examples.toml is not used until `impl Puzzle` has: \
                               const EXAMPLES: &str = include_str!(\"../examples.toml\");";

#[derive(Serialize, Deserialize)]
pub struct Examples {
    /// Never empty: a file with no `[[example]]` stands for `example.txt`, with no answers.
    listed: Vec<Example>,
    /// For each part. It is an example even if the file does not list it.
    example_txt: [Arc<String>; 2],
    /// Whether the day has an `examples.toml` built in.
    pub has_file: bool,
    /// Whether the file says that every part is written.
    pub is_solved: bool,
}

#[derive(Serialize, Deserialize)]
struct Example {
    /// Its place in the file, from 1.
    number: usize,
    /// Without one, it is `example.txt`.
    input: Option<Arc<String>>,
    answers: [Option<Expected>; 2],
    settings: Arc<[crate::text::Setting]>,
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
    /// If so, its answer is never recorded or sent.
    pub is_example: bool,
    /// The number of the example whose settings and answer apply.
    pub example: Option<usize>,
    pub expected: Option<Expected>,
}

/// How a task went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    /// It has no answer to give, and did not fail.
    Unchecked,
    /// It has an answer to give, and the part is not written yet.
    Unwritten,
    Wrong,
    Failed,
}

impl Grade {
    /// Whether the part is ready for the real input.
    pub fn passes(self) -> bool {
        matches!(self, Self::Right | Self::Unchecked)
    }

    pub fn is_failure(self) -> bool {
        matches!(self, Self::Wrong | Self::Failed)
    }
}

impl Task {
    pub fn grade(&self, result: &Result<Answer, Diagnostic>) -> Grade {
        match (result, &self.expected) {
            (Err(error), _) if error.is_failure() => Grade::Failed,
            (_, None) => Grade::Unchecked,
            (Err(_), Some(_)) => Grade::Unwritten,
            (Ok(answer), Some(expected)) if answer.agrees_with(&expected.answer) => Grade::Right,
            (Ok(_), Some(_)) => Grade::Wrong,
        }
    }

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
    /// An example is for the parts that it has an answer for, or for both if it has none.
    fn is_for(&self, part: Part) -> bool {
        self.answers[part as usize - 1].is_some() || self.answers.iter().all(Option::is_none)
    }
}

impl Examples {
    pub(crate) fn read(toml: &str, example_txt: [&str; 2]) -> Result<Self, Diagnostic> {
        let toml = clean(toml.as_bytes());
        let (listed, is_solved) = file::read(&toml)?;
        let example_txt = example_txt.map(|text| Arc::new(clean(text.as_bytes())));
        Ok(Self { listed, example_txt, has_file: !toml.is_empty(), is_solved })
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
        let is_example = self.include(&cleaned);
        let mut text = Text::new(cleaned);
        if self.example_txt.iter().any(|example| is_copy(&text.cleaned, example)) {
            text.settings = Some(Arc::default());
        }
        let mut tasks = Vec::new();
        for &part in parts {
            let copies = self.listed.iter().filter(|e| is_copy(&text.cleaned, self.input(e, part)));
            // One text is often listed once for each part, with other settings.
            tasks.push(match copies.min_by_key(|example| !example.is_for(part)) {
                Some(example) => {
                    let mut task = self.task(example, part);
                    task.text.cleaned = Arc::clone(&text.cleaned);
                    task
                }
                None => {
                    Task { part, text: text.clone(), is_example, example: None, expected: None }
                }
            });
        }
        tasks
    }

    /// Whether `text` is one of the examples, however it was saved.
    pub fn include(&self, text: &str) -> bool {
        let inputs = self.listed.iter().filter_map(|example| example.input.as_ref());
        let mut examples = inputs.chain(&self.example_txt);
        examples.any(|example| is_copy(text, example) || resembles(text, example))
    }

    fn input<'a>(&'a self, example: &'a Example, part: Part) -> &'a Arc<String> {
        example.input.as_ref().unwrap_or(&self.example_txt[part as usize - 1])
    }

    fn task(&self, example: &Example, part: Part) -> Task {
        let cleaned = Arc::clone(self.input(example, part));
        Task {
            part,
            text: Text { cleaned, settings: Some(Arc::clone(&example.settings)) },
            is_example: true,
            example: Some(example.number),
            expected: example.answers[part as usize - 1].clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;

    #[test]
    fn an_example_is_for_the_parts_that_it_answers_or_else_for_both() {
        let toml = "[[example]]\npart1 = '016'\n[[example]]\npart2 = 1_000\n[[example]]\n";
        let all = Examples::read(toml, ["a", "b"]).unwrap().tasks(&Part::BOTH, None);
        let tasks = all.iter().flatten();
        let tasks = tasks.map(|t| (t.example.unwrap(), &**t.text.cleaned, t.expected_answer()));
        let expected =
            [(1, "a", Some("016")), (2, "b", Some("1000")), (3, "a", None), (3, "b", None)];
        assert_eq!(tasks.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn each_result_has_one_grade() {
        let examples = Examples::read("[[example]]\npart1 = 7", ["a"; 2]).unwrap();
        let tasks = examples.tasks_on("a".into(), &Part::BOTH);
        let error = |kind| Err(Diagnostic::new(kind, ""));
        let results =
            [Ok(7.into()), Ok(8.into()), error(ErrorKind::Unsolved), error(ErrorKind::Limit)];
        let grades = |task: &Task| results.each_ref().map(|result| task.grade(result));
        use Grade::*;
        assert_eq!(grades(&tasks[0]), [Right, Wrong, Unwritten, Failed]);
        assert_eq!(grades(&tasks[1]), [Unchecked, Unchecked, Unchecked, Failed]);
    }

    #[test]
    fn a_text_that_only_resembles_an_example_gets_neither_its_settings_nor_its_answer() {
        let toml = "[[example]]\npart1 = 7\nsettings = { size = 3 }";
        let examples = Examples::read(toml, ["aB cd"; 2]).unwrap();
        let run = |text: &str| {
            let task = examples.tasks_on(text.into(), &[Part::One]).remove(0);
            (task.is_example, task.text.setting::<u8>("size"), task.expected.is_some())
        };
        assert_eq!(run("Day 5\naB cd "), (true, Some(3), true));
        assert_eq!(run("ab  cd"), (true, None, false));
        assert_eq!(run("aB ce"), (false, None, false));
    }
}
