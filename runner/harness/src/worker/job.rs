//! Choosing what a day runs on.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use common::worker::{Example, Fault, Kind, Text};
use common::{Input, Part};

use super::day::{Day, Program};
use super::process::Executable;
use crate::event::{Source, Subject};
use crate::output::note;
use crate::problem::{Problem, Usage};
use crate::store::{Inputs, genuine, read_file, read_stdin};

/// The input that the user asked for.
pub enum Choice {
    RealOrExamples,
    Examples,
    Example(usize),
    Stdin,
    File(PathBuf),
}

/// Some parts of a day, on one source.
pub struct Job<'a> {
    pub subject: Subject,
    pub parts: Vec<Part>,
    /// Or why the job cannot start.
    pub(super) plan: Result<Plan<'a>, Problem>,
}

pub(super) struct Plan<'a> {
    pub executable: &'a Executable,
    /// One for each part.
    pub questions: Vec<Question>,
}

pub(super) struct Question {
    pub part: Part,
    pub text: Text,
    pub expected: Option<String>,
}

impl<'a> Job<'a> {
    /// A job for the chosen input, or for each example that is for one of `parts`.
    pub fn all(
        day: &'a Day,
        choice: &Choice,
        parts: &[Part],
        inputs: &Inputs,
    ) -> Result<Vec<Self>> {
        Ok(match (choice, inputs.real(day.date)) {
            (Choice::Stdin, _) => vec![Self::of_input(day, Source::Stdin, read_stdin(), parts)],
            (Choice::File(path), _) => vec![Self::of_file(day, path, parts)],
            (Choice::RealOrExamples, Some(path)) => vec![Self::of_file(day, &path, parts)],
            (Choice::RealOrExamples | Choice::Examples, _) => Self::of_examples(day, None, parts)?,
            (&Choice::Example(number), _) => Self::of_examples(day, Some(number), parts)?,
        })
    }

    pub fn of_file(day: &'a Day, path: &Path, parts: &[Part]) -> Self {
        Self::of_input(day, Source::File(path.to_owned()), read_file(path), parts)
    }

    /// The examples that give an answer to one of `parts`, for just the parts that they answer.
    pub fn of_answered_examples(day: &'a Day, parts: &[Part]) -> Vec<Self> {
        let examples = day.program.iter().flat_map(|program| &program.examples);
        let jobs = examples.map(|example| {
            let answered = parts.iter().filter(|&&part| example.answer(part).is_some());
            Self::of_example(day, example, &answered.copied().collect::<Vec<_>>())
        });
        jobs.filter(|job| !job.parts.is_empty()).collect()
    }

    pub fn drop_parts(&mut self, unwanted: &[Part]) {
        self.parts.retain(|part| !unwanted.contains(part));
        if let Ok(plan) = &mut self.plan {
            plan.questions.retain(|question| !unwanted.contains(&question.part));
        }
    }

    /// What the job's first part reads.
    pub fn input(&self) -> Result<Input, Problem> {
        let plan = self.plan.as_ref().map_err(Problem::clone)?;
        Ok(Input::new(&plan.questions[0].text.cleaned))
    }

    /// Bad input is placed in its source, even when a part finds it.
    pub(super) fn locate(&self, fault: Fault, part: Option<Part>) -> Problem {
        match fault.kind {
            Kind::BadInput => Problem::new(fault, &self.subject.source),
            _ => Problem::new(fault, self.stage_name(part)),
        }
    }

    /// The name of a part, or with none, of the parsing.
    pub(super) fn stage_name(&self, part: Option<Part>) -> String {
        let Subject { date, source, .. } = &self.subject;
        match part {
            Some(part) => format!("{date} part {part}"),
            None => format!("{date}, parsing {source}"),
        }
    }

    fn of_input(day: &'a Day, source: Source, input: Result<Input>, parts: &[Part]) -> Self {
        let input = input.and_then(genuine).map_err(|error| Problem::new((&error).into(), &source));
        let job = Self::new(day, source, parts, |Program { about, examples, .. }, part| {
            Ok(about.recognise(examples, input.as_ref().map_err(Problem::clone)?, part))
        });
        if let (Ok(plan), true) = (&job.plan, job.subject.is_example) {
            let source = &job.subject.source;
            note(match plan.questions.iter().find_map(|question| question.text.example) {
                Some(number) => format!("{source} is a copy of example {number}, and runs as that"),
                None => format!("{source} is example.txt, for which examples.toml has no settings"),
            });
        }
        job
    }

    fn of_examples(day: &'a Day, only: Option<usize>, parts: &[Part]) -> Result<Vec<Self>> {
        let Ok(Program { examples, .. }) = &day.program else {
            return Ok(vec![Self::of_example(day, &Example::default(), parts)]);
        };
        let is_chosen = |example: &&Example| only.is_none_or(|number| number == example.number);
        let Some(first) = examples.iter().find(is_chosen) else {
            let (date, last) = (day.date, examples.len());
            bail!(Usage(format!("{date} has no such example: they are numbered 1 to {last}")));
        };
        let mut jobs = Vec::new();
        for example in examples.iter().filter(is_chosen) {
            let parts: Vec<_> =
                parts.iter().copied().filter(|&part| example.is_for(part)).collect();
            if !parts.is_empty() {
                jobs.push(Self::of_example(day, example, &parts));
            }
        }
        // A part that was asked for by name runs even if no example is for it.
        if jobs.is_empty() {
            jobs.push(Self::of_example(day, first, parts));
        }
        Ok(jobs)
    }

    fn of_example(day: &'a Day, example: &Example, parts: &[Part]) -> Self {
        let source = Source::Example(day.program.is_ok().then_some(example.number));
        Self::new(day, source, parts, |program, part| Ok(program.about.text(example, part)))
    }

    fn new(
        day: &'a Day,
        source: Source,
        parts: &[Part],
        text_for: impl Fn(&Program, Part) -> Result<Text, Problem>,
    ) -> Self {
        let plan = day.program().and_then(|program| {
            let mut questions = Vec::new();
            for &part in parts {
                let text = text_for(program, part)?;
                let example = text.example.map(|number| &program.examples[number - 1]);
                let expected = example.and_then(|example| example.answer(part)).map(String::from);
                questions.push(Question { part, text, expected });
            }
            Ok(Plan { executable: &program.executable, questions })
        });
        let is_copy =
            plan.as_ref().is_ok_and(|plan| plan.questions.iter().any(|q| q.text.is_example));
        let is_example = source.is_example() || is_copy;
        let subject = Subject { date: day.date, title: day.title.clone(), source, is_example };
        Self { subject, parts: parts.to_vec(), plan }
    }
}

impl Plan<'_> {
    /// The questions, grouped so that each group needs parsing once.
    pub fn groups(&self) -> impl Iterator<Item = &[Question]> {
        self.questions.chunk_by(|one, other| one.text == other.text)
    }
}
