//! Choosing what a day runs on.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use bridge::event::Source;
use bridge::examples::Task;
use bridge::{Diagnostic, ErrorKind, Part, inputs};

use super::program::Program;
use crate::store::Inputs;
use crate::subject::Subject;
use crate::usage::Usage;

/// The input that the user asked for.
pub enum Choice {
    RealOrExamples,
    /// All of them, or the one with this number.
    Examples(Option<usize>),
    /// `-` is standard input.
    File(PathBuf),
}

/// Some parts of a day, on one source.
pub struct Job<'a> {
    pub program: &'a Program,
    pub subject: Subject,
    pub parts: Vec<Part>,
    /// One for each part, or why the job cannot start.
    tasks: Result<Vec<Task>, Diagnostic>,
}

impl<'a> Job<'a> {
    /// A job for the chosen input, or for each example that is for one of `parts`.
    pub fn all(
        program: &'a Program,
        choice: &Choice,
        parts: &[Part],
        inputs: &Inputs,
    ) -> Result<Vec<Self>> {
        match (choice, inputs.real(program.date).as_ref()) {
            (Choice::File(path), _) | (Choice::RealOrExamples, Some(path)) => {
                Ok(vec![Self::of_file(program, path, parts)])
            }
            (Choice::RealOrExamples, None) => Self::of_examples(program, None, parts),
            (&Choice::Examples(only), _) => Self::of_examples(program, only, parts),
        }
    }

    pub fn of_file(program: &'a Program, path: &Path, parts: &[Part]) -> Self {
        let source = Source::of_path(path);
        let text = inputs::read(path).map_err(|error| Diagnostic::from(&error).at(&source));
        Self::of_text(program, source, text, parts)
    }

    pub fn of_text(
        program: &'a Program,
        source: Source,
        text: Result<String, Diagnostic>,
        parts: &[Part],
    ) -> Self {
        let tasks = program.examples().and_then(|examples| Ok(examples.tasks_on(text?, parts)));
        Self::new(program, source, parts.into(), tasks)
    }

    pub fn of_examples(
        program: &'a Program,
        only: Option<usize>,
        parts: &[Part],
    ) -> Result<Vec<Self>> {
        let examples = match program.examples() {
            Ok(examples) => examples,
            Err(error) => {
                return Ok(vec![Self::new(
                    program,
                    Source::Example(None),
                    parts.into(),
                    Err(error),
                )]);
            }
        };
        let (date, last) = (program.date, examples.count());
        if only.is_some_and(|number| !(1..=last).contains(&number)) {
            bail!(Usage(format!("{date} has no such example: they are numbered 1 to {last}")));
        }
        let job = |tasks: Vec<Task>| {
            let parts = tasks.iter().map(|task| task.part).collect();
            Self::new(program, Source::Example(tasks[0].example), parts, Ok(tasks))
        };
        Ok(examples.tasks(parts, only).into_iter().map(job).collect())
    }

    pub fn tasks(&self) -> Result<&[Task], Diagnostic> {
        self.tasks.as_deref().map_err(Diagnostic::clone)
    }

    /// What the job's first part reads.
    pub fn text(&self) -> Result<&str, Diagnostic> {
        Ok(&self.tasks()?[0].text.cleaned)
    }

    pub fn drop_parts(&mut self, unwanted: &[Part]) {
        self.parts.retain(|part| !unwanted.contains(part));
        if let Ok(tasks) = &mut self.tasks {
            tasks.retain(|task| !unwanted.contains(&task.part));
        }
    }

    /// Bad input is placed in its source, even when a part finds it.
    pub(super) fn locate(&self, error: Diagnostic, part: Option<Part>) -> Diagnostic {
        match error.kind {
            ErrorKind::BadInput => error.at(&self.subject.source),
            _ => error.at(self.subject.stage_name(part)),
        }
    }

    fn new(
        program: &'a Program,
        source: Source,
        parts: Vec<Part>,
        tasks: Result<Vec<Task>, Diagnostic>,
    ) -> Self {
        let is_example = source.is_example() || tasks.iter().flatten().any(|task| task.is_example);
        let subject =
            Subject { date: program.date, title: program.title.clone(), source, is_example };
        Self { program, subject, parts, tasks }
    }
}
