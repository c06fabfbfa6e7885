//! Choosing what a day runs on.

use std::path::Path;

use anyhow::{Result, bail};
use bridge::event::Source;
use bridge::examples::Task;
use bridge::{Alternative, Diagnostic, ErrorKind, Part, inputs};

use super::program::Program;
use crate::judge::Origin;
use crate::usage::Usage;

/// Some parts of a day, on one source.
#[derive(Clone)]
pub struct Job<'a> {
    pub program: &'a Program,
    pub source: Source,
    /// Whether the text is an example: a built-in one, or a copy in a file.
    pub holds_an_example: bool,
    /// Whether `--set` has changed the puzzle.
    pub has_settings: bool,
    pub parts: Vec<Part>,
    /// The solution to run, if not the part itself.
    pub alternative: Option<Alternative>,
    /// One for each part, or why the job cannot start.
    tasks: Result<Vec<Task>, Diagnostic>,
}

impl<'a> Job<'a> {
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
        let examples = program.examples();
        let holds_an_example =
            matches!((&examples, &text), (Ok(all), Ok(text)) if all.include(text));
        let tasks = examples.and_then(|examples| Ok(examples.tasks_on(text?, parts)));
        Self { holds_an_example, ..Self::new(program, source, parts.into(), tasks) }
    }

    pub fn of_examples(
        program: &'a Program,
        only: Option<usize>,
        parts: &[Part],
    ) -> Result<Vec<Self>> {
        let broken = |error| Self::new(program, Source::Example(None), parts.into(), Err(error));
        let examples = match program.examples() {
            Ok(examples) => examples,
            Err(error) => return Ok(vec![broken(error)]),
        };
        let date = program.date;
        let last = examples.count();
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

    pub fn origin(&self) -> Origin {
        if self.holds_an_example {
            Origin::Example(self.source.to_string())
        } else {
            Origin::RealInput
        }
    }

    /// What the job's first part reads.
    pub fn text(&self) -> Result<&str, Diagnostic> {
        Ok(&self.tasks()?[0].text.cleaned)
    }

    pub fn keep_parts(&mut self, is_wanted: impl Fn(Part) -> bool) {
        self.parts.retain(|&part| is_wanted(part));
        if let Ok(tasks) = &mut self.tasks {
            tasks.retain(|task| is_wanted(task.part));
        }
    }

    /// Gives `input.setting` these values. An example's answer is for other ones, and is dropped.
    pub fn set(&mut self, settings: &[(String, String)]) {
        self.has_settings = !settings.is_empty();
        if settings.is_empty() {
            return;
        }
        let Ok(tasks) = &mut self.tasks else { return };
        for run in tasks.chunk_by_mut(|one, other| one.text.is_same_as(&other.text)) {
            let text = run[0].text.with_settings(settings);
            for task in run {
                task.text = text.clone();
                task.expected = None;
            }
        }
    }

    /// A job for each further solution of one of this job's parts.
    pub fn alternatives(&self) -> Vec<Self> {
        let mut jobs = Vec::new();
        for alternative in self.program.alternatives.iter().filter(|a| self.parts.contains(&a.part))
        {
            let mut job = Self { alternative: Some(alternative.clone()), ..self.clone() };
            job.keep_parts(|part| part == alternative.part);
            jobs.push(job);
        }
        jobs
    }

    /// The name of a part, or with none, of the parsing.
    pub fn stage_name(&self, part: Option<Part>) -> String {
        let date = self.program.date;
        let source = &self.source;
        match (part, &self.alternative) {
            (Some(part), Some(by)) => format!("{date} part {part}, {}", by.name),
            (Some(part), None) => format!("{date} part {part}"),
            (None, _) => format!("{date}, parsing {source}"),
        }
    }

    /// Bad input is placed in its source, even when a part finds it.
    pub(super) fn locate(&self, error: Diagnostic, part: Option<Part>) -> Diagnostic {
        match error.kind {
            ErrorKind::BadInput => error.at(&self.source),
            _ => error.at(self.stage_name(part)),
        }
    }

    fn new(
        program: &'a Program,
        source: Source,
        parts: Vec<Part>,
        tasks: Result<Vec<Task>, Diagnostic>,
    ) -> Self {
        let holds_an_example = source.is_built_in();
        Self {
            program,
            source,
            holds_an_example,
            has_settings: false,
            parts,
            alternative: None,
            tasks,
        }
    }
}
