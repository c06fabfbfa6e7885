//! `check`: the answers that the code gives now, against the recorded ones.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use bridge::event::{Event, Outcome};
use bridge::{Alternative, Answer, Diagnostic, Part, printable_lines};

use super::arguments::{SelectionArgs, TimeoutArgs};
use super::judging::{Decision, Facts};
use super::solving;
use crate::calendar::Date;
use crate::judge::{Candidate, Fact, Judgement, Objection, Purpose, admit, as_recorded, judge};
use crate::output::{
    mention_changed_input, mention_replaced, mention_resending, note, print_error, unless_closed,
};
use crate::store::{Answers, Inputs};
use crate::usage;
use crate::worker::{Catalogue, Job, Program};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    selection: SelectionArgs,
    /// Record the answers that are not recorded yet
    #[arg(long)]
    record: bool,
    /// Record an answer even if it is held back, or differs from the recorded one
    #[arg(long, requires = "record")]
    force: bool,
    #[command(flatten)]
    timeout: TimeoutArgs,
}

struct Check<'a> {
    args: &'a Args,
    inputs: &'a Inputs,
    status: ExitCode,
    confirmed: usize,
}

pub fn run(args: &Args, catalogue: Catalogue, inputs: &Inputs) -> Result<ExitCode> {
    // The days linked into the runner may be out of date, so recording builds the workspace's.
    let catalogue = if args.record { catalogue.or_workspace() } else { catalogue };
    let mut check = Check { args, inputs, status: ExitCode::SUCCESS, confirmed: 0 };
    let selection = args.selection.selection(catalogue)?;
    // A day with no input is not even built.
    let (present, absent): (Vec<_>, _) =
        catalogue.select(selection)?.into_iter().partition(|&date| inputs.real(date).is_some());
    for date in absent {
        check.report(ensure_no_answers(date, inputs));
    }
    for program in catalogue.load(&present)? {
        if selection.day.is_some() {
            program.ensure_built()?;
        }
        let result = check.day(&program);
        check.report(result);
    }
    // A check of nothing must not look like a pass.
    if check.status == ExitCode::SUCCESS && check.confirmed == 0 {
        let folder = inputs.folder.display();
        bail!(
            "nothing was checked: it takes a real input in {folder}, and `{} check --record`",
            usage::command()
        );
    }
    Ok(check.status)
}

fn ensure_no_answers(date: Date, inputs: &Inputs) -> Result<()> {
    if Answers::load(inputs, date)?.are_for_another_input() {
        bail!("{date} has recorded answers, but {} is missing", inputs.path(date).display());
    }
    Ok(())
}

fn advice_on_a_change(answers: &Answers) -> String {
    let mut accepted = String::new();
    for part in Part::BOTH {
        if let Some(answer) = answers.known(part).accepted_elsewhere().next() {
            accepted += &format!("; the site accepted {answer} for part {part}");
        }
    }
    let record = format!("`{} check --record` adds the new input's answers", usage::command());
    if accepted.is_empty() {
        return format!("; restore the input if that was an accident, or else {record}");
    }
    mention_changed_input(false);
    format!("{accepted}; {record} only if they agree with the site")
}

impl Check<'_> {
    fn report(&mut self, result: Result<()>) {
        if let Err(error) = result {
            print_error(&Diagnostic::from(&error));
            self.status = ExitCode::FAILURE;
        }
    }

    fn day(&mut self, program: &Program) -> Result<()> {
        let job = Job::of_file(program, &self.inputs.path(program.date), &Part::BOTH);
        let text = job.text()?;
        admit(&job.origin(), Purpose::Check)?;
        let answers = Answers::with_page(self.inputs, program.date, text)?;
        if answers.are_for_another_input() {
            let source = &job.source;
            let changed = format!("the input {source} has changed since its answers were recorded");
            if !self.args.record {
                bail!("{changed}{}", advice_on_a_change(&answers));
            }
            note(format!("{changed}; the old input's answers are kept beside the new"));
        }
        let mut part_1 = Fact::NotAsked;
        solving::solve(&job, self.args.timeout.limits(), &mut |event| match event {
            Event::Parsed { .. } => Ok(()),
            Event::Blocked { error, .. } => Err(error.into()),
            Event::Finished(outcome) => {
                if outcome.task.part == Part::One {
                    part_1 = outcome.result.clone().ok().into();
                }
                self.part(&job, &outcome, &part_1, &answers)
            }
        })
    }

    fn part(
        &mut self,
        job: &Job,
        outcome: &Outcome,
        part_1: &Fact<Answer>,
        answers: &Answers,
    ) -> Result<()> {
        let part = outcome.task.part;
        let line = match (&outcome.result, &answers.known(part).own.answer) {
            (Ok(answer), _) => {
                let mut candidate = Candidate::new(part, answer.clone(), job.origin());
                candidate.is_disputed = !self.alternatives_agree(job, part, answer)?;
                candidate.part_1 = part_1.clone();
                self.answer(job, candidate)?
            }
            (Err(error), None) if !error.is_failure() => return Ok(()),
            (Err(error), recorded) => {
                // The one-line result leaves out the line and column of bad input.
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

    /// Acts on the judgement of an answer, and gives the line to print.
    fn answer(&mut self, job: &Job, mut candidate: Candidate) -> Result<String> {
        let Args { record, force, timeout, .. } = *self.args;
        let date = job.program.date;
        let part = candidate.part;
        let actual = as_recorded(&candidate.answer);
        let purpose = if record { Purpose::Record } else { Purpose::Check };
        let facts = Facts {
            inputs: self.inputs,
            date,
            text: job.text()?,
            program: Some(job.program),
            limits: timeout.limits(),
        };
        let Decision { judgement, mut answers, lock: _lock } =
            facts.decide(&mut candidate, |day, candidate| judge(day, candidate, purpose, force))?;
        let word = match judgement {
            Judgement::Confirmed(_) => "ok",
            Judgement::Record => {
                let old = answers.entry(part).record(&candidate.answer);
                answers.store()?;
                mention_replaced(old);
                "recorded"
            }
            Judgement::Excused(objection) => {
                mention_changed_input(true);
                return Ok(format!("not recorded:{}", shown(&format!("{actual}; {objection}"))));
            }
            Judgement::HeldBack(objection) => {
                note(format!("--force records {date} part {part} anyway"));
                return Ok(self.object(&actual, &objection));
            }
            Judgement::Against(objection) => {
                if matches!(objection, Objection::Verdict(_)) {
                    mention_resending(date, part);
                }
                return Ok(self.object(&actual, &objection));
            }
            _ => return Ok(format!("not recorded:{}", shown(&actual))),
        };
        self.confirmed += 1;
        Ok(format!("{word}:{}", shown(&actual)))
    }

    /// Runs the part's further solutions, and says whether each that finishes gives `answer`.
    fn alternatives_agree(&mut self, job: &Job, part: Part, answer: &Answer) -> Result<bool> {
        let expected = as_recorded(answer);
        let mut all_agree = true;
        for job in job.alternatives().iter().filter(|job| job.parts == [part]) {
            let result = solving::answer(job, self.args.timeout.limits_for(job));
            let error = result.as_ref().err().map(Diagnostic::from);
            let line = if let Some(limit) = error.filter(Alternative::is_excused_by) {
                format!("not compared:{}", shown(&limit.message))
            } else if let Some(what_it_does) = solving::disagreement(result, &expected) {
                all_agree = false;
                self.fail(&format!("it {what_it_does}"))
            } else {
                "agrees".into()
            };
            say(&job.stage_name(Some(part)), &line)?;
        }
        Ok(all_agree)
    }

    fn object(&mut self, actual: &str, objection: &Objection) -> String {
        if let Objection::OtherVersion { is_edit_for_one_part, .. } = objection {
            mention_changed_input(*is_edit_for_one_part);
        }
        match objection {
            Objection::Verdict(why) => self.fail(why),
            Objection::Page(why) => self.fail(&format!("{actual} {why}")),
            Objection::Record(expected) => self.differs(expected, actual),
            _ => self.fail(&format!("{actual} is not recorded, since {objection}")),
        }
    }

    fn fail(&mut self, why: &str) -> String {
        self.status = ExitCode::FAILURE;
        format!("FAILED:{}", shown(why))
    }

    fn differs(&mut self, expected: &str, actual: &str) -> String {
        self.status = ExitCode::FAILURE;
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
