//! A day as an ordinary program, for debuggers and profilers: everything runs in this process.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::serve::timed;
use super::stack;
use crate::event::{Event, Outcome, Source};
use crate::examples::Task;
use crate::print::{Stages, note, print_error, print_heading};
use crate::protocol::Reply;
use crate::{Day, Diagnostic, Part, inputs};

pub fn run(day: &Day, arguments: &[OsString]) -> u8 {
    let file = match arguments {
        [] => None,
        [file] if file == "-" || !file.to_string_lossy().starts_with('-') => Some(Path::new(file)),
        _ => {
            let Day { year, day, .. } = day;
            eprintln!("usage: day{year}_{day:02} [FILE]; `cargo day {year} {day}` takes options");
            let is_help = arguments.iter().any(|argument| argument == "--help" || argument == "-h");
            return if is_help { 0 } else { 2 };
        }
    };
    let passed = stack::with_room((day.name)(), || solve(day, file));
    if passed.inspect_err(print_error).unwrap_or(false) { 0 } else { 1 }
}

/// Says whether all went well.
fn solve(day: &Day, file: Option<&Path>) -> Result<bool, Diagnostic> {
    let examples = day.examples()?;
    let folder = inputs::default_folder().map_err(|error| Diagnostic::from(&error))?;
    let real = inputs::path(&folder, day.year, day.day);
    if let Some(path) = file.map(PathBuf::from).or(inputs::is_present(&real).then(|| real.clone()))
    {
        let source = Source::of_path(&path);
        let text = inputs::read(&path).map_err(|error| Diagnostic::from(&error).at(&source))?;
        if examples.include(&text) {
            note(format_args!("{source} holds an example"));
        }
        return Ok(solve_tasks(day, &source, &examples.tasks_on(text, &Part::BOTH)));
    }
    note(format_args!("using the built-in example; a real input goes in {}", real.display()));
    let mut passed = true;
    for tasks in examples.tasks(&Part::BOTH, None) {
        passed &= solve_tasks(day, &Source::Example(tasks[0].example), &tasks);
    }
    Ok(passed)
}

/// A closed pipe is passed over, so that the exit status still tells how the work went.
fn solve_tasks(day: &Day, source: &Source, tasks: &[Task]) -> bool {
    let _ = print_heading(format!("{} day {}", day.year, day.day), day.title, source);
    let mut stages = Stages::default();
    let mut passed = true;
    let mut report = |event: Event| {
        passed &= !event.is_failure();
        if let Some(error) = event.error() {
            print_error(&error.clone().at(source));
        }
        let _ = stages.print(&event);
    };
    for tasks in Task::by_text(tasks) {
        let Reply { result, time } = timed(|| day.read(&tasks[0].text));
        let parsed = match result {
            Ok(parsed) => parsed,
            Err(error) => {
                report(Event::Blocked { parts: Vec::new(), error, time });
                continue;
            }
        };
        report(Event::Parsed { summary: parsed.summary(), time });
        for task in tasks {
            let reply = timed(|| parsed.solve(task.part, None));
            if let Some(outcome) = Outcome::new(day.year, day.day, task, reply) {
                report(Event::Finished(outcome));
            }
        }
    }
    let _ = stages.print_total();
    passed
}
