//! A day as an ordinary program, for debuggers and profilers: everything runs in this process.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::serve::timed;
use super::stack;
use crate::examples::{Grade, Task};
use crate::protocol::Reply;
use crate::{Answer, Diagnostic, ErrorKind, Part, Solver, inputs, printable, printable_lines};

pub fn run(solver: &Solver, arguments: &[OsString]) -> u8 {
    let file = match arguments {
        [] => None,
        [file] if file == "-" || !file.to_string_lossy().starts_with('-') => Some(Path::new(file)),
        _ => {
            let Solver { year, day, .. } = solver;
            eprintln!("usage: day{year}_{day:02} [FILE]; `cargo day {year} {day}` takes options");
            let is_help = arguments.iter().any(|argument| argument == "--help" || argument == "-h");
            return if is_help { 0 } else { 2 };
        }
    };
    let passed = stack::with_room((solver.name)(), || solve(solver, file));
    if passed.inspect_err(complain).unwrap_or(false) { 0 } else { 1 }
}

/// Says whether all went well.
fn solve(solver: &Solver, file: Option<&Path>) -> Result<bool, Diagnostic> {
    let examples = solver.examples()?;
    let folder = inputs::default_folder().map_err(|error| Diagnostic::from(&error))?;
    let real = inputs::path(&folder, solver.year, solver.day);
    if let Some(path) = file.map(PathBuf::from).or(inputs::is_present(&real).then(|| real.clone()))
    {
        let name = path.display().to_string();
        let text = inputs::read(&path).map_err(|error| Diagnostic::from(&error).at(&name))?;
        if examples.include(&text) {
            note(format_args!("{name} holds an example"));
        }
        return Ok(solve_tasks(solver, &name, &examples.tasks_on(text, &Part::BOTH)));
    }
    note(format_args!("using the built-in example; a real input goes in {}", real.display()));
    let mut passed = true;
    for tasks in examples.tasks(&Part::BOTH, None) {
        let name = format!("example {}", tasks[0].example.unwrap_or(1));
        passed &= solve_tasks(solver, &name, &tasks);
    }
    Ok(passed)
}

fn solve_tasks(solver: &Solver, name: &str, tasks: &[Task]) -> bool {
    let Solver { year, day, title, .. } = solver;
    say(printable(&format!("{year} day {day}: {title} ({name})")));
    let mut passed = true;
    for tasks in Task::by_text(tasks) {
        let Reply { result, time } = timed(|| solver.read(&tasks[0].text));
        let parsed = match result {
            Ok(parsed) => parsed,
            Err(error) => {
                passed &= !error.is_failure();
                complain(&error.at(name));
                continue;
            }
        };
        say(format_args!("parse  {time:>9.1?}"));
        for task in tasks {
            let Reply { result, time } = timed(|| parsed.solve(task.part));
            passed &= !task.grade(&result).is_failure();
            if !result.as_ref().is_err_and(|error| error.kind == ErrorKind::NotOffered) {
                say(format_args!("part {} {time:>9.1?}  {}", task.part, describe(task, &result)));
            }
            if let Some(error) = result.err().filter(Diagnostic::is_failure) {
                complain(&error.at(name));
            }
        }
    }
    passed
}

fn describe(task: &Task, result: &Result<Answer, Diagnostic>) -> String {
    let answer = match result {
        Ok(answer) => answer,
        Err(error) => return error.phrase().into(),
    };
    let grade = match (task.grade(result), task.expected_answer()) {
        (Grade::Right, _) => "  right".into(),
        (Grade::Wrong, Some(expected)) => format!("  wrong, expected {}", printable(expected)),
        _ => String::new(),
    };
    let text = printable_lines(answer.text());
    if text.contains('\n') {
        format!("{}{grade}\n{text}", answer.letters().unwrap_or_default())
    } else {
        text + &grade
    }
}

/// A closed pipe is passed over, so that the exit status still tells how the work went.
fn say(line: impl Display) {
    let _ = writeln!(io::stdout(), "{line}");
}

fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "note: {}", printable(&message.to_string()));
}

fn complain(error: &Diagnostic) {
    let _ = writeln!(io::stderr(), "error: {}", error.report());
}
