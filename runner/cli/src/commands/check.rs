//! `check`: today's answers against the recorded ones.

use std::io::{self, Write};

use anyhow::{Result, bail};
use bridge::{Diagnostic, Part, printable_lines};

use super::arguments::{SelectionArgs, TimeoutArgs};
use super::days;
use super::status::Status;
use crate::calendar::Date;
use crate::event::{Event, Outcome};
use crate::output::{mention_wait, note, print_error, unless_closed};
use crate::store::{Answers, Inputs, Standing};
use crate::worker::{Catalogue, Job, Program};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    selection: SelectionArgs,
    /// Record the answers that are not recorded yet
    #[arg(long)]
    record: bool,
    #[command(flatten)]
    timeout: TimeoutArgs,
}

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
    /// It is unsolved, and nothing says otherwise.
    Nothing,
}

struct Check<'a> {
    args: &'a Args,
    inputs: &'a Inputs,
    status: Status,
    confirmed: usize,
}

pub fn run(args: &Args, days: Catalogue, inputs: &Inputs) -> Result<Status> {
    let mut check = Check { args, inputs, status: Status::Success, confirmed: 0 };
    // A day with no input is not even built.
    let (present, absent): (Vec<_>, _) = days
        .select(args.selection.into())?
        .into_iter()
        .partition(|&date| inputs.real(date).is_some());
    for date in absent {
        check.report(ensure_no_answers(date, inputs));
    }
    for program in days::load(days, &present)? {
        let result = check.day(&program);
        check.report(result);
    }
    // A check of nothing must not look like a pass.
    if check.status == Status::Success && check.confirmed == 0 {
        let folder = inputs.folder.display();
        bail!(
            "nothing was checked: it takes a real input in {folder}, and `runner check --record`"
        );
    }
    Ok(check.status)
}

fn ensure_no_answers(date: Date, inputs: &Inputs) -> Result<()> {
    if Answers::load_without_input(inputs, date)?.count_of_others() > 0 {
        bail!("{date} has recorded answers, but {} is missing", inputs.path(date).display());
    }
    Ok(())
}

impl Check<'_> {
    fn report(&mut self, result: Result<()>) {
        if let Err(error) = result {
            print_error(&Diagnostic::from(&error));
            self.status = Status::Failure;
        }
    }

    fn day(&mut self, program: &Program) -> Result<()> {
        let job = Job::of_file(program, &self.inputs.path(program.date), &Part::BOTH);
        let (text, source) = (job.text()?, &job.subject.source);
        if job.subject.is_example {
            bail!("{source} holds the example, whose answers are neither checked nor recorded");
        }
        let answers = Answers::load(self.inputs, program.date, text)?;
        if answers.count() == 0 && answers.count_of_others() > 0 {
            let changed = format!("the input {source} has changed since its answers were recorded");
            if !self.args.record {
                bail!("{changed}; `runner check --record` adds the new input's");
            }
            note(format!("{changed}; the old input's answers are kept beside the new"));
        }
        days::solve(&job, self.args.timeout.limits(), &mut |event| match event {
            Event::Parsed { .. } => Ok(()),
            Event::Blocked { error, .. } => Err(error.into()),
            Event::Finished(outcome) => self.part(program.date, &outcome),
        })
    }

    fn part(&mut self, date: Date, outcome: &Outcome) -> Result<()> {
        let (inputs, record, part) = (self.inputs, self.args.record, outcome.task.part);
        // Taken only now, so that a slow day keeps no other runner waiting.
        let _lock = record.then(|| inputs.lock(mention_wait)).transpose()?;
        let mut answers = Answers::load(inputs, date, &outcome.task.text.cleaned)?;
        let finding = compare(&answers, outcome, record);
        match finding {
            Finding::Same(_) => self.confirmed += 1,
            Finding::Recorded(ref answer) => {
                answers.record(part, answer);
                answers.store()?;
                self.confirmed += 1;
            }
            Finding::Differs { .. } | Finding::Failed(_) => self.status = Status::Failure,
            Finding::NotRecorded(_) | Finding::Nothing => {}
        }
        // The finding is one line, and bad input has a position to show.
        if let Err(error) = &outcome.result
            && error.position.is_some()
        {
            print_error(error);
        }
        let text = match finding {
            Finding::Same(answer) => format!("ok:{}", shown(&answer)),
            Finding::Recorded(answer) => format!("recorded:{}", shown(&answer)),
            Finding::NotRecorded(answer) => format!("not recorded:{}", shown(&answer)),
            Finding::Failed(why) => format!("FAILED:{}", shown(&why)),
            Finding::Differs { expected, actual } => {
                if record {
                    let path = &answers.path;
                    note(format!("to replace an answer, first delete it from {}", path.display()));
                }
                format!("DIFFERS\n  expected:{}\n  actual:  {}", shown(&expected), shown(&actual))
            }
            Finding::Nothing => return Ok(()),
        };
        Ok(unless_closed(writeln!(io::stdout(), "{date} part {part}  {text}"))?)
    }
}

fn shown(text: &str) -> String {
    let text = printable_lines(text);
    format!("{}{text}", if text.contains('\n') { '\n' } else { ' ' })
}

fn compare(answers: &Answers, outcome: &Outcome, record: bool) -> Finding {
    let recorded = answers.recorded(outcome.task.part);
    let answer = match (&outcome.result, recorded) {
        (Ok(answer), _) => answer,
        (Err(error), Some(expected)) => {
            let (expected, actual) = (expected.into(), error.message.clone());
            return Finding::Differs { expected, actual };
        }
        (Err(error), None) if error.is_failure() => {
            return Finding::Failed(error.message.clone());
        }
        (Err(_), None) => return Finding::Nothing,
    };
    let actual = answer.letters().unwrap_or_else(|| answer.text().into());
    match answers.standing(outcome.task.part, answer) {
        Standing::Differs(expected) => Finding::Differs { expected, actual },
        Standing::Rejected(objection) => Finding::Failed(objection),
        _ if recorded.is_some() => Finding::Same(actual),
        _ if record => Finding::Recorded(actual),
        _ => Finding::NotRecorded(actual),
    }
}
