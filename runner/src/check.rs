//! `runner check`: today's answers against the recorded ones.

use std::io::{self, Write};

use anyhow::{Result, bail};
use common::{Answer, Part};

use crate::Status;
use crate::answers::{Answers, Known};
use crate::cli::CheckArgs;
use crate::day::{Day, PARTS};
use crate::inputs::Inputs;
use crate::problem::{Kind, Problem, note};
use crate::report::{printable_lines, unless_closed};

/// How one part compares.
enum Finding {
    Same(String),
    Recorded(String),
    NotRecorded(String),
    Differs {
        expected: String,
        actual: String,
    },
    Failed(String),
    /// It is unsolved or does not exist, and nothing says otherwise.
    Nothing,
}

pub fn check(args: &CheckArgs, inputs: &Inputs) -> Result<Status> {
    let (mut status, mut confirmed) = (Status::Success, 0);
    for day in Day::select(&args.selection)? {
        let findings = check_day(day, args.record, inputs).unwrap_or_else(|error| {
            Problem::from(&error).print();
            status = Status::Failure;
            Vec::new()
        });
        for (finding, part) in findings.into_iter().zip(PARTS) {
            match finding {
                Finding::Same(_) | Finding::Recorded(_) => confirmed += 1,
                Finding::Differs { .. } | Finding::Failed(_) => status = Status::Failure,
                Finding::NotRecorded(_) | Finding::Nothing => {}
            }
            let text = match finding {
                Finding::Same(answer) => format!("ok:{}", shown(&answer)),
                Finding::Recorded(answer) => format!("recorded:{}", shown(&answer)),
                Finding::NotRecorded(answer) => format!("not recorded:{}", shown(&answer)),
                Finding::Failed(why) => format!("FAILED:{}", shown(&why)),
                Finding::Differs { expected, actual } => {
                    if args.record {
                        let path = Answers::path(inputs, day.date);
                        note(format!(
                            "to replace an answer, first delete it from {}",
                            path.display()
                        ));
                    }
                    format!(
                        "DIFFERS\n  expected:{}\n  actual:  {}",
                        shown(&expected),
                        shown(&actual)
                    )
                }
                Finding::Nothing => continue,
            };
            unless_closed(writeln!(io::stdout(), "{} part {part}  {text}", day.date))?;
        }
    }
    // A check of nothing must not look like a pass.
    if status == Status::Success && confirmed == 0 {
        let folder = inputs.folder.display();
        bail!(
            "nothing was checked: it takes a real input in {folder}, and `runner check --record`"
        );
    }
    Ok(status)
}

fn shown(text: &str) -> String {
    let text = printable_lines(text);
    format!("{}{text}", if text.contains('\n') { '\n' } else { ' ' })
}

/// A finding for each part, or none if the day has no real input.
fn check_day(day: &Day, record: bool, inputs: &Inputs) -> Result<Vec<Finding>> {
    let Some(source) = inputs.real(day.date) else {
        if Answers::load(inputs, day.date)?.has_any() {
            bail!(
                "{} has recorded answers, but {} is missing",
                day.date,
                inputs.path(day.date).display()
            );
        }
        return Ok(Vec::new());
    };
    let in_source = |error| Problem::from(&error).at(&source);
    let input = source.read(day, Part::One).map_err(in_source)?;
    let _lock = record.then(|| inputs.lock()).transpose()?;
    let mut answers = Answers::load(inputs, day.date)?;
    if answers.are_for_another(&input) {
        let changed = format!("the input {source} has changed since its answers were recorded");
        if !record {
            bail!("{changed}; `runner check --record` adds the new input's");
        }
        note(format!("{changed}; the old input's answers are kept beside the new"));
    }

    let parsed = day.parse(&input).map_err(in_source)?;
    let compare = |&part| compare(answers.known(&input, part), parsed.solve(part), record);
    let findings: Vec<_> = PARTS.iter().map(compare).collect();
    if findings.iter().any(|finding| matches!(finding, Finding::Recorded(_))) {
        answers.store(inputs, day.date)?;
    }
    Ok(findings)
}

fn compare(known: &mut Known, outcome: Result<Answer>, record: bool) -> Finding {
    let outcome = outcome.map(|answer| answer.text().to_owned()).map_err(|e| Problem::from(&e));
    let objection = outcome.as_ref().ok().and_then(|actual| known.objection(actual));
    match (known.answer.clone(), outcome) {
        (Some(expected), Ok(actual)) if expected != actual => Finding::Differs { expected, actual },
        (Some(expected), Err(problem)) => Finding::Differs { expected, actual: problem.message },
        (_, Ok(_)) if let Some(objection) = objection => Finding::Failed(objection),
        (Some(_), Ok(actual)) => Finding::Same(actual),
        (None, Ok(actual)) if record => Finding::Recorded(known.answer.insert(actual).clone()),
        (None, Ok(actual)) => Finding::NotRecorded(actual),
        (None, Err(Problem { kind: Kind::Unsolved | Kind::NotOffered, .. })) => Finding::Nothing,
        (None, Err(problem)) => Finding::Failed(problem.message),
    }
}
