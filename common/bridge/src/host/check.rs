//! A day's test: its examples, and the cases in `tests/cases/`.

use std::fs;
use std::path::Path;

use super::serve::timed;
use super::stack;
use crate::event::Outcome;
use crate::examples::{Examples, Task};
use crate::{Alternative, Answer, Diagnostic, ErrorKind, Part, Solver, clean};

/// A line for each thing that the day in `folder` gets wrong.
pub fn mistakes(solver: &Solver, folder: &Path) -> Vec<String> {
    let check = || {
        let examples = solver.examples()?;
        let mut mistakes = wrong_examples(solver, &examples);
        mistakes.extend(wrong_alternatives(solver, &examples));
        mistakes.extend(wrong_cases(solver, &examples, &folder.join("tests").join("cases"))?);
        Ok(mistakes)
    };
    stack::with_room((solver.name)(), check)
        .unwrap_or_else(|error: Diagnostic| vec![error.report()])
}

fn wrong_examples(solver: &Solver, examples: &Examples) -> Vec<String> {
    let mut mistakes = Vec::new();
    let tasks = examples.tasks(&Part::BOTH, None).concat();
    for task @ Task { part, text, example, .. } in &tasks {
        let Some(expected) = task.expected_answer() else {
            // Even with no answer to check, a setting can be misspelt.
            if !text.settings.is_empty() && Diagnostic::catch(|| (solver.parse)(text)).is_ok() {
                mistakes.extend(text.check_settings().err().map(|error| error.report()));
            }
            continue;
        };
        let outcome = Outcome::new(task, timed(|| solve(solver, task)));
        if outcome.is_failure() || examples.is_solved && !outcome.passes() {
            let (number, actual) = (example.unwrap_or(1), describe(&outcome.result));
            mistakes
                .push(format!("example {number} part {part}: expected {expected}, got {actual}"));
        }
    }
    if examples.is_solved && tasks.iter().all(|task| task.expected.is_none()) {
        mistakes.push("examples.toml says `solved = true`, but gives no answer to check".into());
    }
    mistakes.dedup();
    mistakes
}

/// Where an example has no answer, the part's own stands in for it.
fn wrong_alternatives(solver: &Solver, examples: &Examples) -> Vec<String> {
    let mut mistakes = Vec::new();
    for alternative @ Alternative { part, name, .. } in &solver.all_alternatives() {
        for task in examples.tasks(&[*part], None).concat() {
            let own = || Some(solve(solver, &task).ok()?.text().to_owned());
            let Some(expected) = task.expected_answer().map(String::from).or_else(own) else {
                continue;
            };
            let result =
                solver.read(&task.text).and_then(|day| day.solve(*part, Some(alternative)));
            if !result.as_ref().is_ok_and(|answer| answer.agrees_with(&expected)) {
                let (number, actual) = (task.example.unwrap_or(1), describe(&result));
                mistakes.push(format!(
                    "example {number} part {part}, {name}: expected {expected}, got {actual}"
                ));
            }
        }
    }
    mistakes
}

fn wrong_cases(
    solver: &Solver,
    examples: &Examples,
    folder: &Path,
) -> Result<Vec<String>, Diagnostic> {
    let read = |file: &str| match fs::read(folder.join(file)) {
        Ok(bytes) => Ok(clean(&bytes)),
        Err(error) => Err(Diagnostic::failed(format!("cannot read tests/cases/{file}: {error}"))),
    };
    let names = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let files = names.filter(|name| !name.to_string_lossy().starts_with('.')).count();
    if files == 0 {
        return Ok(Vec::new());
    }
    let table = read("expected.tsv")?;
    let rows = table.lines().filter(|row| !row.is_empty() && !row.starts_with("file\t"));
    if files > 1 && rows.clone().next().is_none() {
        return Err(Diagnostic::failed(
            "tests/cases/expected.tsv lists none of the files beside it",
        ));
    }
    let mut mistakes = Vec::new();
    for row in rows {
        let [file, part1, part2, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            mistakes.push(format!("expected a file and two outcomes, with tabs between: {row}"));
            continue;
        };
        for (task, expected) in
            examples.tasks_on(read(file)?, &Part::BOTH).iter().zip([part1, part2])
        {
            let result = solve(solver, task);
            if !is_outcome(&result, expected) {
                let (part, actual) = (task.part, describe(&result));
                mistakes.push(format!("{file} part {part}: expected {expected}, got {actual}"));
            }
        }
    }
    Ok(mistakes)
}

fn solve(solver: &Solver, task: &Task) -> Result<Answer, Diagnostic> {
    solver.read(&task.text)?.solve(task.part, None)
}

fn is_outcome(result: &Result<Answer, Diagnostic>, outcome: &str) -> bool {
    match result {
        Ok(answer) => answer.agrees_with(outcome),
        // A year's last day has no part 2, and so no outcome for it.
        Err(error) if error.kind == ErrorKind::NotOffered => outcome.is_empty(),
        Err(Diagnostic { kind, position, .. }) => {
            let name = kind.name();
            outcome == name || position.is_some_and(|(line, _)| outcome == format!("{name}:{line}"))
        }
    }
}

fn describe(result: &Result<Answer, Diagnostic>) -> String {
    match result {
        Ok(answer) => answer.text().into(),
        Err(error) => error.report(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Failure, Parsed, RemoteAnimation};

    /// Part 1 is the input's length, and part 2 is not written.
    struct Length(usize);

    impl Parsed for Length {
        fn part(&self, part: Part) -> anyhow::Result<Answer> {
            anyhow::ensure!(part == Part::One, Failure::Unsolved);
            Ok(self.0.into())
        }

        fn alternative(&self, _: Part, _: usize) -> anyhow::Result<Answer> {
            Ok(3.into())
        }

        fn summary(&self) -> Option<String> {
            None
        }

        fn show(&self, _: Part, _: usize) -> anyhow::Result<Box<dyn RemoteAnimation + '_>> {
            Err(Failure::NotOffered.into())
        }
    }

    fn check(examples_toml: &'static str, cases: &[(&str, &str)]) -> String {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir_all(folder.path().join("tests/cases")).unwrap();
        for (file, text) in cases {
            fs::write(folder.path().join("tests/cases").join(file), text).unwrap();
        }
        let solver = Solver {
            year: 2015,
            day: 1,
            name: || "Length",
            title: "Length",
            example_txt: "abc",
            examples_toml,
            alternatives: |part| if part == Part::One { vec!["three"] } else { vec![] },
            parse: |text| Ok(Box::new(Length(text.cleaned.len()))),
        };
        mistakes(&solver, folder.path()).join("\n")
    }

    #[test]
    fn an_unwritten_part_passes_until_the_day_is_said_to_be_solved() {
        assert_eq!(check("", &[]), "");
        assert_eq!(check("[[example]]\npart1 = 3\npart2 = 9", &[]), "");
        let solved = check("solved = true\n[[example]]\npart1 = 3\npart2 = 9", &[]);
        assert_eq!(solved, "example 1 part 2: expected 9, got not solved yet");
        assert!(check("solved = true", &[]).contains("no answer to check"));
    }

    #[test]
    fn an_alternative_has_to_give_the_examples_answer_or_else_the_parts() {
        for answer in ["part1 = 2", ""] {
            let mistakes = check(format!("[[example]]\ninput = 'ab'\n{answer}").leak(), &[]);
            assert_eq!(mistakes, "example 1 part 1, three: expected 2, got 3");
        }
    }

    #[test]
    fn cases_that_no_table_lists_are_a_mistake() {
        let (case, row) = (("a.txt", "ab"), "a.txt\t2\tunsolved");
        assert_eq!(check("", &[case, ("expected.tsv", row)]), "");
        assert!(
            check("", &[case, ("expect.tsv", row)]).contains("cannot read tests/cases/expected")
        );
        assert!(check("", &[case, ("expected.tsv", "file\tpart1")]).contains("lists none"));
        assert!(check("", &[case, ("expected.tsv", "a.txt\t2\t5")]).contains("got not solved yet"));
    }
}
