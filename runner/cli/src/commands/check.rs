//! `check`: today's answers against the recorded ones.

use std::io::{self, Write};

use anyhow::{Result, bail};
use bridge::event::{Comparison, Event, Outcome};
use bridge::{Answer, Diagnostic, Part, printable_lines};

use super::arguments::{SelectionArgs, TimeoutArgs};
use super::solving;
use super::status::Status;
use crate::calendar::Date;
use crate::output::{mention_wait, note, print_error, unless_closed};
use crate::site::lack_of_answer;
use crate::store::{Answers, Inputs, as_sent};
use crate::usage;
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

struct Check<'a> {
    args: &'a Args,
    inputs: &'a Inputs,
    status: Status,
    confirmed: usize,
}

pub fn run(args: &Args, catalogue: Catalogue, inputs: &Inputs) -> Result<Status> {
    // A linked day is as old as this program, and only the code as it is now may be recorded from.
    let catalogue = if args.record { catalogue.or_workspace() } else { catalogue };
    let mut check = Check { args, inputs, status: Status::Success, confirmed: 0 };
    // A day with no input is not even built.
    let (present, absent): (Vec<_>, _) = catalogue
        .select(args.selection.selection(catalogue)?)?
        .into_iter()
        .partition(|&date| inputs.real(date).is_some());
    for date in absent {
        check.report(ensure_no_answers(date, inputs));
    }
    for program in catalogue.load(&present)? {
        let result = check.day(&program);
        check.report(result);
    }
    // A check of nothing must not look like a pass.
    if check.status == Status::Success && check.confirmed == 0 {
        let folder = inputs.folder.display();
        bail!(
            "nothing was checked: it takes a real input in {folder}, and `{} check --record`",
            usage::command()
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
        let (text, source) = (job.text()?, &job.source);
        if job.is_example {
            bail!("{source} holds the example, whose answers are neither checked nor recorded");
        }
        let answers = Answers::load(self.inputs, program.date, text)?;
        if answers.count() == 0 && answers.count_of_others() > 0 {
            let changed = format!("the input {source} has changed since its answers were recorded");
            if !self.args.record {
                bail!("{changed}; `{} check --record` adds the new input's", usage::command());
            }
            note(format!("{changed}; the old input's answers are kept beside the new"));
        }
        solving::solve(&job, self.args.timeout.limits(), &mut |event| match event {
            Event::Parsed { .. } => Ok(()),
            Event::Blocked { error, .. } => Err(error.into()),
            Event::Finished(outcome) => self.part(&job, &outcome),
        })
    }

    fn part(&mut self, job: &Job, outcome: &Outcome) -> Result<()> {
        let (inputs, record) = (self.inputs, self.args.record);
        let (date, part) = (job.program.date, outcome.task.part);
        let load = || Answers::load(inputs, date, &outcome.task.text.cleaned);
        let mut doubt = None;
        if let Ok(answer) = &outcome.result {
            doubt = self.alternatives(job, part, answer)?.or(lack_of_answer(answer.text()));
            if record && load()?.recorded(part).is_none() {
                doubt = solving::failing_example(job.program, part, self.args.timeout.limits())?
                    .or(doubt);
            }
        }
        // Taken only now, so that a slow day keeps no other runner waiting.
        let _lock = record.then(|| inputs.lock(mention_wait)).transpose()?;
        let mut answers = load()?;
        let line = match (&outcome.result, answers.recorded(part)) {
            (Ok(answer), _) => self.answer(&mut answers, part, answer, doubt)?,
            (Err(error), None) if !error.is_failure() => return Ok(()),
            (Err(error), recorded) => {
                // The line has no room for bad input's position.
                if error.position.is_some() {
                    print_error(error);
                }
                match recorded {
                    Some(expected) => self.differs(expected, &error.message),
                    None => self.fail(&error.message),
                }
            }
        };
        Ok(say(&job.stage_name(Some(part)), &line)?)
    }

    /// Runs the part's further solutions, and names one that does not give `answer`.
    fn alternatives(&mut self, job: &Job, part: Part, answer: &Answer) -> Result<Option<String>> {
        let mut doubt = None;
        for job in job.alternatives().iter().filter(|job| job.parts == [part]) {
            let name = job.stage_name(Some(part));
            match solving::disagreement(job, &as_sent(answer), self.args.timeout.limits()) {
                None => say(&name, "agrees")?,
                Some(what_it_does) => {
                    say(&name, &self.fail(&format!("it {what_it_does}")))?;
                    doubt = Some("its solutions disagree".into());
                }
            }
        }
        Ok(doubt)
    }

    /// Compares an answer, and gives the line to print. Under `--record`, a `doubt` holds it back.
    fn answer(
        &mut self,
        answers: &mut Answers,
        part: Part,
        answer: &Answer,
        doubt: Option<String>,
    ) -> Result<String> {
        let actual = answer.letters().unwrap_or_else(|| answer.text().into());
        let word = match answers.compare(part, answer) {
            Comparison::RuledOut(why) => return Ok(self.fail(&why)),
            Comparison::Differs(_, expected) => {
                if self.args.record {
                    let path = answers.path.display();
                    note(format!("to replace an answer, first delete it from {path}"));
                }
                return Ok(self.differs(&expected, &actual));
            }
            _ if answers.recorded(part).is_some() => "ok",
            _ if !self.args.record => return Ok(format!("not recorded:{}", shown(&actual))),
            _ => {
                if let Some(doubt) = doubt {
                    return Ok(self.fail(&format!("{actual} is not recorded, since {doubt}")));
                }
                answers.record(part, &actual);
                answers.store()?;
                "recorded"
            }
        };
        self.confirmed += 1;
        Ok(format!("{word}:{}", shown(&actual)))
    }

    fn fail(&mut self, why: &str) -> String {
        self.status = Status::Failure;
        format!("FAILED:{}", shown(why))
    }

    fn differs(&mut self, expected: &str, actual: &str) -> String {
        self.status = Status::Failure;
        format!("DIFFERS\n  expected:{}\n  actual:  {}", shown(expected), shown(actual))
    }
}

fn say(name: &str, line: &str) -> io::Result<()> {
    unless_closed(writeln!(io::stdout(), "{name}  {line}"))
}

fn shown(text: &str) -> String {
    let text = printable_lines(text);
    format!("{}{text}", if text.contains('\n') { '\n' } else { ' ' })
}
