//! A day's test: its examples, and the cases in `tests/cases/`.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::path::Path;

use super::serve::timed;
use super::stack;
use crate::event::Outcome;
use crate::examples::{Examples, Task};
use crate::{Alternative, Answer, Day, Diagnostic, ErrorKind, Part, clean};

const TABLE: &str = "expected.tsv";

/// A line for each thing that the day in `folder` gets wrong.
pub fn mistakes(day: &Day, folder: &Path) -> Vec<String> {
    let check = || {
        let examples = day.examples()?;
        let mut mistakes = wrong_examples(day, &examples);
        mistakes.extend(wrong_alternatives(day, &examples));
        mistakes.extend(wrong_cases(day, &examples, &folder.join("tests").join("cases"))?);
        Ok(mistakes)
    };
    stack::with_room((day.name)(), check).unwrap_or_else(|error: Diagnostic| vec![error.report()])
}

fn wrong_examples(day: &Day, examples: &Examples) -> Vec<String> {
    let mut mistakes = Vec::new();
    let tasks = examples.tasks(&Part::BOTH, None).concat();
    for task @ Task { part, text, example, .. } in &tasks {
        let Some(expected) = task.expected_answer() else {
            // Even with no answer to check, a setting can be misspelt.
            if !text.settings.is_empty() && Diagnostic::catch(|| (day.parse)(text)).is_ok() {
                mistakes.extend(text.check_settings().err().map(|error| error.report()));
            }
            continue;
        };
        let actual = match solve(day, task) {
            Some(outcome) if outcome.is_failure() || examples.is_solved && !outcome.passes() => {
                describe(&outcome.result)
            }
            None if examples.is_solved => "no such part".into(),
            _ => continue,
        };
        let number = example.unwrap_or(1);
        mistakes.push(format!("example {number} part {part}: expected {expected}, got {actual}"));
    }
    if examples.is_solved && tasks.iter().all(|task| task.expected.is_none()) {
        mistakes.push("examples.toml says `solved = true`, but gives no answer to check".into());
    }
    mistakes.dedup();
    mistakes
}

/// Where an example has no answer, the part's own stands in for it.
fn wrong_alternatives(day: &Day, examples: &Examples) -> Vec<String> {
    let mut mistakes = Vec::new();
    for alternative @ Alternative { part, name, .. } in &day.all_alternatives() {
        for task in examples.tasks(&[*part], None).concat() {
            let own = || Some(solve(day, &task)?.result.ok()?.text().to_owned());
            let Some(expected) = task.expected_answer().map(String::from).or_else(own) else {
                continue;
            };
            let result = day.read(&task.text).and_then(|day| day.solve(*part, Some(alternative)));
            let passes = match &result {
                Ok(answer) => answer.agrees_with(&expected),
                Err(error) => Alternative::is_excused_by(error),
            };
            if !passes {
                let number = task.example.unwrap_or(1);
                let actual = describe(&result);
                mistakes.push(format!(
                    "example {number} part {part}, {name}: expected {expected}, got {actual}"
                ));
            }
        }
    }
    mistakes
}

fn wrong_cases(day: &Day, examples: &Examples, folder: &Path) -> Result<Vec<String>, Diagnostic> {
    let read = |file: &str| match fs::read(folder.join(file)) {
        Ok(bytes) => Ok(clean(&bytes)),
        Err(error) => Err(Diagnostic::failed(format!("cannot read tests/cases/{file}: {error}"))),
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut unlisted: BTreeSet<_> =
        entries.filter(|entry| entry.path().is_file()).map(|entry| entry.file_name()).collect();
    unlisted.retain(|name| name != TABLE && !name.to_string_lossy().starts_with('.'));
    if unlisted.is_empty() && !folder.join(TABLE).exists() {
        return Ok(Vec::new());
    }
    let table = read(TABLE)?;
    let rows = table.lines().filter(|row| !row.is_empty() && !row.starts_with("file\t"));
    let mut mistakes = Vec::new();
    for row in rows {
        let [file, part1, part2, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            mistakes.push(format!("expected a file and two outcomes, with tabs between: {row}"));
            continue;
        };
        unlisted.remove(OsStr::new(file));
        for (task, expected) in
            examples.tasks_on(read(file)?, &Part::BOTH).iter().zip([part1, part2])
        {
            let actual = match solve(day, task) {
                Some(Outcome { result, .. }) if !is_outcome(&result, expected) => describe(&result),
                None if !expected.is_empty() => "no such part".into(),
                _ => continue,
            };
            mistakes.push(format!("{file} part {}: expected {expected}, got {actual}", task.part));
        }
    }
    for name in unlisted {
        mistakes.push(format!("tests/cases/{TABLE} does not list {}", name.display()));
    }
    Ok(mistakes)
}

fn solve(day: &Day, task: &Task) -> Option<Outcome> {
    Outcome::new(day.year, day.day, task, timed(|| day.read(&task.text)?.solve(task.part, None)))
}

fn is_outcome(result: &Result<Answer, Diagnostic>, outcome: &str) -> bool {
    match result {
        Ok(answer) => answer.agrees_with(outcome),
        Err(error) if outcome.is_empty() => error.kind == ErrorKind::Unsolved,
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

    /// Part 1 is the input's length, and part 2 is left out.
    struct Length(usize);

    impl Parsed for Length {
        fn part(&self, part: Part) -> anyhow::Result<Answer> {
            anyhow::ensure!(part == Part::One, Failure::NotOffered);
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
        check_day(1, examples_toml, cases)
    }

    fn check_day(day: u8, examples_toml: &'static str, cases: &[(&str, &str)]) -> String {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir_all(folder.path().join("tests/cases")).unwrap();
        for (file, text) in cases {
            fs::write(folder.path().join("tests/cases").join(file), text).unwrap();
        }
        let day = Day {
            year: 2015,
            day,
            name: || "Length",
            title: "Length",
            example_txt: "abc",
            examples_toml,
            alternatives: |part| if part == Part::One { vec!["three"] } else { vec![] },
            parse: |text| Ok(Box::new(Length(text.cleaned.len()))),
        };
        mistakes(&day, folder.path()).join("\n")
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
    fn a_solved_last_day_cannot_have_an_answer_to_part_2() {
        assert_eq!(check_day(25, "solved = true\n[[example]]\npart1 = 3", &[]), "");
        let mistakes = check_day(25, "solved = true\n[[example]]\npart1 = 3\npart2 = 9", &[]);
        assert_eq!(mistakes, "example 1 part 2: expected 9, got no such part");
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
        let case = ("a.txt", "ab");
        let row = "a.txt\t2\tunsolved";
        assert_eq!(check("", &[case, ("expected.tsv", row)]), "");
        assert!(
            check("", &[case, ("expect.tsv", row)]).contains("cannot read tests/cases/expected")
        );
        assert!(check("", &[case, ("expected.tsv", "file\tpart1")]).contains("not list a.txt"));
        let unlisted = check("", &[case, ("b.txt", "abc"), ("expected.tsv", row)]);
        assert_eq!(unlisted, "tests/cases/expected.tsv does not list b.txt");
        assert!(check("", &[case, ("expected.tsv", "a.txt\t2\t5")]).contains("got not solved yet"));
    }
}
